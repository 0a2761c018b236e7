//! `cargo xtask screenshots`: the game paints its own frames, and they are copied to the docs.

use std::{fs, path::Path};

use anyhow::Context;

use crate::cargo::{cargo, run};

const IMAGES: &str = "docs/images";

pub fn retake() -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    run(cargo("run --package sanguopai -- --tool-task screenshots --data-dir").arg(scratch.path()))?;
    for entry in fs::read_dir(scratch.path())? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            let place = Path::new(IMAGES).join(entry.file_name());
            fs::copy(entry.path(), &place)
                .with_context(|| format!("cannot write {}", place.display()))?;
            println!("{}", place.display());
        }
    }
    Ok(())
}
