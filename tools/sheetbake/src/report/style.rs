use sheetbake_types::Language;

use crate::Code;

/// The `--format` and `--lang` flags. Flatten it into a clap command.
///
/// ```
/// use clap::Parser;
/// use sheetbake_types::Language;
///
/// #[derive(Parser)]
/// struct Arguments {
///     #[command(flatten)]
///     style: sheetbake::ReportStyle,
/// }
///
/// let arguments = Arguments::parse_from(["content", "--lang", "zh-Hant", "--format", "json"]);
/// assert_eq!(arguments.style.language(), Language::TraditionalChinese);
/// ```
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct ReportStyle {
    /// How diagnostics and summaries are written
    #[arg(long, value_enum, default_value_t, global = true)]
    pub(crate) format: Format,

    /// The language of diagnostics: en, zh-Hant or zh-Hans [default: the system's]
    #[arg(long, value_parser = parse_language, global = true)]
    pub(crate) lang: Option<Language>,

    /// The codes whose warnings are not told.
    #[arg(skip)]
    pub(crate) allowed: Vec<Code>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// For people, in colour on a terminal
    #[default]
    Text,
    /// One JSON object per line, for editors and CI
    Json,
}

impl ReportStyle {
    /// The language asked for, or else the system's.
    pub fn language(&self) -> Language {
        let system = || parse_language(&sys_locale::get_locale()?).ok();
        self.lang.or_else(system).unwrap_or_default()
    }
}

pub(crate) fn parse_language(tag: &str) -> Result<Language, String> {
    Language::of_tag(tag).ok_or_else(|| "use en, zh-Hant or zh-Hans".into())
}
