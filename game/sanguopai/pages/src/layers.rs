//! 頭像圖層表: every picture that a portrait's cells can name, as the assets have them.

use game_common::{Image, Kind};
use game_workbooks::{Gallery, pages::Folder};
use sanguopai_schema::{
    Portrait,
    pictures::{RAMP, compose, portrait_cells},
};
use serde_json::json;
use sheetbake::markdown::Table;

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("頭像圖層表", "Portrait layers"),
    english_file: "portrait-layers.md",
    workbook: None,
    write,
};

const SAMPLES: &str = "docs/generated/sanguopai/portraits/layers";
const ACROSS: usize = 6;
/// Browsers blur what they enlarge.
const SCALE: u32 = 2;
const RAMP_SCALE: u32 = 20;

/// Each kind of picture, with the fields that name one.
fn kinds() -> Vec<(Kind, Vec<String>)> {
    let field = |(column, ..): &(_, _, _)| format!("{column}").replace("portrait.", "");
    let groups = grouped(portrait_cells(&Portrait::default()), |cell| cell.1);
    groups.into_iter().map(|(kind, cells)| (kind, cells.iter().map(field).collect())).collect()
}

/// A file's name within [`SAMPLES`], without its extension.
fn sample_name(kind: Kind, cell: &str) -> String {
    format!("{}/{cell}", kind.folder.trim_start_matches("portraits/")).replace('/', ".")
}

fn write(page: &mut Page, _: &Content) {
    page.say((
        "把圖下的名稱填進標題所寫的欄位。每個圖層都畫在同一個人身上；顏色由「膚色」等欄位另外決定。\
         在 `game/assets/portraits` 加了圖片後，執行 `cargo xtask content` 就會列進來，\
         詳見[美術與音效](../../art.zh-Hant.md#頭像)。",
        "Type the name under a picture into the column that its heading gives. Every layer is shown \
         on the same sitter; the colours are columns of their own. `cargo xtask content` adds any \
         new picture of `game/assets/portraits`; see [Art and sound](../../art.md#portraits).",
    ));
    let Some(gallery) = page.gallery.clone() else { return };
    let schema = json!(schemars::schema_for!(Portrait));
    for (kind, fields) in kinds() {
        let column = |field: &String| {
            let label = schema["properties"][field]["title"].as_str().unwrap_or_default();
            page.pick((&format!("頭像（{label}）"), &format!("`portrait.{field}`"))).to_owned()
        };
        page.section(&Vec::from_iter(fields.iter().map(column)).join(page.pick(("、", ", "))));
        let mut table = Table::new([""; ACROSS]);
        for row in Vec::from_iter(gallery.choices_in(kind.folder)).chunks(ACROSS) {
            let across = |cell: &dyn Fn(&str) -> String| -> [String; ACROSS] {
                std::array::from_fn(|at| row.get(at).map(|name| cell(name)).unwrap_or_default())
            };
            table.row(across(&|name| page.picture_in(SAMPLES, &sample_name(kind, name))));
            table.row(across(&|name| escape(name)));
        }
        page.block(table);
    }
}

pub fn samples(gallery: &Gallery) -> Folder {
    let mut files = Vec::new();
    for (kind, fields) in kinds() {
        for cell in gallery.choices_in(kind.folder) {
            let file = sample_name(kind, cell) + ".png";
            let paint = || sample(gallery, kind, &fields[0], cell).encode();
            files.push((file.clone(), gallery.remember(format!("sample {file}"), paint)));
        }
    }
    (SAMPLES.into(), files)
}

fn sample(gallery: &Gallery, kind: Kind, field: &str, cell: &str) -> Image {
    // No check has seen a picture that no cell names, so it may be of any size.
    let fitting = |name: &str| {
        let is_sampled = name.strip_prefix(kind.folder) == Some(&format!("/{cell}"));
        gallery.find(name).filter(|it| !is_sampled || kind.shape.fits((it.width, it.height)))
    };
    if kind == RAMP {
        let ramp = fitting(&format!("{}/{cell}", kind.folder));
        return ramp.unwrap_or(&Image::transparent(1, 1)).enlarged(RAMP_SCALE);
    }
    let mut sitter = json!({
        "face": "calm", "armour": "plain_robe",
        "skin": "skin_light", "hair": "hair_brown", "cloth": "blue", "trim": "gold",
    });
    sitter[field] = cell.into();
    compose(serde_json::from_value(sitter).ok(), fitting).enlarged(SCALE)
}
