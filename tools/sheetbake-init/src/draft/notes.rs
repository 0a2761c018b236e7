//! What was found, guessed and passed over in one table.

use sheetbake_import::{Code, Diagnostic, ImportedTable};
use sheetbake_model::workbook::column_letters;
use sheetbake_types::{Message, message};

use super::{Draft, Field, Holds, Repeat};
use crate::sheets::Part;

impl Draft<'_> {
    pub fn notes(&self, read: Option<&ImportedTable>) -> Vec<Message> {
        let leaves: Vec<_> = self.fields.iter().flat_map(|it| it.leaves("")).collect();
        let mut notes = vec![self.header_note()];
        if self.table.header.vertical.is_none() {
            let key = self.key.join(", ");
            notes.push(match key.as_str() {
                "" => message!("no key", "沒有主鍵"),
                _ => message!("key: {key}", "主鍵：{key}"),
            });
        }
        let guessed = |field: &Field| match &field.holds {
            Holds::Cells { shape, is_stated: false, .. } => {
                let words = trimmed(&shape.in_words());
                Some(message!("guessed {words}", "推測為 {words}"; words))
            }
            _ => None,
        };
        notes.extend(by_note(&leaves, guessed));
        let own = Vec::from_iter(self.fields.iter().map(|it| (it.name.clone(), it)));
        notes.extend(by_note(&own, |field| match field.holds {
            Holds::Group(_, Repeat::InRows) => {
                Some(message!("goes on in the rows below", "延續到下面幾列"))
            }
            Holds::Group(_, Repeat::Across | Repeat::WithGaps) => {
                Some(message!("repeats across the row", "在同一列重複數組"))
            }
            _ => None,
        }));
        notes.extend(by_note(&leaves, |field| {
            let words = Some(field.blank_words.join(" ")).filter(|it| !it.is_empty())?;
            Some(message!("{words} counts as blank", "{words} 視為空白"))
        }));
        notes.extend(by_note(&own, |field| {
            let letters = column_letters(field.sheet_column?);
            Some(message!("column {letters} is read as", "{letters} 欄讀作"))
        }));
        notes.extend(self.table.parts.iter().filter_map(|it| self.unread_note(it)));
        // The rows were counted apart from the importer, so that none can go missing unsaid.
        let (found, read) = (self.records, read.map_or(0, |it| it.snapshot().len()));
        notes.extend((read < found).then(|| {
            message!(
                "only {read} of its {found} rows can be read",
                "{found} 列之中只有 {read} 列讀得進來"
            )
        }));
        notes
    }

    /// A warning at each cell that has cost a column its stricter type.
    pub fn doubts(&self) -> impl Iterator<Item = Diagnostic> {
        let leaves = self.fields.iter().flat_map(|it| it.leaves(""));
        let of_fields = leaves.filter_map(|(name, field)| {
            let (doubt, Holds::Cells { shape, .. }) = (field.doubt.as_ref()?, &field.holds) else {
                return None;
            };
            let (wanted, taken) = (trimmed(&doubt.wanted.in_words()), trimmed(&shape.in_words()));
            let help = message!(
                "so the schema gives {name} {taken}, and not {wanted}; if the cell is wrong, mend it and the schema",
                "因此結構描述把 {name} 定為「{taken}」而不是「{wanted}」；如果是儲存格填錯了，請修正它和結構描述";
                taken, wanted
            );
            Some(looser_type(&doubt.cause, help))
        });
        self.warnings.iter().cloned().chain(of_fields)
    }

    fn header_note(&self) -> Message {
        let header = &self.table.header;
        if let Some((names, values)) = &header.vertical {
            return message!(
                "settings, one to a row: names in column {names}, values in column {values}",
                "一列一項設定：名稱在 {names} 欄，值在 {values} 欄"
            );
        }
        let (names, data) = (header.names + 1, header.data + 1);
        match header.types.map(|it| it + 1) {
            Some(types) => message!(
                "names in row {names}, types in row {types}, data from row {data}",
                "欄位名稱在第 {names} 列，型別在第 {types} 列，資料從第 {data} 列開始"
            ),
            None => message!(
                "names in row {names}, data from row {data}",
                "欄位名稱在第 {names} 列，資料從第 {data} 列開始"
            ),
        }
    }

    fn unread_note(&self, part: &Part) -> Option<Message> {
        let column = |&it: &u32| {
            let rows = [Some(part.header.names), part.header.labels].into_iter().flatten();
            match rows.map(|row| part.sheet.text(row, it)).find(|it| !it.is_empty()) {
                Some(header) => {
                    format!("{} ({})", column_letters(it), header.lines().next().unwrap_or(header))
                }
                None => column_letters(it),
            }
        };
        let columns = Vec::from_iter(part.unread.iter().map(column)).join(", ");
        let source = part.sheet.source();
        (!columns.is_empty()).then(|| match self.table.parts.len() {
            1 => message!("passed over, as notes: {columns}", "視為備註而略過：{columns}"),
            _ => message!(
                "passed over in {source}, as notes: {columns}",
                "{source} 視為備註而略過：{columns}"
            ),
        })
    }
}

/// A fault as the warning that a schema was made to allow it.
pub(crate) fn looser_type(cause: &Diagnostic, help: Message) -> Diagnostic {
    let mut warning =
        Diagnostic::warning(Code::LooserType, cause.message.clone(), cause.place.clone());
    warning.also.clone_from(&cause.also);
    warning.with_help(help)
}

/// Each note once, with the names of the fields that have it.
fn by_note(fields: &[(String, &Field)], note: impl Fn(&Field) -> Option<Message>) -> Vec<Message> {
    let mut notes = Vec::<(Message, Vec<&str>)>::new();
    for (name, note) in fields.iter().filter_map(|(name, field)| Some((name, note(field)?))) {
        match notes.iter_mut().find(|(it, _)| *it == note) {
            Some((_, names)) => names.push(name),
            None => notes.push((note, vec![name])),
        }
    }
    let line = |(note, names): (Message, Vec<&str>)| {
        let names = names.join(", ");
        message!("{note}: {names}", "{note}：{names}"; note)
    };
    notes.into_iter().map(line).collect()
}

/// Without the space that parts a Latin name from the Chinese after it.
fn trimmed(words: &Message) -> Message {
    let simplified = words.text(sheetbake_types::Language::SimplifiedChinese);
    Message::new(words.en(), words.zh().trim()).with_simplified(simplified.trim())
}
