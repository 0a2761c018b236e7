use std::{fs, path::Path};

use game_host::storage::testing::{assert_kept_whole, holds};
use game_tables::fixtures::SANGUOPAI as CONTENT;
use sanguopai_rules::{Command, Setup};
use sanguopai_schema::{Content, Enemy, Trigger};
use serde_json::Value;
use tempfile::TempDir;

use super::*;

fn open(folder: &Path, content: &Content) -> (Saves, Option<Run>, Vec<Notice>) {
    let (folder, mut notices) = (DataFolder::open(Some(folder.into())), Vec::new());
    let (saves, run) = Saves::open(&folder, &Rules::new(content).unwrap(), &mut notices);
    (saves, run, notices)
}

fn start(folder: &Path, content: &Content) -> (Saves, Run) {
    let (mut saves, replaced, _) = open(folder, content);
    saves.start_run(replaced.as_ref());
    let setup = Setup { seed: 1, ..Setup::default() };
    let (run, events) = Run::set_up(&Rules::new(content).unwrap(), &setup).unwrap();
    saves.record(&run, &events);
    (saves, run)
}

fn endings(saves: &Saves) -> Vec<Ending> {
    saves.profile.get().history.iter().map(|it| it.ending).collect()
}

#[test]
fn a_run_resumes_exactly_after_every_action_and_ends_in_the_history() {
    let folder = TempDir::new().unwrap();
    let (mut saves, mut run) = start(folder.path(), &CONTENT);
    let wishes = [Command::Buy(0), Command::Play, Command::Continue];
    while let Some(events) = wishes.into_iter().find_map(|command| run.apply(command).ok()) {
        saves.record(&run, &events);
        let (reopened, resumed, notices) = open(folder.path(), &CONTENT);
        let expected = Some(run.state()).filter(|_| run.view().phase() != Phase::Defeat);
        assert_eq!((resumed.as_ref().map(Run::state), notices), (expected, vec![]));
        assert_eq!(reopened.profile.get(), saves.profile.get());
    }
    saves.start_run(Some(&run));
    assert_eq!(endings(&saves), [Ending::Lost]);
}

#[test]
fn a_replaced_run_is_remembered_as_abandoned() {
    let folder = TempDir::new().unwrap();
    drop(start(folder.path(), &CONTENT));
    drop(start(folder.path(), &CONTENT));
    assert_eq!(endings(&open(folder.path(), &CONTENT).0), [Ending::Abandoned]);
}

#[test]
fn an_achievement_is_earned_once_and_kept() {
    let goal = Achievement {
        trigger: Trigger::Hit,
        condition: None,
        tier: None,
        ..CONTENT.achievements.rows()[0]
    };
    let content = Content { achievements: [goal].into_iter().collect(), ..*CONTENT };
    let folder = TempDir::new().unwrap();
    for expected in [vec![goal.id], vec![]] {
        let (mut saves, mut run) = start(folder.path(), &content);
        let events = run.apply(Command::Hit).unwrap();
        assert_eq!(saves.record(&run, &events), expected);
    }
}

#[test]
fn a_save_that_names_a_removed_row_is_explained_and_resumes_when_the_row_returns() {
    let folder = TempDir::new().unwrap();
    let run = start(folder.path(), &CONTENT).1;
    let gone = run.view().enemy().id;
    let enemies =
        CONTENT.enemies.iter().filter(|enemy: &&Enemy| enemy.id != gone).copied().collect();
    let without = Content { enemies, ..*CONTENT };
    let (_, resumed, notices) = open(folder.path(), &without);
    assert!(resumed.is_none());
    assert_eq!(
        notices[0].trouble,
        Trouble::MissingRow { table: "enemies", key: gone.key().as_str() }
    );
    drop(start(folder.path(), &without));
    assert_eq!(open(folder.path(), &CONTENT).1.unwrap().state(), run.state());
}

#[test]
fn a_failed_write_of_either_file_is_shown_until_it_succeeds_and_loses_nothing() {
    for stem in ["profile", "run"] {
        let folder = TempDir::new().unwrap();
        let obstacle = folder.path().join(stem).with_extension("draft");
        fs::create_dir(&obstacle).unwrap();
        let (mut saves, run) = start(folder.path(), &CONTENT);
        saves.profile.edit(|_| {});
        assert_eq!(saves.failed_write().unwrap().path, obstacle.with_extension("json"));
        fs::remove_dir(obstacle).unwrap();
        saves.record(&run, &[]);
        assert_eq!(saves.failed_write(), None);
        assert_eq!(open(folder.path(), &CONTENT).0.profile.get(), saves.profile.get());
    }
}

#[test]
fn what_every_version_has_saved_opens_whole() {
    let runs = [
        include_str!("samples/v1-battle/run.json"),
        include_str!("samples/v1-market/run.json"),
        include_str!("samples/v2-market/run.json"),
    ];
    assert_kept_whole::<Profile>(&[
        include_str!("samples/v1-market/profile.json"),
        include_str!("samples/v2-market/profile.json"),
    ]);
    assert_kept_whole::<SavedRun>(&runs);
    for sample in runs {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("run.json");
        fs::write(&path, sample).unwrap();
        let (mut saves, run, notices) = open(folder.path(), &CONTENT);
        assert_eq!(notices, []);
        saves.record(&run.unwrap(), &[]);
        let [new, old] = [&fs::read_to_string(path).unwrap(), sample]
            .map(|it| serde_json::from_str::<Value>(it).unwrap());
        assert!(holds(&new["data"], &old["data"]), "{new}");
    }
}

#[test]
fn a_second_copy_adds_to_the_profile_that_the_first_has_left() {
    let folder = TempDir::new().unwrap();
    let open_profile = || {
        let folder = DataFolder::open(Some(folder.path().into())).claimed();
        Stored::<Profile>::open(&folder, &mut Vec::new())
    };
    let (mut first, mut second) = (open_profile(), open_profile());
    first.edit(|profile| _ = profile.lessons.insert("first".into()));
    second.edit(|profile| _ = profile.lessons.insert("second".into()));
    drop(first);
    second.retry();
    assert!(open_profile().get().lessons.iter().eq(["first", "second"]));
}
