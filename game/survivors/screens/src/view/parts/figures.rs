//! Stats, a line each.

use game_common::Choice;
use survivors_schema::{Better, Pattern, Stat, Stats};

use crate::view::prelude::*;

/// A label and its figure, taken from the top of `room` if that has a line left.
pub fn row(ui: &mut Ui<Action>, room: &mut Rect, label: &str, figure: String, ink: Color) {
    if room.height < LINE {
        return;
    }
    let mut line = room.cut_top(LINE);
    let place = line.cut_right(text::width(&figure).min(line.width));
    ui.text(TextBox::new(place, figure, ink).abridged());
    if line.width > LINE {
        ui.text(TextBox::new(line.left(line.width - GAP), label, MIST).abridged());
    }
}

pub fn stat(ui: &mut Ui<Action>, words: Words, room: &mut Rect, stats: &Stats, stat: Stat) {
    let wording = words.wording();
    row(ui, room, wording.stat_name(stat), wording.stat_value(stat, stats[stat]), PAPER);
}

/// The stats that mean something to this build.
pub fn relevant(stats: &Stats, pattern: Pattern) -> impl Iterator<Item = Stat> {
    Stat::ALL.iter().copied().filter(move |&stat| {
        let is_of_dashes = matches!(stat, Stat::DashDistance | Stat::DashCooldown);
        if is_of_dashes {
            stats[Stat::Dashes] > 0.0
        } else {
            stats[stat] != 0.0 && pattern.uses(stat)
        }
    })
}

/// What a purchase does to one figure.
pub struct Difference {
    /// `None` for DPS.
    pub stat: Option<Stat>,
    pub label: String,
    pub figures: String,
    pub ink: Color,
}

/// DPS first. What would read the same afterwards is left out.
pub fn differences(words: Words, pattern: Pattern, old: &Stats, new: &Stats) -> Vec<Difference> {
    let stats = Stat::ALL.iter().copied().filter(|&stat| pattern.uses(stat)).map(Some);
    let compare = |stat: Option<Stat>| {
        let values = [old, new].map(|it| stat.map_or(it.dps(pattern), |stat| it[stat]));
        if values[0] == values[1] {
            return None;
        }
        let wording = words.wording();
        let [before, after] = values.map(|value| match stat {
            Some(stat) => wording.stat_value(stat, value),
            None => words.dps(value),
        });
        let has_grown = values[1] > values[0];
        let ink = match (stat.map_or(Better::More, |it| it.properties().better), has_grown) {
            (Better::Either, _) => GOLD,
            (Better::More, true) | (Better::Less, false) => JADE_LIGHT,
            (Better::More, false) | (Better::Less, true) => FLAME,
        };
        (before != after).then(|| Difference {
            stat,
            label: stat.map_or(words.get(UiKey::Dps), |stat| wording.stat_name(stat).into()),
            figures: words.fill(UiKey::StatChange, &[&before, &after]),
            ink,
        })
    };
    [None].into_iter().chain(stats).filter_map(compare).collect()
}
