//! What nearly every page is written with.

pub(crate) use game_common::table;
pub(crate) use game_workbooks::pages::{
    cells::*,
    page::{Column::*, NOTHING, Page},
};
pub(crate) use sheetbake::markdown::escape;
pub(crate) use survivors_schema::Content;

pub(crate) use crate::{
    Subject, effect, lines,
    pictures::{icon, still},
};
