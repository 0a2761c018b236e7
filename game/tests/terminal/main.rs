//! The `text-rpg` binary, played through pipes.

#![cfg(feature = "baked")]

mod model;
mod piped;
mod server;

use std::{
    io::Write,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use game_common::{Lang, TextKey};
use game_tables::fixtures::RPG;
use rpg_schema::UiKey;
use serde_json::Value;
use tempfile::TempDir;

/// The binary on the fixtures and a data folder of its own, with no display.
struct Game {
    data: TempDir,
}

impl Game {
    fn new() -> Self {
        Self { data: TempDir::new().unwrap() }
    }

    /// In English and on a fixed seed, unless `flags` say otherwise.
    fn command(&self, flags: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_text-rpg"));
        command.env(game_tables::fixtures::VARIABLE, "1");
        command.arg("--data-dir").arg(self.data.path()).args(flags);
        for default in [["--lang", "en"], ["--seed", "7"]] {
            command.args(default.iter().filter(|_| !flags.contains(&default[0])));
        }
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "SANGUOPAI_DM_KEY"] {
            command.env_remove(variable);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn play(&self, flags: &[&str], input: impl AsRef<[u8]>) -> String {
        transcript(self.command(flags).spawn().unwrap(), input.as_ref())
    }

    fn saves(&self) -> impl AsRef<Path> {
        self.data.path().join("rpg")
    }

    fn saved(&self, stem: &str) -> Value {
        let file = std::fs::read(self.saves().as_ref().join(format!("{stem}.json"))).unwrap();
        serde_json::from_slice::<Value>(&file).unwrap()["data"]["adventure"].take()
    }

    fn autosave(&self) -> Value {
        self.saved("adventure")
    }
}

/// Every session must end well, and write nothing but lines of text.
fn transcript(mut child: Child, input: &[u8]) -> String {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The game may quit before it has read it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{text}");
    assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
    text
}

fn text(key: UiKey, values: &[&str]) -> String {
    key.text(&RPG.texts, Lang::En, values)
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// How often `phrase` stands in `transcript`, wherever lines were wrapped.
fn count(transcript: &str, phrase: &str) -> usize {
    without_spaces(transcript).matches(&without_spaces(phrase)).count()
}

#[track_caller]
fn assert_says(transcript: &str, phrase: &str) {
    assert!(count(transcript, phrase) > 0, "no {phrase:?} in:\n{transcript}");
}
