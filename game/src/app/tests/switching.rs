use std::{cell::Cell, rc::Rc};

use clap::ValueEnum;
use sanguopai_schema::TextKey;
use sanguopai_tables::SANGUOPAI;
use tempfile::TempDir;

use super::*;
use crate::{
    blackjack::Blackjack,
    engine::{Device, Input, Program, Shell, testing::Player},
};

/// Opens on the flagship. Also counts how often the other game is opened.
fn arcade(folder: &TempDir) -> (Arcade, Rc<Cell<u32>>) {
    let openings = Rc::new(Cell::new(0));
    let counted = Rc::clone(&openings);
    let open = move |game, launch: &Launch| -> Outcome<Opened> {
        if game == GameId::Sanguopai {
            let host = Host::<Blackjack>::open(&SANGUOPAI, &COMMON, launch)?;
            return Ok((Box::new(Shell::new(host)), &COMMON));
        }
        counted.set(counted.get() + 1);
        Ok((Box::new(Shell::new(host(launch))), &COMMON))
    };
    let launch = launch(folder.path(), Some(Lang::En));
    (Arcade::new(&launch, GameId::Sanguopai, open).unwrap(), openings)
}

/// Presses these, each with a dash, and returns the window's title.
fn after(arcade: &mut Arcade, controls: &[Control]) -> String {
    for &control in controls {
        arcade.handle(Input::Press(control));
        arcade.tick(0.0, Steering { dash: true, ..Steering::default() }, Device::Keyboard);
    }
    arcade.window_title()
}

#[test]
fn a_game_is_opened_when_first_chosen_waits_as_it_was_left_and_follows_the_language() {
    let folder = TempDir::new().unwrap();
    let (mut arcade, openings) = arcade(&folder);
    let name = |lang| CommonKey::SurvivorsTitle.text(&COMMON.texts, lang, &[]);
    let stroll = |lang| format!("{} 1", name(lang));
    let flagship = arcade.window_title();
    assert_eq!(openings.get(), 0);

    assert_eq!(after(&mut arcade, &[Control::Shortcut('S')]), stroll(Lang::En));
    assert_eq!(after(&mut arcade, &[Control::Back, Control::Shortcut('W')]), flagship);
    assert_eq!(after(&mut arcade, &['L', 'S'].map(Control::Shortcut)), stroll(Lang::Zh));
    assert_eq!(openings.get(), 1);
}

#[test]
fn the_first_title_screen_has_a_poster_for_every_other_game() {
    let folder = TempDir::new().unwrap();
    let host = Host::<Blackjack>::open(&SANGUOPAI, &COMMON, &launch(folder.path(), None)).unwrap();
    let actions = Player::new(host).spots().into_iter().filter_map(|spot| spot.action?.request());
    let offered = Vec::from_iter(actions.filter(|request| matches!(request, Request::Play(_))));
    let others = GameId::value_variants().iter().skip(1).map(|&game| Request::Play(game));
    assert_eq!(offered, Vec::from_iter(others));
}
