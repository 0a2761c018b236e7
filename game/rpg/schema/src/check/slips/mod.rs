//! Values that are allowed, but are probably not meant.

mod figures;
mod story;
mod strength;
mod unused;

use game_common::checks::slips::*;

use super::*;

/// Every slip that takes knowing the game. The tables may lack rows and hold dangling references.
pub fn slips(content: &Content) -> Vec<Finding> {
    [
        figures::check(content),
        story::check(content),
        strength::check(content),
        unused::check(content),
    ]
    .concat()
}
