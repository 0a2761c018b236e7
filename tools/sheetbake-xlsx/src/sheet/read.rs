//! A sheet from its XML. The cells are read as they pass, since they may be millions.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    sync::Arc,
};

use quick_xml::events::{BytesStart, Event};
use sheetbake_model::workbook::{CellAddress, parse_row};

use super::{Calculation, Origin, Row, Sheet, Slot, slot::Written};
use crate::{
    EditError, Package, SharedBytes, Value,
    error::damaged,
    formula,
    xml::{self, Element, Parser, attribute_of},
};

pub(crate) struct SharedString {
    text: String,
    runs: Option<Arc<Element>>,
}

impl SharedString {
    fn new(string: &Element) -> Self {
        let runs = string.child("r").map(|_| Arc::new(string.detached(string)));
        Self { text: xml::string_of(string), runs }
    }
}

pub(crate) fn shared_strings(text: &str) -> Result<Vec<SharedString>, EditError> {
    let root = xml::Document::parse(text)?.root;
    Ok(root.named("si").map(SharedString::new).collect())
}

struct CellReader<'a> {
    strings: &'a [SharedString],
    file: SharedBytes,
    sheet: usize,
    /// The first cell and the formula of each group that shares one.
    groups: HashMap<u32, (CellAddress, String)>,
    rows: BTreeMap<u32, Row>,
}

impl Sheet {
    /// `index` is its place among the worksheets.
    pub(crate) fn read(
        package: &Package,
        name: &str,
        part: &str,
        index: usize,
        strings: &[SharedString],
    ) -> Result<Self, EditError> {
        let source: Arc<str> = package.text(part)?.trim_start_matches('\u{feff}').into();
        let (file, groups, rows) = (package.original(), HashMap::new(), BTreeMap::new());
        let mut reader = CellReader { strings, file, sheet: index, groups, rows };
        let xml = Parser::new(&source).document(|parser, element| match element.name() {
            "sheetData" => reader.rows(parser).map(|()| true),
            _ => Ok(false),
        })?;
        let mut sheet = Self {
            name: name.to_owned(),
            part: part.to_owned(),
            root_as_read: xml.root.clone(),
            xml,
            edited: BTreeSet::new(),
            has_moved_formulas: false,
            rows: reader.rows,
            source,
            has_changed_cells: false,
            broken_groups: HashSet::new(),
        };
        sheet.mark_array_results();
        Ok(sheet)
    }

    fn mark_array_results(&mut self) {
        for area in Vec::from_iter(self.formulas().filter_map(|(_, _, it)| it.array_area())) {
            let rows = self.rows.range_mut(area.first.row..=area.last.row);
            for (column, slot) in rows.flat_map(|(_, row)| &mut row.slots) {
                let is_within = (area.first.column..=area.last.column).contains(column);
                slot.is_array_result |= is_within && slot.cell.formula.is_none();
            }
        }
    }
}

impl CellReader<'_> {
    fn rows(&mut self, parser: &mut Parser) -> Result<(), EditError> {
        let mut next_row = 0;
        loop {
            match parser.next()? {
                (Event::Start(start) | Event::Empty(start), written) => {
                    let tag = Element::start(&start, written)?;
                    let number = tag.get("r").map_or(Some(next_row), parse_row);
                    let number = number.ok_or_else(|| damaged("a row has no valid number"))?;
                    self.rows.entry(number).or_insert(Row { tag, slots: Vec::new() });
                    if !written.ends_with("/>") {
                        self.cells(parser, number)?;
                    }
                    next_row = number + 1;
                }
                (Event::End(_), _) => return Ok(()),
                _ => {}
            }
        }
    }

    fn cells(&mut self, parser: &mut Parser, row: u32) -> Result<(), EditError> {
        let (mut slots, mut next) = (Vec::new(), CellAddress::new(row, 0));
        loop {
            match parser.next()? {
                (Event::Start(start) | Event::Empty(start), written) => {
                    if start.local_name().as_ref() != "c" {
                        parser.element(&start, written)?;
                        continue;
                    }
                    let (at, slot) = self.slot(parser, &start, written, next)?;
                    slots.push((at.column, slot));
                    next.column = at.column + 1;
                }
                (Event::End(_), _) => break,
                _ => {}
            }
        }
        if let Some(row) = self.rows.get_mut(&row) {
            row.slots.append(&mut slots);
            row.slots.sort_by_key(|(column, _)| *column);
        }
        Ok(())
    }

    fn slot(
        &mut self,
        parser: &mut Parser,
        start: &BytesStart,
        tag: &str,
        next: CellAddress,
    ) -> Result<(CellAddress, Slot), EditError> {
        let from = parser.position() - tag.len();
        let (mut slot, mut stated, mut kind, mut spills) = (Slot::default(), None, None, None);
        for attribute in start.attributes().with_checks(false).flatten() {
            match attribute.key.as_ref() {
                "r" => {
                    stated =
                        Some(CellAddress::parse(&attribute.value).filter(|it| it.row == next.row))
                }
                "s" => slot.style = attribute.value.parse().unwrap_or(0),
                "t" => kind = Some(attribute.value),
                "cm" => spills = Some(attribute.value.into_owned()),
                "vm" => slot.is_rich_value = true,
                _ => {}
            }
        }
        let at =
            stated.unwrap_or(Some(next)).ok_or_else(|| damaged("a cell has no valid address"))?;
        let mut is_open = !tag.ends_with("/>");
        while is_open {
            match parser.next()? {
                (Event::Start(child) | Event::Empty(child), tag) => {
                    match child.local_name().as_ref() {
                        "v" => {
                            let stored = text_after(parser, tag)?;
                            self.value(&mut slot, kind.as_deref(), &stored)
                                .ok_or_else(|| damaged(format!("{at} is unreadable")))?;
                        }
                        "f" => self.formula(parser, (&child, tag), at, &mut slot)?,
                        "is" => fill(&mut slot, &SharedString::new(&parser.element(&child, tag)?)),
                        _ => drop(parser.element(&child, tag)?),
                    }
                }
                (event, _) => is_open = !matches!(event, Event::End(_)),
            }
        }
        slot.calculation.iter_mut().for_each(|it| it.spills = spills.take());
        let (range, style) = (from..parser.position(), slot.style);
        slot.written = Some(Written { range, at: stated.flatten(), style });
        Ok((at, slot))
    }

    fn value(&self, slot: &mut Slot, kind: Option<&str>, stored: &str) -> Option<()> {
        slot.cell.value = match (kind, stored) {
            (Some("inlineStr"), _) if slot.cell.value != Value::Empty => return Some(()),
            (Some("str" | "d" | "inlineStr"), text) => Value::Text(xml::decode(text)),
            (_, "") => Value::Empty,
            (Some("s"), index) => {
                fill(slot, self.strings.get(index.trim().parse::<usize>().ok()?)?);
                return Some(());
            }
            (Some("b"), flag) => Value::Bool(matches!(flag, "1" | "true")),
            (Some("e"), error) => Value::Error(error.to_owned()),
            (_, text) => {
                text.trim().parse().map_or_else(|_| Value::Text(text.into()), Value::Number)
            }
        };
        Some(())
    }

    fn formula(
        &mut self,
        parser: &mut Parser,
        (start, tag): (&BytesStart, &str),
        at: CellAddress,
        slot: &mut Slot,
    ) -> Result<(), EditError> {
        let from = parser.position() - tag.len();
        let (mut text, kind) = (text_after(parser, tag)?.into_owned(), attribute_of(start, "t"));
        let group = attribute_of(start, "si").filter(|_| kind.as_deref() == Some("shared"));
        let group = group.and_then(|it| it.parse().ok());
        match group.and_then(|group| self.groups.get(&group)).filter(|_| text.is_empty()) {
            Some((first, shared)) => text = formula::copied(shared, *first, at),
            None => self.groups.extend(group.map(|group| (group, (at, text.clone())))),
        }
        let is_array = matches!(kind.as_deref(), Some("array" | "dataTable"));
        let array = is_array.then(|| Element::start(start, tag)).transpose()?;
        slot.cell.formula = Some(text);
        slot.calculation = Some(Box::new(Calculation {
            origin: Origin { file: self.file.clone(), sheet: self.sheet, at },
            is_stale: false,
            is_copied: false,
            is_torn: false,
            array: array.map(|it| it.detached(&it)),
            spills: None,
            group,
            written: Some(from..parser.position()),
        }));
        Ok(())
    }
}

fn text_after<'a>(parser: &mut Parser<'a>, tag: &str) -> Result<Cow<'a, str>, EditError> {
    if tag.ends_with("/>") { Ok(Cow::Borrowed("")) } else { parser.text() }
}

fn fill(slot: &mut Slot, string: &SharedString) {
    (slot.cell.value, slot.runs) = (Value::Text(string.text.clone()), string.runs.clone());
}
