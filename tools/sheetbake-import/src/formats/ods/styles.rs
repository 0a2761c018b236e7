//! The styles of an ods, as far as they change what a cell seems to say.

use std::collections::BTreeMap;

use quick_xml::events::BytesStart;

use crate::formats::package::attribute;

/// Styles that inherit from each other in a circle end here.
const MOST_PARENTS: usize = 16;
/// LibreOffice's name for the General format.
const GENERAL: &str = "N0";

#[derive(Clone, Default)]
pub(super) struct Styles {
    /// By name, those of cells apart from those of pieces of text.
    all: [BTreeMap<String, Style>; 2],
    /// Few workbooks strike anything through, which saves a search for each cell.
    has_any_line: bool,
    /// The style that is being read.
    open: Option<(usize, String)>,
}

#[derive(Clone, Default)]
struct Style {
    parent: Option<String>,
    is_struck: Option<bool>,
    has_format: Option<bool>,
}

const OF_CELLS: usize = 0;
const OF_TEXT: usize = 1;

impl Styles {
    /// Takes each element of a part in turn.
    pub fn note(&mut self, element: &BytesStart) {
        match element.local_name().as_ref() {
            "style" => {
                let family = match attribute(element, "family").as_deref() {
                    Some("table-cell") => Some(OF_CELLS),
                    Some("text") => Some(OF_TEXT),
                    _ => None,
                };
                self.open = family.zip(attribute(element, "name"));
                if let Some((family, name)) = self.open.clone() {
                    let has_format = attribute(element, "data-style-name").map(|it| it != GENERAL);
                    let parent = attribute(element, "parent-style-name");
                    self.all[family].insert(name, Style { parent, is_struck: None, has_format });
                }
            }
            "text-properties" if let Some((family, name)) = self.open.take() => {
                // Within a text, LibreOffice may write only the line's type.
                let names = ["text-line-through-style", "text-line-through-type"];
                let line = names.iter().find_map(|name| attribute(element, name));
                let is_struck = line.map(|it| it != "none");
                self.has_any_line |= is_struck == Some(true);
                self.all[family].entry(name).or_default().is_struck = is_struck;
            }
            // Number formats and defaults have text properties too.
            name if name.ends_with("-style") => self.open = None,
            _ => {}
        }
    }

    pub fn is_cell_struck(&self, name: &str) -> bool {
        self.has_any_line && self.inherited(OF_CELLS, name, |style| style.is_struck) == Some(true)
    }

    /// `None` if the piece of text is as its cell is.
    pub fn is_text_struck(&self, name: &str) -> Option<bool> {
        self.inherited(OF_TEXT, name, |style| style.is_struck)
    }

    /// Whether its numbers have another format than General.
    pub fn has_format(&self, name: &str) -> bool {
        self.inherited(OF_CELLS, name, |style| style.has_format) == Some(true)
    }

    fn inherited(&self, family: usize, name: &str, of: fn(&Style) -> Option<bool>) -> Option<bool> {
        let all = &self.all[family];
        let line = std::iter::successors(all.get(name), |style| all.get(style.parent.as_ref()?));
        line.take(MOST_PARENTS).find_map(of)
    }
}
