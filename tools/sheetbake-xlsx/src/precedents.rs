//! Which cells a formula may read. Whatever is in doubt counts as the whole workbook.

use sheetbake_model::workbook::Area;

/// Functions that reach cells which their arguments do not name.
const ROAMING: &[&str] = &["INDIRECT", "OFFSET", "EVALUATE", "ANCHORARRAY", "GETPIVOTDATA"];
/// Functions that stretch their last range to the shape of their first.
const STRETCHING: &[&str] = &["SUMIF", "AVERAGEIF"];
const MAX_NAME_DEPTH: u32 = 4;

/// An area of the sheet with this index.
pub(crate) type Precedent = (usize, Area);

/// The names that a formula can use, in capitals.
pub(crate) struct Names {
    pub sheets: Vec<String>,
    /// Each defined name with its formula. One name may be defined once for each sheet.
    pub defined: Vec<(String, String)>,
}

impl Names {
    pub fn precedents(&self, formula: &str, sheet: usize) -> Vec<Precedent> {
        let everything = || (0..self.sheets.len()).map(|sheet| (sheet, Area::WHOLE)).collect();
        self.follow(formula, sheet, 0).unwrap_or_else(everything)
    }

    fn follow(&self, formula: &str, sheet: usize, depth: u32) -> Option<Vec<Precedent>> {
        // A data table's formula has no text.
        if formula.is_empty() || depth > MAX_NAME_DEPTH {
            return None;
        }
        let (mut found, mut stretches) = (Vec::new(), false);
        for (word, is_call) in words(&formula.to_uppercase())? {
            if !is_call {
                found.extend(self.operand(&word, sheet, depth)?);
                continue;
            }
            let function = word.trim_start_matches("_XLFN.");
            if ROAMING.contains(&function) || function.contains(':') {
                return None;
            }
            stretches |= STRETCHING.contains(&function);
            found.extend(self.named(function, sheet, depth)?);
        }
        if stretches {
            stretch(&mut found);
        }
        Some(found)
    }

    fn operand(&self, word: &str, own_sheet: usize, depth: u32) -> Option<Vec<Precedent>> {
        // `[1]` is another workbook, and `[0]` this one.
        let is_elsewhere = word.starts_with('[') && !word.starts_with("[0]") && word.contains('!');
        if is_elsewhere || word.ends_with("#REF!") {
            return Some(Vec::new());
        }
        let (sheet, target) = match word.rsplit_once('!') {
            Some((name, target)) => (self.sheets.iter().position(|it| it == name)?, target),
            None => (own_sheet, word),
        };
        if let Some(area) = Area::parse(target) {
            // In a defined name, a reference that is not fixed moves with the cell that uses it.
            let moves = depth > 0 && !target.split(':').all(is_fixed);
            return Some(vec![(sheet, if moves { Area::WHOLE } else { area })]);
        }
        let is_number = target.starts_with(|it: char| it.is_ascii_digit() || it == '.');
        let is_plain =
            is_number || matches!(target, "TRUE" | "FALSE") || word.starts_with("_XLPM.");
        if is_plain && !target.contains(':') {
            return Some(Vec::new());
        }
        self.defined.iter().find(|(name, _)| name == target)?;
        self.named(target, own_sheet, depth)
    }

    fn named(&self, name: &str, sheet: usize, depth: u32) -> Option<Vec<Precedent>> {
        let formulas = self.defined.iter().filter(|(defined, _)| defined == name);
        let each = formulas.map(|(_, formula)| self.follow(formula, sheet, depth + 1));
        Some(each.collect::<Option<Vec<_>>>()?.concat())
    }
}

pub(crate) fn is_fixed(corner: &str) -> bool {
    let has = |is_kind: fn(char) -> bool| usize::from(corner.contains(is_kind));
    corner.matches('$').count() == has(char::is_alphabetic) + has(char::is_numeric)
}

fn stretch(precedents: &mut [Precedent]) {
    let areas = || precedents.iter().map(|(_, area)| area);
    let height = areas().map(|it| it.last.row - it.first.row).max().unwrap_or(0);
    let width = areas().map(|it| it.last.column - it.first.column).max().unwrap_or(0);
    for (_, area) in precedents {
        (area.last.row, area.last.column) = (area.first.row + height, area.first.column + width);
    }
}

/// Each reference, name and number without its quotes, and whether it is called as a function.
/// Gives up at a bracket, if it refers to a table.
fn words(formula: &str) -> Option<Vec<(String, bool)>> {
    let (mut words, mut word) = (Vec::new(), String::new());
    let mut characters = formula.chars().chain([' ']).peekable();
    while let Some(character) = characters.next() {
        match character {
            '[' if !word.is_empty() || !characters.peek()?.is_ascii_digit() => return None,
            '"' => drop(characters.find(|&it| it == '"')?),
            '\'' => loop {
                let next = characters.next()?;
                if next == '\'' && characters.next_if_eq(&'\'').is_none() {
                    break;
                }
                word.push(next);
            },
            _ if character.is_ascii_whitespace() || "+-*/^&=<>%,;(){}@".contains(character) => {
                if !word.is_empty() {
                    words.push((std::mem::take(&mut word), character == '('));
                }
            }
            _ => word.push(character),
        }
    }
    Some(words)
}

#[cfg(test)]
mod tests {
    use sheetbake_model::workbook::CellAddress;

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
        let names = Names {
            sheets: vec!["MAIN".into(), "IT'S 表".into()],
            defined: defined.map(|(name, formula)| (name.into(), formula.into())).into(),
        };
        let precedents = names.precedents(formula, 0);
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
