//! The places' pictures, embedded: an SVG that a page shows as an image may not load other files.

use std::collections::BTreeSet;

use base64::{Engine, engine::general_purpose::STANDARD};
use game_common::Image;
use game_workbooks::Gallery;
use rpg_schema::{Content, Place, pictures::SCENE};

use super::{CARD, SCENE_HEIGHT};

/// Each is encoded once, for every place and language.
pub struct Scenes {
    /// Sorted. A scene's number is its position here.
    names: Vec<String>,
    pub definitions: Vec<String>,
}

impl Scenes {
    pub fn new(content: &Content, gallery: &Gallery) -> Self {
        let names = BTreeSet::from_iter(content.places.iter().map(|it| SCENE.name(it.scene)));
        let embed = |(at, name): (usize, &String)| {
            let encode = || gallery.find(name).map(Image::encode_small).unwrap_or_default();
            let png = STANDARD.encode(gallery.remember(format!("scene {name}"), encode));
            format!(
                r#"<defs><image id="scene{at}" width="{}" height="{SCENE_HEIGHT}" href="data:image/png;base64,{png}"/></defs>"#,
                CARD.0
            )
        };
        let definitions = names.iter().enumerate().map(embed).collect();
        Self { names: Vec::from_iter(names), definitions }
    }

    pub fn number_of(&self, place: &Place) -> usize {
        self.names.binary_search(&SCENE.name(place.scene)).unwrap_or_default()
    }
}
