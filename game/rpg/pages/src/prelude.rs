//! What nearly every page is written with.

pub(crate) use game_common::table;
pub(crate) use game_workbooks::pages::{
    cells::*,
    page::{Column::*, NOTHING, Page, Words},
};
pub(crate) use rpg_schema::Content;

pub(crate) use crate::{
    Subject,
    dice::{mean_from, roll},
    wording::{Effects, names, tally},
};
