//! What the tools need to know to load these rows.

use game_common::{Asset, AssetCell, Authored, asset_cells};
use sheetbake_types::Finding;

use crate::{
    Content,
    pictures::{CHARACTER, ENEMY, ICON, OBJECT, PICKUP, PLACE, PORTRAIT, SHOT, TILES},
};

impl Authored for Content {
    const NAME: &'static str = "survivors";
    const CRATE: &'static str = env!("CARGO_CRATE_NAME");

    fn check(&self) -> Vec<Finding> {
        crate::check(self)
    }

    fn asset_cells(&self) -> Vec<AssetCell> {
        let icon = |cell| ("icon", ICON, Some(cell));
        let picture = |kind, cell| ("picture", kind, Some(cell));
        [
            asset_cells(self.characters, |row| {
                vec![picture(CHARACTER, row.picture), ("portrait", PORTRAIT, Some(row.portrait))]
            }),
            asset_cells(self.weapons, |row| vec![icon(row.icon), picture(SHOT, row.picture)]),
            asset_cells(self.places, |row| {
                vec![picture(PLACE, row.picture), ("tiles", TILES, Some(row.tiles))]
            }),
            asset_cells(self.enemies, |row| vec![picture(ENEMY, row.picture)]),
            asset_cells(self.attacks, |row| vec![("picture", SHOT, row.picture)]),
            asset_cells(self.cards, |row| vec![icon(row.icon)]),
            asset_cells(self.relics, |row| vec![icon(row.icon)]),
            asset_cells(self.quests, |row| vec![icon(row.icon)]),
            asset_cells(self.achievements, |row| vec![icon(row.icon)]),
            asset_cells(self.objects, |row| {
                vec![picture(OBJECT, row.picture), ("used_picture", OBJECT, row.used_picture)]
            }),
            asset_cells(self.pickups, |row| vec![picture(PICKUP, row.picture)]),
            asset_cells(self.settings, |row| vec![("axe_picture", SHOT, Some(row.axe_picture))]),
            asset_cells(self.weapons, |row| {
                vec![("sound", Asset::Sound("sounds"), Some(row.sound))]
            }),
            asset_cells(self.places, |row| vec![("music", Asset::Sound("music"), Some(row.music))]),
        ]
        .concat()
    }
}
