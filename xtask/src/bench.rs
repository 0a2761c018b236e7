//! `cargo xtask bench`: builds what is to be timed, then hands over to `tools/bench`.

use crate::cargo::{cargo, run};

/// Times the release builds; docs/performance.md has the method
#[derive(clap::Args)]
pub struct Bench {
    /// Time only this [default: all]
    #[arg(value_enum)]
    only: Option<Part>,

    /// How many runs the expert bot plays on each tier
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,

    /// The sizes of the pipeline's table, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "200,10000,100000")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rows: Vec<u32>,

    /// How often each process is run; the median is shown
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: u16,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Pipeline,
    Watch,
    Catalogue,
    Balance,
    Game,
    Crowd,
}

impl Bench {
    pub fn run(&self) -> anyhow::Result<()> {
        let rows = Vec::from_iter(self.rows.iter().map(u32::to_string)).join(",");
        let parts = [
            (Part::Pipeline, "sheetbake", format!("pipeline --rows {rows}")),
            (Part::Watch, "sheetbake", "watch".into()),
            (Part::Catalogue, "sheetbake", "catalogue".into()),
            (Part::Balance, "balance", format!("balance --runs {}", self.runs)),
            (Part::Game, "sanguopai", "game".into()),
        ];
        let is_wanted = |part| self.only.is_none_or(|only| only == part);
        for (_, package, job) in parts.into_iter().filter(|&(part, ..)| is_wanted(part)) {
            // On its own, so that it has the features that users' builds have.
            run(&mut cargo(&format!("build --release --package {package}")))?;
            let job = format!("{job} --repeats {}", self.repeats);
            run(&mut cargo(&format!("run --release --package bench -- {job}")))?;
        }
        if is_wanted(Part::Crowd) {
            run(&mut cargo(&format!("run --release --package crowd-bench -- {}", self.repeats)))?;
        }
        Ok(())
    }
}
