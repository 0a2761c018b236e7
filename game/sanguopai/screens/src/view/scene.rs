//! What the screens draw from.

use std::ops::Range;

use game_host::{preferences::Preferences, screens::prelude::*};
use sanguopai_rules::{Command, Opponent, Phase, View};
use sanguopai_schema::{Lockable, UiKey};

use super::picture::Pictured;
use crate::{
    Action, Paged, Subject,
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

/// Something for sale in the market.
pub struct Ware {
    pub pictured: Pictured,
    pub subject: Subject,
    pub command: Command,
    pub price: u64,
    pub is_recruit: bool,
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

    /// Where the holder of `stage` stands. In its battle, skills may have moved that.
    pub fn threshold(self, stage: usize) -> String {
        if self.is_market() || stage != self.view.stage() {
            self.words.fill(UiKey::Threshold, &[&self.view.opponent_at(stage).enemy.threshold])
        } else if self.view.is_enemy_halted() {
            self.words.get(UiKey::Halted)
        } else {
            self.words.fill(UiKey::Threshold, &[&self.view.threshold()])
        }
    }

    pub fn campaign(self, stage: usize) -> String {
        match stage < self.view.stage_count() {
            true => self.words.campaign(self.view.opponent_at(stage).enemy).into(),
            false => self.words.get(UiKey::Endless),
        }
    }

    /// The generals on offer, then the schemes, then the relic.
    pub fn wares(self) -> Vec<Ware> {
        let generals = self.view.offers().enumerate().map(|(at, it)| Ware {
            pictured: Pictured::General(it.general),
            subject: Subject::Offered(at),
            command: Command::Buy(at),
            price: it.price,
            is_recruit: it.is_recruit,
        });
        let schemes = self.view.scheme_offers().enumerate().map(|(at, it)| Ware {
            pictured: Pictured::Scheme(it.item),
            subject: Subject::OfferedScheme(at),
            command: Command::BuyScheme(at),
            price: it.price,
            is_recruit: false,
        });
        let relic = self.view.relic_offer().map(|it| Ware {
            pictured: Pictured::Relic(it.item),
            subject: Subject::OfferedRelic,
            command: Command::BuyRelic,
            price: it.price,
            is_recruit: false,
        });
        generals.chain(schemes).chain(relic).collect()
    }

    /// Why the rules would refuse `command` now.
    pub fn refusal(self, command: Command) -> Option<String> {
        self.view.check(command).err().map(|refusal| self.words.refusal(refusal))
    }

    /// A spot that gives `command`, disabled whenever the rules would refuse it.
    pub fn command(self, rect: Rect, command: Command) -> HotSpot<Action> {
        HotSpot::new(rect, Action::Rule(command)).refused(self.refusal(command))
    }
}
