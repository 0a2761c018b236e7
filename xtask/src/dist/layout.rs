//! What goes where in each archive.

use std::{fs, path::Path};

use anyhow::Context;
use walkdir::WalkDir;

use super::{
    archive::{Archive, Entry},
    build::Programs,
    target::Target,
};
use crate::{
    games::SCHEMAS,
    kit::{self, PARTS, age},
};

const LICENCES: [(&str, &str); 2] =
    [("LICENSE", "licences/SanGuoPai.txt"), ("game/assets/fonts/OFL.txt", "licences/font.txt")];
/// The tasks that a double click starts on Windows.
const LAUNCHERS: [&str; 5] = ["content", "play", "catalogue", "diff", "balance"];

/// The players' archive and the kit, of the checkout at `root`.
pub fn archives(
    root: &Path,
    target: &Target,
    programs: Programs,
    notices: &str,
) -> anyhow::Result<[Archive; 2]> {
    let program = |name: &str, bytes| Entry::program(target.program(name), bytes);
    let text = |path: &str, text: &str| Entry::file(path, target.text(text));
    let mut licences = vec![text("licences/crates.txt", notices)];
    for (source, path) in LICENCES {
        licences.push(text(path, &read(&root.join(source))?));
    }

    let games = vec![
        program("sanguopai", programs.game),
        program("text-rpg", programs.text_rpg),
        program("sheetbake", programs.sheetbake),
        text("README.txt", include_str!("readme/games.txt")),
    ];

    let mut kit = vec![
        program(kit::NAME, programs.xtask),
        program(&format!("{PARTS}/{}", kit::LIVE_GAME), programs.live_game),
        program(&format!("{PARTS}/{}", kit::BALANCE), programs.balance),
        text(&format!("{PARTS}/{}", age::OWN_CODE), &age::code_checksum(root)),
        text("README.txt", include_str!("readme/kit.txt")),
        // Unpacked inside a checkout, it is never committed.
        text(".gitignore", "*\n"),
    ];
    let schemas = root.join(SCHEMAS);
    for entry in WalkDir::new(&schemas).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == "json") {
            let name = path.strip_prefix(&schemas)?.to_string_lossy().replace('\\', "/");
            kit.push(text(&format!("{PARTS}/{}/{name}", age::OWN_SCHEMAS), &read(&path)?));
        }
    }
    if target.is_windows() {
        kit.extend(LAUNCHERS.map(|task| text(&format!("{task}.cmd"), &launcher(task))));
    }

    Ok([("sanguopai", games), ("sanguopai-kit", kit)].map(|(name, mut entries)| {
        entries.extend_from_slice(&licences);
        let name = format!("{name}-{}-{}", env!("CARGO_PKG_VERSION"), target.triple);
        Archive { name, is_zip: target.is_windows(), entries }
    }))
}

/// The pause keeps the window open for its user to read.
fn launcher(task: &str) -> String {
    format!("@echo off\n\"%~dp0{}.exe\" {task} %*\npause\n", kit::NAME)
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
