//! The boxes that names and descriptions must fit. A test holds them to what the screens draw.
//!
//! What the dungeon master tells scrolls, and so has room for anything.

use game_common::checks::rooms::{BoxedText, Room, boxed_with};

use crate::{Content, Item};

pub fn boxed_texts(content: &Content) -> Vec<BoxedText> {
    [
        boxed!(content.places, name, Room { width: 78, lines: 2 }),
        boxed!(content.quests, name, Room::line(180)),
        boxed!(content.quests, description, Room { width: 373, lines: 16 }),
        boxed_with(content.items, column_of!(Item, description), |row, _| {
            Some((row.description, Room { width: 202, lines: 14 - figures(row) }))
        }),
    ]
    .concat()
}

/// Each takes a line above the item's description.
fn figures(item: &Item) -> usize {
    let dice = [item.damage, item.heals, item.mana].map(|dice| dice.is_some());
    let numbers = [item.hit != 0, item.armour != 0, item.burden() > 0.0, item.price > 0.0];
    dice.into_iter().chain(numbers).filter(|&is_shown| is_shown).count()
}
