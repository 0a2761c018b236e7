//! The game's first frame, and its busiest ones.

use std::{
    collections::BTreeMap,
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, ensure};
use tempfile::{TempDir, tempdir};

use crate::measure::{Cost, median, sibling};

/// Each frame's milliseconds in every repeat, and its quads.
type Frames = Vec<(Vec<f64>, u32)>;

pub fn time(repeats: usize) -> anyhow::Result<()> {
    first_frame(repeats)?;
    busiest_frames(repeats)
}

fn tool_task(name: &str, data: &TempDir) -> anyhow::Result<Command> {
    let mut command = sibling("sanguopai")?;
    command.args(["--tool-task", name, "--data-dir"]).arg(data.path());
    Ok(command)
}

fn first_frame(repeats: usize) -> anyhow::Result<()> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|it| env::var_os(it).is_some());
    let server = (cfg!(target_os = "linux") && !has_display).then(Xvfb::start).transpose()?;
    let launch = |_| {
        let data = tempdir()?;
        let display = server.iter().map(|server| ("DISPLAY", &server.display));
        Cost::of(tool_task("first-frame", &data)?.envs(display))
    };
    let costs = (0..repeats).map(launch).collect::<Result<Vec<_>, _>>()?;
    let Cost { seconds, cpu_seconds, mebibytes } = Cost::median(&costs);
    let slowest = costs.iter().map(|cost| cost.seconds).fold(0.0, f64::max);
    let place = if server.is_some() { "under Xvfb" } else { "on this display" };
    println!("\nFrom launch to the first frame {place}, median of {repeats}\n");
    println!("| Seconds | Slowest | CPU seconds | MiB |\n|--:|--:|--:|--:|");
    println!("| {seconds:.2} | {slowest:.2} | {cpu_seconds:.2} | {mebibytes:.0} |");
    Ok(())
}

fn busiest_frames(repeats: usize) -> anyhow::Result<()> {
    let mut scenes = BTreeMap::new();
    for _ in 0..repeats {
        let data = tempdir()?;
        let output = tool_task("time-frames", &data)?.output().context("cannot start the game")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        add_repeat(&mut scenes, &String::from_utf8(output.stdout)?)?;
    }
    ensure!(!scenes.is_empty(), "the game timed no frame");
    println!("\nMilliseconds a frame, each frame's median of {repeats}\n");
    println!("| Scene | Usual | Busiest | Opening | Most quads |\n|---|--:|--:|--:|--:|");
    for (scene, frames) in scenes {
        let times = Vec::from_iter(frames.iter().map(|(times, _)| median(times.clone())));
        let (opening, busiest) = (times[0], times[1..].iter().copied().fold(0.0, f64::max));
        let quads = frames.iter().map(|&(_, quads)| quads).max().unwrap_or_default();
        println!("| {scene} | {:.2} | {busiest:.2} | {opening:.2} | {quads} |", median(times));
    }
    Ok(())
}

/// Every process draws the same frames in the same order.
fn add_repeat(scenes: &mut BTreeMap<String, Frames>, report: &str) -> anyhow::Result<()> {
    let lines = Vec::from_iter(report.lines().map(|line| Vec::from_iter(line.split('\t'))));
    ensure!(lines.iter().all(|fields| fields.len() == 3), "the game's timings are unreadable");
    for scene in lines.chunk_by(|a, b| a[0] == b[0]) {
        let frames = scenes.entry(scene[0][0].into()).or_default();
        frames.resize(scene.len(), Default::default());
        for ((times, quads), fields) in frames.iter_mut().zip(scene) {
            times.push(fields[1].parse::<f64>()? / 1e6);
            *quads = fields[2].parse()?;
        }
    }
    Ok(())
}

/// An X server that ends when this is dropped.
struct Xvfb {
    process: Child,
    display: String,
}

impl Xvfb {
    fn start() -> anyhow::Result<Self> {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24".split(' '));
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let process = process.context("there is no display, and Xvfb cannot be started")?;
        let mut server = Self { process, display: String::new() };
        let output = BufReader::new(server.process.stdout.take().context("Xvfb has no output")?);
        server.display = format!(":{}", output.lines().next().context("Xvfb did not start")??);
        Ok(server)
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_matched_frame_by_frame() {
        let mut scenes = BTreeMap::new();
        for report in ["a\t1000000\t5\na\t2000000\t6\nb\t1\t1", "a\t3000000\t5\na\t500000\t6"] {
            add_repeat(&mut scenes, report).unwrap();
        }
        assert_eq!(scenes["a"], [(vec![1.0, 3.0], 5), (vec![2.0, 0.5], 6)]);
        assert!(add_repeat(&mut scenes, "a\t1").is_err());
    }
}
