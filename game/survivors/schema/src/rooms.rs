//! The boxes that names and descriptions must fit. A test holds them to what the screens draw.

use game_common::checks::rooms::{BoxedText, Room, boxed_with};

use crate::{Character, Content, Enemy, EnemyKind, HasEffect};

pub fn boxed_texts(content: &Content) -> Vec<BoxedText> {
    [
        boxed!(content.characters, name, Room::line(134)),
        boxed_with(content.characters, column_of!(Character, description), |row, _| {
            let has_talent = row.action.is_some() || row.effect().changes().next().is_some();
            Some((row.description, Room { width: 134, lines: if has_talent { 7 } else { 9 } }))
        }),
        boxed!(content.weapons, name, Room::line(119)),
        boxed!(content.weapons, description, Room { width: 186, lines: 4 }),
        boxed!(content.places, name, Room::line(173)),
        boxed!(content.places, description, Room { width: 186, lines: 3 }),
        boxed!(content.enemies, name, Room { width: 169, lines: 2 }),
        boxed_with(content.enemies, column_of!(Enemy, lore), |row, _| {
            // What a boss does takes a second line above its lore. The gallery has no obstacles.
            let lines = if row.kind.is_boss() { 5 } else { 6 };
            (row.kind != EnemyKind::Obstacle).then_some((row.lore, Room { width: 309, lines }))
        }),
        boxed!(content.cards, name, Room { width: 87, lines: 2 }),
        boxed!(content.relics, name, Room::line(126)),
        boxed!(content.quests, name, Room::line(126)),
        boxed!(content.achievements, name, Room::line(236)),
    ]
    .concat()
}
