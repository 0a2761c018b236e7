//! `cargo xtask balance --report`.

use std::{fs, path::Path};

use serde_json::{Value, json};
use sheetbake_types::message;

use super::{Failure, Voice};
use crate::sanguopai::{
    report,
    studies::{Findings, Laboratory},
};

pub fn write(laboratory: &Laboratory<'_>, runs: usize, voice: Voice) -> Result<String, Failure> {
    let findings = laboratory.findings(runs);
    laboratory.workers.progress.finish_and_clear();
    let findings = findings?;
    let files = report::files(laboratory.content, &findings);
    for (path, text) in &files {
        let folder = Path::new(path).parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::write(path, text)).map_err(|error| {
            Failure::Other(message!("cannot write {path}: {error}", "無法寫入 {path}：{error}"))
        })?;
    }
    let paths = files.map(|(path, _)| path);
    Ok(match voice.is_json {
        true => json(&findings, &paths).to_string(),
        false => paths.map(|path| voice.say(message!("Wrote {path}", "已寫入 {path}"))).join("\n"),
    })
}

fn json(findings: &Findings, paths: &[&str]) -> Value {
    let tiers = findings.tiers.iter().map(|it| {
        let win_rate = it.expert.estimate().value;
        json!({ "tier": it.tier.id, "runs": it.expert.runs, "win_rate": win_rate, "lost": it.losses, "damage": it.blows })
    });
    let generals = findings
        .effects
        .generals
        .iter()
        .map(|it| json!({ "general": it.general.id, "effect": it.effect }));
    json!({
        "seed": findings.seed, "files": paths,
        "tiers": Value::from_iter(tiers), "generals": Value::from_iter(generals),
    })
}
