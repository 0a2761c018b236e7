//! The folders of workbooks, and what each command does with one.

use game_common::{Authored, Lang, Languages};
pub use game_workbooks::SCHEMAS;
use game_workbooks::{cache::Generate, pages::Pages, thorough::Faults};
use sheetbake::Report;

/// A folder of workbooks, from its pages if it has any.
macro_rules! game {
    ($pages:expr) => {
        Game::of(
            $pages,
            |gallery, report| game_workbooks::generate($pages, gallery, report),
            #[cfg(feature = "full")]
            |catalogue, sources, report| crate::catalogue::add($pages, catalogue, sources, report),
        )
    };
}

/// Each game of the list, and then what they all share.
macro_rules! games {
    ($({ pages: $pages:ident, $($rest:tt)* })*) => {
        pub const GAMES: [Game; [$(stringify!($pages)),*].len() + 1] =
            [$(game!(Some(&$pages::PAGES)),)* game!(None::<&Pages<game_common::Content>>)];
    };
}
crate::game_list::with_games!(games);

#[derive(Clone, Copy)]
pub struct Game {
    pub name: &'static str,
    pub generate: Generate,
    pub report_faults: fn(&mut Faults, &mut Report),
    pub untranslated: fn(Languages, Lang, Option<&str>, &mut Report),
    #[cfg(feature = "full")]
    pub editing: crate::edit::Editing,
    #[cfg(feature = "full")]
    pub add_to_catalogue: crate::catalogue::Add,
}

impl Game {
    const fn of<C: Authored>(
        _pages: Option<&Pages<C>>,
        generate: Generate,
        #[cfg(feature = "full")] add_to_catalogue: crate::catalogue::Add,
    ) -> Self {
        Self {
            name: C::NAME,
            generate,
            report_faults: Faults::report_cells::<C>,
            untranslated: game_workbooks::languages::untranslated::<C>,
            #[cfg(feature = "full")]
            editing: crate::edit::Editing::of(_pages),
            #[cfg(feature = "full")]
            add_to_catalogue,
        }
    }
}
