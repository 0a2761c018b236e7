//! The master at play, on the frozen tables.

mod creation;
mod everyday;
mod labelled;
mod languages;
mod phrasings;
mod playing;
mod support;
