//! Draws the screens. Nothing here changes a run or decides what is allowed.

mod counters;
mod deck_spread;
mod dialog;
mod menu;
mod opponent;
mod picture;
mod playing_card;
mod prelude;
mod run;
mod scene;
mod scenery;
mod skill_summary;
mod toast;
mod wares;

use game_engine::Ui;
use sanguopai_rules::Phase;
use sanguopai_schema::UiKey;

use self::scene::{Context, Scene};
use super::{Action, Sanguopai, Screen, session::Session, words::Words};

pub fn draw(ui: &mut Ui<Action>, game: &Sanguopai) {
    let context = Context {
        words: game.words,
        profile: game.saves.profile.get(),
        menus: &game.menus,
        preferences: &game.preferences,
        clock: game.clock.seconds(),
    };
    let scene = game.session.as_ref().map(|session| Scene::new(context, session));
    match (game.screen, scene) {
        (Screen::Run, Some(scene)) => run::draw(ui, scene),
        (Screen::Title | Screen::Run, _) => menu::title::draw(ui, context, scene, game.posters),
        (Screen::NewRun, _) => menu::new_run::draw(ui, context, scene),
        (Screen::Collection, _) => menu::collection::draw(ui, context),
        (Screen::History, _) => menu::history::draw(ui, context),
    }
    if let Some(&dialog) = game.dialogs.last() {
        return dialog::draw(ui, context, scene, dialog);
    }
    if let Some(scene) = scene.filter(|_| game.screen == Screen::Run && !game.is_deciding()) {
        let achievement =
            game.toasts.shown().and_then(|id| game.words.content.achievements.get(id));
        run::lesson::draw(ui, scene, achievement.is_some());
        if let Some(achievement) = achievement {
            toast::draw(ui, scene, achievement);
        }
    }
}

/// Where the run stands, for the window's title.
pub fn caption(words: Words, session: &Session) -> String {
    let view = session.run.view();
    let in_battle = |key| words.fill(key, &[&(view.stage() + 1), &view.round()]);
    match view.phase() {
        Phase::Round => in_battle(UiKey::WindowBattle),
        Phase::RoundOver if session.animation.is_deciding() => in_battle(UiKey::WindowBattle),
        Phase::RoundOver => in_battle(UiKey::WindowResult),
        Phase::Market => words.get(UiKey::Market),
        Phase::Victory => words.get(UiKey::Victory),
        Phase::Defeat => words.get(UiKey::Defeat),
    }
}
