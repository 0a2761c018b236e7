//! `cargo xtask untranslated`: the cells that a language lacks.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::anyhow;
use game_workbooks::languages;
use sheetbake::{Report, ReportStyle};
use sheetbake_types::{Message, message};

use crate::games::GAMES;

/// Lists the cells that a language lacks, each with the text that is shown instead
#[derive(clap::Args)]
pub struct Untranslated {
    /// The id of a row of common/languages, such as ja
    language: String,

    /// Only this game or table, such as sanguopai or sanguopai/generals
    #[arg(value_name = "GAME[/TABLE]")]
    part: Option<String>,

    #[command(flatten)]
    style: ReportStyle,
}

impl Untranslated {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let (language, mut report) = (self.style.language(), Report::default());
        let refusal = |why: Message| anyhow!(why.text(language).to_owned());
        let Some(all) = languages::read(Path::new(""), &mut report) else {
            return Ok(report.print(&self.style));
        };
        let (typed, listed) = (&self.language, all.listed());
        let by_name = || all.rows().find(|it| it.1.name == typed.as_str()).map(|it| it.0);
        let lang = all.matching(typed).or_else(by_name).ok_or_else(|| {
            refusal(message!(
                "common/languages has no row {typed}; it has {listed}",
                "common/languages 沒有 {typed} 這一列；現有的是 {listed}"
            ))
        })?;
        let part = self.part.as_deref().unwrap_or_default();
        let (game, table) = part.split_once('/').map_or((part, None), |it| (it.0, Some(it.1)));
        for each in GAMES.iter().filter(|it| game.is_empty() || it.name == game) {
            (each.untranslated)(all, lang, table, &mut report);
        }
        if report.has_errors() {
            let mut errors = Report::default();
            errors.extend(report.diagnostics().iter().filter(|it| it.is_error()).cloned());
            return Ok(errors.print(&self.style));
        }
        if !report.tables().iter().any(|it| table.is_none_or(|table| it.name == table)) {
            return Err(refusal(message!(
                "there is no game or table {part}; `content` lists them",
                "沒有 {part} 這個遊戲或資料表；`content` 會列出所有資料表"
            )));
        }
        // A closed pipe is no reason to fail.
        let _ = io::stdout().write_all(report.listing(&self.style).as_bytes());
        if report.diagnostics().is_empty() {
            let tag = lang.tag();
            eprintln!(
                "{}",
                message!("{tag} lacks nothing here.", "{tag} 在這裡沒有缺少任何文字。")
                    .text(language)
            );
        }
        Ok(ExitCode::SUCCESS)
    }
}
