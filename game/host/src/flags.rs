//! The flags that every binary has.

use std::path::PathBuf;

use clap::ValueEnum;
use game_common::Lang;

use crate::Launch;

// This has no doc comment, because clap would print it in `--help`.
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
        Launch::new(self.data_dir.clone(), self.lang(), seed)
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
