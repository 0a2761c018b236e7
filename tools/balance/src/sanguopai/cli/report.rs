//! `cargo xtask balance --report`.

use std::{fs, path::Path};

use game_common::Authored;
use sanguopai_schema::Content;
use serde_json::{Value, json};
use sheetbake_types::message;

use crate::{
    cli::Failure,
    output::{
        Voice,
        json::{change, merged, rate},
    },
    sanguopai::{
        report,
        studies::{Findings, Laboratory},
    },
};

pub fn write(laboratory: &Laboratory<'_>, runs: usize, voice: Voice) -> Result<String, Failure> {
    let findings = laboratory.findings(runs)?;
    let files = report::files(laboratory.content, &findings);
    for (path, text) in &files {
        let folder = Path::new(path).parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::write(path, text)).map_err(|error| {
            Failure::Other(message!("cannot write {path}: {error}", "無法寫入 {path}：{error}"))
        })?;
    }
    let paths = files.map(|(path, _)| path);
    Ok(match voice.is_json {
        true => json(laboratory.content, &findings, &paths).to_string(),
        false => paths.map(|path| voice.say(message!("Wrote {path}", "已寫入 {path}"))).join("\n"),
    })
}

fn json(content: &Content, findings: &Findings, paths: &[&str]) -> Value {
    let tiers = findings.tiers.iter().map(|study| {
        let stages = content.chronicle().into_iter().zip(&study.losses).zip(&study.blows);
        let stages = stages.map(|((enemy, lost), blows)| {
            let damage = blows.map(|[p10, p50, p90]| json!({ "p10": p10, "p50": p50, "p90": p90 }));
            json!({ "enemy": enemy.id, "lost": lost, "first_damage": damage })
        });
        let stages = json!({ "stages": Value::from_iter(stages) });
        merged([json!({ "tier": study.tier.id }), rate(study.expert), stages])
    });
    let generals = findings.effects.generals.iter();
    let generals =
        generals.map(|it| merged([json!({ "general": it.general.id }), change(it.effect)]));
    json!({
        "game": Content::NAME, "seed": findings.seed, "files": paths,
        "tiers": Value::from_iter(tiers), "generals": Value::from_iter(generals),
    })
}
