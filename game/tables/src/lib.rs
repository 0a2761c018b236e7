//! The content of the workbooks as `static` tables, so that the game parses nothing at start-up.
//!
//! `cargo xtask content` writes `data/` and `schemas/`, and the build script bakes them. If the
//! generated code does not compile, a row struct has changed: run that command.

macro_rules! baked {
    ($($game:ident as $name:ident),*) => {$(
        mod $game {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($game), ".rs"));
        }
        pub use $game::CONTENT as $name;
    )*};
}

baked!(common as COMMON, rpg as RPG, sanguopai as SANGUOPAI, survivors as SURVIVORS);
