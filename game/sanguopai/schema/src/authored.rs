//! What the tools need to know to load these rows.

use game_common::{
    AssetCell, Authored, Notations, asset_cells_with,
    checks::rooms::{BoxedText, Ruler},
    needed,
};
use sheetbake_types::{Finding, Row, Table, message};

use crate::{
    Condition, Content, General, PhraseRow, Portrait, StatPhrase, TargetPhrase, TextRow,
    TriggerPhrase, UiKey,
    pictures::{BACKDROP, ICON, portrait_cells},
};

/// Columns that only say what is drawn, or what the checks allow.
const NO_RULES: [&str; 7] =
    ["portrait", "icon", "backdrop", "map_x", "map_y", "min_morale", "max_morale"];

impl Authored for Content {
    const NAME: &'static str = "sanguopai";
    const CRATE: &'static str = env!("CARGO_CRATE_NAME");
    const LARGE_PICTURES: &'static [&'static str] = &[BACKDROP.folder, ICON.folder, "portraits"];

    fn check(&self) -> Vec<Finding> {
        let generals = faceless(self.generals, |row| row.portrait);
        let lords = faceless(self.lords, |row| row.portrait);
        [crate::check(self), generals, lords, faceless(self.enemies, |row| row.portrait)].concat()
    }

    fn affects_play(table: &str, column: &str) -> bool {
        let is_wording = matches!(table, "texts" | "idioms") || table.ends_with("phrases");
        !is_wording && !NO_RULES.contains(&column)
    }

    fn slips(&self) -> Vec<Finding> {
        crate::slips(self)
    }

    fn boxed_texts(&self, ruler: Ruler) -> Vec<BoxedText> {
        crate::rooms::boxed_texts(self, ruler)
    }

    fn asset_cells(&self) -> Vec<AssetCell> {
        let layers =
            |portrait: Option<Portrait>| portrait_cells(&portrait.unwrap_or_default()).collect();
        [
            asset_cells_with(self.generals, |row| layers(row.portrait)),
            asset_cells_with(self.enemies, |row| layers(row.portrait)),
            asset_cells_with(self.lords, |row| layers(row.portrait)),
            asset_cells!(self.formations, icon = ICON),
            asset_cells!(self.edits, icon = ICON),
            asset_cells!(self.inscriptions, icon = ICON),
            asset_cells!(self.rewards, icon = ICON),
            asset_cells!(self.schemes, icon = ICON),
            asset_cells!(self.relics, icon = ICON),
            asset_cells!(self.campaigns, backdrop = BACKDROP),
        ]
        .concat()
    }

    fn needed_rows() -> Vec<(&'static str, Vec<&'static str>)> {
        vec![
            needed::texts::<TextRow, UiKey>(),
            needed::choices::<PhraseRow>(),
            needed::choices::<TriggerPhrase>(),
            needed::choices::<TargetPhrase>(),
            needed::choices::<StatPhrase>(),
        ]
    }

    fn notations<N: Notations>(notations: N) -> N {
        notations.with::<Condition>()
    }
}

fn faceless<T: Row>(table: Table<T>, of: fn(&T) -> Option<Portrait>) -> Vec<Finding> {
    let is_faceless = |portrait: Portrait| portrait.picture.or(portrait.face).is_none();
    let message =
        || message!("a portrait made of layers needs a face", "用圖層組成的頭像必須有「臉」");
    let face = column_of!(General, portrait?.face);
    let positions = (0..table.len()).filter(|&at| of(&table.rows()[at]).is_some_and(is_faceless));
    positions.map(|position| face.finding::<T>(position, message())).collect()
}
