//! Which cells a formula may read. Whatever is in doubt counts as the whole workbook.

use sheetbake_model::workbook::{Area, CellAddress};

use super::{Home, Token, is_same_name, table_columns, tokens};
use crate::{Axis, DefinedName, ExcelTable};

/// Functions that reach cells which their arguments do not name.
const ROAMING: &[&str] = &["INDIRECT", "OFFSET", "EVALUATE", "ANCHORARRAY", "GETPIVOTDATA"];
/// Functions that stretch their last range to the shape of their first.
const STRETCHING: &[&str] = &["SUMIF", "AVERAGEIF"];
/// Functions whose result depends on where cells are, and not only on what they hold.
const PLACING: &[&str] = &["ROW", "COLUMN", "CELL", "FORMULATEXT", "SHEET"];
const MAX_NAME_DEPTH: u32 = 4;

/// An area of the sheet with this index.
pub(crate) type Precedent = (usize, Area);

#[derive(Default)]
pub(crate) struct Reads {
    pub precedents: Vec<Precedent>,
    pub depends_on_places: bool,
}

/// The names that a formula can use.
pub(crate) struct Scope {
    pub sheets: Vec<String>,
    pub names: Vec<DefinedName>,
    /// Each with the index of its sheet.
    pub tables: Vec<(usize, ExcelTable)>,
}

impl Scope {
    pub fn reads(&self, formula: &str, sheet: usize, at: CellAddress) -> Reads {
        let mut reads = Reads::default();
        if self.follow(formula, (sheet, at), 0, &mut reads).is_none() {
            reads.precedents = (0..self.sheets.len()).map(|sheet| (sheet, Area::WHOLE)).collect();
        }
        reads
    }

    fn follow(
        &self,
        formula: &str,
        own: (usize, CellAddress),
        depth: u32,
        reads: &mut Reads,
    ) -> Option<()> {
        // A data table's formula has no text.
        if formula.is_empty() || depth > MAX_NAME_DEPTH {
            return None;
        }
        let mut stretches = false;
        for (token, written) in tokens(formula) {
            match token {
                Token::Reference(it) if !is_elsewhere(it.home) => {
                    // In a defined name, a reference that is not fixed moves with the cell.
                    let is_fixed = Axis::BOTH.iter().all(|axis| it.fixed_ends(*axis) == [true; 2]);
                    let area = if depth > 0 && !is_fixed { Area::WHOLE } else { it.area() };
                    let named = it.sheet().map(|name| self.sheet(&name));
                    reads.precedents.push((named.unwrap_or(Some(own.0))?, area));
                }
                Token::Function => {
                    let name = written.to_uppercase();
                    let name = name.trim_start_matches("_XLFN.");
                    (!ROAMING.contains(&name)).then_some(())?;
                    stretches |= STRETCHING.contains(&name);
                    reads.depends_on_places |= PLACING.contains(&name);
                    self.named(name, own, depth, reads)?;
                }
                Token::Name(home, name) if !is_elsewhere(home) => {
                    let word = name.to_uppercase();
                    let is_plain = matches!(&*word, "TRUE" | "FALSE") || word.starts_with("_XLPM.");
                    if !is_plain && !self.named(name, own, depth, reads)? {
                        reads.precedents.push(self.table(name, "", own.1)?);
                    }
                }
                Token::Table(name, columns) => {
                    reads.precedents.push(self.table(name, columns, own.1)?);
                }
                // A range between two results, or all that a formula spills.
                Token::Other if matches!(written, ":" | "#") => return None,
                _ => {}
            }
        }
        if stretches {
            stretch(&mut reads.precedents);
        }
        Some(())
    }

    pub fn sheet(&self, name: &str) -> Option<usize> {
        self.sheets.iter().position(|it| is_same_name(it, name))
    }

    /// Says whether there is such a name. One may be defined once for each sheet.
    fn named(
        &self,
        name: &str,
        own: (usize, CellAddress),
        depth: u32,
        reads: &mut Reads,
    ) -> Option<bool> {
        let mut defined = self.names.iter().filter(|it| is_same_name(&it.name, name));
        defined
            .try_fold(false, |_, it| self.follow(&it.formula, own, depth + 1, reads).map(|()| true))
    }

    fn table(&self, name: &str, columns: &str, at: CellAddress) -> Option<Precedent> {
        let (sheet, table) = self.tables.iter().find(|(_, it)| is_same_name(&it.name, name))?;
        let (mut area, names) = (table.area, table.columns());
        let named = table_columns::columns(columns).into_iter().map(|column| {
            let offset = names.iter().position(|it| is_same_name(it, &column))?;
            Some(area.first.column + offset as u32)
        });
        let named = named.collect::<Option<Vec<_>>>()?;
        if let Some((first, last)) = named.iter().min().zip(named.iter().max()) {
            area = Axis::Columns.with_span(area, (*first, *last));
        }
        if columns.to_uppercase().contains("[#THIS ROW]") {
            area = Axis::Rows.with_span(area, (at.row, at.row));
        }
        Some((*sheet, area))
    }
}

/// `[1]` is another workbook, and `[0]` this one.
fn is_elsewhere(home: Home) -> bool {
    home.sheet().is_some_and(|name| name.starts_with('[') && !name.starts_with("[0]"))
}

fn stretch(precedents: &mut [Precedent]) {
    for axis in Axis::BOTH {
        let spans = precedents.iter().map(|(_, area)| axis.span(*area));
        let longest = spans.map(|(first, last)| last - first).max().unwrap_or(0);
        for (_, area) in precedents.iter_mut() {
            let first = axis.of(area.first);
            *area = axis.with_span(*area, (first, (first + longest).min(axis.limit() - 1)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a formula on the first sheet may read C5 of the second.
    fn reads(formula: &str) -> bool {
        let defined = [
            ("RATE", "'It''s 表'!$C$5"),
            ("OTHER", "'It''s 表'!$C$6"),
            ("TWICE", "Rate*2"),
            ("LEFT_OF", "'It''s 表'!A1"),
            ("LOOP", "Loop+1"),
        ];
        let scope = Scope {
            sheets: vec!["MAIN".into(), "IT'S 表".into()],
            names: defined.map(|(name, formula)| DefinedName::new(name, formula)).into(),
            tables: Vec::new(),
        };
        let precedents = scope.reads(formula, 0, CellAddress::new(0, 0)).precedents;
        precedents.iter().any(|(sheet, area)| *sheet == 1 && area.contains(CellAddress::new(4, 2)))
    }

    #[test]
    fn every_way_to_reach_a_cell_is_followed() {
        for formula in [
            "'It''s 表'!C5",
            "SUM('It''s 表'!$D$9:B2)",
            "SUM('It''s 表'!C:C)",
            "SUM('It''s 表'!5:5)",
            "SUM('Main:It''s 表'!C5)",
            "SUMIF(A1:A9,1,'It''s 表'!C1)",
            "SUM('It''s 表'!A1:INDEX(X1:X2,1))",
            "twice+1",
            "Left_of",
            "Loop",
            "INDIRECT(A1)",
            "SUM(Prices[gold])",
            "SUM(Prices)",
        ] {
            assert!(reads(formula), "{formula}");
        }
    }

    #[test]
    fn what_is_surely_elsewhere_is_not() {
        for formula in [
            "C5",
            "[1]Main!C5&#REF!",
            "Other*1.5E+3",
            "SUM('It''s 表'!D:D)",
            "IF(TRUE,\"Rate \"\"[\",LOG10(Main!C5))",
        ] {
            assert!(!reads(formula), "{formula}");
        }
    }
}
