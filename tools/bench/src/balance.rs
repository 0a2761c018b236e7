//! `cargo xtask balance` on each tier, with the workbooks of the current folder.

use std::process::Command;

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::measure::{Cost, sibling};

const TIERS: &str = "game/tables/data/sanguopai/tiers.json";
const THREADS: &str = "2";

pub fn time(runs: u32, repeats: usize) -> anyhow::Result<()> {
    let snapshot: Value = serde_json::from_slice(&std::fs::read(TIERS).context(TIERS)?)?;
    let rows = snapshot.as_array().context("the tiers have no rows")?;
    println!("\n{runs} expert runs on {THREADS} threads, median of {repeats}\n");
    println!("| Tier | Seconds | CPU seconds | Runs a second | MiB | Won |");
    println!("|---|--:|--:|--:|--:|--:|");
    for tier in rows.iter().filter_map(|row| row["id"].as_str()) {
        // Also warms the file cache, and shows that the work is done.
        let output = command(tier, runs)?.output().context("cannot start balance")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let result: Value = serde_json::from_slice(&output.stdout)?;
        ensure!(result["runs"] == runs, "balance did not play {runs} runs");
        let won = 100.0 * result["win_rate"].as_f64().context("balance gave no win rate")?;
        let costs = (0..repeats).map(|_| Cost::of(&mut command(tier, runs)?));
        let Cost { seconds, cpu_seconds, mebibytes } =
            Cost::median(&costs.collect::<Result<Vec<_>, _>>()?);
        let pace = f64::from(runs) / seconds;
        println!(
            "| `{tier}` | {seconds:.2} | {cpu_seconds:.2} | {pace:.0} | {mebibytes:.0} | {won:.1}% |"
        );
    }
    Ok(())
}

fn command(tier: &str, runs: u32) -> anyhow::Result<Command> {
    let mut command = sibling("balance")?;
    command.args(["balance", "--bot", "expert", "--format", "json", "--threads", THREADS]);
    command.args(["--tier", tier, "--runs", &runs.to_string()]);
    Ok(command)
}
