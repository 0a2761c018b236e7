//! What the tools need to know to load these rows.

use game_common::{Asset, AssetCell, Authored, Notations, asset_cells};
use sheetbake_types::Finding;

use crate::{
    Content, Dice,
    pictures::{FACE, MONSTER, SCENE},
};

impl Authored for Content {
    const NAME: &'static str = "rpg";
    const CRATE: &'static str = env!("CARGO_CRATE_NAME");

    fn check(&self) -> Vec<Finding> {
        crate::check(self)
    }

    fn asset_cells(&self) -> Vec<AssetCell> {
        [
            asset_cells(self.races, |row| vec![("face", FACE, Some(row.face))]),
            asset_cells(self.npcs, |row| vec![("face", FACE, Some(row.face))]),
            asset_cells(self.monsters, |row| vec![("picture", MONSTER, Some(row.picture))]),
            asset_cells(self.places, |row| vec![("scene", SCENE, Some(row.scene))]),
            asset_cells(self.places, |row| vec![("music", Asset::Sound("music"), Some(row.music))]),
        ]
        .concat()
    }

    fn notations<N: Notations>(notations: N) -> N {
        notations.with::<Dice>()
    }
}
