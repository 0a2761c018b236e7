//! The flags that every binary has.

use std::path::PathBuf;

use crate::Launch;

// This has no doc comment, because clap would print it in `--help`.
#[derive(clap::Args)]
pub struct CommonFlags {
    /// The seed offered for the next new run; the same seed plays out the same way [default: random]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// The language on screen, such as en, zh-Hant or zh-Hans [default: the last one chosen, or the system's]
    #[arg(long)]
    lang: Option<String>,

    /// Where saves, the profile and the options are kept [default: the platform's data folder]
    #[arg(long, value_name = "FOLDER")]
    pub data_dir: Option<PathBuf>,
}

impl CommonFlags {
    pub fn launch(&self) -> Launch {
        let seed = self.seed.unwrap_or_else(crate::seed::random);
        Launch::in_language(self.data_dir.clone(), self.lang.clone(), seed)
    }
}
