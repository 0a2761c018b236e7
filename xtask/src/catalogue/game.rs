//! One game's part of the catalogue.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
};

use game_common::{Asset, Authored, Image, Languages, Shape};
use game_workbooks::{
    Gallery, measured,
    pages::{Pages, catalogue::Catalogued},
    workbooks,
};
use sheetbake::{
    Report,
    catalogue::{Catalogue, Earlier, Extras, Measure},
};
use sheetbake_types::Message;

use super::Sources;

/// A picture so many times as wide as it is high is a row of frames or tiles.
const LONG: u32 = 4;

/// Adds nothing if it has added an error to the report.
pub fn add<C: Authored>(
    pages: Option<&Pages<C>>,
    catalogue: &mut Catalogue,
    sources: &Sources,
    report: &mut Report,
) {
    let Sources { languages, gallery, earlier } = sources;
    let (root, folder) = (Path::new(""), workbooks::<C>());
    let Some(pipeline) = game_workbooks::pipeline_in::<C>(*languages, root, gallery, report) else {
        return;
    };
    let Some((content, tables)) = pipeline.load(folder.as_ref(), report) else { return };
    let shared = Catalogued {
        title: ("共用", "Shared"),
        cards: |_, _| Vec::new(),
        portraits: |_, _| Vec::new(),
    };
    let own = pages.map_or(&shared, |pages| &pages.catalogue);

    let mut extras = cards(own, &content, languages, &[]);
    add_pictures(own, &content, gallery, &mut extras);
    add_measures(&content, &mut extras);
    let earlier = earlier.as_ref().map(|revision| {
        let [content, snapshots] =
            [&revision.content, &revision.snapshots].map(|it| it.path().join(C::NAME));
        let rows = Earlier::read(&pipeline, &tables, &content, &snapshots);
        let cards =
            rows.content(&tables).map(|(content, unfit)| cards(own, &content, languages, &unfit));
        (rows, cards.unwrap_or_default())
    });
    let title = Message::new(own.title.1, own.title.0);
    let earlier = earlier.as_ref().map(|(rows, cards)| (rows, cards));
    catalogue.add((C::NAME, &title), (&tables, folder.as_ref()), &extras, earlier);
}

fn cards<C>(
    own: &Catalogued<C>,
    content: &C,
    languages: &Languages,
    left_out: &[String],
) -> Extras {
    let mut extras = Extras::default();
    for lang in languages.all() {
        for card in (own.cards)(content, lang) {
            if left_out.iter().all(|table| table != card.table) {
                extras.card(card.table, card.position, lang.tag(), card.value);
            }
        }
    }
    extras
}

fn add_pictures<C: Authored>(
    own: &Catalogued<C>,
    content: &C,
    gallery: &Gallery,
    extras: &mut Extras,
) {
    let mut composed = HashSet::new();
    for portrait in (own.portraits)(content, gallery) {
        composed.insert((portrait.table, portrait.position));
        extras.picture(portrait.table, portrait.position, portrait.value.encode_small());
    }
    for cell in content.asset_cells() {
        let ((table, position), Asset::Picture(kind)) = (cell.row(), cell.asset) else { continue };
        let still = |image: &Image| match kind.shape {
            Shape::Exactly { width, height } if width < LONG * height => image.encode_small(),
            _ => image.first_frame().encode_small(),
        };
        if !composed.contains(&(table, position))
            && let Some(image) = gallery.find(&kind.name(cell.text))
        {
            extras.picture(table, position, still(image));
        }
    }
}

/// A game that has not been measured shows no strength, nor does one whose file is damaged.
/// `content` tells of that.
fn add_measures<C: Authored>(content: &C, extras: &mut Extras) {
    #[derive(serde::Deserialize)]
    struct Figures {
        content: String,
        rows: HashMap<String, HashMap<String, Measure>>,
    }
    let file = fs::read(measured::path(C::NAME)).unwrap_or_default();
    if let Ok(figures) = serde_json::from_slice::<Figures>(&file) {
        extras.measures(figures.rows, figures.content != measured::fingerprint(content));
    }
}
