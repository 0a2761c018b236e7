//! Wall time, CPU time and peak memory of a process.

use std::{
    env,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, ensure};
use wait4::Wait4;

const MIB: f64 = 1024.0 * 1024.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub mebibytes: f64,
}

impl Cost {
    /// Runs `command` to its end. A failure is an error, never a fast time.
    pub fn of(command: &mut Command) -> anyhow::Result<Self> {
        let start = Instant::now();
        let child = command.stdout(Stdio::null()).spawn();
        let used = child.with_context(|| format!("cannot start {command:?}"))?.wait4()?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(used.status.success(), "{command:?} failed ({})", used.status);
        let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Self { seconds, cpu_seconds, mebibytes: used.rusage.maxrss as f64 / MIB })
    }

    pub fn median(costs: &[Self]) -> Self {
        let middle = |part: fn(&Self) -> f64| median(costs.iter().map(part).collect());
        Self {
            seconds: middle(|cost| cost.seconds),
            cpu_seconds: middle(|cost| cost.cpu_seconds),
            mebibytes: middle(|cost| cost.mebibytes),
        }
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// A program of this workspace, built with the same profile as this one.
pub fn sibling(name: &str) -> anyhow::Result<Command> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    Ok(Command::new(env::current_exe()?.with_file_name(file)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_and_memory_each_have_their_own_median() {
        let cost = |seconds, mebibytes| Cost { seconds, cpu_seconds: 2.0 * seconds, mebibytes };
        let costs = [cost(9.0, 20.0), cost(1.0, 30.0), cost(2.0, 10.0)];
        assert_eq!(Cost::median(&costs), cost(2.0, 20.0));
    }

    #[test]
    fn a_failing_process_is_not_measured() {
        let mut cargo = Command::new(env!("CARGO"));
        assert!(Cost::of(cargo.arg("--version")).unwrap().mebibytes > 1.0);
        assert!(Cost::of(cargo.arg("--no-such-flag").stderr(Stdio::null())).is_err());
    }
}
