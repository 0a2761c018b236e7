use game_common::Lang;
use game_engine::{Control, Device, Input, Program, Shape, Steering};
use game_host::{GameSwitcher, testing::launch};
use tempfile::TempDir;

use crate::{baked, games::GAMES, listing::posters};

fn switcher(folder: &TempDir, first: &'static str) -> GameSwitcher {
    baked::switcher(&launch(folder.path(), Some(Lang::En)).with_posters(posters()), first).unwrap()
}

#[test]
fn the_first_title_screen_has_a_poster_that_opens_every_other_game() {
    assert_eq!(posters().len(), GAMES.len() - 1);
    for (game, poster) in posters() {
        let folder = TempDir::new().unwrap();
        let expected = switcher(&folder, game).window_title();
        let mut switcher = switcher(&folder, GAMES[0].name);
        assert!(
            !switcher.shapes().iter().any(|it| matches!(it, Shape::Text(it) if it.is_cut_short()))
        );
        assert_ne!(switcher.window_title(), expected);
        switcher.handle(Input::Press(Control::Shortcut(poster.key)));
        switcher.tick(0.0, Steering::default(), Device::Keyboard);
        assert_eq!(switcher.window_title(), expected);
    }
}
