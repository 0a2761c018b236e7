//! Draws the screens. Nothing here changes a run or decides what is allowed.

mod art;
mod banner;
mod battle;
mod breakdown;
mod detail;
mod ending;
mod enemy_panel;
mod layout;
mod market;
mod player_panel;
mod playing_card;
mod roster;
mod scene;
mod scenery;
mod table;
mod title;

use sanguopai_blackjack::Phase;
use sanguopai_schema::sanguopai::UiKey;

use self::scene::Scene;
pub use self::title::draw as draw_title;
use super::{Action, session::Session, words::Words};
use crate::engine::{Ui, widgets};

pub fn draw_run(ui: &mut Ui<Action>, words: Words, session: &Session) {
    let scene = Scene { words, session, view: session.run.view() };
    if session.is_over() {
        return ending::draw(ui, scene);
    }
    widgets::planks(ui);
    roster::draw(ui, scene);
    player_panel::draw(ui, scene);
    enemy_panel::draw(ui, scene);
    if scene.is_market() {
        market::draw(ui, scene);
    } else {
        battle::draw(ui, scene);
    }
    if let Some(subject) = session.detail {
        detail::draw(ui, scene, subject);
    }
}

/// Where the run stands, for the window's title.
pub fn caption(words: Words, session: &Session) -> String {
    let view = session.run.view();
    let in_battle = |key| words.fill(key, &[&(view.stage() + 1), &view.round()]);
    match view.phase() {
        Phase::Round => in_battle(UiKey::WindowBattle),
        Phase::RoundOver => in_battle(UiKey::WindowResult),
        Phase::Market => words.get(UiKey::Market),
        Phase::Victory => words.get(UiKey::Victory),
        Phase::Defeat => words.get(UiKey::Defeat),
    }
}
