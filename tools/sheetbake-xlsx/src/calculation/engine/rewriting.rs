//! Rewrites a stored formula so that IronCalc gives it the meaning that it has in Excel.
//!
//! Names and tables become what they stand for, a range where one value is wanted becomes the cell
//! in the formula's own row or column, and numbers are rounded where Excel rounds them.

use ironcalc_base::expressions::{
    parser::{Node, stringify::to_rc_format},
    token::OpUnary,
};
use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS};

use super::{
    BookCell,
    translation::{Translation, Translator},
};

/// Functions whose result does not follow from the values of cells.
const UNREPEATABLE: &[&str] = &[
    "RAND",
    "RANDBETWEEN",
    "RANDARRAY",
    "NOW",
    "TODAY",
    "CELL",
    "INFO",
    "FORMULATEXT",
    "ISFORMULA",
];
/// Functions that reach cells which their arguments do not name.
const ROAMING: &[&str] = &["INDIRECT", "OFFSET"];
/// Functions that calculate their arguments as arrays even in an ordinary formula.
const OF_ARRAYS: &[&str] = &["SUMPRODUCT", "LOOKUP", "MMULT", "AGGREGATE"];
const DEEPEST_NESTING: u32 = 1000;
/// This also ends a circle of names.
const MOST_NAMES: u32 = 256;
/// The 15 digits that Excel goes by, so that `INT(100*1.15)` is 115. `ROUND` starts from those,
/// and stops there when it is asked for more places than a number can have.
const ROUNDED: &str = "ROUND(_number,400)";
/// A little farther from zero, because IronCalc formats a half as the even number beside it.
const NUDGED: &str = "IF(_number=TRUNC(_number),_number,_number*1.00000000000001)";

/// One formula on its way.
struct Writer<'t, 'a> {
    translator: &'t mut Translator<'a>,
    cell: BookCell,
    precedents: Vec<(usize, Area)>,
    names_left: u32,
}

/// What encloses a part of a formula.
#[derive(Clone, Copy)]
struct Scope {
    depth: u32,
    is_array: bool,
    has_variables: bool,
}

pub(super) fn rewrite(
    translator: &mut Translator,
    node: &Node,
    cell: BookCell,
    is_array: bool,
) -> Option<Translation> {
    let mut writer = Writer { translator, cell, precedents: Vec::new(), names_left: MOST_NAMES };
    let text = writer.write(node, Scope { depth: 0, is_array, has_variables: false })?;
    Some(Translation { text, precedents: writer.precedents })
}

impl Writer<'_, '_> {
    fn write(&mut self, node: &Node, scope: Scope) -> Option<String> {
        let scope = Scope { depth: scope.depth + 1, ..scope };
        if scope.depth > DEEPEST_NESTING {
            return None;
        }
        let mut operation = |left, sign: &dyn std::fmt::Display, right| {
            Some(format!("({}{sign}{})", self.write(left, scope)?, self.write(right, scope)?))
        };
        match node {
            Node::OpSumKind { kind, left, right } => operation(left, kind, right),
            Node::OpProductKind { kind, left, right } => operation(left, kind, right),
            Node::CompareKind { kind, left, right } => operation(left, kind, right),
            Node::OpPowerKind { left, right } => operation(left, &'^', right),
            Node::OpConcatenateKind { left, right } => {
                Some(format!("({}&{})", self.joined(left, scope)?, self.joined(right, scope)?))
            }
            Node::UnaryKind { kind, right } => {
                let operand = self.write(right, scope)?;
                let is_minus = *kind == OpUnary::Minus;
                Some(if is_minus { format!("(-{operand})") } else { format!("({operand}%)") })
            }
            Node::ImplicitIntersection { automatic, child } => {
                let sign = if *automatic && scope.is_array { "" } else { "@" };
                Some(format!("({sign}({}))", self.write(child, scope)?))
            }
            Node::FunctionKind { kind, args } => {
                self.call(kind.to_xlsx_string().trim_start_matches("_xlfn."), args, scope)
            }
            Node::DefinedNameKind((name, sheet, _)) => {
                self.names_left = self.names_left.checked_sub(1)?;
                let meaning = self.translator.meaning(name, *sheet, self.cell.0)?;
                self.write(&meaning, scope)
            }
            Node::ReferenceKind {
                sheet_index, absolute_row, absolute_column, row, column, ..
            } => {
                let at = self.address((*absolute_row, *row), (*absolute_column, *column))?;
                self.precedents.push((*sheet_index as usize, Area::between(at, at)));
                Some(to_rc_format(node))
            }
            &Node::RangeKind {
                sheet_index,
                row1,
                column1,
                row2,
                column2,
                absolute_row1,
                absolute_column1,
                absolute_row2,
                absolute_column2,
                ..
            } => {
                let first = self.address((absolute_row1, row1), (absolute_column1, column1))?;
                let last = self.address((absolute_row2, row2), (absolute_column2, column2))?;
                self.precedents.push((sheet_index as usize, Area::between(first, last)));
                Some(to_rc_format(node))
            }
            Node::NamedVariableKind { name, .. } if scope.has_variables => Some(name.clone()),
            Node::NumberKind(number) => Some(number.to_string()),
            Node::BooleanKind(_)
            | Node::StringKind(_)
            | Node::ArrayKind(_)
            | Node::ErrorKind(_)
            | Node::EmptyArgKind => Some(to_rc_format(node)),
            _ => None,
        }
    }

    fn call(&mut self, name: &str, arguments: &[Node], mut scope: Scope) -> Option<String> {
        if UNREPEATABLE.contains(&name) {
            return None;
        }
        if ROAMING.contains(&name) {
            let sheets = 0..self.translator.sheet_count();
            self.precedents.extend(sheets.map(|sheet| (sheet, Area::WHOLE)));
        }
        scope.is_array |= OF_ARRAYS.contains(&name);
        scope.has_variables |= name == "LET";
        let joins = matches!(name, "CONCATENATE" | "CONCAT" | "TEXTJOIN");
        let write = |it| if joins { self.joined(it, scope) } else { self.write(it, scope) };
        let arguments = arguments.iter().map(write).collect::<Option<Vec<_>>>()?;
        Some(match (name, &arguments[..]) {
            ("INT", [number]) => format!("INT({})", corrected(number, ROUNDED)),
            ("QUOTIENT", [number, divisor]) => format!("TRUNC({number}/{divisor})"),
            ("TEXT", [number, format]) => format!("TEXT({},{format})", corrected(number, NUDGED)),
            _ => format!("{name}({})", arguments.join(",")),
        })
    }

    /// A part of a text.
    fn joined(&mut self, node: &Node, scope: Scope) -> Option<String> {
        let text = self.write(node, scope)?;
        let may_be_a_number = !matches!(
            node,
            Node::StringKind(_)
                | Node::BooleanKind(_)
                | Node::OpConcatenateKind { .. }
                | Node::RangeKind { .. }
                | Node::EmptyArgKind
        );
        Some(if may_be_a_number { corrected(&text, ROUNDED) } else { text })
    }

    /// Each of the two is whether it is absolute, and then a number from 1 or else an offset.
    fn address(&self, row: (bool, i32), column: (bool, i32)) -> Option<CellAddress> {
        let resolve = |(is_absolute, number): (bool, i32), own: u32, end: u32| {
            let position = if is_absolute { number - 1 } else { own as i32 + number };
            u32::try_from(position).ok().filter(|position| *position < end)
        };
        let own = self.cell.1;
        let row = resolve(row, own.row, MAX_ROWS)?;
        Some(CellAddress::new(row, resolve(column, own.column, MAX_COLUMNS)?))
    }
}

/// Applies a correction, which is a formula of `_number`, if the value is a number.
fn corrected(value: &str, correction: &str) -> String {
    format!("LET(_number,{value},IF(ISNUMBER(_number),{correction},_number))")
}
