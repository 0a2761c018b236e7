//! The styles of cells, and the sizes and styles of whole rows and columns.

use sheetbake_model::workbook::{CellAddress, MAX_COLUMNS};

use super::{ORDER, Sheet};
use crate::{Axis, Span, xml::Element};

/// What is set for a whole row or column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LineFormat {
    /// The height or width, if someone chose it.
    pub size: Option<f64>,
    /// Whether it is hidden, by hand or by a filter.
    pub is_hidden: bool,
    /// How deep it is grouped.
    pub level: u8,
    /// The style of its cells that the file does not list.
    pub style: Option<u32>,
}

/// The attributes for a line's size, for whether that was chosen, and for its style.
fn attributes(axis: Axis) -> [&'static str; 3] {
    match axis {
        Axis::Rows => ["ht", "customHeight", "s"],
        Axis::Columns => ["width", "customWidth", "style"],
    }
}

fn columns_of(tag: &Element) -> Option<Span> {
    let index = |name| Some(tag.number::<u32>(name)?.clamp(1, MAX_COLUMNS) - 1);
    index("min").zip(index("max"))
}

impl Sheet {
    /// The number of the style in which a cell is shown.
    pub fn style(&self, at: CellAddress) -> u32 {
        let of_line = |axis: Axis| self.line_format(axis, axis.of(at)).style;
        let own = self.slot(at).map(|slot| slot.style);
        own.or_else(|| of_line(Axis::Rows)).or_else(|| of_line(Axis::Columns)).unwrap_or(0)
    }

    /// Gives a cell one of its workbook's styles.
    pub fn set_style(&mut self, at: CellAddress, style: u32) {
        if self.style(at) != style {
            self.slot_mut(at).style = style;
        }
    }

    /// The runs of columns that have formats.
    pub fn formatted_columns(&self) -> impl Iterator<Item = Span> {
        self.xml.root.items("cols").filter_map(columns_of)
    }

    fn column_tag(&self, column: u32) -> Option<&Element> {
        let is_meant = |(first, last): Span| (first..=last).contains(&column);
        self.xml.root.items("cols").find(|tag| columns_of(tag).is_some_and(is_meant))
    }

    /// What is set for a row or a column.
    pub fn line_format(&self, axis: Axis, line: u32) -> LineFormat {
        let tag = match axis {
            Axis::Rows => self.rows.get(&line).map(|row| &row.tag),
            Axis::Columns => self.column_tag(line),
        };
        let (Some(tag), [size, is_chosen, style]) = (tag, attributes(axis)) else {
            return LineFormat::default();
        };
        LineFormat {
            size: tag.number(size).filter(|_| tag.is_on(is_chosen)),
            is_hidden: tag.is_on("hidden"),
            level: tag.number("outlineLevel").unwrap_or(0),
            style: tag.number(style).filter(|_| axis == Axis::Columns || tag.is_on("customFormat")),
        }
    }

    /// Changes what is set for a run of rows or columns.
    pub fn set_line_format(&mut self, axis: Axis, (first, last): Span, format: LineFormat) {
        let (old, [size, is_chosen, style]) = (self.line_format(axis, first), attributes(axis));
        let flag = |is_on: bool| is_on.then_some(1);
        let change = |tag: &mut Element| {
            if format.size != old.size {
                tag.set_or_unset(size, format.size);
                tag.set_or_unset(is_chosen, flag(format.size.is_some()));
            }
            tag.set_or_unset("hidden", flag(format.is_hidden));
            tag.set_or_unset("outlineLevel", Some(format.level).filter(|level| *level > 0));
            tag.set_or_unset(style, format.style);
        };
        if axis == Axis::Rows {
            for row in first..=last {
                let tag = &mut self.row_mut(row).tag;
                change(tag);
                tag.set_or_unset("customFormat", flag(format.style.is_some()));
            }
            return;
        }
        let mut tag = self.column_tag(first).cloned().unwrap_or(self.xml.root.sibling("col"));
        change(&mut tag);
        if tag.get("width").is_none() {
            // Excel shows a listed column that has no width as hidden.
            let usual =
                self.xml.root.child("sheetFormatPr").and_then(|it| it.get("defaultColWidth"));
            tag.set("width", usual.unwrap_or("9.140625"));
        }
        self.rebuild_columns(Some(((first, last), tag)), Some);
    }

    /// Each column takes the tag of the one that `source` names, unless it is among the `changed`.
    pub(super) fn rebuild_columns(
        &mut self,
        changed: Option<(Span, Element)>,
        source: impl Fn(u32) -> Option<u32>,
    ) {
        let listed =
            self.xml.root.items("cols").filter_map(|it| Some((columns_of(it)?, it.clone())));
        let tags: Vec<_> = listed.chain(changed).collect();
        let mut owners = vec![None; MAX_COLUMNS as usize];
        for (index, ((first, last), _)) in tags.iter().enumerate() {
            (*first..=*last).for_each(|column| owners[column as usize] = Some(index));
        }
        let owner = |column| *owners.get(source(column)?.min(MAX_COLUMNS - 1) as usize)?;
        let columns: Vec<_> = (0..MAX_COLUMNS).map(|column| (column, owner(column))).collect();
        let runs = columns.chunk_by(|a, b| a.1 == b.1).filter_map(|run| {
            let (first, last) = (run[0].0, run[run.len() - 1].0);
            Some(tags[run[0].1?].1.clone().with("min", first + 1).with("max", last + 1))
        });
        self.xml.root.set_items("cols", ORDER, runs.collect());
    }
}
