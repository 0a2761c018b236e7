//! `cargo xtask catalogue`: every game's tables as one web page.

mod game;

use std::{path::Path, process::ExitCode};

use game_common::Languages;
use game_workbooks::{CONTENT, Gallery, SNAPSHOTS};
use sheetbake::{
    Outputs, Report, ReportStyle,
    catalogue::{Catalogue, INDEX, Tongue},
    git,
};
use sheetbake_types::{Message, message};
use tempfile::TempDir;

pub use self::game::add;
use crate::games::GAMES;

const FOLDER: &str = "target/catalogue";

/// [`add`] for one game.
pub type Add = fn(&mut Catalogue, &Sources, &mut Report);

#[derive(clap::Args)]
pub struct Browse {
    /// Add patch notes: what has changed since this git revision, such as HEAD or a release's tag
    #[arg(long, value_name = "REV")]
    since: Option<String>,

    /// Write the page, but do not open it
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    style: ReportStyle,
}

/// What the games' parts of the catalogue are made from.
pub struct Sources {
    languages: Languages,
    gallery: Gallery,
    earlier: Option<Revision>,
}

/// Copies of the folders as a revision has them.
struct Revision {
    content: TempDir,
    snapshots: TempDir,
}

impl Browse {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let say = |message: Message| message.text(self.style.language()).to_owned();
        let earlier = self.since.as_deref().map(Revision::export).transpose();
        let earlier = earlier.map_err(|fault| anyhow::anyhow!(say(fault)))?;
        let mut report = Report::default();
        let Some(languages) = game_workbooks::languages::read(Path::new(""), &mut report) else {
            return Ok(report.print(&self.style));
        };
        let tongues =
            languages.all().into_iter().map(|it| Tongue::new(languages.name(it), it.chain()));
        let sources = Sources { languages, gallery: Gallery::open(Path::new("")), earlier };
        let mut catalogue = Catalogue::new(tongues.collect(), self.since.clone());
        for game in GAMES {
            let mut own = Report::default();
            (game.add_to_catalogue)(&mut catalogue, &sources, &mut own);
            // Warnings are for `content` to tell.
            report.extend(own.diagnostics().iter().filter(|it| it.is_error()).cloned());
        }

        let (page, notes) = (format!("{FOLDER}/{INDEX}"), catalogue.patch_notes());
        let mut outputs = Outputs::default();
        outputs.add(&page, catalogue.html());
        notes.iter().for_each(|(name, text)| outputs.add(format!("{FOLDER}/{name}"), text.clone()));
        outputs.write(&mut report);
        if report.has_errors() {
            return Ok(report.print(&self.style));
        }
        println!("{}", say(message!("The catalogue is {page}", "圖鑑已寫入 {page}")));
        for (name, _) in notes {
            println!(
                "{}",
                say(message!("Patch notes: {FOLDER}/{name}", "更新說明：{FOLDER}/{name}"))
            );
        }
        if !self.no_open && open::that_detached(std::path::absolute(&page)?).is_err() {
            let advice = message!(
                "No browser could be started. Open that page yourself.",
                "無法啟動瀏覽器，請自行開啟這個網頁。"
            );
            eprintln!("{}", say(advice));
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Revision {
    fn export(revision: &str) -> Result<Self, Message> {
        let export = |folder| git::export(Path::new(folder), revision);
        Ok(Self { content: export(CONTENT)?, snapshots: export(SNAPSHOTS)? })
    }
}
