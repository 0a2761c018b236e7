//! What a game adds to its rows in the catalogue.

use game_common::{Image, Lang};
use sheetbake_types::{Row, Table};

use super::page::Words;
use crate::Gallery;

pub struct Catalogued<C> {
    /// The game's name.
    pub title: Words<'static>,
    /// What rows say on their cards.
    pub cards: fn(&C, Lang) -> Vec<OfRow<String>>,
    /// The pictures that the game composes. Any other row shows those that its cells name.
    pub portraits: fn(&C, &Gallery) -> Vec<OfRow<Image>>,
}

pub struct OfRow<T> {
    pub table: &'static str,
    pub position: usize,
    pub value: T,
}

pub fn each<R: Row, T>(table: Table<R>, of: impl Fn(&R) -> T) -> Vec<OfRow<T>> {
    let own = |(position, row)| OfRow { table: R::TABLE, position, value: of(row) };
    table.iter().enumerate().map(own).collect()
}
