//! Everything in a workbook but its plain values, as small facts that can be compared.
//!
//! A fact is worded so that saving the file in another program leaves it as it is. Where that
//! fails, the cost is a needless conflict and not a lost change.

mod package;
mod sheet;
mod styles;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use sheetbake_types::{Message, message};
use sheetbake_xlsx::EditError;

use self::{package::Package, sheet::SheetReader, styles::Styles};
use crate::{rows::RowId, version::Grids};

#[derive(Default)]
pub(crate) struct Extras {
    facts: BTreeMap<Subject, String>,
    /// What the program that saved the file may have changed unasked.
    unsure: BTreeSet<Subject>,
}

/// What a fact is about.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Subject {
    sheet: String,
    kind: Kind,
    row: Option<RowId>,
    column: String,
    detail: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Sheet,
    Formula,
    Format,
    Comment,
    Drawing,
    Setting,
}

impl Subject {
    fn new(sheet: &str, kind: Kind, detail: &str) -> Self {
        let (sheet, detail) = (sheet.to_owned(), detail.to_owned());
        Self { sheet, kind, row: None, column: String::new(), detail }
    }

    fn described(&self, value: Option<&String>, others: usize) -> Message {
        let kind = match self.kind {
            Kind::Sheet => {
                message!("this sheet was added, removed or hidden", "新增、刪除或隱藏了這張工作表")
            }
            Kind::Formula => message!("a formula", "公式"),
            Kind::Format => message!("formatting", "格式"),
            Kind::Comment => message!("a comment", "註解"),
            Kind::Drawing => message!("pictures or charts", "圖片或圖表"),
            Kind::Setting => message!("a setting", "設定"),
        };
        let row = self.row.as_ref().map(RowId::to_string).unwrap_or_default();
        let value = value.filter(|_| matches!(self.kind, Kind::Formula | Kind::Comment));
        let more = if others > 0 { format!("+{others}") } else { String::new() };
        let parts = [&row, &self.column, value.unwrap_or(&self.detail), &more];
        let place =
            Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty()).cloned()).join(", ");
        let (en, zh) = (kind.en(), kind.zh());
        if place.is_empty() { kind } else { message!("{en} ({place})", "{zh}（{place}）") }
    }
}

impl Extras {
    pub fn read(bytes: &[u8], grids: &Grids, base: &Grids) -> Result<Self, EditError> {
        let mut package = Package::open(bytes)?;
        let main = package.links("")?.into_iter().find(|to| to.kind == "officeDocument");
        let main = main.map(|link| link.target).unwrap_or_default();
        let links = package.links(&main)?;
        let mut part = |kind: &str| match links.iter().find(|to| to.kind == kind) {
            Some(link) => package.text(&link.target),
            None => Ok("<none/>".to_owned()),
        };
        let styles = Styles::read(&part("styles")?, &part("theme")?, &part("sharedStrings")?)?;
        let is_libre_office =
            package.text("docProps/app.xml").is_ok_and(|it| it.contains("LibreOffice"));
        let text = package.text(&main)?;
        let document = xml::parse(&text)?;
        let (root, mut extras) = (document.root_element(), Self::default());
        let sheets: Vec<_> = xml::items(root, "sheets").collect();
        let name_of = |at: usize| sheets.get(at).and_then(|it| it.attribute("name")).unwrap_or("");
        for (position, sheet) in sheets.iter().enumerate() {
            let name = name_of(position);
            extras.note(
                Subject::new(name, Kind::Sheet, ""),
                sheet.attribute("state").unwrap_or("visible"),
            );
            let Some(link) = links.iter().find(|to| Some(&*to.id) == xml::link_id(*sheet)) else {
                continue;
            };
            match grids.get(name) {
                Some(grid) => {
                    let (extras, base, styles) = (&mut extras, base.get(name), &styles);
                    SheetReader { name, grid, base, styles, is_libre_office, extras }
                        .read(&mut package, &link.target)?;
                }
                None => extras.note(Subject::new(name, Kind::Drawing, ""), package.digest(link)?),
            }
        }
        let order = Vec::from_iter((0..sheets.len()).map(name_of)).join("/");
        extras.note(Subject::new("", Kind::Setting, "sheets"), order);
        for name in xml::items(root, "definedNames") {
            let scope = xml::number(name, "localSheetId").map_or("", name_of);
            let label = name.attribute("name").unwrap_or_default();
            if label != "_xlnm._FilterDatabase" {
                extras.note(
                    Subject::new(scope, Kind::Setting, label),
                    name.text().unwrap_or_default().replace('\'', ""),
                );
            }
        }
        for guard in xml::children(root, "workbookProtection") {
            extras
                .note(Subject::new("", Kind::Setting, "workbookProtection"), xml::canonical(guard));
        }
        let read_above =
            ["worksheet", "chartsheet", "styles", "theme", "sharedStrings", "calcChain"];
        for link in links.iter().filter(|to| !read_above.contains(&to.kind.as_str())) {
            extras.note(Subject::new("", Kind::Setting, &link.kind), package.digest(link)?);
        }
        Ok(extras)
    }

    fn note(&mut self, subject: Subject, fact: impl AsRef<str>) {
        if !fact.as_ref().is_empty() {
            self.facts.entry(subject).or_default().push_str(fact.as_ref());
        }
    }

    /// The changes since `base` that `result` lacks: one account for each sheet and kind.
    pub fn lost(&self, base: &Self, result: &Self, grids: &Grids) -> Vec<(String, Message)> {
        let still_exists = |it: &Subject| match (grids.get(&it.sheet), &it.row) {
            (Some(grid), Some(row)) => grid.row_of(row).is_some(),
            (Some(_), None) => true,
            (None, _) => {
                it.kind == Kind::Sheet || it.sheet.is_empty() || self.facts.contains_key(it)
            }
        };
        let is_lost = |it: &&Subject| {
            let fact = self.facts.get(it);
            fact != base.facts.get(it)
                && fact != result.facts.get(it)
                && !self.unsure.contains(it)
                && still_exists(it)
        };
        let lost: BTreeSet<_> =
            self.facts.keys().chain(base.facts.keys()).filter(is_lost).collect();
        let lost = Vec::from_iter(lost);
        let groups = lost.chunk_by(|a, b| a.sheet == b.sheet && (a.kind == b.kind));
        groups
            .map(|it| (it[0].sheet.clone(), it[0].described(self.facts.get(it[0]), it.len() - 1)))
            .collect()
    }
}
