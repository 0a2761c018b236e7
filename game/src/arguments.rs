//! The command line.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use sanguopai_schema::Lang;

use crate::{
    app::{GameId, Launch},
    rpg::model::ModelFlags,
};

/// 三國派 SanGuoPai, a Three Kingdoms blackjack roguelike.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    /// The game to open
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub game: GameId,

    #[command(flatten)]
    pub common: CommonFlags,

    /// For `cargo xtask`, and no part of the game's promised flags.
    #[arg(long, hide = true, requires = "data_dir")]
    pub chore: Option<Chore>,

    /// For `cargo xtask play`: plays on the workbooks of the checkout that it is started in.
    #[cfg(feature = "live-reload")]
    #[arg(long, hide = true, requires = "data_dir")]
    pub live: bool,

    #[cfg(feature = "live-reload")]
    #[command(flatten)]
    pub jump: crate::app::live::Jump,
}

// The flags of both binaries. A doc comment here would stand in their help.
#[derive(clap::Args)]
pub struct CommonFlags {
    /// The seed offered for the next new run; the same seed plays out the same way [default: random]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// The language on screen [default: the last one chosen, or the system's]
    #[arg(long, value_enum, ignore_case = true)]
    lang: Option<LanguageTag>,

    /// Where saves, the profile and the options are kept [default: the platform's data folder]
    #[arg(long, value_name = "FOLDER")]
    pub data_dir: Option<PathBuf>,

    #[command(flatten)]
    model: ModelFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Chore {
    /// Writes the pictures of the docs into the data folder.
    Screenshots,
    TimeFrames,
    /// Quits once the first frame is on screen.
    FirstFrame,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageTag {
    En,
    #[value(name = "zh-Hant", alias = "zh", alias = "zh-TW", alias = "zh-HK")]
    ZhHant,
}

impl CommonFlags {
    pub fn launch(&self) -> Launch {
        let seed = self.seed.unwrap_or_else(crate::seed::random);
        Launch::new(self.data_dir.clone(), self.lang(), seed).with_model(self.model.endpoint())
    }

    fn lang(&self) -> Option<Lang> {
        self.lang.map(|tag| match tag {
            LanguageTag::En => Lang::En,
            LanguageTag::ZhHant => Lang::Zh,
        })
    }
}

pub fn system_lang() -> Lang {
    lang_of_locale(&sys_locale::get_locale().unwrap_or_default())
}

fn lang_of_locale(locale: &str) -> Lang {
    match locale.split(['-', '_']).next() {
        Some("zh" | "yue") => Lang::Zh,
        _ => Lang::En,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chinese_locale_gets_chinese_and_the_rest_english() {
        assert_eq!(["zh-Hant-TW", "zh_CN", "zh"].map(lang_of_locale), [Lang::Zh; 3]);
        assert_eq!(["en-GB", "ja-JP", "C", ""].map(lang_of_locale), [Lang::En; 4]);
    }
}
