//! `cargo xtask bench`: builds what is to be timed, then hands over to `tools/bench`.

use crate::cargo::{cargo, run};

/// Times the release builds; docs/performance.md has the method
#[derive(clap::Args)]
pub struct Bench {
    /// The sizes of the pipeline's table, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "200,10000,100000")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rows: Vec<u32>,

    /// How often each process is run; the median is shown
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: u16,
}

impl Bench {
    pub fn run(&self) -> anyhow::Result<()> {
        // On its own, so that it has the features that users' builds have.
        run(&mut cargo("build --release --package sheetbake"))?;
        let rows = Vec::from_iter(self.rows.iter().map(u32::to_string)).join(",");
        let job = format!("pipeline --rows {rows} --repeats {}", self.repeats);
        run(&mut cargo(&format!("run --release --package bench -- {job}")))
    }
}
