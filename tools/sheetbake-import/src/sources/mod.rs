//! Which sheets of which files hold a table.

mod folder;
mod listed;
mod sheet;
mod unread;

pub(crate) use folder::{ContentFolder, File};
pub(crate) use listed::{entries_for, listed_sheets};
pub(crate) use sheet::{fitting_sheet, named_sheet, namesakes, place_of};
pub(crate) use unread::Unread;
