//! What the tools need to know to load these rows.

use game_common::{
    Asset, AssetCell, Authored, Notations,
    checks::rooms::{BoxedText, Ruler},
    needed,
};
use sheetbake_types::Finding;

use crate::{
    Content, Dice, Narration, Saying, TextRow, UiKey, Vocabulary,
    pictures::{FACE, MONSTER, SCENE},
};

/// Tables that only say what is read or typed.
const WORDING: [&str; 5] = ["texts", "narration", "vocabulary", "nicknames", "aftermaths"];
/// Columns that only say what is drawn or heard, or when the game is saved.
const NO_RULES: [&str; 7] = ["face", "picture", "scene", "music", "x", "y", "autosave_turns"];

impl Authored for Content {
    const NAME: &'static str = "rpg";
    const CRATE: &'static str = env!("CARGO_CRATE_NAME");

    fn check(&self) -> Vec<Finding> {
        crate::check(self)
    }

    fn needed_rows() -> Vec<(&'static str, Vec<&'static str>)> {
        vec![
            needed::texts::<TextRow, UiKey>(),
            needed::texts::<Narration, Saying>(),
            needed::choices::<Vocabulary>(),
        ]
    }

    fn affects_play(table: &str, column: &str) -> bool {
        !WORDING.contains(&table) && !NO_RULES.contains(&column)
    }

    fn slips(&self) -> Vec<Finding> {
        crate::slips(self)
    }

    fn boxed_texts(&self, _: Ruler) -> Vec<BoxedText> {
        crate::rooms::boxed_texts(self)
    }

    fn asset_cells(&self) -> Vec<AssetCell> {
        [
            asset_cells!(self.races, face = FACE),
            asset_cells!(self.npcs, face = FACE),
            asset_cells!(self.monsters, picture = MONSTER),
            asset_cells!(self.places, scene = SCENE, music = Asset::Sound("music")),
        ]
        .concat()
    }

    fn notations<N: Notations>(notations: N) -> N {
        notations.with::<Dice>()
    }
}
