//! Things that happen in turn, and things that last a while.

use std::collections::VecDeque;

/// The steps of an animation that are still to come, each with the pause that follows it.
pub struct Timeline<B> {
    beats: VecDeque<(B, f32)>,
    pause: f32,
}

impl<B> Timeline<B> {
    pub fn new(beats: impl IntoIterator<Item = (B, f32)>) -> Self {
        Self { beats: beats.into_iter().collect(), pause: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.pause -= seconds;
    }

    /// A long frame makes several beats due.
    pub fn next_due(&mut self) -> Option<(B, f32)> {
        let (beat, pause) = (self.pause <= 0.0).then(|| self.beats.pop_front())??;
        self.pause += pause;
        Some((beat, pause))
    }

    pub fn is_over(&self) -> bool {
        self.beats.is_empty()
    }

    /// Ends it, and gives the beats that never came.
    pub fn cut_short(&mut self) -> impl Iterator<Item = B> {
        self.beats.drain(..).map(|(beat, _)| beat)
    }
}

struct Running<E> {
    effect: E,
    age: f32,
    life: f32,
}

/// Effects that each end when their time is up.
pub struct Effects<E> {
    running: Vec<Running<E>>,
    most: usize,
}

impl<E> Effects<E> {
    /// When there are more than `most`, the oldest ends early.
    pub fn at_most(most: usize) -> Self {
        Self { running: Vec::new(), most }
    }

    pub fn start(&mut self, effect: E, life: f32) {
        self.running.push(Running { effect, age: 0.0, life });
        self.running.drain(..self.running.len().saturating_sub(self.most));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.running.retain_mut(|it| {
            it.age += seconds;
            it.age < it.life
        });
    }

    pub fn len(&self) -> usize {
        self.running.len()
    }

    pub fn retain(&mut self, is_kept: impl Fn(&E) -> bool) {
        self.running.retain(|it| is_kept(&it.effect));
    }

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// From the oldest on, each with its progress from 0 to 1.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&E, f32)> {
        self.running.iter().map(|it| (&it.effect, it.age / it.life))
    }

    /// The progress of the latest such effect, or 1 if there is none.
    pub fn progress(&self, wanted: &E) -> f32
    where
        E: PartialEq,
    {
        let latest = self.running.iter().rfind(|it| it.effect == *wanted);
        latest.map_or(1.0, |it| it.age / it.life)
    }
}
