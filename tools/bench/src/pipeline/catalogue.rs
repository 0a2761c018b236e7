//! The catalogue of a large table: how long it takes to write, and to answer in Chromium.

use anyhow::ensure;
use browser::Browser;

use super::{OUTPUTS, build, workload};
use crate::measure::{Cost, median};

/// What a designer does after opening the table, in order, each as the end of its address.
const STEPS: [(&str, &str); 6] = [
    ("The first search, which makes the index", "&q=iron"),
    ("Another search", "&q=bamboo"),
    ("Filter by a choice and a range", "&is.kind=Weapon&min.price=20000"),
    ("Sort all rows by name", "&sort=name&order=down"),
    ("Open the first row, which finds all links", "&sort=name&order=down&row=1"),
    ("Search all tables", "&find=silk"),
];
/// Waits until the next frame has been drawn.
const DRAWN: &str = "await new Promise(it => requestAnimationFrame(() => setTimeout(it)));";

pub fn time(rows: u32, repeats: usize) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    workload::tables(rows).iter().try_for_each(|table| table.add_to(folder.path()))?;
    let costs = (0..repeats).map(|_| Cost::of(build("html")?.current_dir(folder.path())));
    let cost = Cost::median(&costs.collect::<anyhow::Result<Vec<_>>>()?);
    let page = folder.path().join(OUTPUTS).join("index.html");

    let (browser, mut times) = (Browser::start(1440, 900), vec![Vec::new(); STEPS.len() + 1]);
    let milliseconds = |action: &str| {
        let script = format!("let start = 0; {action} {DRAWN} return performance.now() - start;");
        let time = browser.run(&format!("return (async () => {{ {script} }})()"));
        ensure!(!browser.texts(".opener").is_empty(), "no row is shown after: {action}");
        Ok(time.as_f64().unwrap_or(f64::NAN))
    };
    for _ in 0..repeats {
        browser.open(&page, "table=items");
        times[0].push(milliseconds("")?);
        for ((_, end), times) in STEPS.iter().zip(&mut times[1..]) {
            times.push(milliseconds(&format!(
                "start = performance.now(); address.go('#table=items{end}');"
            ))?);
        }
    }

    let mebibytes = page.metadata()?.len() as f64 / f64::from(1 << 20);
    println!(
        "\nA catalogue of {rows} rows of ten columns, {mebibytes:.1} MiB, median of {repeats}\n"
    );
    println!("| Step | Milliseconds |\n|---|--:|");
    println!("| `sheetbake build --emit html` | {:.0} |", cost.seconds * 1000.0);
    for (name, times) in ["Open the table"].into_iter().chain(STEPS.map(|it| it.0)).zip(times) {
        println!("| {name} | {:.0} |", median(times));
    }
    Ok(())
}
