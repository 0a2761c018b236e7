//! What `init` found, guessed, passed over and wrote.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use serde_json::{Value, json};
use sheetbake_init::Proposal;
use sheetbake_model::Source;
use sheetbake_types::{Language, Message, message};

use crate::{
    Report, ReportStyle, Severity,
    report::{Format, counted, inert, place, portable},
};

pub(super) struct Summary {
    pub proposal: Proposal,
    pub written: Vec<PathBuf>,
    pub is_example: bool,
    pub command: String,
}

impl Summary {
    /// The tables come first, so that the faults and the next step are what stays on the screen.
    pub fn print(&self, report: &Report, style: &ReportStyle) -> ExitCode {
        let language = style.language();
        let say = |text: String| drop(io::stdout().write_all(text.as_bytes()));
        if style.format == Format::Text {
            say(self.findings(language));
        }
        let status = report.print_diagnostics(style);
        say(match style.format {
            Format::Text => self.outcome(report, language),
            Format::Json => format!("{}\n", self.json(report, language)),
        });
        status
    }

    fn findings(&self, language: Language) -> String {
        let mut text = String::new();
        let mut section = |title: Message, lines: Vec<String>| {
            let lines = String::from_iter(lines.iter().map(|it| format!("  {}\n", inert(it))));
            text += &format!("{}\n{lines}\n", inert(title.text(language)));
        };
        for table in &self.proposal.tables {
            let (name, rows, sources) = (&table.name, table.rows, sources(&table.sources));
            let english_rows = counted(rows, "row");
            let title = message!(
                "{name}: {english_rows} from {sources}",
                "{name}：{rows} 列，來自 {sources}"
            );
            section(title, table.notes.iter().map(|it| it.text(language).to_owned()).collect());
        }
        let passed_over = self.proposal.passed_over.iter().map(|it| {
            let (place, why) = (place(&it.place), it.why.text(language));
            message!("{place}: {why}", "{place}：{why}").text(language).to_owned()
        });
        if !self.proposal.passed_over.is_empty() {
            section(message!("Passed over:", "已略過："), passed_over.collect());
        }
        text
    }

    fn outcome(&self, report: &Report, language: Language) -> String {
        let (count, command) = (self.written.len(), &self.command);
        let files = counted(count, "file");
        let title = match (count, self.is_example) {
            (0, _) if report.has_errors() => return String::new(),
            (0, _) => {
                message!("Every table has a schema already.", "每張資料表都已經有結構描述了。")
            }
            (_, false) => message!("Wrote {files}:", "寫入了 {count} 個檔案："),
            (_, true) => message!(
                "There were no spreadsheets, so this is an example. For your own, delete it and run `sheetbake init --content DIR`.\nWrote {files}:",
                "找不到試算表，所以建立了一個範例。若要用自己的試算表，請刪掉範例再執行 `sheetbake init --content 資料夾`。\n寫入了 {count} 個檔案："
            ),
        };
        let next = match report.has_errors() {
            true => message!(
                "Mend the errors above. Then run `sheetbake init` again if a table is missing, and `{command}`.",
                "請先修正上面的錯誤。如果少了資料表，請再執行一次 `sheetbake init`，然後執行 `{command}`。"
            ),
            false => message!("Next: {command}", "下一步：{command}"),
        };
        let written = String::from_iter(
            self.written.iter().map(|it| format!("  {}\n", inert(&portable(it)))),
        );
        format!("{}\n{written}\n{}\n", title.text(language), next.text(language))
    }

    fn json(&self, report: &Report, language: Language) -> Value {
        let tables = self.proposal.tables.iter().map(|it| {
            let notes = Value::from_iter(it.notes.iter().map(|note| note.text(language)));
            json!({ "name": it.name, "rows": it.rows, "sources": it.sources, "notes": notes })
        });
        let passed_over = self.proposal.passed_over.iter().map(|it| {
            let file = it.place.file.as_deref().map(portable);
            json!({ "file": file, "sheet": it.place.sheet, "why": it.why.text(language) })
        });
        json!({
            "errors": report.count(Severity::Error),
            "warnings": report.count(Severity::Warning),
            "tables": Value::from_iter(tables),
            "passed_over": Value::from_iter(passed_over),
            "changed": Value::from_iter(self.written.iter().map(|it| portable(it))),
        })
    }
}

/// `items.xlsx#Pets, #Gems`
fn sources(all: &[String]) -> String {
    let short = |(at, source): (usize, &String)| {
        let Source { file, sheet } = Source::parse(source);
        match sheet.filter(|_| at > 0 && Source::parse(&all[at - 1]).file == file) {
            Some(sheet) => format!("#{sheet}"),
            None => source.clone(),
        }
    };
    Vec::from_iter(all.iter().enumerate().map(short)).join(", ")
}
