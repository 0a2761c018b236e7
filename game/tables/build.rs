//! Bakes the committed snapshot into `static` tables.

use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

use sheetbake_codegen::Generator;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=schemas");
    if let Err(error) = bake_all() {
        eprintln!("{error}\nRun `cargo xtask content` to make the snapshot anew.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn bake_all() -> Result<(), Box<dyn Error>> {
    let folders = fs::read_dir("schemas")?.flatten().filter(|entry| entry.path().is_dir());
    let mut games = Vec::from_iter(folders.filter_map(|it| it.file_name().into_string().ok()));
    games.sort();
    let modules = games.iter().map(|game| bake(game)).collect::<Result<String, _>>()?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("tables.rs"), modules)?)
}

fn bake(game: &str) -> Result<String, Box<dyn Error>> {
    let rows = if game == "common" { "game_common".to_owned() } else { format!("{game}_schema") };
    let generator = Generator::new().bundle(&format!("{rows}::Content"));
    let rust = generator.generate_from(format!("schemas/{game}"), format!("data/{game}"))?;
    let name = game.to_uppercase();
    Ok(format!(
        "mod {game} {{\n{rust}}}\n\
         pub use {game}::CONTENT as {name};\n\
         impl Baked for {rows}::Content {{ fn baked() -> &'static Self {{ &{name} }} }}\n"
    ))
}
