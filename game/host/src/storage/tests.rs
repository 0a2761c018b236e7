use std::{fs, path::Path};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Score(u32);

impl Format for Score {
    const FILE_STEM: &'static str = "score";
    const VERSION: u64 = 1;
}

fn open(path: &Path) -> (SaveFile<Score>, Option<Score>, Vec<Trouble>) {
    let mut notices = Vec::new();
    let (file, score) =
        SaveFile::open_as("score", &DataFolder::open(Some(path.into())), Ok, &mut notices);
    (file, score, notices.into_iter().map(|notice| notice.trouble).collect())
}

#[test]
fn what_is_written_is_read_back_from_a_folder_that_did_not_exist() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("存檔/new");
    open(&folder).0.write(&Score(7)).unwrap();
    let (_, score, troubles) = open(&folder);
    assert_eq!((score, troubles), (Some(Score(7)), vec![]));
}

#[test]
fn a_file_that_cannot_be_used_is_explained_and_never_touched() {
    let cases = [
        ("", Trouble::Damaged),
        (r#"{"version":1,"da"#, Trouble::Damaged),
        (r#"{"version":1,"data":"seven"}"#, Trouble::Damaged),
        (r#"{"version":2,"shape":"new"}"#, Trouble::FromNewerVersion),
    ];
    for (text, trouble) in cases {
        let folder = TempDir::new().unwrap();
        let first = folder.path().join("score.json");
        fs::write(&first, text).unwrap();
        let (file, score, troubles) = open(folder.path());
        assert_eq!((score, troubles), (None, vec![trouble]));
        file.write(&Score(1)).unwrap();
        drop(file);
        assert_eq!(fs::read_to_string(&first).unwrap(), text);
        assert_eq!(open(folder.path()).2, []);
        fs::remove_file(first).unwrap();
        assert_eq!(open(folder.path()).1, Some(Score(1)));
    }
}

#[test]
fn a_failed_write_is_reported_and_keeps_the_last_save() {
    let folder = TempDir::new().unwrap();
    let file = open(folder.path()).0;
    file.write(&Score(1)).unwrap();
    fs::create_dir(folder.path().join("score.draft")).unwrap();
    assert!(matches!(file.write(&Score(2)).unwrap_err().trouble, Trouble::Unwritable(_)));
    assert_eq!(open(folder.path()).1, Some(Score(1)));
}

#[test]
fn a_folder_that_is_a_file_only_fails_the_writes() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (file, score, troubles) = open(not_a_folder.path());
    assert_eq!((score, troubles), (None, vec![]));
    assert!(file.write(&Score(1)).is_err());
}

/// Three slots in a game's own folder. A score of 13 is refused.
fn slots(path: &Path) -> Slots<Score> {
    let check = |score: &mut Score, _: &mut Vec<_>| {
        if score.0 == 13 { Err(Trouble::Damaged) } else { Ok(()) }
    };
    Slots::open(&DataFolder::open(Some(path.into())).within("pinball"), 3, check, &mut Vec::new())
}

#[test]
fn each_slot_is_a_file_in_the_games_own_folder() {
    let folder = TempDir::new().unwrap();
    for (index, score) in [(0, 1), (2, 3), (0, 5)] {
        slots(folder.path()).write(SlotId::Manual(index), Score(score));
    }
    let opened = slots(folder.path());
    let held = Vec::from_iter(opened.all().map(|(_, slot)| slot.saved().map(|score| score.0)));
    assert_eq!(held, [None, Some(5), None, Some(3)]);
    assert!(folder.path().join("pinball/score-03.json").is_file());
}

#[test]
fn an_unusable_slot_is_explained_and_its_file_outlasts_saving_there() {
    let cases = [
        (r#"{"version":1,"data":13}"#, Trouble::Damaged),
        (r#"{"version":2}"#, Trouble::FromNewerVersion),
    ];
    for (text, trouble) in cases {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("pinball").join("score-02.json");
        fs::create_dir(folder.path().join("pinball")).unwrap();
        fs::write(&path, text).unwrap();
        let mut opened = slots(folder.path());
        let unusable = Slot::Unusable(Notice { path: path.clone(), trouble });
        assert_eq!(opened.all().nth(2), Some((SlotId::Manual(1), &unusable)));
        opened.write(SlotId::Manual(1), Score(2));
        assert_eq!(slots(folder.path()).get(SlotId::Manual(1)), Some(&Score(2)));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_second_copy_of_the_game_writes_nothing_and_its_slot_keeps_the_old_save() {
    let folder = TempDir::new().unwrap();
    let mut first = slots(folder.path());
    first.write(SlotId::Manual(0), Score(1));
    let mut second = slots(folder.path());
    second.write(SlotId::Manual(0), Score(2));
    assert_eq!(second.failure().unwrap().trouble, Trouble::FolderInUse);
    assert_eq!(second.get(SlotId::Manual(0)), Some(&Score(1)));
    assert!(first.write(SlotId::Manual(0), Score(3)));
}

fn scores(slots: &Slots<Score>) -> Vec<Option<u32>> {
    slots.all().map(|(_, slot)| slot.saved().map(|score| score.0)).collect()
}

#[test]
fn each_game_has_a_claim_of_its_own_and_the_options_need_none() {
    let folder = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| DataFolder::open(Some(folder.path().into())));
    let held = [first.claimed(), first.within("pinball"), second.within("darts"), second.clone()];
    assert!(held.iter().all(|it| it.check_claim().is_ok()));
    assert!(first.within("pinball").check_claim().is_ok(), "in the same program");
    let waiting = [second.claimed(), second.within("pinball"), first.within("darts")];
    assert!(waiting.iter().all(|it| it.check_claim().is_err()));
}

#[test]
fn a_game_that_is_dropped_gives_up_its_claim_while_its_program_runs_on() {
    let folder = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| DataFolder::open(Some(folder.path().into())));
    let (visit, waiting) = (first.within("pinball"), second.within("pinball"));
    assert!(!waiting.try_to_claim());
    drop(visit);
    assert!(waiting.try_to_claim());
    assert!(first.within("pinball").check_claim().is_err());
}

#[test]
fn a_waiting_autosave_is_written_once_the_folder_is_free_and_the_others_moves_to_a_free_slot() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second) = (slots(folder.path()), slots(folder.path()));
    second.autosave(Score(2));
    first.autosave(Score(1));
    first.write(SlotId::Manual(0), Score(5));
    drop(first);
    second.retry();
    let expected = [Some(2), Some(5), Some(1), None];
    assert_eq!((scores(&second), second.failure()), (expected.into(), None));
    assert_eq!(scores(&slots(folder.path())), expected);
}

#[test]
fn a_slot_that_looked_empty_is_kept_and_so_is_an_autosave_with_no_slot_left_for_it() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second) = (slots(folder.path()), slots(folder.path()));
    (0..3).for_each(|number| _ = first.write(number.into(), Score(number as u32)));
    drop(first);
    assert!(second.write(SlotId::Manual(0), Score(7)));
    assert_eq!(scores(&second), [Some(0), Some(7), Some(2), Some(1)]);
    (8..10).for_each(|score| second.autosave(Score(score)));
    assert_eq!(scores(&slots(folder.path())), [Some(9), Some(7), Some(2), Some(1)]);
    let kept = |number| {
        fs::read_to_string(folder.path().join(format!("pinball/score.kept-{number}.json")))
    };
    assert_eq!(kept(1).unwrap(), r#"{"version":1,"data":0}"#);
    assert!(kept(2).is_err(), "its own autosaves are overwritten");
}

#[test]
fn what_could_not_be_written_is_tried_once_more_on_quitting() {
    let folder = TempDir::new().unwrap();
    let obstacles = ["score.draft", "pinball/score.draft"].map(|name| folder.path().join(name));
    obstacles.iter().for_each(|path| fs::create_dir_all(path).unwrap());
    let data = DataFolder::open(Some(folder.path().into()));
    let mut best = Stored::<Score>::open(&data, &mut Vec::new());
    let mut saves = Slots::open(&data.within("pinball"), 0, |_, _| Ok(()), &mut Vec::new());
    best.edit(|score| score.0 = 8);
    saves.autosave(Score(9));
    assert!(best.failure().is_some() && saves.failure().is_some());
    obstacles.iter().for_each(|path| fs::remove_dir(path).unwrap());
    drop((best, saves));
    assert_eq!(open(folder.path()).1, Some(Score(8)));
    assert_eq!(slots(folder.path()).get(SlotId::Auto), Some(&Score(9)));
}

#[test]
fn a_slot_that_failed_is_no_longer_flagged_once_the_game_has_saved_itself() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("pinball/score-01.draft")).unwrap();
    let mut saves = slots(folder.path());
    assert!(!saves.write(SlotId::Manual(0), Score(1)) && saves.failure().is_some());
    saves.autosave(Score(2));
    assert_eq!(saves.failure(), None);
}
