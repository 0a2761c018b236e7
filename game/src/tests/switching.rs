use game_common::Lang;
use game_engine::{Control, Device, Input, Program, Shape, Steering};
use game_host::{Arcade, testing::launch};
use tempfile::TempDir;

use crate::{baked, games::GAMES, listing::posters};

fn arcade(folder: &TempDir, first: &'static str) -> Arcade {
    baked::arcade(&launch(folder.path(), Some(Lang::En)).with_posters(posters()), first).unwrap()
}

#[test]
fn the_first_title_screen_has_a_poster_that_opens_every_other_game() {
    assert_eq!(posters().len(), GAMES.len() - 1);
    for (game, poster) in posters() {
        let folder = TempDir::new().unwrap();
        let expected = arcade(&folder, game).window_title();
        let mut arcade = arcade(&folder, GAMES[0].name);
        assert!(
            !arcade.shapes().iter().any(|it| matches!(it, Shape::Text(it) if it.is_cut_short()))
        );
        assert_ne!(arcade.window_title(), expected);
        arcade.handle(Input::Press(Control::Shortcut(poster.key)));
        arcade.tick(0.0, Steering::default(), Device::Keyboard);
        assert_eq!(arcade.window_title(), expected);
    }
}
