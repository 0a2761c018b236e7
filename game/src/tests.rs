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
