use std::{fs, iter, path::Path};

use game_host::{
    Launch,
    storage::{Notice, SlotId, Trouble},
};
use game_tables::fixtures::{COMMON, RPG};
use rpg_master::Stage;
use tempfile::TempDir;

use super::*;
use crate::{
    FOLDER,
    saves::{MovedTo, SLOTS},
};

impl Session {
    pub fn in_folder(folder: &Path) -> (Self, Vec<Notice>) {
        let launch = Launch::new(Some(folder.into()), Some(Lang::En), 7);
        launch.open_game(Some(FOLDER), &COMMON, |opening| Self::open(&RPG, opening, None).unwrap())
    }

    fn notes(&mut self) -> Vec<Note> {
        iter::from_fn(|| self.next_turn()).flat_map(|turn| turn.notes).collect()
    }

    fn adventure(&self) -> &Adventure {
        self.master().unwrap().adventure().unwrap()
    }

    fn name_in(&self, id: SlotId) -> Option<&str> {
        self.saves.get(id).map(|saved| saved.adventure.name.as_str())
    }

    fn turns_in(&self, id: SlotId) -> u64 {
        self.saves.get(id).unwrap().adventure.turns
    }

    fn pass_turns(&mut self, count: usize) {
        let ways = ["go north", "go south"];
        (0..count).for_each(|_| self.say(ways[self.adventure().turns() as usize % 2]));
    }
}

fn open(folder: &TempDir) -> Session {
    Session::in_folder(folder.path()).0
}

fn playing(folder: &TempDir, name: &str) -> Session {
    let mut session = open(folder);
    session.start(Some(name));
    session
}

#[test]
fn it_saves_itself_every_ten_turns_and_on_closing() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(&folder, "Ann");
    session.pass_turns(9);
    ["look", "xyzzy", "status"].into_iter().for_each(|line| session.say(line));
    assert_eq!(session.turns_in(SlotId::Auto), 0);
    session.pass_turns(4);
    assert_eq!(session.turns_in(SlotId::Auto), 10);
    let played = session.adventure().save();
    drop(session);
    assert_eq!(open(&folder).preview(SlotId::Auto).unwrap().save(), played);
}

#[test]
fn no_hero_is_lost_to_a_new_one_even_when_the_slots_are_full() {
    let folder = TempDir::new().unwrap();
    let mut session = open(&folder);
    (0..=SLOTS).for_each(|number| session.start(Some(&format!("Hero {number}"))));
    assert!(session.notes().contains(&Note::Moved("Hero 0".into(), MovedTo::Slot(0))));
    assert_eq!(session.name_in(SlotId::Manual(9)), Some("Hero 9"));

    session.start(Some("Late"));
    let notes = session.notes();
    let Some(Note::Moved(_, MovedTo::File(kept))) = notes.first() else { panic!("{notes:?}") };
    drop(session);
    fs::rename(kept, kept.with_file_name("adventure-01.json")).unwrap();
    assert_eq!(open(&folder).name_in(SlotId::Manual(0)), Some("Hero 10"));
}

#[test]
fn two_heroes_who_take_turns_keep_a_slot_each() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(&folder, "Ann");
    session.start(Some("Bo"));
    for index in [0, 1, 0, 1] {
        assert!(session.load(SlotId::Manual(index)));
        session.pass_turns(2);
        session.suspend();
    }
    let names = [0, 1, 2].map(|index| session.name_in(SlotId::Manual(index)));
    assert_eq!(names, [Some("Ann"), Some("Bo"), None]);
    assert_eq!([SlotId::Manual(0), SlotId::Auto].map(|id| session.turns_in(id)), [4, 4]);
}

#[test]
fn the_slot_of_another_hero_is_overwritten_only_when_asked_twice_running() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(&folder, "Ann");
    session.say("save 3");
    session.start(Some("Bo"));
    ["save 3", "look", "save 3"].into_iter().for_each(|line| session.say(line));
    assert_eq!(session.name_in(SlotId::Manual(2)), Some("Ann"));
    session.say("save 3");
    assert_eq!(session.name_in(SlotId::Manual(2)), Some("Bo"));
}

#[test]
fn slots_that_are_empty_or_do_not_exist_are_explained() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(&folder, "Ann");
    session.notes();
    ["save 0", "save 11", "load 11", "load 2"].into_iter().for_each(|line| session.say(line));
    let no_slot = vec![Note::NoSuchSlot; 3];
    assert_eq!(session.notes(), [no_slot, vec![Note::NothingThere(SlotId::Manual(1))]].concat());
}

#[test]
fn a_death_leaves_the_living_save_as_it_was() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(&folder, "Ann");
    let living = session.adventure().save();
    let mut dead = living.clone();
    (dead.health, dead.turns) = (0, 10);
    let fallen = Master::resume(Adventure::restore(&session.rules, &dead).unwrap(), Lang::En);
    assert_eq!(fallen.stage(), Stage::Fallen);
    let game = session.game.as_mut().unwrap();
    (game.master, game.is_saved) = (fallen, false);
    session.say("look");
    assert!(!session.save(0));
    drop(session);
    assert_eq!(open(&folder).preview(SlotId::Auto).unwrap().save(), living);
}

#[test]
fn loading_and_leaving_at_once_does_not_set_the_autosave_back() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(&folder, "Ann");
    session.save(0);
    session.pass_turns(10);
    session.load(SlotId::Manual(0));
    drop(session);
    assert_eq!(open(&folder).turns_in(SlotId::Auto), 10);
}

#[test]
fn a_second_copy_of_the_game_saves_nothing_and_knows_it_from_the_start() {
    let folder = TempDir::new().unwrap();
    let first = playing(&folder, "Ann");
    let mut second = open(&folder);
    assert_eq!(second.failed_write().unwrap().trouble, Trouble::FolderInUse);
    second.start(Some("Bo"));
    assert!(!second.save(0) && second.has_unsaved_progress());
    drop((second, first));
    assert_eq!(open(&folder).name_in(SlotId::Auto), Some("Ann"));
}
