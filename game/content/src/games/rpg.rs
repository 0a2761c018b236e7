use sanguopai_art::rpg::{FACE, MONSTER, SCENE};
use sanguopai_schema::rpg::{self, Content, Dice};
use sheetbake::Pipeline;
use sheetbake_types::Finding;

use crate::{Authored, Gallery, pictures::cells, sounds};

impl Authored for Content {
    const NAME: &'static str = "rpg";

    fn extend(pipeline: Pipeline<Self>, gallery: Gallery) -> Pipeline<Self> {
        pipeline
            .notation::<Dice>()
            .check(rpg::check)
            .check(move |content| assets(content, &gallery))
    }
}

fn assets(content: &Content, gallery: &Gallery) -> Vec<Finding> {
    [
        cells(content.races, gallery, |row| vec![("face", FACE, Some(row.face))]),
        cells(content.npcs, gallery, |row| vec![("face", FACE, Some(row.face))]),
        cells(content.monsters, gallery, |row| vec![("picture", MONSTER, Some(row.picture))]),
        cells(content.places, gallery, |row| vec![("scene", SCENE, Some(row.scene))]),
        sounds::cells(content.places, gallery, ("music", "music"), |row| row.music),
    ]
    .concat()
}
