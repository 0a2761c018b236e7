//! The build beside the wares, and what a purchase would do to it.

use survivors_rules::{Run, Source};
use survivors_schema::Stat;

use crate::view::{
    parts::{figures, held},
    prelude::*,
};

/// Those that are always listed, the most wanted first. The menu has the rest.
const FIGURES: [Stat; 8] = [
    Stat::Attack,
    Stat::Cooldown,
    Stat::Damage,
    Stat::Critical,
    Stat::Projectiles,
    Stat::Range,
    Stat::Speed,
    Stat::Shield,
];

pub fn draw(ui: &mut Ui<Action>, words: Words, rect: Rect, run: &Run, ware: Option<Source>) {
    let mut room = widgets::board(ui, rect);
    ui.fill(room, INK);
    held::hero(ui, words, &mut room, run);
    let after = ware.map_or(*run.stats(), |ware| run.stats_with(ware));
    let differences = figures::differences(words, run.weapon().pattern, run.stats(), &after);
    let changed = |stat| differences.iter().find(|it| it.stat == stat);

    // A stat that is not listed borrows the lowest line that would stay the same.
    let mut listed = FIGURES;
    let unlisted = differences.iter().filter_map(|it| it.stat).filter(|it| !FIGURES.contains(it));
    let unchanged = listed.iter_mut().rev().filter(|stat| changed(Some(**stat)).is_none());
    unchanged.zip(unlisted).for_each(|(line, stat)| *line = stat);

    let mut list = room.cut_top((1 + FIGURES.len() as i32) * LINE + GAP).inset_by(1, 0);
    ui.note(list.top(LINE), words.get(UiKey::DpsHelp));
    for stat in [None].into_iter().chain(listed.map(Some)) {
        match (changed(stat), stat) {
            (Some(it), _) => {
                ui.fill(list.top(LINE).inset_by(-1, 0), SHEEN.with_opacity(24));
                figures::row(ui, &mut list, &it.label, it.figures.clone(), it.ink);
            }
            (None, Some(stat)) => figures::stat(ui, words, &mut list, run.stats(), stat),
            (None, None) => {
                figures::row(ui, &mut list, &words.get(UiKey::Dps), words.dps(run.dps()), GOLD);
            }
        }
    }
    held::enchantments(ui, words, &mut room, run);
    held::in_brief(ui, words, room, run);
}
