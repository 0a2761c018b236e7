//! The designer's kit: this program under the name `kit`, with the programs that it would
//! otherwise have cargo build.

pub mod age;

use std::{
    env::{self, consts::EXE_SUFFIX},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use anyhow::{anyhow, ensure};
use sheetbake::ReportStyle;
use sheetbake_types::{Language, Message, message};

pub const NAME: &str = "kit";
/// Within the kit, all that only the kit's own program opens.
pub const PARTS: &str = "parts";
pub const LIVE_GAME: &str = "sanguopai-live";
pub const BALANCE: &str = "balance";

pub struct Kit {
    pub folder: PathBuf,
}

impl Kit {
    /// The kit that this program runs from, if it does.
    pub fn current() -> Option<&'static Self> {
        static KIT: LazyLock<Option<Kit>> = LazyLock::new(|| {
            let program = env::current_exe().ok()?;
            let folder = program.parent()?.to_owned();
            program.file_stem()?.eq_ignore_ascii_case(NAME).then_some(Kit { folder })
        });
        KIT.as_ref()
    }

    pub fn program(&self, name: &str) -> anyhow::Result<Command> {
        let path = self.part(format!("{name}{EXE_SUFFIX}"));
        ensure!(path.is_file(), in_both_languages(incomplete(&path)));
        Ok(Command::new(path))
    }

    fn part(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(PARTS).join(name)
    }
}

/// What the user types before a task's name.
pub fn command_name() -> &'static str {
    if Kit::current().is_some() { NAME } else { "cargo xtask" }
}

/// For what is said before any `--lang` is read.
pub fn in_both_languages(message: Message) -> anyhow::Error {
    let chinese = match ReportStyle::default().language() {
        Language::SimplifiedChinese => message.text(Language::SimplifiedChinese),
        _ => message.zh(),
    };
    anyhow!("{}\n{chinese}", message.en())
}

fn incomplete(missing: &Path) -> Message {
    let missing = missing.display();
    message!(
        "the kit lacks {missing}. Unpack the whole archive again, and keep its files together",
        "工具包缺少 {missing}。請重新解開整個壓縮檔，不要把檔案分開"
    )
}
