use std::{collections::BTreeMap, fs, fs::File, io, path::Path};

use flate2::read::GzDecoder;
use serde_json::json;
use zip::ZipArchive;

use super::{build::Programs, layout, licences, target::Target};

/// The mode and text of each file, by its path within the archive's one folder.
type Unpacked = BTreeMap<String, (u32, String)>;

/// Each archive's file name and contents, with a word standing in for each program.
fn packed(triple: &str) -> [(String, Unpacked); 2] {
    let programs = Programs {
        game: "baked".into(),
        text_rpg: "terminal".into(),
        sheetbake: "baker".into(),
        xtask: "tasks".into(),
        balance: "bots".into(),
        live_game: "live".into(),
    };
    let target = Target::new(Some(triple.into())).unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = tempfile::tempdir().unwrap();
    layout::archives(&root, &target, programs, "notices\n").unwrap().map(|archive| {
        let path = archive.write(folder.path()).unwrap();
        let mut files = Unpacked::new();
        let mut add = |path: &str, mode: u32, text| {
            let path = path.strip_prefix(&format!("{}/", archive.name)).unwrap();
            files.insert(path.into(), (mode & 0o777, text));
        };
        let file = File::open(&path).unwrap();
        if path.extension().unwrap() == "zip" {
            let mut zip = ZipArchive::new(file).unwrap();
            for index in 0..zip.len() {
                let mut entry = zip.by_index(index).unwrap();
                let text = io::read_to_string(&mut entry).unwrap();
                add(&String::from_utf8_lossy(entry.name_raw()), entry.unix_mode().unwrap(), text);
            }
        } else {
            for entry in tar::Archive::new(GzDecoder::new(file)).entries().unwrap() {
                let mut entry = entry.unwrap();
                let text = io::read_to_string(&mut entry).unwrap();
                let mode = entry.header().mode().unwrap();
                add(&String::from_utf8_lossy(&entry.path_bytes()), mode, text);
            }
        }
        (path.file_name().unwrap().to_str().unwrap().to_owned(), files)
    })
}

fn programs(files: &Unpacked) -> Vec<(&str, &str)> {
    let programs = files.iter().filter(|(_, (mode, _))| *mode == 0o755);
    programs.map(|(path, (_, text))| (path.as_str(), text.as_str())).collect()
}

#[test]
fn players_get_the_baked_game_and_designers_the_live_one() {
    let [(name, games), (_, kit)] = packed("aarch64-apple-darwin");
    assert_eq!(
        name,
        concat!("sanguopai-", env!("CARGO_PKG_VERSION"), "-aarch64-apple-darwin.tar.gz")
    );
    let expected = [("sanguopai", "baked"), ("sheetbake", "baker"), ("text-rpg", "terminal")];
    assert_eq!(programs(&games), expected);
    let expected = [("kit", "tasks"), ("parts/balance", "bots"), ("parts/sanguopai-live", "live")];
    assert_eq!(programs(&kit), expected);
    assert!(kit["parts/schemas/sanguopai/generals.schema.json"].1.contains("faction"));
    assert!(!kit.contains_key("play.cmd"));
    for files in [games, kit] {
        assert!(files["README.txt"].1.contains("三國派"));
        assert!(files["licences/SanGuoPai.txt"].1.contains("MIT"));
        assert!(files["licences/font.txt"].1.contains("Open Font License"));
        assert_eq!(files["licences/crates.txt"], (0o644, "notices\n".into()));
    }
}

#[test]
fn windows_gets_zips_with_its_own_names_line_ends_and_launchers() {
    let [(name, games), (_, kit)] = packed("x86_64-pc-windows-gnu");
    assert!(name.ends_with("-x86_64-pc-windows-gnu.zip"));
    assert_eq!(games["sanguopai.exe"].1, "baked");
    assert_eq!(games["licences/crates.txt"].1, "notices\r\n");
    assert_eq!(kit["kit.exe"].1, "tasks");
    assert_eq!(kit["play.cmd"].1, "@echo off\r\n\"%~dp0kit.exe\" play %*\r\npause\r\n");
    assert!(kit["catalogue.cmd"].1.contains("kit.exe\" catalogue %*"));
}

#[test]
fn a_crate_gives_its_own_licence_or_the_standard_one_and_never_none() {
    let sources = tempfile::tempdir().unwrap();
    let package = |name: &str, license: Option<&str>, file: &str| {
        let (folder, file) = (sources.path().join(name), sources.path().join(name).join(file));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "the words of a file").unwrap();
        let manifest = folder.join("Cargo.toml");
        let package = json!({
            "name": name, "version": "1.0.0", "authors": [], "license": license, "manifest_path": manifest
        });
        serde_json::from_value(package).unwrap()
    };
    let page = licences::notices(&[
        package("flat", Some("ISC"), "License.md"),
        package("nested", Some("ISC"), "LICENSES/ISC.txt"),
        package("bare", Some("MIT/BSL-1.0"), "src/license.rs"),
    ]);
    let page = page.unwrap();
    assert!(page.contains("=\nflat v1.0.0\nnested v1.0.0\n="), "{page}");
    assert_eq!(page.matches("the words of a file").count(), 1);
    assert!(page.contains("MIT License") && page.contains("Boost Software License"));
    let page = licences::notices(&[package("words", Some("MIT"), "data/LICENSE")]).unwrap();
    assert!(page.contains("MIT License") && page.contains("the words of a file"));
    let refusal = licences::notices(&[package("silent", None, "README.md")]).unwrap_err();
    assert_eq!(refusal.to_string(), "no licence is found for silent v1.0.0");
}
