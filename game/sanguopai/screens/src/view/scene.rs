//! What the screens draw from.

use std::ops::Range;

use game_host::{preferences::Preferences, screens::prelude::*};
use sanguopai_rules::{Command, Opponent, Phase, Refusal, View};
use sanguopai_schema::{Lockable, UiKey};

use crate::{
    Action, Paged,
    animation::Animation,
    menus::Menus,
    saves::Profile,
    session::Session,
    words::{RowWords, Words},
};

/// What there is to draw even without a run.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub words: Words,
    pub profile: &'a Profile,
    pub menus: &'a Menus,
    pub preferences: &'a Preferences,
    /// Seconds for which the scenery has moved. It stands still under reduced motion.
    pub clock: f32,
}

impl Context<'_> {
    /// How to unlock a row, if it is locked.
    pub fn lock(self, row: &impl Lockable) -> Option<String> {
        (!self.profile.has_unlocked(self.words.content, row)).then(|| self.words.how_to_unlock(row))
    }

    /// Draws a pager, and returns the items of the open page.
    pub fn paged(self, ui: &mut Ui<Action>, pager: Pager<Paged>, rect: Rect) -> Range<usize> {
        pager.draw(ui, self.words, &self.menus.pages, rect, Action::TurnPage)
    }
}

/// A run as it is shown.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub context: Context<'a>,
    pub words: Words,
    pub session: &'a Session,
    /// The run as it really is. What would give a result away is read from `animation`.
    pub view: View<'a>,
    pub animation: &'a Animation,
}

impl<'a> Scene<'a> {
    pub fn new(context: Context<'a>, session: &'a Session) -> Self {
        let (view, animation) = (session.run.view(), &session.animation);
        Self { context, words: context.words, session, view, animation }
    }

    /// Whether the player may hit, discard and play.
    pub fn is_choosing(self) -> bool {
        self.view.phase() == Phase::Round
    }

    pub fn has_reduced_motion(self) -> bool {
        self.context.preferences.reduced_motion
    }

    pub fn is_market(self) -> bool {
        self.view.phase() == Phase::Market
    }

    /// The stage being fought, or in the market the one to prepare for.
    pub fn stage(self) -> usize {
        self.view.stage() + usize::from(self.is_market() && self.view.next_opponent().is_some())
    }

    pub fn opponent(self) -> Opponent {
        self.view.opponent_at(self.stage())
    }

    pub fn campaign(self, stage: usize) -> String {
        match stage < self.view.stage_count() {
            true => self.words.campaign(self.view.opponent_at(stage).enemy).into(),
            false => self.words.get(UiKey::Endless),
        }
    }

    /// Why the rules would refuse `command` now.
    pub fn refusal(self, command: Command) -> Option<String> {
        let Scene { words, view, .. } = self;
        let most_slots = view.rules().settings().most_slots.map_or(usize::MAX, usize::from);
        view.check(command).err().map(|refusal| match refusal {
            Refusal::NoSlotForSale if view.slots() >= most_slots => words.get(UiKey::NoMoreSlots),
            _ => words.refusal(refusal),
        })
    }

    /// A spot that gives `command`, disabled whenever the rules would refuse it.
    pub fn command(self, rect: Rect, command: Command) -> HotSpot<Action> {
        HotSpot::new(rect, Action::Rule(command)).refused(self.refusal(command))
    }
}
