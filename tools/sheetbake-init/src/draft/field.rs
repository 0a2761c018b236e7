//! One property of a schema, and what it may fall back to.

use serde_json::{Map, Value, json};
use sheetbake_import::{Diagnostic, Place};
use sheetbake_model::{
    Blank,
    workbook::{column_letters, loosely},
};

use super::{
    Shape,
    shape::{object, with},
};
use crate::{
    sheets::{Column, Sheet},
    words::is_short,
};

pub(crate) struct Field<'a> {
    pub name: String,
    /// What must lead to it, though its name may not.
    pub headers: Vec<&'a str>,
    pub label: &'a str,
    pub remark: &'a str,
    pub groups: Vec<String>,
    pub sheet_column: Option<u32>,
    pub blank: Blank,
    pub blank_words: Vec<String>,
    pub holds: Holds<'a>,
    /// Its sheet columns, or the row of a setting.
    pub lines: Vec<(&'a Sheet, u32)>,
    /// What a field of the row itself was made of.
    pub origins: Vec<&'a Column<'a>>,
    pub doubt: Option<Doubt>,
}

pub(crate) enum Holds<'a> {
    Cells {
        shape: Shape,
        /// What to try next, the loosest first.
        looser: Vec<Shape>,
        is_stated: bool,
    },
    Group(Vec<Field<'a>>, Repeat),
}

/// How often a group of columns stands in one record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repeat {
    Once,
    Across,
    /// Across, with blank items before filled ones.
    WithGaps,
    InRows,
}

/// The cells that keep a column from having a stricter type.
pub(crate) struct Doubt {
    pub wanted: Shape,
    pub cause: Diagnostic,
}

impl<'a> Field<'a> {
    pub fn new(name: String, holds: Holds<'a>) -> Self {
        Self {
            name,
            holds,
            blank: Blank::LeftOut,
            headers: Vec::new(),
            label: "",
            remark: "",
            groups: Vec::new(),
            sheet_column: None,
            blank_words: Vec::new(),
            lines: Vec::new(),
            origins: Vec::new(),
            doubt: None,
        }
    }

    /// Each field that holds cells, with its name from the row down.
    pub fn leaves(&self, parent: &str) -> Vec<(String, &Self)> {
        let name = path(parent, &self.name);
        match &self.holds {
            Holds::Cells { .. } => vec![(name, self)],
            Holds::Group(fields, _) => fields.iter().flat_map(|it| it.leaves(&name)).collect(),
        }
    }

    /// The innermost field that stands in this line of the place's sheet.
    pub fn at(&mut self, place: &Place, line: u32) -> Option<&mut Self> {
        if !self.stands_at(place, line) {
            return None;
        }
        let inner = self.parts().iter().position(|it| it.stands_at(place, line));
        match inner {
            Some(at) => self.parts_mut()[at].at(place, line),
            None => Some(self),
        }
    }

    pub fn stands_at(&self, place: &Place, line: u32) -> bool {
        self.lines.iter().any(|(sheet, own)| *own == line && sheet.holds(place))
    }

    /// The innermost field that these names lead to.
    pub fn within<'n>(&mut self, mut names: impl Iterator<Item = &'n str>) -> &mut Self {
        let next = names.next().and_then(|name| self.parts().iter().position(|it| it.name == name));
        match next {
            Some(at) => self.parts_mut()[at].within(names),
            None => self,
        }
    }

    /// Whether it takes several columns of a sheet.
    pub fn is_wide(&self) -> bool {
        self.lines.iter().any(|(_, line)| *line != self.lines[0].1)
    }

    pub fn is_in_rows(&self) -> bool {
        match &self.holds {
            Holds::Cells { shape, .. } => matches!(shape, Shape::List(list) if list.is_in_rows),
            Holds::Group(_, repeat) => *repeat == Repeat::InRows,
        }
    }

    pub fn forget_headers(&mut self) {
        self.headers.clear();
        self.parts_mut().iter_mut().for_each(Self::forget_headers);
    }

    fn parts(&self) -> &[Self] {
        if let Holds::Group(fields, _) = &self.holds { fields } else { &[] }
    }

    fn parts_mut(&mut self) -> &mut [Self] {
        if let Holds::Group(fields, _) = &mut self.holds { fields } else { &mut [] }
    }

    /// Takes the next looser type, if there is one.
    pub fn loosen(&mut self, cause: Option<&Diagnostic>) -> bool {
        let Holds::Cells { shape, looser, is_stated } = &mut self.holds else { return false };
        let Some(next) = looser.pop() else { return false };
        let wanted = std::mem::replace(shape, next);
        if self.doubt.is_none() {
            self.doubt = cause.map(|it| Doubt { wanted, cause: it.clone() });
        }
        *is_stated = false;
        if matches!(self.blank, Blank::Default(_)) {
            self.blank = Blank::LeftOut;
        }
        true
    }

    /// Whether any list in it did not allow them yet.
    pub fn allow_gaps(&mut self) -> bool {
        match &mut self.holds {
            Holds::Cells { shape: Shape::List(list), .. } => {
                !std::mem::replace(&mut list.has_gaps, true)
            }
            Holds::Cells { .. } => false,
            Holds::Group(_, repeat @ Repeat::Across) => {
                *repeat = Repeat::WithGaps;
                true
            }
            Holds::Group(parts, _) => parts.iter_mut().any(Self::allow_gaps),
        }
    }

    /// Whether any of it was required.
    pub fn allow_blanks(&mut self) -> bool {
        let mut was_required = self.blank == Blank::Refused;
        if was_required {
            self.blank = Blank::LeftOut;
        }
        self.parts_mut().iter_mut().for_each(|it| was_required |= it.allow_blanks());
        was_required
    }

    /// Its name, whether it is required, and its schema.
    pub(super) fn property(
        &self,
        parent: &str,
        definitions: &mut Map<String, Value>,
    ) -> (&str, bool, Value) {
        let name = path(parent, &self.name);
        let mut schema = match &self.holds {
            Holds::Cells { shape, .. } => shape.schema(definitions),
            Holds::Group(fields, repeat) => {
                let parts = fields.iter().map(|it| it.property(&name, definitions)).collect();
                let item = object(json!({ "type": "object" }), parts);
                match repeat {
                    Repeat::Once => item,
                    Repeat::Across => json!({ "type": "array", "items": item }),
                    Repeat::WithGaps => json!({ "type": "array", "x-gaps": true, "items": item }),
                    Repeat::InRows => json!({ "type": "array", "x-layout": "rows", "items": item }),
                }
            }
        };
        let is_title = is_short(self.label) && !self.label.contains('\n');
        let (title, long_label) = if is_title { (self.label, "") } else { ("", self.label) };
        let help = [long_label, self.remark].join("\n");
        let text = |it: &str| (!it.is_empty()).then(|| json!(it));
        let list = |it: &[String]| (!it.is_empty()).then(|| json!(it));
        let is_alias = |it: &&&str| loosely(it) != loosely(&name) && self.sheet_column.is_none();
        let aliases = Vec::from_iter(self.headers.iter().filter(is_alias).map(|it| it.to_string()));
        let comment = self.doubt.as_ref().and_then(|it| {
            let (wanted, cell) = (it.wanted.in_words(), it.cause.place.cell?);
            Some(json!(format!("It would hold {}, but for {cell}.", wanted.en())))
        });
        for (keyword, value) in [
            ("default", if let Blank::Default(it) = &self.blank { Some(it.clone()) } else { None }),
            ("title", text(title).filter(|_| loosely(title) != loosely(&self.name))),
            ("description", text(help.trim())),
            ("x-aliases", list(&aliases)),
            ("x-column", self.sheet_column.map(|it| json!(column_letters(it)))),
            ("x-blank", list(&self.blank_words)),
            ("x-groups", list(&self.groups)),
            ("$comment", comment),
        ] {
            schema = with(schema, keyword, value);
        }
        (&self.name, self.blank == Blank::Refused, schema)
    }
}

fn path(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.to_owned() } else { format!("{parent}.{name}") }
}
