//! `sheetbake build` beside the least that any tool must do, and beside Sora.

pub mod catalogue;
mod nested;
mod sora;
pub mod watch;
mod workload;

use std::{fs, hint::black_box, path::Path, process::Command};

use anyhow::ensure;
use calamine::Xlsx;

use crate::measure::{Cost, sibling};

const OUTPUTS: &str = "generated";
/// The subfolder of the project whose table is nested.
const NESTED: &str = "nested";

struct Contender {
    name: String,
    command: Command,
    /// Its project, within the folder of them all.
    project: &'static str,
    /// The output that must mention the last row.
    proof: Option<&'static str>,
    costs: Vec<Cost>,
}

pub fn compare(rows: u32, repeats: usize) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    Cost::of(sibling("bench")?.arg("write-projects").arg(folder.path()).arg(rows.to_string()))?;
    let mut contenders = contenders()?;
    // In turns, so that a busy spell on the machine costs them all alike.
    for _ in 0..repeats {
        for contender in &mut contenders {
            contender.run(folder.path(), rows)?;
        }
    }
    println!("\n{rows} rows of ten columns, median of {repeats}\n");
    println!("| Process | Seconds | MiB | Time against Sora | Memory against Sora |");
    println!("|---|--:|--:|--:|--:|");
    let sora = contenders.last().filter(|it| it.proof == Some(sora::OUTPUT));
    let sora = sora.map(|it| Cost::median(&it.costs));
    for Contender { name, project, costs, .. } in &contenders {
        let Cost { seconds, mebibytes, .. } = Cost::median(costs);
        // Sora reads only the flat table.
        let ratios = sora.filter(|_| *project != NESTED).map_or("– | –".into(), |sora| {
            format!("{:.2} | {:.2}", seconds / sora.seconds, mebibytes / sora.mebibytes)
        });
        println!("| {name} | {seconds:.3} | {mebibytes:.0} | {ratios} |");
    }
    if sora.is_none() {
        println!("\nTo compare with Sora: cargo install --locked sora-cli --version 0.13.2");
    }
    Ok(())
}

fn contenders() -> anyhow::Result<Vec<Contender>> {
    let contender = |name: &str, command, proof| Contender {
        name: name.into(),
        command,
        project: "",
        proof,
        costs: Vec::new(),
    };
    let mut bare = sibling("bench")?;
    bare.args(["read-bare", "content/items.xlsx"]);
    let mut all = vec![contender("calamine, reading only", bare, None)];
    for (project, note) in [("", ""), (NESTED, ", nested")] {
        for (emit, proof) in [("json", "items.json"), ("json,rust,md", "tables.rs")] {
            let name = format!("`sheetbake build --emit {emit}`{note}");
            all.push(Contender { project, ..contender(&name, build(emit)?, Some(proof)) });
        }
    }
    all.extend(sora::version().map(|name| contender(&name, sora::build(), Some(sora::OUTPUT))));
    Ok(all)
}

fn build(emit: &str) -> anyhow::Result<Command> {
    let mut build = sibling("sheetbake")?;
    build.args(["build", "--schemas", "schemas", "--content", "content", "--out", OUTPUTS]);
    // JSON diagnostics keep the progress bar out of the table.
    build.args(["--emit", emit, "--format", "json"]);
    Ok(build)
}

impl Contender {
    fn run(&mut self, folder: &Path, rows: u32) -> anyhow::Result<()> {
        let folder = &folder.join(self.project);
        self.costs.push(Cost::of(self.command.current_dir(folder))?);
        let Some(proof) = self.proof else { return Ok(()) };
        let is_whole = workload::mentions_row(&folder.join(OUTPUTS).join(proof), rows)?;
        ensure!(is_whole, "{} did not write the last row", self.name);
        // Outputs that are up to date would not be written again.
        Ok(fs::remove_dir_all(folder.join(OUTPUTS))?)
    }
}

pub fn write_projects(folder: &Path, rows: u32) -> anyhow::Result<()> {
    workload::tables(rows).iter().try_for_each(|table| table.add_to(folder))?;
    let nested = [nested::table(rows), workload::makers()];
    nested.iter().try_for_each(|table| table.add_to(&folder.join(NESTED)))?;
    if sora::version().is_some() { sora::write_project(folder, rows) } else { Ok(()) }
}

pub fn read_bare(path: &Path) -> anyhow::Result<()> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(path)?;
    let mut cells = workbook.worksheet_cells_reader("items")?;
    while let Some(cell) = cells.next_cell()? {
        black_box(cell);
    }
    Ok(())
}
