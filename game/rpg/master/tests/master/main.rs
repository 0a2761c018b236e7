//! The master at play, on the real workbooks.

mod creation;
mod phrasings;
mod playing;
mod table;
