//! Bakes the committed snapshot into `static` tables.

use std::{env, fs, path::PathBuf, process::ExitCode};

use sheetbake_codegen::Generator;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=schemas");
    if let Err(error) = bake() {
        eprintln!("{error}\nRun `cargo xtask content` to make the snapshot anew.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn bake() -> Result<(), Box<dyn std::error::Error>> {
    let rust = Generator::new()
        .bundle("sanguopai_schema::sanguopai::Content")
        .generate_from("schemas/sanguopai", "data/sanguopai")?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("sanguopai.rs"), rust)?)
}
