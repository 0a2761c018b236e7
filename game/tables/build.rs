//! Bakes the committed snapshot into `static` tables.

use std::{env, fs, path::PathBuf, process::ExitCode};

use sheetbake_codegen::Generator;

const GAMES: [&str; 4] = ["common", "rpg", "sanguopai", "survivors"];

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=schemas");
    if let Err(error) = GAMES.into_iter().try_for_each(bake) {
        eprintln!("{error}\nRun `cargo xtask content` to make the snapshot anew.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn bake(game: &str) -> Result<(), Box<dyn std::error::Error>> {
    let rust = Generator::new()
        .bundle(&format!("sanguopai_schema::{game}::Content"))
        .generate_from(format!("schemas/{game}"), format!("data/{game}"))?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join(format!("{game}.rs")), rust)?)
}
