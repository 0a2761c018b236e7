//! Shares runs out among threads, so that no result depends on how many there are.

use std::{
    num::NonZeroUsize,
    panic::resume_unwind,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The seed of one run of a batch. Batches with neighbouring seeds share no runs.
pub fn run_seed(batch: u64, run: usize) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    batch.wrapping_mul(GOLDEN_RATIO).wrapping_add(run as u64)
}

/// Threads that share out numbered jobs.
#[derive(Clone)]
pub struct Workers {
    pub threads: NonZeroUsize,
    /// Moves on by one for each job.
    pub progress: ProgressBar,
    first_job: usize,
}

impl Workers {
    /// They show their progress through `jobs` on a terminal, until they are dropped.
    pub fn with_progress(threads: NonZeroUsize, jobs: usize) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = ProgressBar::new(jobs as u64).with_style(style);
        Self { threads, progress: progress.with_finish(ProgressFinish::AndClear), first_job: 0 }
    }

    /// Workers whose jobs are numbered from here. Several small batches then have seeds of their
    /// own, and go round a game's characters and places as one large batch would.
    pub(crate) fn starting_at(&self, first_job: usize) -> Self {
        Self { first_job, ..self.clone() }
    }

    /// The results of so many jobs, in order. Each thread calls `prepare` once, and keeps
    /// what it gives for all its jobs, so that a bot's caches are filled only once.
    /// The error is that of the first job that has one.
    pub fn map<State, T: Send, E: Send + Clone>(
        &self,
        jobs: usize,
        prepare: impl Fn() -> Result<State, E> + Sync,
        work: impl Fn(&mut State, usize) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let next = AtomicUsize::new(0);
        let worker = || {
            let (mut state, mut done) = (prepare(), Vec::new());
            loop {
                let job = next.fetch_add(1, Ordering::Relaxed);
                if job >= jobs {
                    return done;
                }
                let state = state.as_mut().map_err(|error| error.clone());
                done.push((job, state.and_then(|state| work(state, self.first_job + job))));
                self.progress.inc(1);
            }
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let threads =
                Vec::from_iter((0..self.threads.get().min(jobs)).map(|_| scope.spawn(worker)));
            let joined = threads.into_iter().map(|thread| thread.join());
            joined.flat_map(|it| it.unwrap_or_else(|panic| resume_unwind(panic))).collect()
        });
        results.sort_unstable_by_key(|&(job, _)| job);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
