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
    functions::{self, OF_ARRAYS, OF_SIZE, ROAMING, Takes, UNREPEATABLE},
    translation::{Translation, Translator},
};

const DEEPEST_NESTING: u32 = 1000;
/// This also ends a circle of names.
const MOST_NAMES: u32 = 256;

/// One formula on its way.
struct Writer<'t, 'a> {
    translator: &'t mut Translator<'a>,
    cell: BookCell,
    precedents: Vec<(usize, Area)>,
    names_left: u32,
    /// Ranges are cut to this many rows.
    most_rows: u32,
    /// The fewest rows with which each range so far would still have its data, and a blank.
    rows_needed: u32,
    cost: u64,
}

/// What encloses a part of a formula.
#[derive(Clone, Copy)]
struct Scope<'f> {
    depth: u32,
    /// The nearest function.
    function: &'f str,
    takes: Takes,
    is_array: bool,
    has_variables: bool,
}

pub(super) fn rewrite(
    translator: &mut Translator,
    node: &Node,
    cell: BookCell,
    is_array: bool,
) -> Option<Translation> {
    let mut write = |most_rows| {
        let (precedents, names_left) = (Vec::new(), MOST_NAMES);
        let mut writer =
            Writer { translator, cell, precedents, names_left, most_rows, rows_needed: 1, cost: 0 };
        let text = writer.write(
            node,
            Scope { depth: 0, function: "", takes: Takes::Array, is_array, has_variables: false },
        )?;
        Some((
            Translation { text, precedents: writer.precedents, cost: writer.cost },
            writer.rows_needed,
        ))
    };
    // IronCalc would visit a million cells of `A:A`. One limit keeps ranges of equal size equal.
    let (whole, rows_needed) = write(MAX_ROWS)?;
    let is_too_long =
        whole.precedents.iter().any(|(_, it)| it.last.row - it.first.row >= rows_needed);
    if is_too_long { Some(write(rows_needed)?.0) } else { Some(whole) }
}

impl Writer<'_, '_> {
    fn write(&mut self, node: &Node, scope: Scope) -> Option<String> {
        let scope = Scope { depth: scope.depth + 1, ..scope };
        if scope.depth > DEEPEST_NESTING {
            return None;
        }
        let takes = if scope.takes == Takes::Array { Takes::Array } else { Takes::OneValue };
        let inner = Scope { takes, ..scope };
        let mut operation = |left, sign: &dyn std::fmt::Display, right| {
            Some(format!("({}{sign}{})", self.write(left, inner)?, self.write(right, inner)?))
        };
        match node {
            Node::OpSumKind { kind, left, right } => operation(left, kind, right),
            Node::OpProductKind { kind, left, right } => operation(left, kind, right),
            Node::CompareKind { kind, left, right } => operation(left, kind, right),
            Node::OpPowerKind { left, right } => operation(left, &'^', right),
            Node::OpConcatenateKind { left, right } => {
                Some(format!("({}&{})", self.joined(left, inner)?, self.joined(right, inner)?))
            }
            Node::UnaryKind { kind, right } => {
                let operand = self.write(right, inner)?;
                let is_minus = *kind == OpUnary::Minus;
                Some(if is_minus { format!("(-{operand})") } else { format!("({operand}%)") })
            }
            Node::ImplicitIntersection { automatic: true, child } if scope.is_array => {
                self.write(child, scope)
            }
            Node::ImplicitIntersection { child, .. } => {
                let scope = Scope { function: "@", takes: Takes::Array, ..scope };
                Some(format!("(@({}))", self.write(child, scope)?))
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
            Node::RangeKind { .. } if scope.takes == Takes::OneValue => None,
            Node::ArrayKind(_) if scope.takes != Takes::Array => None,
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
                Some(self.range(
                    node.clone(),
                    sheet_index as usize,
                    Area::between(first, last),
                    scope,
                ))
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

    fn call(&mut self, name: &str, arguments: &[Node], scope: Scope) -> Option<String> {
        let mut scope = Scope { function: name, ..scope };
        if UNREPEATABLE.contains(&name) {
            return None;
        }
        if ROAMING.contains(&name) {
            let sheets = 0..self.translator.rows_used.len();
            self.precedents.extend(sheets.map(|sheet| (sheet, Area::WHOLE)));
        }
        scope.is_array |= OF_ARRAYS.contains(&name);
        scope.has_variables |= name == "LET";
        let joins = matches!(name, "CONCATENATE" | "CONCAT" | "TEXTJOIN");
        let write = |(position, it)| {
            let scope = Scope {
                takes: functions::takes(name, position, scope.takes, scope.is_array),
                ..scope
            };
            if joins { self.joined(it, scope) } else { self.write(it, scope) }
        };
        let arguments = arguments.iter().enumerate().map(write).collect::<Option<Vec<_>>>()?;
        Some(functions::call(name, &arguments))
    }

    fn range(&mut self, mut node: Node, sheet: usize, area: Area, scope: Scope) -> String {
        let Area { first, last } = area;
        let (rows, columns) = (last.row - first.row + 1, last.column - first.column + 1);
        self.precedents.push((sheet, area));
        self.rows_needed = self.rows_needed.max(rows.min(self.translator.rows_used[sheet] + 1));
        self.cost += functions::cells_visited(scope.function, rows, columns, self.most_rows);
        let is_cut =
            rows > self.most_rows && !OF_SIZE.contains(&scope.function) && scope.function != "@";
        if is_cut
            && let Node::RangeKind { absolute_row1, row1, absolute_row2, row2, .. } = &mut node
        {
            (*absolute_row1, *row1) = (true, first.row as i32 + 1);
            (*absolute_row2, *row2) = (true, (first.row + self.most_rows) as i32);
        }
        to_rc_format(&node)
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
        Some(if may_be_a_number { functions::rounded(&text) } else { text })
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
