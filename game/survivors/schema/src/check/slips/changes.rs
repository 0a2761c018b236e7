//! The value of a change, held against what its stat makes of it.

use super::{super::effects::VALUES, *};

pub(super) fn check(content: &Content) -> Vec<Finding> {
    [
        effects(content, content.characters, |row| Holder { character: Some(row.id), ..ANYONE }),
        effects(content, content.weapons, |row| Holder { weapon: Some(row.id), ..ANYONE }),
        effects(content, content.evolutions, |row| Holder { weapon: Some(row.weapon), ..ANYONE }),
        effects(content, content.cards, |row| Holder {
            weapon: row.weapon,
            levels: row.levels,
            ..ANYONE
        }),
        effects(content, content.relics, |row| Holder { character: row.character, ..ANYONE }),
        effects(content, content.quests, |_| ANYONE),
        effects(content, content.objects, |_| ANYONE),
        effects(content, content.pickups, |_| ANYONE),
        effects(content, content.gambles, |_| ANYONE),
    ]
    .concat()
}

/// Who can have a row's effect, and how many times over.
#[derive(Clone, Copy)]
struct Holder {
    character: Option<Id<Character>>,
    weapon: Option<Id<Weapon>>,
    levels: u32,
}

const ANYONE: Holder = Holder { character: None, weapon: None, levels: 1 };

impl Holder {
    /// The most of a stat that any of them starts with.
    fn best(self, content: &Content, stat: Stat) -> Option<f32> {
        let settings = content.settings.first()?;
        let weapons = content.weapons.iter().filter(|weapon| {
            self.weapon.is_none_or(|id| id == weapon.id)
                && self.character.is_none_or(|id| id == weapon.character)
        });
        let start = |weapon: &Weapon| {
            let own =
                weapon.effect().changes().filter(|it| (it.stat, it.how) == (stat, Operation::Add));
            let base = stat.base(content.characters.get(weapon.character), weapon, settings);
            base + own.map(|change| change.value.max(0.0)).sum::<f32>()
        };
        weapons.map(start).reduce(f32::max)
    }
}

fn effects<T: Row + HasEffect>(
    content: &Content,
    table: Table<T>,
    holder: fn(&T) -> Holder,
) -> Vec<Finding> {
    each_cell(table, |row| {
        let (effect, holder) = (row.effect(), holder(row));
        let times = holder.levels * effect.stacks.unwrap_or(1);
        let doubts = effect.changes.map(|it| judge(it?, holder.best(content, it?.stat)?, times));
        VALUES.into_iter().zip(doubts).chain([(column_of!(effect.chance), chance(effect.chance))])
    })
}

/// `best` is the stat before the change, which applies up to `times` times.
fn judge(change: Change, best: f32, times: u32) -> Option<Doubt> {
    let Change { stat, how, value } = change;
    let StatProperties { unit, playable: (_, most), .. } = stat.properties();
    let (key, label, percent) = (stat.key(), stat.label(), typed(f64::from(value) * 100.0));
    let is_small = value != 0.0 && value.abs() < 1.0;
    let is_tiny = match unit {
        Unit::Count => value.fract() != 0.0,
        Unit::Plain | Unit::Degrees => is_small && best >= 5.0,
        Unit::Share | Unit::Seconds | Unit::PerMinute => false,
    };
    // A change seldom triples what every run depends on, or takes all of it.
    let too_large = match how {
        Operation::Add | Operation::Percent if is_vital(stat) && value < 0.0 => 1.0,
        Operation::Add | Operation::Percent if is_vital(stat) => 2.0,
        Operation::Add | Operation::Percent | Operation::Fix => 5.0,
    };
    let astray = match how {
        Operation::Add | Operation::Percent if value == 0.0 => doubt!(
            true,
            NoEffect,
            ("a change of 0 leaves {key} as it is", "變化量是 0，「{label}」不會改變"),
            ("type a value, or clear the change", "請填上數值，或清空這項變化"),
        ),
        Operation::Percent => share(value, too_large).or_else(|| too_little(change, best, times)),
        Operation::Add | Operation::Fix if unit == Unit::Share => {
            share(value, if most <= 1.0 { 1.01 } else { too_large })
        }
        Operation::Add | Operation::Fix => doubt!(
            is_tiny,
            StrayFraction,
            (
                "{key} starts at {best}, and this is {value} and not a share, so it is rounded away or not felt",
                "「{label}」原本是 {best}，這一格是 {value} 而不是比例，所以會被捨去或感覺不到"
            ),
            (
                "for {percent}%, choose percent as the way that it applies; or type a whole number",
                "若要 {percent}%，請把「方式」改成「百分比」；否則請填整數"
            ),
        ),
    };
    let left = match how {
        Operation::Add => best + value,
        Operation::Percent => best,
        Operation::Fix => value,
    };
    astray.or(doubt!(
        is_vital(stat) && left <= 0.0,
        TakesAll,
        (
            "this leaves nothing of {key}, which starts at {best} at best",
            "「{label}」原本最多是 {best}，這一格會讓它一點也不剩"
        ),
        (
            "to take a tenth, choose percent and type -10%",
            "若要減一成，請把「方式」改成「百分比」並填 -10%"
        ),
    ))
}

/// Without these, nobody can play.
fn is_vital(stat: Stat) -> bool {
    use Stat::*;
    [Health, Damage, Attack, Speed, Range, Projectiles, Cooldown].contains(&stat)
}

/// A share of nothing, or of a count so small that it never comes to one more.
fn too_little(Change { stat, value, .. }: Change, best: f32, times: u32) -> Option<Doubt> {
    let (key, label, percent) = (stat.key(), stat.label(), typed(f64::from(value) * 100.0));
    let gain = best * value * times as f32;
    let of_nothing = doubt!(
        best == 0.0,
        NoEffect,
        (
            "{key} starts at 0, and {percent}% of 0 is nothing",
            "「{label}」原本是 0，0 的 {percent}% 還是 0"
        ),
        (
            "to give some, choose add as the way that it applies",
            "若要給予這項屬性，請把「方式」改成「加減」"
        ),
    );
    of_nothing.or(doubt!(
        stat.properties().unit == Unit::Count && gain > 0.0 && gain < 0.999,
        StrayFraction,
        (
            "{key} is a whole number, and {percent}% of {best} is rounded away",
            "「{label}」是整數，{best} 的 {percent}% 會被捨去"
        ),
        ("for one more, choose add and type 1", "若要多 1，請把「方式」改成「加減」並填 1"),
    ))
}
