//! `sheetbake.toml`

use std::{fs, process::Command};

use crate::project::{Project, Run, files_in};

const FILE: &str = "sheetbake.toml";

fn with_file(text: &str) -> Project {
    let project = Project::heroes();
    project.write(FILE, text);
    project
}

pub fn run_in(project: &Project, folder: &str, arguments: &str) -> Run {
    fs::create_dir_all(project.path(folder)).unwrap();
    project.command(arguments).current_dir(project.path(folder)).output().unwrap().into()
}

fn without_language(project: &Project, command: &str) -> Run {
    let mut program = Command::new(env!("CARGO_BIN_EXE_sheetbake"));
    program.arg(command).current_dir(project.path("")).output().unwrap().into()
}

fn output_names(project: &Project, folder: &str) -> Vec<String> {
    files_in(&project.path(folder)).into_keys().collect()
}

#[test]
fn a_bare_build_in_any_subfolder_gives_what_the_flags_give() {
    let by_flags = Project::heroes();
    by_flags.build("").succeeded();
    for folder in ["", "schemas", "deep/down"] {
        let project = with_file("");
        run_in(&project, folder, "build").succeeded();
        assert_eq!(project.outputs(), by_flags.outputs(), "{folder}");
    }
}

#[test]
fn paths_in_the_file_start_from_it_and_those_of_flags_from_the_current_folder() {
    let project = with_file("content = 'data\\sheets'\nout = \"baked\"\nemit = [\"json\"]\n");
    fs::create_dir(project.path("data")).unwrap();
    fs::rename(project.path("content"), project.path("data/sheets")).unwrap();
    let said = run_in(&project, "data", "build").succeeded().stdout;
    assert!(said.contains("../baked/items.json"), "{said}");
    assert_eq!(output_names(&project, "baked"), ["heroes.json", "items.json"]);
    run_in(&project, "data", "build --out here --emit rust").succeeded();
    assert_eq!(output_names(&project, "data/here"), ["tables.rs"]);
}

#[test]
fn the_nearest_file_alone_counts() {
    let project = with_file("emit = [\"json\"]\nout = \"outer\"");
    project.write("inner/sheetbake.toml", "schemas = \"../schemas\"\ncontent = \"../content\"");
    run_in(&project, "inner", "build").succeeded();
    assert!(project.path("inner/generated/tables.rs").exists() && !project.path("outer").exists());
}

#[test]
fn languages_and_the_encoding_come_from_the_file_unless_a_flag_gives_them() {
    let project = with_file("lang = \"zh-Hant\"\nmd-lang = \"zh-Hant\"\nencoding = \"big5\"");
    project.write("content/items.csv", b"id,price\nspear,30\n\xa4\x4d,5\n");
    project.write("content/heroes.csv", "id,side\nzhang_fei,shu\n");
    assert!(!without_language(&project, "build").succeeded().stdout.contains("rows"));
    assert!(project.read("generated/items.json").contains('刀'));
    assert!(project.run("read content/items.csv").stdout.contains('刀'));

    let chinese = project.read("generated/heroes.md");
    let run = project.run("build --lang en --md-lang en --encoding gb18030").succeeded();
    assert!(run.stdout.contains("2 rows") && project.read("generated/heroes.md") != chinese);
    assert!(!project.read("generated/items.json").contains('刀'));
}

#[test]
fn an_allowed_warning_is_not_told_and_does_not_fail_a_check() {
    let project = with_file("allow = [\"unknown-column\"]");
    project.write("content/items.csv", "id,price,colour\nspear,30,red\n");
    let run = project.run("build --format json").succeeded();
    assert!(run.stderr.is_empty() && run.stdout.contains("\"warnings\":0"), "{}", run.stderr);
    project.run("build --check").succeeded();
    assert_eq!(project.run("read content/items.csv").succeeded().stderr, "");
    assert_eq!(project.run("build --check --allow unread-sheet").status, Some(1));

    let closed = project.read("schemas/items.schema.json");
    let closed = closed.replacen('{', "{\"additionalProperties\":false,", 1);
    project.write("schemas/items.schema.json", closed);
    assert!(project.run("build").stderr.contains("error[unknown-column]"));
}

#[test]
fn each_fault_is_told_with_its_line_and_nothing_is_built() {
    for (text, expected) in [
        ("\ncontnet = \"a\"", "line 2: there is no setting `contnet`; did you mean `content`?"),
        ("md_lang = \"en\"", "did you mean `md-lang`?"),
        ("# a note\n[build]\nout = \"a\"", "line 2: there is no section [build]"),
        ("out = 5", "line 1: `out` must be a folder's path"),
        ("out = \"data\\tables\"", "write / between folders"),
        ("out = “a”", "half-width"),
        ("out = \"a\"\nout = \"b\"", "line 2: this is not valid TOML"),
        ("emit = [\n\"json\",\n\"xml\",\n]", "line 3: `emit` has \"xml\""),
        ("encoding = \"morse\"", "line 1: `encoding` must be"),
        ("serde = \"yes\"", "line 1: `serde` must be true or false"),
        ("lang = \"fr\"", "line 1: `lang` must be"),
        ("allow = [\"unknown-colum\"]", "such as unknown-column"),
        ("\n\ncontent = \"absent\"", "line 3: `content` leads to absent"),
    ] {
        let project = with_file(text);
        for command in ["build", "sync"] {
            let run = project.run(&format!("{command} --format json"));
            let [fault] = &run.diagnostics()[..] else { panic!("{text}: {}", run.stderr) };
            assert_eq!(
                (&fault["code"], &fault["file"]),
                (&"bad-project-file".into(), &FILE.into())
            );
            assert!(run.stderr.replace("\\\"", "\"").contains(expected), "{}", run.stderr);
            assert!(run.status == Some(1) && project.outputs().is_empty());
        }
    }
}

#[test]
fn the_file_reads_as_notepad_saves_it() {
    let text = "\u{feff}out = \"產出\"\r\n";
    for bytes in [text.into(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        let project = Project::heroes();
        project.write(FILE, bytes);
        project.run("build").succeeded();
        assert!(project.path("產出/items.json").exists());
    }
}

#[test]
fn read_set_sync_and_diff_need_no_flags() {
    let project = with_file("");
    fs::remove_file(project.path("content/items.csv")).unwrap();
    project.workbook("content/shop.xlsx", &[("items", "id,price\nspear,30")]);
    project.commit();
    let run = |arguments| run_in(&project, "content", arguments);
    run("sync").succeeded();
    run("set items spear price=45").succeeded();
    assert!(run("read shop.xlsx --sheet Items").succeeded().stdout.contains("45"));
    assert!(run("diff").succeeded().stdout.contains("30 → 45"));
    assert_eq!(run("read shop.xlsx").status, Some(2));
}

#[test]
fn the_git_drivers_follow_the_file_and_pass_over_only_what_a_build_writes() {
    let project = with_file("out = \"src/tables\"");
    let save = |price| {
        project.workbook("content/items.xlsx", &[("items", &format!("id,price\nspear,{price}"))]);
    };
    save(30);
    project.commit();
    run_in(&project, "content", "setup-git").succeeded();
    let driver_of = |file| project.git(&format!("check-attr merge -- src/tables/{file}")).stdout;
    assert!(driver_of("tables.rs").contains("sheetbake-generated"));
    assert!(driver_of("items.json").contains("sheetbake-generated"));
    assert!(driver_of("mod.rs").contains("unspecified"));

    let shows_the_key = || project.git("diff -- content").stdout.contains("+items spear price: 45");
    save(45);
    project.write(FILE, "<<<<<<< HEAD");
    assert!(shows_the_key());
    fs::rename(project.path("schemas"), project.path("moved")).unwrap();
    project.write(FILE, "schemas = \"moved\"");
    assert!(shows_the_key());
}

#[test]
fn the_git_drivers_speak_the_language_of_the_file_unless_a_flag_gave_one() {
    let project = with_file("lang = \"en\"");
    project.commit();
    project.write("content/broken.xlsx", "PK\x03\x04");
    project.git("add content").succeeded();
    let is_in_english = || project.git("diff --cached -- content").succeeded().stdout.is_ascii();
    without_language(&project, "setup-git").succeeded();
    assert!(is_in_english());
    project.write(FILE, "lang = \"zh-Hant\"");
    assert!(!is_in_english());
    project.run("setup-git --lang en").succeeded();
    assert!(is_in_english());
}
