//! What the binary can do with a game, whatever its types.

use std::sync::LazyLock;

use clap::{Args, Command};
#[cfg(feature = "live-reload")]
use game_host::live;
use game_host::{Guest, Poster, Posters};
#[cfg(feature = "baked")]
use {crate::baked, game_host::showcase::Showcase, game_tables::Baked};

use crate::games::GAMES;

pub struct Listing {
    /// What `--game` calls it.
    pub name: &'static str,
    pub about: &'static str,
    poster: Option<Poster>,
    pub add_flags: fn(Command) -> Command,
    #[cfg(feature = "baked")]
    pub baked: baked::Tasks,
    #[cfg(feature = "live-reload")]
    pub open_live: live::Open,
    #[cfg(feature = "live-reload")]
    pub print_overflows: live::PrintOverflows,
    #[cfg(feature = "live-reload")]
    pub saves: live::SaveKind,
}

// A bound cannot depend on a feature, so each feature's bounds have a trait of their own.
cfg_select! {
    feature = "baked" => {
        pub trait Shipped: Showcase<Content: Baked> {}
        impl<G: Showcase<Content: Baked>> Shipped for G {}
    }
    _ => {
        pub trait Shipped {}
        impl<G> Shipped for G {}
    }
}

#[cfg(not(feature = "live-reload"))]
use game_host::Guest as Reloaded;
#[cfg(feature = "live-reload")]
use live::Reload as Reloaded;

impl Listing {
    pub const fn of<G: Guest + Shipped + Reloaded>() -> Self {
        Self {
            name: G::NAME,
            about: G::ABOUT,
            poster: G::POSTER,
            add_flags: G::Flags::augment_args,
            #[cfg(feature = "baked")]
            baked: baked::Tasks::of::<G>(),
            #[cfg(feature = "live-reload")]
            open_live: live::open::<G>,
            #[cfg(feature = "live-reload")]
            print_overflows: live::print_overflows::<G>,
            #[cfg(feature = "live-reload")]
            saves: live::SaveKind::of::<G>(),
        }
    }

    /// The first game stands in for a name that none has.
    pub fn named(name: &str) -> &'static Self {
        GAMES.iter().find(|game| game.name.eq_ignore_ascii_case(name)).unwrap_or(&GAMES[0])
    }
}

pub fn posters() -> Posters {
    static POSTERS: LazyLock<Vec<(&str, Poster)>> =
        LazyLock::new(|| GAMES.iter().filter_map(|game| Some((game.name, game.poster?))).collect());
    &POSTERS
}
