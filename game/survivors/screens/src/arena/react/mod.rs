//! What each event of the rules looks like, sounds like and says.

mod sights;
mod sounds;
mod words;
