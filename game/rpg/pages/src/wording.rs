//! The phrases that several pages use: names, and the effects of things.

use game_common::Localized;
use game_workbooks::pages::{
    cells::labelled,
    page::{NOTHING, Page},
};
use rpg_schema::{
    AbilityRow, Content, Dice, Item, Job, Monster, Npc, Place, Quest, SaveRow, Scenery, Shop,
    SkillRow, Spell, Status, StatusRow, Trait, Treasure,
};
use sheetbake_types::{Row, Table};

use super::dice::roll;

/// A row that other rows name by `Self::Cell`.
pub trait Named: Row {
    type Cell: Copy + PartialEq;

    fn cell(&self) -> Self::Cell;
    fn name(&self) -> Localized;
}

macro_rules! named {
    ($($row:ty $(=> $choice:ident)?),*) => {$(
        impl Named for $row {
            type Cell = named!(@cell $row $(, $choice)?);

            fn cell(&self) -> Self::Cell {
                self.id
            }

            fn name(&self) -> Localized {
                self.name
            }
        }
    )*};
    (@cell $row:ty) => { sheetbake_types::Id<$row> };
    (@cell $row:ty, $choice:ident) => { rpg_schema::$choice };
}

named!(Scenery, Item, Job, Monster, Npc, Place, Quest, Shop, Spell, Trait, Treasure);
named!(AbilityRow => Ability, SaveRow => SaveKind, SkillRow => Skill, StatusRow => Status);

/// The names of rows, in one cell. One that is repeated is counted: "Wolf ×3".
pub fn names<'a, T: Named<Cell: 'a>>(
    page: &Page,
    table: Table<T>,
    cells: impl IntoIterator<Item = &'a T::Cell>,
) -> String {
    let name = |(cell, count)| {
        let name = page.text(table.iter().find(|row| row.cell() == cell)?.name());
        Some(if count == 1 { name } else { format!("{name} ×{count}") })
    };
    let names = Vec::from_iter(tally(cells.into_iter().copied()).into_iter().filter_map(name));
    if names.is_empty() { NOTHING.into() } else { names.join(page.pick(("、", ", "))) }
}

/// Each distinct value and how often it comes, in the order of first appearance.
pub fn tally<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    counts
}

/// What spells and potions can both do.
pub struct Effects<'a> {
    pub damage: Option<Dice>,
    pub heals: Option<Dice>,
    pub grants: Option<Status>,
    pub cures: &'a [Status],
}

impl Effects<'_> {
    pub fn phrases(&self, page: &Page, content: &Content) -> Vec<String> {
        let phrases = [
            (("造成", "Deals"), roll(page, content, self.damage)),
            (("治療", "Heals"), roll(page, content, self.heals)),
            (("給予", "Grants"), names(page, content.statuses, &self.grants)),
            (("解除", "Cures"), names(page, content.statuses, self.cures)),
        ];
        phrases.into_iter().filter_map(|(label, text)| labelled(page, label, text)).collect()
    }
}
