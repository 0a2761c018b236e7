//! The built-in dungeon master, and whatever may come down a pipe.

use std::io::Read;

use rpg_schema::UiKey;
use unicode_width::UnicodeWidthStr;

use crate::{Game, assert_says, count, text, transcript};

const ANN: &[&str] = &["--name", "Ann"];

#[test]
fn the_same_seed_and_input_give_the_same_transcript() {
    let input = format!("Ann\n{}", "1\n2\n1\nlook\n".repeat(20));
    let [first, again, other] = ["7", "7", "8"].map(|it| Game::new().play(&["--seed", it], &input));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_end_of_input_saves_and_the_next_session_offers_to_continue() {
    let game = Game::new();
    assert_says(&game.play(ANN, "go north"), &text(UiKey::TerminalLeftSaved, &[]));
    let second = game.play(&[], "1\ngo south\nquit\ngo north\n");
    assert_says(&second, &text(UiKey::TerminalContinue, &["Ann, level 1"]));
    assert_eq!(game.autosave()["turns"], 2);
    game.play(&[], "go north\n");
    assert_eq!(game.autosave()["turns"], 3, "a command in place of an answer continues");
}

#[test]
fn leaving_before_there_is_a_hero_saves_nothing() {
    let game = Game::new();
    assert_eq!(count(&game.play(&[], ""), &text(UiKey::TerminalLeftSaved, &[])), 0);
    assert!(!game.saves().as_ref().join("adventure.json").exists());
}

#[test]
fn a_new_hero_moves_the_old_one_to_a_slot_from_which_it_loads() {
    let game = Game::new();
    game.play(ANN, "go north\n");
    let second = game.play(&["--name", "Bo"], "save\n");
    assert_says(&second, &text(UiKey::NoteMovedToSlot, &["Ann", "Slot 1"]));
    assert_eq!(game.saved("adventure-02")["name"], "Bo");
    game.play(&[], "3\n1\ngo south\n");
    assert_eq!((&game.autosave()["name"], &game.autosave()["turns"]), (&"Ann".into(), &2.into()));
}

#[test]
fn chinese_is_understood_and_wrapped_by_its_width() {
    let game = Game::new();
    let told = game.play(&["--lang", "zh-Hant", "--name", "阿爾薩斯"], "往北走\n背包\n狀態\n");
    assert_eq!(game.autosave()["turns"], 1);
    assert_says(&told, "阿爾薩斯");
    assert!((78..=80).contains(&told.lines().map(UnicodeWidthStr::width).max().unwrap()));
}

#[test]
fn rubbish_costs_no_turn_and_drives_no_terminal() {
    let (game, huge) = (Game::new(), "無".repeat(1_000_000));
    let input =
        [b"\xff\xfe\0\r\n\x1b[2Jxyzzy\x07\r\n", huge.as_bytes(), b"\r\ngo north\r\n"].concat();
    let told = game.play(&["--name", "A\x1b[31mnn\u{202e}"], input);
    assert!(told.len() < 20_000 && !told.contains('\u{202e}'));
    assert_eq!(game.autosave()["turns"], 1);
}

#[test]
fn a_closed_output_ends_the_session_quietly_and_saved() {
    let game = Game::new();
    let mut child = game.command(ANN).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(crate::transcript(child, "look\n".repeat(100_000).as_bytes()), "");
    assert_eq!(game.autosave()["name"], "Ann");
}

#[test]
fn progress_that_cannot_be_saved_is_explained_and_fails() {
    let game = Game::new();
    std::fs::write(game.saves(), "a file where the folder should be").unwrap();
    let output = game.command(ANN).stdin(std::process::Stdio::null()).output().unwrap();
    let told = String::from_utf8(output.stdout).unwrap();
    assert_eq!((output.status.code(), count(&told, "adventure.json")), (Some(1), 1));
    assert_says(&told, &text(UiKey::TerminalLeftUnsaved, &[]));
}

#[cfg(unix)]
#[test]
fn a_signal_saves_and_ends_well() {
    use std::io::{BufRead, BufReader, Write};

    for signal in ["INT", "TERM", "HUP"] {
        let game = Game::new();
        let mut child = game.command(ANN).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"go north\nxyzzy\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "> xyzzy"));
        let kill = format!("kill -s {signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        lines.for_each(drop);
        assert!(child.wait().unwrap().success());
        assert_eq!(game.autosave()["turns"], 1);
    }
}

#[test]
fn a_second_copy_goes_on_from_what_the_first_saved_and_says_where_it_kept_that() {
    let game = Game::new();
    game.play(ANN, "");
    let [first, second] = [(); 2].map(|()| {
        let mut child = game.command(&[]).spawn().unwrap();
        // It has tried for the saves once it greets.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child
    });
    transcript(first, b"1\ngo east\nsave 1\n");
    let left = game.autosave();
    let told = transcript(second, b"1\nsearch\n");
    assert_eq!(game.autosave()["place"], left["place"]);
    assert_eq!(game.saved("adventure-02"), left);
    assert!(told.contains("adventure-02.json"), "{told}");
}
