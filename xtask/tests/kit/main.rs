//! The designer's kit beside the sample workbooks, with nothing on the PATH.

#[path = "../content/samples.rs"]
mod samples;
#[cfg(unix)]
mod thorough;

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempDir;
use walkdir::WalkDir;

const SCHEMA: &str = "三國/game/tables/schemas/sanguopai/generals.schema.json";
const SNAPSHOT: &str = "三國/game/tables/data/sanguopai/generals.json";

struct Desk {
    folder: TempDir,
    /// Linux will not run a program while a child forked by another test holds it open for writing.
    _alone: MutexGuard<'static, ()>,
}

impl Desk {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _alone = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let desk = Self { folder: TempDir::new().unwrap(), _alone };
        samples::write_content(&desk.path("三國"));
        for folder in ["game/assets", "game/tables/schemas"] {
            desk.copy(folder, &format!("三國/{folder}"));
        }
        desk.copy("game/tables/schemas", "工具/parts/schemas");
        // The checksum of no code at all, which is what this checkout has.
        fs::write(desk.path("工具/parts/code.crc32"), "00000000").unwrap();
        fs::copy(env!("CARGO_BIN_EXE_xtask"), desk.path(&format!("工具/kit{EXE_SUFFIX}"))).unwrap();
        desk
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    fn copy(&self, from: &str, to: &str) {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(from);
        for path in WalkDir::new(&from).into_iter().map(|it| it.unwrap().into_path()) {
            let copy = self.path(to).join(path.strip_prefix(&from).unwrap());
            if path.is_dir() { fs::create_dir_all(copy) } else { fs::copy(path, copy).map(drop) }
                .unwrap();
        }
    }

    /// Whether it succeeded, and all that it printed.
    fn kit(&self, line: &str) -> (bool, String) {
        let mut kit = Command::new(self.path(&format!("工具/kit{EXE_SUFFIX}")));
        kit.current_dir(self.path("工具")).env("PATH", "").env_remove("CARGO");
        let output = kit.args(line.split(' ')).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[track_caller]
    fn succeeds(&self, line: &str) -> String {
        let (succeeded, said) = self.kit(line);
        assert!(succeeded, "{said}");
        said
    }

    #[track_caller]
    fn refuses(&self, line: &str, reason: &str) {
        let (succeeded, said) = self.kit(line);
        assert!(!succeeded && said.contains(reason), "{said}");
    }
}

#[test]
fn an_edit_is_baked_and_hints_name_the_kit() {
    let desk = Desk::new();
    desk.succeeds("set sanguopai/generals c value=7719");
    desk.refuses("content --check", "`kit content`");
    assert!(!desk.succeeds("content").contains("new kit"));
    assert!(fs::read_to_string(desk.path(SNAPSHOT)).unwrap().contains(r#""value":7719"#));
    for help in ["--help", "set --help"].map(|line| desk.succeeds(line)) {
        assert!(!help.contains("cargo") && !help.contains("screenshots"), "{help}");
    }
    desk.refuses("dist", "needs Rust");
}

#[test]
fn a_kit_with_other_columns_changes_nothing() {
    let desk = Desk::new();
    let newer = fs::read_to_string(desk.path(SCHEMA)).unwrap().replace("faction", "allegiance");
    fs::write(desk.path(SCHEMA), &newer).unwrap();
    for task in ["content", "sync", "set sanguopai/generals c value=1", "play", "balance"] {
        desk.refuses(task, "columns (sanguopai/generals)");
    }
    assert_eq!(fs::read_to_string(desk.path(SCHEMA)).unwrap(), newer);
    assert!(!desk.path(SNAPSHOT).exists());
}

#[test]
fn other_code_is_only_a_warning() {
    let desk = Desk::new();
    fs::write(desk.path("三國/game/rules.rs"), "// new rules").unwrap();
    assert!(desk.succeeds("content").contains("Get a new kit"));
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::new();
    desk.refuses("play", "sanguopai-live");
    fs::remove_dir_all(desk.path("工具/parts")).unwrap();
    desk.refuses("content", "Unpack the whole archive");
    fs::remove_dir_all(desk.path("三國")).unwrap();
    desk.refuses("content", "找不到專案");
}

#[cfg(unix)]
#[test]
fn its_own_programs_are_started_in_the_checkout() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    for name in ["sanguopai-live", "balance"] {
        let path = desk.path("工具/parts").join(name);
        fs::write(&path, format!("#!/bin/sh\ntest -d content && echo {name} \"$@\"\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let played = desk.succeeds("play --seed 3");
    assert_eq!(played, "sanguopai-live --live --data-dir target/play --seed=3\n");
    let on_save = desk.succeeds("play --save sent.json");
    let source = desk.path("工具").canonicalize().unwrap().join("sent.json");
    assert!(on_save.ends_with(&format!(" --save {}\n", source.display())), "{on_save}");
    assert!(on_save.contains("target/play/copy-"), "{on_save}");
    assert_eq!(fs::read_dir(desk.path("三國/target/play")).unwrap().count(), 0);
    assert_eq!(desk.succeeds("score --hand K"), "balance score --hand K\n");
}
