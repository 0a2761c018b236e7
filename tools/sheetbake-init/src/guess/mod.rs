//! From a table's cells and header to the first draft of its schema.

mod cells;
mod choices;
mod compound;
mod fields;
mod json;
mod key;
mod leaf;
mod merged;
mod paths;
mod references;
mod scalar;
mod stated;
mod tags;
mod tighten;

pub(crate) use fields::Guesser;
pub(crate) use key::Key;
pub(crate) use references::Target;
use sheetbake_import::{Code, Diagnostic};
use sheetbake_types::Message;

use crate::{sheets::Value, words::ends_with};

/// The last words of headers over free text, which is never a list, a choice or a key.
const PROSE: &str = "name names title desc description text comment note notes remark tip tips \
    content message label en zh icon picture image path 名 名稱 名称 名字 說明 说明 描述 備註 备注 文字 文本 內容 内容";

fn is_prose(name: &str) -> bool {
    ends_with(name, PROSE)
}

/// What people type to say that a number or a date is left out.
pub(crate) fn is_blank_word(text: &str) -> bool {
    ["-", "--", "—", "－", "/", "null", "nil", "none", "n/a", "na", "無", "无"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(text))
}

/// A message about the first of these cells, with the others of its sheet folded in.
fn at_cells(
    values: &[Value],
    column: &str,
    message: impl Fn(&str) -> Message,
) -> Option<Diagnostic> {
    let (first, others) = values.split_first()?;
    let mut place = first.sheet.place(first.at);
    place.column = Some(column.to_owned());
    let text = String::from_iter(first.text.chars().take(60));
    let mut diagnostic = Diagnostic::warning(Code::LooserType, message(&text), place);
    let others =
        others.iter().filter(|it| std::ptr::eq(it.sheet, first.sheet) && it.at != first.at);
    diagnostic.also = others.map(|it| it.at).collect();
    diagnostic.also.dedup();
    Some(diagnostic)
}
