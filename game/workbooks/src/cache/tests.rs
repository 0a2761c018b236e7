use std::{
    cell::Cell,
    fs::{self, File},
    time::{Duration, SystemTime},
};

use sheetbake::{Code, Diagnostic, Place, TableSummary};
use sheetbake_types::message;

use super::*;

const WORKBOOK: &str = "content/arena/items.csv";
const PICTURE: &str = "game/assets/icons/axe.png";
const SHARED_INPUTS: [&str; 4] =
    [PICTURE, "game/assets/sounds/hit.ogg", "game/assets/fonts/font.otf", "program"];

/// A checkout with a game whose outputs are copies of its workbook and of a picture.
struct Checkout(tempfile::TempDir);

impl Checkout {
    fn new() -> Self {
        let checkout = Self(tempfile::tempdir().unwrap());
        for path in SHARED_INPUTS.into_iter().chain([WORKBOOK, "content/other/items.csv"]) {
            fs::create_dir_all(checkout.path(path).parent().unwrap()).unwrap();
            checkout.write(path, "one");
        }
        assert_eq!(checkout.redone(), ["game", "picture"]);
        checkout
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Always with the same time, so that only the bytes tell of a change.
    fn write(&self, path: &str, text: &str) {
        fs::write(self.path(path), text).unwrap();
        self.set_time(path, 0);
    }

    fn set_time(&self, path: &str, seconds: u64) {
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000 + seconds);
        File::options().write(true).open(self.path(path)).unwrap().set_modified(time).unwrap();
    }

    /// The work that a run does. What it gives is held to what a run without the cache gives.
    fn redone(&self) -> Vec<&'static str> {
        let (root, work) = (self.0.path(), Cell::new(Vec::new()));
        let note = |step| work.set([work.take(), vec![step]].concat());
        let read = |path| fs::read(self.path(path)).unwrap_or_default();
        let generate = |gallery: &Gallery, report: &mut Report| {
            note("game");
            let rows = read(WORKBOOK);
            report.add_tables(vec![TableSummary {
                name: "items".into(),
                rows: rows.len(),
                comment_rows: 0,
            }]);
            if rows == b"odd" {
                let odd = message!("odd", "怪");
                report.extend([Diagnostic::warning(Code::FailedCheck, odd, Place::default())]);
            }
            let picture = gallery.remember("axe".into(), || (note("picture"), read(PICTURE)).1);
            let folders = vec![("images".into(), vec![("axe.png".into(), picture)])];
            let pages = vec![("items.md".into(), rows.clone())];
            Some(Generated { pages, folders, rust: rows, rules: "rules".into() })
        };
        let cache = Cache::open(root, Program::Unpacked(&self.path("program")));
        let gallery = Gallery::open(root);
        let (mut report, mut fresh_report) = (Report::default(), Report::default());
        let generated = cache.generate("arena", generate, &gallery, &mut report);
        let redone = work.take();
        assert_eq!(generated, generate(&gallery, &mut fresh_report));
        assert_eq!(report.tables(), fresh_report.tables());
        assert_eq!(report.diagnostics(), fresh_report.diagnostics());
        redone
    }
}

#[test]
fn a_workbook_redoes_its_own_game_and_no_picture() {
    let checkout = Checkout::new();
    checkout.write("content/other/items.csv", "two");
    assert!(checkout.redone().is_empty());
    checkout.write(WORKBOOK, "two");
    assert_eq!(checkout.redone(), ["game"]);
    assert!(checkout.redone().is_empty());
    fs::rename(checkout.path(WORKBOOK), checkout.path("content/arena/goods.csv")).unwrap();
    assert_eq!(checkout.redone(), ["game"]);
    fs::remove_file(checkout.path("content/arena/goods.csv")).unwrap();
    assert_eq!(checkout.redone(), ["game"]);
}

#[test]
fn a_changed_or_deleted_asset_or_program_redoes_everything() {
    for path in SHARED_INPUTS {
        let checkout = Checkout::new();
        checkout.write(path, "two");
        assert_eq!(checkout.redone(), ["game", "picture"], "{path}");
        fs::remove_file(checkout.path(path)).unwrap();
        assert_eq!(checkout.redone(), ["game", "picture"], "{path}");
    }
}

#[test]
fn a_rebuilt_program_has_another_stamp() {
    let checkout = Checkout::new();
    let stamp = || stamp::of_program(Program::Built(&checkout.path("program"))).unwrap();
    let before = stamp();
    checkout.set_time("program", 1);
    assert_ne!(stamp(), before);
}

#[test]
fn a_warning_is_given_on_every_run() {
    let checkout = Checkout::new();
    checkout.write(WORKBOOK, "odd");
    assert_eq!([checkout.redone(), checkout.redone()], [["game"], ["game"]]);
}

#[test]
fn a_damaged_cache_is_made_anew() {
    let checkout = Checkout::new();
    let path = checkout.path("target/content/arena.cache");
    let whole = fs::read(&path).unwrap();
    let mut altered = whole.clone();
    altered[whole.windows(3).position(|it| it == b"one").unwrap()] = b'x';
    for damaged in [&altered, &whole[..whole.len() / 2], b""] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(checkout.redone(), ["game", "picture"]);
    }
}
