//! Seeds that the game picks, short enough to copy from the screen.

use std::hash::{BuildHasher, RandomState};

/// The MINSTD generator, which visits every seed from 1 up to its modulus.
const MODULUS: u64 = (1 << 31) - 1;
const MULTIPLIER: u64 = 48_271;

pub fn random() -> u64 {
    RandomState::new().hash_one(()) % MODULUS
}

/// The next run's seed, so that `--seed` decides every run until the program is closed.
pub fn after(seed: u64) -> u64 {
    (seed % MODULUS).max(1) * MULTIPLIER % MODULUS
}
