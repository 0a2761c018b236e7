//! Which sheet of which file holds a table.

mod folder;
mod sheet;
mod unread;

pub(crate) use folder::{ContentFolder, Source};
pub(crate) use sheet::{fitting_sheet, named_sheet, namesakes, place_of};
pub(crate) use unread::Unread;
