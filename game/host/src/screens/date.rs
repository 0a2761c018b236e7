//! When something was saved, in seconds since 1970, and by the player's own clock.

use std::time::SystemTime;

use chrono::{DateTime, Local};

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// As `2026-03-01`. `None` for a time that no calendar has.
pub fn day(seconds: u64) -> Option<String> {
    written(seconds, "%Y-%m-%d")
}

/// As `2026-03-01 14:30`, or else empty.
pub fn local(seconds: u64) -> String {
    written(seconds, "%Y-%m-%d %H:%M").unwrap_or_default()
}

fn written(seconds: u64, format: &str) -> Option<String> {
    let moment = seconds.try_into().ok().and_then(|it| DateTime::from_timestamp(it, 0));
    moment.map(|it| it.with_timezone(&Local).format(format).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_written_to_the_minute_and_an_impossible_one_is_blank() {
        let mid_march = 1_773_576_000;
        assert!(day(mid_march).unwrap().starts_with("2026-03-1"));
        assert!(
            local(mid_march).starts_with(&day(mid_march).unwrap()) && local(mid_march).len() == 16
        );
        assert_eq!([u64::MAX, i64::MAX as u64].map(local), ["", ""]);
    }
}
