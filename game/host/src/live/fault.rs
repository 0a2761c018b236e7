//! Why a save was not taken, or what is doubtful in it, in words short enough for the screen.

use std::{
    error::Error,
    fmt::{self, Display},
};

use sheetbake::Diagnostic;
use sheetbake_types::{Language, Message, message};

#[derive(Clone, Debug)]
pub struct Fault {
    /// `generals.xlsx / generals!D11, D12 / guan_yu / faction`
    pub place: String,
    /// Its row, its column and how many more cells it names, which outlast the insertion of a row.
    subject: (Option<String>, Option<String>, usize),
    message: Message,
    help: Option<Box<Message>>,
}

impl Fault {
    pub(super) fn of_workbook(diagnostic: &Diagnostic) -> Self {
        let place = diagnostic.place.clone();
        let file = place.file.and_then(|it| Some(it.file_name()?.to_string_lossy().into_owned()));
        let cells = place.cell.iter().chain(&diagnostic.also).map(ToString::to_string);
        let cells = Vec::from_iter(cells).join(", ");
        let cells = match place.sheet {
            Some(sheet) if cells.is_empty() => sheet,
            Some(sheet) => format!("{sheet}!{cells}"),
            None => cells,
        };
        let subject = (place.key.clone(), place.column.clone(), diagnostic.also.len());
        let parts = [file, Some(cells), place.key, place.column].into_iter().flatten();
        Self {
            place: Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" / "),
            subject,
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone().map(Box::new),
        }
    }

    /// The run holds a row that the new content lacks.
    pub fn missing_row(table: &str, key: &str) -> Self {
        let message = message!(
            "this run uses the row \"{key}\", which is gone from {table}",
            "這一局正在使用「{key}」，但 {table} 裡已經沒有這一列"
        );
        Self::stopping_run(format!("{table} / {key}"), message)
    }

    pub fn of_run(error: &impl Display) -> Self {
        let message = message!("the run cannot go on: {error}", "這一局無法繼續：{error}");
        Self::stopping_run(String::new(), message)
    }

    fn stopping_run(place: String, message: Message) -> Self {
        let help = message!("put it back, or start a new run", "請把它放回去，或另開新局");
        Self { place, subject: Default::default(), message, help: Some(help.into()) }
    }

    pub(super) fn unreadable_picture(name: &str) -> Self {
        let message = message!(
            "this file is unfinished or is no PNG, so the game keeps the picture that it had",
            "這個檔案還沒寫完或不是 PNG，遊戲沿用原來的圖片"
        );
        let help = Some(message!("save it again as a PNG", "請重新存成 PNG").into());
        Self { place: format!("{name}.png"), subject: (Some(name.into()), None, 0), message, help }
    }

    /// Whether it tells of the same thing, wherever that has moved to.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        (&self.subject, &self.message) == (&earlier.subject, &earlier.message)
    }

    /// The cause, and under it the advice.
    pub fn explanation(&self, language: Language) -> String {
        let lines =
            [&self.message].into_iter().chain(self.help.as_deref()).map(|it| it.text(language));
        Vec::from_iter(lines).join("\n")
    }
}

/// Why a game cannot be opened at all.
#[derive(Debug)]
pub struct Faults {
    pub faults: Vec<Fault>,
    pub language: Language,
}

impl Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let told =
            self.faults.iter().map(|it| format!("{}\n{}", it.place, it.explanation(self.language)));
        formatter.write_str(&Vec::from_iter(told).join("\n\n"))
    }
}

impl Error for Faults {}
