//! Shares runs out among threads, so that no result depends on how many there are.

use std::{
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use indicatif::ProgressBar;

/// The seed of one run of a batch. Batches with neighbouring seeds share no runs.
pub fn run_seed(batch: u64, run: usize) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    batch.wrapping_mul(GOLDEN_RATIO).wrapping_add(run as u64)
}

/// Threads that share out numbered jobs.
pub struct Workers {
    pub threads: NonZeroUsize,
    /// Moves on by one for each job.
    pub progress: ProgressBar,
}

impl Workers {
    /// Workers that show no progress.
    pub fn quiet(threads: NonZeroUsize) -> Self {
        Self { threads, progress: ProgressBar::hidden() }
    }

    /// The results of jobs `0..jobs`, in order. Each thread gets its own kit from `equip`.
    pub fn map<Kit, T: Send>(
        &self,
        jobs: usize,
        equip: impl Fn() -> Kit + Sync,
        work: impl Fn(&mut Kit, usize) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let worker = || {
            let (mut kit, mut done) = (equip(), Vec::new());
            loop {
                let job = next.fetch_add(1, Ordering::Relaxed);
                if job >= jobs {
                    return done;
                }
                done.push((job, work(&mut kit, job)));
                self.progress.inc(1);
            }
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let threads =
                Vec::from_iter((0..self.threads.get().min(jobs)).map(|_| scope.spawn(worker)));
            threads
                .into_iter()
                .flat_map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .collect()
        });
        results.sort_unstable_by_key(|&(job, _)| job);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
