//! What nearly every page is written with.

pub(crate) use game_common::table;
pub(crate) use game_workbooks::pages::{
    cells::*,
    page::{Column::*, NOTHING, Page, Words},
};
pub(crate) use sanguopai_schema::Content;
pub(crate) use sheetbake::markdown::escape;

pub(crate) use crate::{LIVES, ORIGINS, Subject, money, pictures, skill, unlocked_by};
