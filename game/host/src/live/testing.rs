//! Helpers for the games' tests of live reload.

use std::{collections::BTreeSet, fmt::Debug, path::Path, sync::mpsc};

use game_common::{Authored, Image, Lang, checks::rooms::Ruler};
use game_engine::{testing::Player, text};
use game_tables::fixtures::COMMON;
use tempfile::TempDir;

use super::{Jump, Live, Loaded, Reading, Reload, Repainted, SaveKind, Saves, copy_saves};
use crate::testing::launch;

/// Hands the game its content directly, with no workbooks between.
pub struct Designer<G: Reload> {
    pub player: Player<Live<G>>,
    saves: mpsc::Sender<Reading<G::Content>>,
    pictures: mpsc::Sender<Repainted>,
    _folder: TempDir,
}

impl<G: Reload<Action: Debug>> Designer<G> {
    pub fn open(content: G::Content, lang: Lang, jump: &Jump) -> Result<Self, String> {
        let (folder, (saves, readings)) = (TempDir::new().unwrap(), mpsc::channel());
        let (launch, (pictures, repainted)) = (launch(folder.path(), Some(lang)), mpsc::channel());
        if let Some(Some(source)) = &jump.save {
            copy_saves(source, &launch, &[SaveKind::of::<G>()], None)
                .map_err(|it| it.to_string())?;
        }
        saves.send(reading(content, *COMMON)).unwrap();
        let live = Live::following(Saves { readings, pictures: repainted }, &launch, jump);
        let player = Player::new(live.map_err(|error| error.to_string())?);
        Ok(Self { player, saves, pictures, _folder: folder })
    }

    /// As with `--save`.
    pub fn on_save(content: G::Content, source: &Path) -> Self {
        let jump = Jump { save: Some(Some(source.into())), ..Jump::default() };
        Self::open(content, Lang::En, &jump).unwrap()
    }

    pub fn save(&mut self, content: G::Content) {
        self.save_both(content, *COMMON);
    }

    pub fn save_both(&mut self, content: G::Content, common: game_common::Content) {
        self.saves.send(reading(content, common)).unwrap();
        self.player.wait(0.0);
    }

    /// Fills a picture with one colour, and tells whether that colour has come on screen.
    pub fn shows_when_repainted(&mut self, name: &str) -> bool {
        const PAINT: [u8; 4] = [1, 254, 3, u8::MAX];
        let shows = |player: &Player<Live<G>>| player.screenshot().pixels.contains(&PAINT);
        let (old, showed) = (game_engine::assets::picture(name).unwrap(), shows(&self.player));
        let image = Image { pixels: vec![PAINT; old.pixels.len()], ..*old };
        let repainted = Repainted { pictures: vec![(name.into(), image)], ..Default::default() };
        self.pictures.send(repainted).unwrap();
        self.player.wait(0.0);
        !showed && shows(&self.player)
    }

    pub fn game(&self) -> &G {
        &self.player.game().host
    }
}

fn reading<C>(content: C, common: game_common::Content) -> Reading<C> {
    let (content, common) = (Box::leak(Box::new(content)), Box::leak(Box::new(common)));
    Ok(Loaded { content, common, warnings: Vec::new() })
}

/// Each cell whose text overflows, as `table[position].column`.
pub fn overflowing_cells<G: Reload>(content: G::Content) -> BTreeSet<String> {
    let scratch = TempDir::new().unwrap();
    let findings = super::proofreading::overflows::<G>(content, *COMMON, scratch.path(), &[]);
    let place = |(_, finding): (_, sheetbake_types::Finding)| {
        let (position, column) = finding.cell.unwrap();
        format!("{}[{position}].{column}", finding.table)
    };
    findings.unwrap().into_iter().map(place).collect()
}

/// Each column whose declared room is that of no box on screen, as `table.column`, with the rooms
/// of the boxes that do cut it short. It makes one text of each column far too long to see that.
pub fn untrue_rooms<G: Reload>(content: G::Content) -> Vec<String> {
    let ruler = Ruler(&|character| text::width(&character.to_string()));
    let (mut tables, mut tried) = (serde_json::json!(content), Vec::new());
    for boxed in content.boxed_texts(ruler).into_iter().filter(|it| it.tag == "en") {
        let (table, position, column) = (boxed.table, boxed.position, boxed.column);
        // A row's texts may share their room, so each column has a row to itself.
        if tried.iter().all(|it: &(_, _, _)| it.0 != table || (it.1 != position && it.2 != column))
        {
            let long = format!("{table} {column} {}end", "goes on ".repeat(300));
            tables[table][position][column.to_string()]["en"] = long.into();
            tried.push((table, position, column));
        }
    }
    assert!(!tried.is_empty());
    let (content, scratch) = (serde_json::from_value(tables).unwrap(), TempDir::new().unwrap());
    let readers =
        super::proofreading::read_all::<G>(content, *COMMON, scratch.path(), &[]).unwrap();
    let mut declared = content.boxed_texts(ruler);
    declared.retain(|it| it.tag == "en" && tried.contains(&(it.table, it.position, it.column)));
    let untrue = declared.into_iter().filter_map(|boxed| {
        let boxes = readers.iter().flat_map(|reader| &reader.cut_short);
        let rooms =
            BTreeSet::from_iter(boxes.filter(|it| it.0.contains(boxed.text)).map(|it| it.1));
        let is_true = rooms.contains(&(boxed.room.width, boxed.room.lines));
        (!is_true).then(|| format!("{}.{} {:?}: {rooms:?}", boxed.table, boxed.column, boxed.room))
    });
    untrue.collect()
}
