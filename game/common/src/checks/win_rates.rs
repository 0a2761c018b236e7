//! Checks the target win rates that `balance` and `tune` read.

/// Of a table with the columns `min_win_rate` and `max_win_rate`.
#[macro_export]
macro_rules! check_win_rates {
    ($table:expr) => {
        $crate::checks::each_row($table, |row| {
            $crate::require!(
                row.min_win_rate.zip(row.max_win_rate).is_none_or(|(min, max)| min <= max),
                row.max_win_rate,
                "this is below min_win_rate",
                "這一格低於目標勝率下限"
            )
        })
    };
}
