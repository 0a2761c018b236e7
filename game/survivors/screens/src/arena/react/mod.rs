//! What each event of the rules looks like, sounds like and says.

mod sounds;
mod visuals;
mod words;
