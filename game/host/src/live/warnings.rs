//! What is doubtful in the workbooks and the pictures. None of it stops the game.

use std::mem;

use super::Fault;

/// For how long a new warning is spelt out.
const NEWS_SECONDS: f32 = 8.0;

#[derive(Default)]
pub struct Warnings {
    of_workbooks: Vec<Fault>,
    of_pictures: Vec<Fault>,
    /// Both kinds, starting with those that the latest save brought.
    all: Vec<Fault>,
    news_left: f32,
}

impl Warnings {
    pub fn set_of_workbooks(&mut self, warnings: Vec<Fault>) {
        self.of_workbooks = warnings;
        self.gather();
    }

    pub fn set_of_pictures(&mut self, warnings: Vec<Fault>) {
        self.of_pictures = warnings;
        self.gather();
    }

    fn gather(&mut self) {
        let earlier = mem::take(&mut self.all);
        let place = |warning: &Fault| earlier.iter().position(|it| warning.repeats(it));
        self.all = [&self.of_pictures[..], &self.of_workbooks].concat();
        self.all.sort_by_cached_key(place);
        self.news_left = match self.all.first().map(place) {
            Some(None) => NEWS_SECONDS,
            Some(Some(0)) => self.news_left,
            _ => 0.0,
        };
    }

    pub fn all(&self) -> &[Fault] {
        &self.all
    }

    /// The first of the latest save's warnings, for a while.
    pub fn news(&self) -> Option<&Fault> {
        self.all.first().filter(|_| self.news_left > 0.0)
    }

    pub fn dismiss_news(&mut self) {
        self.news_left = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.news_left = (self.news_left - seconds).max(0.0);
    }
}
