//! The phrases that several pages use: names, dice and the effects of things.

use sanguopai_schema::{
    Localized, format_number,
    rpg::{
        AbilityRow, Content, Dice, Item, Job, Monster, Npc, Place, Quest, SaveRow, Shop, SkillRow,
        Spell, Status, StatusRow, Trait, Treasure,
    },
};
use sheetbake_types::{Row, Table};

use crate::designer_tables::page::{NOTHING, Page, Words};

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
    (@cell $row:ty, $choice:ident) => { sanguopai_schema::rpg::$choice };
}

named!(Item, Job, Monster, Npc, Place, Quest, Shop, Spell, Trait, Treasure);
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

/// "Cures: Poisoned", unless there is nothing to label.
pub fn labelled(page: &Page, label: Words, text: String) -> Option<String> {
    (text != NOTHING).then(|| format!("{}{}{text}", page.pick(label), page.pick(("：", ": "))))
}

/// The words of each flag that is set.
pub fn flags(page: &Page, flags: &[(bool, Words)]) -> Vec<String> {
    flags.iter().filter(|flag| flag.0).map(|flag| page.pick(flag.1).into()).collect()
}

/// The mean of a roll in which anything lower counts as `least`.
pub fn mean_from(least: i32, dice: Dice) -> f64 {
    // The odds of each sum of the dice less their number, as far as such a sum falls short.
    let mut odds = vec![0.0; usize::try_from(least - dice.min()).unwrap_or(0)];
    let Some(lowest) = odds.first_mut() else { return dice.mean() };
    *lowest = 1.0;
    let sides = dice.sides as usize;
    for _ in 0..dice.count {
        let mut window = 0.0;
        let next = |sum: usize| {
            window += odds[sum] - sum.checked_sub(sides).map_or(0.0, |gone| odds[gone]);
            window / f64::from(dice.sides)
        };
        odds = (0..odds.len()).map(next).collect();
    }
    let made_up = odds.iter().rev().zip(1..).map(|(odds, short)| odds * f64::from(short));
    dice.mean() + made_up.sum::<f64>()
}

pub fn decimal(value: f64) -> String {
    format_number((value * 100.0).round() / 100.0)
}

pub fn signed(value: i32) -> String {
    if value == 0 { NOTHING.into() } else { format!("{value:+}") }
}

/// Dice with their mean and their status: "1d8 (4.5) + Poisoned".
pub fn roll(page: &Page, content: &Content, dice: Option<Dice>) -> String {
    let Some(dice) = dice else { return NOTHING.into() };
    let figure = match (dice.max(), dice.count) {
        (..=0, _) => None,
        (fixed, 0) => Some(fixed.to_string()),
        _ => Some(format!("{} ({})", Dice { status: None, ..dice }, decimal(mean_from(0, dice)))),
    };
    let status = dice.status.map(|status| names(page, content.statuses, &[status]));
    Vec::from_iter(figure.into_iter().chain(status)).join(" + ")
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
