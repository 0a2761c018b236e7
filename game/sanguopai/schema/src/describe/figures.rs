//! Rounds the figures that would be too long for a card.

use super::{format_number, format_percent};

/// Writes a multiplier with two decimals, or with as many as show two digits of a tiny gain.
pub fn format_factor(factor: f64) -> String {
    let scale = match (factor - 1.0).abs() {
        0.1.. => 100.0,
        0.01.. => 1_000.0,
        _ => 10_000.0,
    };
    format_number((factor * scale).round() / scale)
}

/// One chance in six is 16.7%. What can happen never reads as 0%, nor what can fail as 100%.
pub(super) fn format_chance(chance: f64) -> String {
    let is_extreme = !(0.001..=0.999).contains(&chance);
    format_percent(if is_extreme { chance } else { (chance * 1_000.0).round() / 1_000.0 })
}
