//! The release builds.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::Context;
use serde_json::Value;

use super::target::Target;
use crate::cargo::{cargo, output};

/// Cargo unites the features of all that it builds at once, so the players' game is built alone.
pub const GAMES: &str = "--package sanguopai";
pub const TOOLS: &str = "--package xtask --package balance --package sheetbake \
     --package sanguopai --no-default-features \
     --features sanguopai/live-reload,sheetbake/edit,xtask/full";
/// Spares players the Visual C++ redistributable.
const STATIC_RUNTIME: &str =
    r#"target.'cfg(target_env = "msvc")'.rustflags = ["-C", "target-feature=+crt-static"]"#;

/// The bytes of each. They are read after each build, as both games are built to the same path.
pub struct Programs {
    pub game: Vec<u8>,
    pub text_rpg: Vec<u8>,
    pub sheetbake: Vec<u8>,
    pub xtask: Vec<u8>,
    pub balance: Vec<u8>,
    pub live_game: Vec<u8>,
}

impl Programs {
    pub fn build(target: &Target) -> anyhow::Result<Self> {
        let [xtask, balance, sheetbake, live_game] =
            build(TOOLS, target, ["xtask", "balance", "sheetbake", "sanguopai"])?;
        let [game, text_rpg] = build(GAMES, target, ["sanguopai", "text-rpg"])?;
        Ok(Self { game, text_rpg, sheetbake, xtask, balance, live_game })
    }
}

fn build<const N: usize>(
    packages: &str,
    target: &Target,
    names: [&str; N],
) -> anyhow::Result<[Vec<u8>; N]> {
    let mut build = cargo(&format!("build --release --locked {packages}"));
    build.args(["--message-format=json-render-diagnostics", "--config", STATIC_RUNTIME]);
    if target.is_named {
        build.args(["--target", &target.triple]);
    }
    let built = BTreeMap::from_iter(output(&mut build)?.lines().filter_map(executable));
    let mut programs = [const { Vec::new() }; N];
    for (name, bytes) in names.into_iter().zip(&mut programs) {
        let path = built.get(name).with_context(|| format!("cargo did not build {name}"))?;
        *bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    Ok(programs)
}

/// The name and path of the program that a line of cargo's output announces.
fn executable(line: &str) -> Option<(String, PathBuf)> {
    let message: Value = serde_json::from_str(line).ok()?;
    Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
}
