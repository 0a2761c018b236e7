//! What the tools need to know to load these rows.

use game_common::{
    Asset, AssetCell, Authored,
    checks::rooms::{BoxedText, Ruler},
    needed,
};
use sheetbake_types::Finding;

use crate::{
    ActionPhrase, Content, GoalPhrase, PhraseRow, StatRow, TextRow, TriggerPhrase, UiKey,
    pictures::{CHARACTER, ENEMY, ICON, OBJECT, PICKUP, PLACE, PORTRAIT, SCENERY, SHOT, TILES},
};

/// Columns that only say what is drawn or heard.
const NO_RULES: [&str; 9] = [
    "picture",
    "portrait",
    "icon",
    "tiles",
    "used_picture",
    "axe_picture",
    "layer",
    "sound",
    "music",
];

impl Authored for Content {
    const NAME: &'static str = "survivors";
    const CRATE: &'static str = env!("CARGO_CRATE_NAME");

    fn check(&self) -> Vec<Finding> {
        crate::check(self)
    }

    fn needed_rows() -> Vec<(&'static str, Vec<&'static str>)> {
        vec![
            needed::texts::<TextRow, UiKey>(),
            needed::choices::<StatRow>(),
            needed::choices::<PhraseRow>(),
            needed::choices::<TriggerPhrase>(),
            needed::choices::<ActionPhrase>(),
            needed::choices::<GoalPhrase>(),
        ]
    }

    fn affects_play(table: &str, column: &str) -> bool {
        !matches!(table, "texts" | "taunts")
            && !table.ends_with("phrases")
            && !NO_RULES.contains(&column)
    }

    fn slips(&self) -> Vec<Finding> {
        crate::slips(self)
    }

    fn boxed_texts(&self, _: Ruler) -> Vec<BoxedText> {
        crate::rooms::boxed_texts(self)
    }

    fn asset_cells(&self) -> Vec<AssetCell> {
        let (sound, music) = (Asset::Sound("sounds"), Asset::Sound("music"));
        [
            asset_cells!(self.characters, portrait = PORTRAIT, picture = CHARACTER),
            asset_cells!(self.weapons, icon = ICON, picture = SHOT, sound = sound),
            asset_cells!(self.evolutions, icon = ICON, picture = SHOT),
            asset_cells!(self.places, picture = PLACE, tiles = TILES, music = music),
            asset_cells!(self.furnishings, picture = SCENERY),
            asset_cells!(self.enemies, picture = ENEMY),
            asset_cells!(self.attacks, picture = SHOT),
            asset_cells!(self.cards, icon = ICON),
            asset_cells!(self.relics, icon = ICON),
            asset_cells!(self.quests, icon = ICON),
            asset_cells!(self.achievements, icon = ICON),
            asset_cells!(self.objects, picture = OBJECT, used_picture = OBJECT),
            asset_cells!(self.pickups, picture = PICKUP),
            asset_cells!(self.settings, axe_picture = SHOT),
        ]
        .concat()
    }
}
