use sanguopai_art::survivors::{
    CHARACTER, ENEMY, ICON, OBJECT, PICKUP, PLACE, PORTRAIT, SHOT, TILES,
};
use sanguopai_schema::survivors::{self, Content};
use sheetbake::Pipeline;
use sheetbake_types::Finding;

use crate::{Authored, Gallery, pictures::cells, sounds};

impl Authored for Content {
    const NAME: &'static str = "survivors";

    fn extend(pipeline: Pipeline<Self>, gallery: Gallery) -> Pipeline<Self> {
        pipeline.check(survivors::check).check(move |content| assets(content, &gallery))
    }
}

fn assets(content: &Content, gallery: &Gallery) -> Vec<Finding> {
    let icon = |cell| ("icon", ICON, Some(cell));
    let picture = |kind, cell| ("picture", kind, Some(cell));
    [
        cells(content.characters, gallery, |row| {
            vec![picture(CHARACTER, row.picture), ("portrait", PORTRAIT, Some(row.portrait))]
        }),
        cells(content.weapons, gallery, |row| vec![icon(row.icon), picture(SHOT, row.picture)]),
        cells(content.places, gallery, |row| {
            vec![picture(PLACE, row.picture), ("tiles", TILES, Some(row.tiles))]
        }),
        cells(content.enemies, gallery, |row| vec![picture(ENEMY, row.picture)]),
        cells(content.attacks, gallery, |row| vec![("picture", SHOT, row.picture)]),
        cells(content.cards, gallery, |row| vec![icon(row.icon)]),
        cells(content.relics, gallery, |row| vec![icon(row.icon)]),
        cells(content.quests, gallery, |row| vec![icon(row.icon)]),
        cells(content.achievements, gallery, |row| vec![icon(row.icon)]),
        cells(content.objects, gallery, |row| {
            vec![picture(OBJECT, row.picture), ("used_picture", OBJECT, row.used_picture)]
        }),
        cells(content.pickups, gallery, |row| vec![picture(PICKUP, row.picture)]),
        cells(content.settings, gallery, |row| vec![("axe_picture", SHOT, Some(row.axe_picture))]),
        sounds::cells(content.weapons, gallery, ("sound", "sounds"), |row| row.sound),
        sounds::cells(content.places, gallery, ("music", "music"), |row| row.music),
    ]
    .concat()
}
