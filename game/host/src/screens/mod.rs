//! Words and parts of screens that every game uses.

mod clock;
pub mod controls;
pub mod date;
pub mod page;
pub mod paging;
pub mod prelude;
pub mod slots;
pub mod title;
pub mod toast;
mod words;

pub use game_common::{Key, UiKey as CommonKey};

pub use self::{
    clock::Clock,
    words::{Words, with_line},
};

pub const GAP: i32 = 3;
