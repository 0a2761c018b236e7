//! The field of one column of cells: its type, the looser ones behind it, and its blanks.

use std::collections::HashSet;

use sheetbake_import::Reading;
use sheetbake_model::Blank;
use sheetbake_types::message;

use super::{
    Guesser, at_cells, cells, compound::Hints, is_blank_word, stated, tighten::Tightening,
};
use crate::{
    draft::{Doubt, Field, Holds, List, Shape},
    sheets::{Column, Form, Style, Value},
};

impl<'a> Guesser<'a> {
    /// `rows` is how many cells a column has when none is blank.
    pub(super) fn leaf(&self, name: String, column: &Column<'a>, rows: usize) -> Field<'a> {
        let is_key = |text: &str| self.targets.iter().any(|it| it.keys.contains(text));
        let hints = Hints { name: column.name(), is_key: &is_key };
        let is_spread =
            column.strips.len() > 1 || column.header.ends_with("[]") || column.is_in_rows();
        let declared = column.declared.as_ref();
        let (values, blank_words) = self.without_blanks(column, hints);
        // Under a wide header, a cell is one item unless a separator is stated.
        let of_cell =
            declared.map(|it| if is_spread && it.separators.is_empty() { it.item() } else { it });
        let stated = of_cell.and_then(|it| stated::shape(it, &values, hints));
        let loosest = cells::stored_dates(&values).unwrap_or(Shape::Text);
        let guessed = match cells::shape(&values, hints) {
            Shape::Text => loosest.clone(),
            // Luban's map `1,a,2,b` may be longer in the next row.
            Shape::Object(..) if declared.is_some_and(|it| matches!(it.form, Form::Map(_))) => {
                Shape::Text
            }
            _ if stated == Some(Shape::Text) => Shape::Text,
            shape => shape,
        };
        let first = stated.clone().unwrap_or(guessed.clone());
        let mut strictest = first.clone();
        let mut found = Tightening { guesser: self, column, blank_words, doubt: None };
        found.tighten(&mut strictest, &values, declared, is_spread);
        let Tightening { blank_words, mut doubt, .. } = found;
        if strictest == Shape::Text && doubt.is_none() {
            doubt = near_miss(&values, stated.is_some(), hints);
        }
        let is_stated = stated.is_some_and(|it| {
            it == strictest || declared.is_some_and(|it| it.referred().is_some())
        });
        let mut looser = vec![strictest, first, guessed, loosest];
        if is_spread {
            looser = looser.into_iter().flat_map(|it| self.spread(it, column)).collect();
        }
        looser.dedup();
        let shape = looser.remove(0);
        looser.reverse();
        let filled = column.values().filter(|it| !blank_words.iter().any(|word| word == it.text));
        let blank = self.blank(&shape, column, rows > 0 && filled.count() >= rows);
        let field = Field::new(name, Holds::Cells { shape, looser, is_stated });
        Field { blank, blank_words, doubt, ..field }
    }

    fn blank(&self, shape: &Shape, column: &Column, is_full: bool) -> Blank {
        let declared = column.declared.as_ref();
        let is_optional = declared.is_some_and(|it| it.is_optional);
        let has_zero =
            self.table.header.has_zero_blanks() && declared.is_some_and(|it| it.is_known());
        match shape.default(column.default) {
            _ if is_optional || matches!(shape, Shape::List(_) | Shape::Map(..)) => Blank::LeftOut,
            Some(default) if has_zero => Blank::Default(default),
            _ if is_full => Blank::Refused,
            _ => Blank::LeftOut,
        }
    }

    /// The cells that say something, and the words in the others.
    fn without_blanks(&self, column: &Column<'a>, hints: Hints) -> (Vec<Value<'a>>, Vec<String>) {
        let declared = column.declared.as_ref();
        let is_text = declared.is_some_and(|it| it.form == Form::Plain(Shape::Text));
        let is_optional = declared.is_some_and(|it| it.is_optional);
        let is_luban = self.table.header.style == Style::Luban;
        let is_lubans =
            |it: &str| is_luban && (it == "\"\"" || (it == "null" && (is_optional || !is_text)));
        let split = |is_blank: &dyn Fn(&str) -> bool| -> (Vec<Value<'a>>, Vec<Value<'a>>) {
            column
                .values()
                .filter(|it| it.reading != Reading::Faulty)
                .partition(|it| !is_blank(it.text))
        };
        // A date cell cannot be read as text, so a `TBD` among such cells can only be a blank.
        let has_dates = cells::stored_dates(&split(&|_| false).0).is_some();
        let is_no_date = |it: &str| has_dates && !it.is_empty() && !it.contains(char::is_numeric);
        let (mut values, mut blanks) =
            split(&|it| is_lubans(it) || is_blank_word(it) || is_no_date(it));
        if !blanks.is_empty() && (is_text || cells::shape(&values, hints) == Shape::Text) {
            (values, blanks) = split(&is_lubans);
        }
        let mut words = Vec::from_iter(blanks.iter().map(|it| it.text.to_owned()));
        words.extend((is_luban && is_optional).then(|| "null".to_owned()));
        words.sort();
        words.dedup();
        (values, words)
    }

    /// The lists that take an item, or several, from each of a column's cells, the stricter first.
    fn spread(&self, cell: Shape, column: &Column) -> Vec<Shape> {
        let (item, separator) = match cell {
            Shape::List(list) => {
                let has_semicolon = column.values().any(|it| it.text.contains([';', '；']));
                (list.item, list.separator.or(Some(if has_semicolon { ';' } else { ',' })))
            }
            item => (item.into(), None),
        };
        // The other tools close the gaps. In a plain sheet, a number's place may mean something.
        let are_amounts = matches!(*item, Shape::Integer(_) | Shape::Number(_));
        let is_closed_up = self.table.header.style != Style::Plain || column.header.ends_with("[]");
        let (is_in_rows, has_gaps) = (column.is_in_rows(), has_gaps(column));
        let list =
            |has_gaps| Shape::List(List { item: item.clone(), separator, has_gaps, is_in_rows });
        match is_closed_up && column.strips.len() > 1 {
            true => vec![list(true)],
            false => vec![list(has_gaps && !are_amounts), list(has_gaps)],
        }
    }
}

/// Stated text may well be numbers and words, but hardly lists of numbers and one thing else.
fn near_miss(values: &[Value], is_stated: bool, hints: Hints) -> Option<Doubt> {
    let (wanted, odd) =
        cells::near_miss(values, hints).filter(|(it, _)| it.is_compound() || !is_stated)?;
    let unlike = |text: &str| {
        message!(
            "\"{text}\" is unlike the other cells of its column",
            "「{text}」和同一欄的其他儲存格不一樣"
        )
    };
    Some(Doubt { wanted, cause: at_cells(&odd, hints.name, unlike)? })
}

fn has_gaps(column: &Column) -> bool {
    column.strips.windows(2).any(|pair| {
        let left = HashSet::<_>::from_iter(pair[0].values.iter().map(Value::row));
        pair[1].values.iter().any(|it| !left.contains(&it.row()))
    })
}
