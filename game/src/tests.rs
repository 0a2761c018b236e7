//! The games together. It holds for any valid content.

use game_common::Lang;
use game_engine::{Control, Input, Program};
use game_host::testing::launch;
use tempfile::TempDir;

use crate::{baked, games::GAMES, listing::posters};

#[test]
fn the_first_title_screen_has_a_poster_that_opens_every_other_game() {
    assert_eq!(posters().len(), GAMES.len() - 1);
    let (folder, first) = (TempDir::new().unwrap(), GAMES[0].name);
    let launch = launch(folder.path(), Some(Lang::En)).with_games(first, posters());
    for (game, poster) in posters() {
        let expected = baked::switcher(&launch, game).unwrap().shapes();
        let mut switcher = baked::switcher(&launch, first).unwrap();
        assert!(switcher.shapes() != expected);
        switcher.handle(Input::Press(Control::Shortcut(poster.key)));
        assert!(switcher.shapes() == expected, "{game}");
    }
}

/// `content` measures text against these rooms, without the screens.
#[cfg(feature = "live-reload")]
#[test]
fn the_rooms_that_the_schemas_declare_are_those_on_screen() {
    use game_host::live::testing::untrue_rooms;
    use game_tables::fixtures::{RPG, SANGUOPAI, SURVIVORS};

    let untrue = [
        untrue_rooms::<sanguopai_screens::Sanguopai>(*SANGUOPAI),
        untrue_rooms::<survivors_screens::Survivors>(*SURVIVORS),
        untrue_rooms::<rpg_screens::window::Rpg>(*RPG),
    ];
    assert_eq!(untrue.concat(), [""; 0]);
}
