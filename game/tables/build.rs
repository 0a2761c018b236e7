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
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("fixtures.rs"), String::from_iter(games.iter().map(|it| fixture(it))))?;
    Ok(fs::write(folder.join("tables.rs"), modules)?)
}

fn schema_crate(game: &str) -> String {
    if game == "common" { "game_common".to_owned() } else { format!("{game}_schema") }
}

fn fixture(game: &str) -> String {
    let (rows, name) = (schema_crate(game), game.to_uppercase());
    format!(
        "pub static {name}: LazyLock<{rows}::Content> = LazyLock::new(|| read({game:?}, &crate::{name}));\n"
    )
}

fn bake(game: &str) -> Result<String, Box<dyn Error>> {
    let rows = schema_crate(game);
    let generator = Generator::new().key_constants(false).bundle(&format!("{rows}::Content"));
    let rust = generator.generate_from(format!("schemas/{game}"), format!("data/{game}"))?;
    let name = game.to_uppercase();
    Ok(format!(
        "mod {game} {{\n{rust}}}\n\
         pub use {game}::CONTENT as {name};\n\
         impl Baked for {rows}::Content {{ fn baked() -> &'static Self {{\n\
             #[cfg(feature = \"fixtures\")]\n\
             if std::env::var_os(fixtures::VARIABLE).is_some() {{ return &fixtures::{name}; }}\n\
             &{name}\n\
         }} }}\n"
    ))
}
