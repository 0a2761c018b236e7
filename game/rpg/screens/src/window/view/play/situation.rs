//! What matters now: the foes in a fight, and otherwise the next step of each quest.

use rpg_rules::{Adventure, Foe};

use super::hero;
use crate::window::view::{dialog::journal, prelude::*};

const BAR_WIDTH: i32 = 50;

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, area: Rect) {
    widgets::sunken_panel(ui, area);
    let (mut room, foes) = (area.inset(GAP + 1), adventure.foes());
    if foes.is_empty() {
        return steps(ui, game.words, adventure, room);
    }
    let height = (room.height / foes.len() as i32).clamp(LINE, LINE + 2);
    for foe in foes.iter().take((room.height / height) as usize) {
        foe_row(ui, game.words, foe, room.cut_top(height));
    }
    room.cut_top(GAP);
    let about = foes.first().map_or("", |foe| game.words.pick(foe.tag.monster.description));
    if text::height(about, room.width) <= room.height {
        ui.text(TextBox::new(room, about, MIST));
    }
}

fn foe_row(ui: &mut Ui<Action>, words: Words, foe: &Foe, mut row: Rect) {
    let (monster, name) = (foe.tag.monster, words.foe(foe.tag));
    let facts = words.fill(UiKey::FoeFacts, &[&monster.level, &monster.ac]);
    let mut lines = vec![name.clone(), facts, words.pick(monster.description).into()];
    lines.extend(foe.effects.iter().map(|&effect| words.effect_name(effect).into()));
    ui.note(row, lines.join("\n"));
    let bar = row.cut_right(BAR_WIDTH).centered(BAR_WIDTH, LINE);
    hero::bar(ui, words, bar, (foe.health, foe.max_health), SEAL);
    if let Some(&effect) = foe.effects.first() {
        let status = words.effect_name(effect);
        let place = row.cut_right((text::width(status) + 2 * GAP).min(row.width / 2));
        ui.text(TextBox::new(place, status, SKY).centered().abridged());
    }
    ui.text(TextBox::new(row, name, PAPER).middle().abridged());
}

fn steps(ui: &mut Ui<Action>, words: Words, adventure: &Adventure, mut room: Rect) {
    let quests = journal::in_order(adventure).into_iter();
    let tasks = Vec::from_iter(quests.filter_map(|it| Some((it.quest, words.next_step(it)?))));
    if tasks.is_empty() {
        ui.text(TextBox::new(room, words.get(UiKey::NoGoal), MIST).centered());
    }
    for (at, (quest, task)) in tasks.into_iter().enumerate() {
        let height = LINE + text::height(&task, room.width);
        // The first is shown even if it must be cut short.
        if at > 0 && height > room.height {
            break;
        }
        let mut block = room.cut_top(height.min(room.height));
        room.cut_top(GAP);
        art::caption(ui, &mut block.cut_top(LINE), "quest", words.pick(quest.name).into(), GOLD);
        ui.text(TextBox::new(block, task, BAMBOO).abridged());
    }
}
