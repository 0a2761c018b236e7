//! Merges the styles of cells, property by property, and the formats of whole rows and columns.

use std::collections::{BTreeSet, HashMap, HashSet};

use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Axis, EditError, LineFormat, Property, Span};

use super::{SheetMerge, areas::covered_cells, listed_cells};
use crate::three_way::{BASE, GUEST, HOST, each, merged, winner};

/// A style's number in each version, if that version had the cell or the line.
type Numbers = [Option<u32>; 3];

/// The merged style of each, with a property that both sides changed. A sheet has few.
type Merges = HashMap<Numbers, (u32, Option<Property>)>;

impl SheetMerge<'_, '_> {
    pub(super) fn formats(&mut self) -> Result<(), EditError> {
        // A cell that is not listed has the style of its line, which is about to change.
        let sheets = self.sheets()?;
        let cells = listed_cells(sheets).map(|at| {
            (
                at,
                [BASE, HOST, GUEST].map(|it| self.layout.has(it, at).then(|| sheets[it].style(at))),
            )
        });
        let (cells, mut merges) = (Vec::from_iter(cells), Merges::new());
        let covered: HashSet<_> =
            sheets.into_iter().flat_map(|sheet| covered_cells(sheet).map(|(at, _)| at)).collect();
        for axis in Axis::BOTH {
            self.line_formats(axis, &mut merges)?;
        }
        let (mut styles, mut clashes) = (Vec::new(), HashSet::new());
        for (at, numbers) in cells {
            let (style, clash) = self.merged_style(numbers, &mut merges)?;
            styles.push((at, style));
            // Programs rewrite the formats under merged cells, which nobody sees.
            let clash = clash.filter(|_| !covered.contains(&at));
            // A whole column that both sides have coloured is one thing to settle.
            if let Some(property) = clash.filter(|it| clashes.insert((at.column, *it as u8))) {
                let (what, name) = (property_name(property), self.layout.cell_name(at));
                self.conflicts.both_changed(
                    self.spot(at),
                    &message!("the {what} of {name}", "{name} 的{what}"; name, what),
                );
            }
        }
        let host = self.host.sheet_mut(self.name)?;
        styles.into_iter().for_each(|(at, style)| host.set_style(at, style));
        Ok(())
    }

    fn merged_style(
        &mut self,
        numbers: Numbers,
        merges: &mut Merges,
    ) -> Result<(u32, Option<Property>), EditError> {
        let (own, Some(theirs)) = (numbers[HOST].unwrap_or(0), numbers[GUEST]) else {
            return Ok((numbers[HOST].unwrap_or(0), None));
        };
        if let Some(known) = merges.get(&numbers) {
            return Ok(*known);
        }
        let (mut taken, mut clash) = (Vec::new(), None);
        for property in Property::ALL {
            let look =
                |it: usize| self.workbooks()[it].styles().look(numbers[it].unwrap_or(0), property);
            let looks = [BASE, HOST, GUEST].map(look);
            // LibreOffice writes in a stand-in for a typeface that has no Chinese.
            let is_stand_in =
                |side: usize| property == Property::Typeface && looks[side].contains("CJK");
            match winner(&looks) {
                _ if numbers[HOST].is_none() => taken.push(property),
                Some(GUEST) => taken.push(property),
                None if is_stand_in(HOST) => taken.push(property),
                // Each side's new row has taken on the look of the row above it.
                None if !is_stand_in(GUEST) && numbers[BASE].is_some() => clash = Some(property),
                _ => {}
            }
        }
        let style = self.host.sheet_and_styles(self.name)?.1.compose(
            own,
            self.guest.styles(),
            theirs,
            &taken,
        );
        merges.insert(numbers, (style, clash));
        Ok((style, clash))
    }

    /// The runs of lines in which no version's format changes.
    fn formatted_lines(&self, axis: Axis) -> Result<Vec<Span>, EditError> {
        let sheets = self.sheets()?;
        if axis == Axis::Rows {
            let rows: BTreeSet<_> = sheets.iter().flat_map(|sheet| sheet.rows()).collect();
            return Ok(rows.into_iter().map(|row| (row, row)).collect());
        }
        let runs = sheets.into_iter().flat_map(|sheet| sheet.formatted_columns());
        let edges = runs
            .flat_map(|(first, last)| [first, last + 1])
            .chain(0..=self.layout.axis(axis).len());
        let edges = Vec::from_iter(BTreeSet::from_iter(edges));
        Ok(edges.windows(2).map(|pair| (pair[0], pair[1] - 1)).collect())
    }

    fn line_formats(&mut self, axis: Axis, merges: &mut Merges) -> Result<(), EditError> {
        // The rows that a filter hides go with that filter.
        let filters = self.sheets()?.map(|sheet| sheet.settings().remove("autoFilter"));
        let tables = each(self.workbooks(), |workbook| workbook.tables(self.name))?;
        let criteria = tables.map(|all| String::from_iter(all.iter().flat_map(|it| it.criteria())));
        let have_both_filtered = winner(&filters).is_none() || winner(&criteria).is_none();
        let keeps_hidden = axis == Axis::Rows && have_both_filtered;
        for span in self.formatted_lines(axis)? {
            let formats = self.sheets()?.map(|sheet| sheet.line_format(axis, span.0));
            let has = |version| self.layout.axis(axis).has(version, span.0);
            let numbers =
                [BASE, HOST, GUEST].map(|it| has(it).then_some(formats[it].style.unwrap_or(0)));
            let is_styled = formats.iter().any(|it| it.style.is_some());
            let style = if is_styled { self.merged_style(numbers, merges)?.0 } else { 0 };
            let (own, sizes) = (formats[HOST], formats.map(|it| it.size));
            let format = LineFormat {
                // Where both sides made room, the larger size serves both.
                size: match winner(&sizes.map(|it| it.map(f64::round))) {
                    Some(side) => sizes[side],
                    None => sizes[HOST].into_iter().chain(sizes[GUEST]).reduce(f64::max),
                },
                is_hidden: if keeps_hidden {
                    own.is_hidden
                } else {
                    merged(formats.map(|it| it.is_hidden))
                },
                level: merged(formats.map(|it| it.level)),
                style: if style == own.style.unwrap_or(0) { own.style } else { Some(style) },
            };
            if format != own {
                self.host.sheet_mut(self.name)?.set_line_format(axis, span, format);
            }
        }
        Ok(())
    }
}

fn property_name(property: Property) -> Message {
    match property {
        Property::Typeface
        | Property::FontSize
        | Property::Bold
        | Property::Italic
        | Property::Underline
        | Property::Strike
        | Property::Script => message!("font", "字型"),
        Property::FontColour => message!("font colour", "字型色彩"),
        Property::Fill => message!("fill", "填滿色彩"),
        Property::Border => message!("border", "框線"),
        Property::NumberFormat => message!("number format", "數值格式"),
        Property::Alignment => message!("alignment", "對齊方式"),
        Property::Protection => message!("protection", "保護設定"),
        Property::Control => message!("tick box", "核取方塊"),
    }
}
