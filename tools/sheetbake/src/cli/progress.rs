//! A progress bar, which appears only on a terminal and only once a table proves long.

use std::cell::OnceCell;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sheetbake_import::Progress;

use crate::{ReportStyle, report::Format};

const LONG_TABLE_ROWS: u32 = 8_000;

/// The bar clears itself when the returned function is dropped.
pub(super) fn bar(style: &ReportStyle) -> impl Fn(Progress) + use<> {
    let (bar, is_wanted) = (OnceCell::new(), style.format == Format::Text);
    move |progress| {
        if !is_wanted || progress.rows < LONG_TABLE_ROWS {
            return;
        }
        let bar = bar.get_or_init(|| {
            let look = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}");
            let look = look.unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::no_length().with_style(look).with_finish(ProgressFinish::AndClear)
        });
        bar.set_length(progress.of.unwrap_or(0).max(progress.rows).into());
        bar.set_position(progress.rows.into());
        bar.set_message(progress.table.to_owned());
    }
}
