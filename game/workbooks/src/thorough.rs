//! The faults that only `cargo xtask content --thorough` looks for, each at its cell.
//!
//! Those that take the screens or the bots are found by other programs, which print them as [`lines`].

use std::{collections::BTreeMap, path::Path};

use game_common::{Asset, Authored, TextRow};
use serde::{Deserialize, Serialize};
use sheetbake::{Code, Diagnostic, Place, Report};
use sheetbake_types::{Finding, Language, Message, Slip, message};

use crate::{Gallery, gallery::ASSETS, load_with, palette, pipeline, workbooks};

/// A finding as one line of JSON.
#[derive(Serialize, Deserialize)]
struct Line {
    game: String,
    table: String,
    cell: Option<(usize, String)>,
    message: [String; 3],
    help: Option<[String; 3]>,
    #[serde(default)]
    yields_to: Vec<String>,
}

/// What a program prints for xtask, about the folder of workbooks named `game`.
pub fn lines(game: &str, findings: impl IntoIterator<Item = Finding>) -> String {
    let wordings = |message: Message| {
        [message.en(), message.zh(), message.text(Language::SimplifiedChinese)].map(str::to_owned)
    };
    let line = |finding: Finding| {
        let line = Line {
            game: game.into(),
            table: finding.table.into(),
            cell: finding.cell.map(|(position, column)| (position, column.into())),
            message: wordings(finding.message),
            help: finding.help.map(wordings),
            yields_to: finding.yields_to.iter().map(|slip| slip.name().into()).collect(),
        };
        format!("{}\n", serde_json::json!(line))
    };
    findings.into_iter().map(line).collect()
}

impl Line {
    fn into_finding(self) -> Finding {
        let message = |[en, zh, hans]: [String; 3]| Message::new(en, zh).with_simplified(hans);
        let mut finding = Finding::in_table::<TextRow>(message(self.message));
        finding.table = self.table.leak();
        finding.cell = self.cell.map(|(position, column)| (position, &*column.leak()));
        finding.help = self.help.map(message);
        let is_named = |slip: &Slip| self.yields_to.iter().any(|name| name == slip.name());
        finding.yields_to = Slip::ALL.iter().copied().filter(is_named).collect();
        finding
    }
}

/// The faults of the checkout in the current folder that are yet to be reported.
pub struct Faults {
    gallery: Gallery,
    printed: Vec<Line>,
    /// By the picture's name.
    off_palette: BTreeMap<String, Message>,
}

impl Faults {
    /// Takes what other programs have printed, and adds the art that is off the palette.
    pub fn new(printed: &str) -> serde_json::Result<Self> {
        let printed =
            serde_json::Deserializer::from_str(printed).into_iter().collect::<Result<_, _>>()?;
        let gallery = Gallery::open(Path::new(""));
        Ok(Self { off_palette: palette::faults(&gallery), gallery, printed })
    }

    /// Reports those of one folder of workbooks. A picture goes to the first cell that names it.
    pub fn report_cells<C: Authored>(&mut self, report: &mut Report) {
        let (root, mut own) = (Path::new(""), Report::default());
        let mut findings = Vec::<Finding>::new();
        for finding in self.printed.extract_if(.., |it| it.game == C::NAME).map(Line::into_finding)
        {
            // One text may overflow on several screens, and a common one in several games.
            if findings.iter().all(|it| (it.table, it.cell) != (finding.table, finding.cell)) {
                findings.push(finding);
            }
        }
        if !self.off_palette.is_empty()
            && let Some((content, _)) = load_with::<C>(root, &self.gallery, &mut Report::default())
        {
            for cell in content.asset_cells() {
                let Asset::Picture(kind) = cell.asset else { continue };
                let names = ["", ".back"].map(|side| kind.name(cell.text) + side);
                let faults = names.iter().filter_map(|name| self.off_palette.remove(name));
                findings.extend(faults.map(|it| cell.finding(it).with_help(repaint())));
            }
        }
        if findings.is_empty() {
            return;
        }
        // Only the pipeline knows where in which workbook a row stands.
        if let Some(pipeline) = pipeline::<C>(root, &self.gallery, &mut own) {
            pipeline.check(move |_| findings.clone()).load(workbooks::<C>().as_ref(), &mut own);
        }
        report.extend(own.diagnostics().iter().filter(|it| it.is_error()).cloned());
    }

    /// Reports the pictures that no cell names, at their files.
    pub fn report_files(self, report: &mut Report) {
        report.extend(self.off_palette.into_iter().map(|(name, message)| {
            let place = Place::file(format!("{ASSETS}/{name}.png").as_ref());
            let mut diagnostic = Diagnostic::error(Code::FailedCheck, message, place);
            diagnostic.help = Some(repaint());
            diagnostic
        }));
    }
}

fn repaint() -> Message {
    message!(
        "save it as a PNG in the colours of {ASSETS}/palette.png",
        "請只用 {ASSETS}/palette.png 裡的顏色，並存成 PNG"
    )
}
