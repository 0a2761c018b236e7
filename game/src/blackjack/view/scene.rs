//! What every part of a run's screen draws from.

use std::ops::Range;

use sanguopai_blackjack::{Command, Phase, View};
use sanguopai_schema::sanguopai::{Enemy, UiKey};

use crate::{
    blackjack::{Action, Paged, session::Session, words::Words},
    engine::{HotSpot, Rect, Ui, widgets},
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub words: Words,
    pub session: &'a Session,
    pub view: View<'a>,
}

impl Scene<'_> {
    pub fn is_market(self) -> bool {
        self.view.phase() == Phase::Market
    }

    /// The enemy being fought, or in the market the one to prepare for.
    pub fn opponent(self) -> &'static Enemy {
        self.view
            .next_opponent()
            .map(|next| next.enemy)
            .filter(|_| self.is_market())
            .unwrap_or(self.view.enemy())
    }

    /// Where the opponent stands. In a battle, skills may have moved it.
    pub fn threshold(self) -> String {
        if self.is_market() {
            self.words.fill(UiKey::Threshold, &[&self.opponent().threshold])
        } else if self.view.is_enemy_halted() {
            self.words.get(UiKey::Halted)
        } else {
            self.words.fill(UiKey::Threshold, &[&self.view.threshold()])
        }
    }

    /// Why the rules would refuse `command` now.
    pub fn refusal(self, command: Command) -> Option<String> {
        self.view.check(command).err().map(|refusal| self.words.refusal(refusal))
    }

    /// A spot that gives `command`, disabled whenever the rules would refuse it.
    pub fn command(self, rect: Rect, command: Command) -> HotSpot<Action> {
        HotSpot::new(rect, Action::Rule(command)).refused(self.refusal(command))
    }

    /// Draws the button that turns a list's pages, and returns the items of the open one.
    pub fn pager(
        self,
        ui: &mut Ui<Action>,
        rect: Rect,
        list: Paged,
        items: usize,
        per_page: usize,
    ) -> Range<usize> {
        let pages = items.div_ceil(per_page);
        let page = self.session.page_turns(list) % pages;
        let label = self.words.fill(UiKey::NextPage, &[&(page + 1), &pages]);
        widgets::button(ui, HotSpot::new(rect, Action::TurnPage(list)), label);
        page * per_page..items.min((page + 1) * per_page)
    }
}
