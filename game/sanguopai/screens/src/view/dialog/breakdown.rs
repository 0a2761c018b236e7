//! Every source of a hand's damage, with the damage as it climbs.

use crate::view::{prelude::*, run::breakdown};

const FEWEST_COLUMNS: usize = 2;
const MOST_COLUMNS: usize = 3;
const ROWS: usize = 16;
const RUNNING_WIDTH: i32 = 52;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let (words, score) = (scene.words, &scene.animation.score);
    let chips = breakdown::chips(scene);
    let columns = chips.len().div_ceil(ROWS).clamp(FEWEST_COLUMNS, MOST_COLUMNS);
    let rows = chips.len().div_ceil(columns).max(chips.len().min(ROWS / 2)).min(ROWS);
    let height = 110 + rows as i32 * (LINE + 1);
    let mut page =
        Page::dialog(ui, 620, height).headed(ui, words.get(UiKey::Breakdown)).closable(ui, words);
    let pager = Pager { list: Paged::Breakdown, items: chips.len(), per_page: columns * ROWS };
    let shown = scene.context.paged(ui, pager, page.place(PAGER_WIDTH));
    if let Some(it) = score.breakdown() {
        let sum = format!("{} = {}", breakdown::formula(scene, it), words.number(it.damage));
        ui.text(TextBox::new(page.buttons, sum, GOLD).centered());
    }
    let mut room = widgets::scroll(ui, page.body);
    ui.text(TextBox::new(room.cut_top(LINE + 2 * GAP), breakdown::base(scene), INK));
    let columns = room.grid(columns, 1, 3 * GAP);
    let lines = columns.flat_map(|column| {
        (0..rows as i32).map(move |row| (row, column.top(LINE + 1).shifted(0, row * (LINE + 1))))
    });
    for ((row, mut line), chip) in lines.zip(&chips[shown]) {
        if row % 2 == 0 {
            ui.fill(line, BAMBOO.with_opacity(140));
        }
        let running = chip.running.map(|damage| words.number(damage)).unwrap_or_default();
        ui.text(TextBox::new(line.cut_right(RUNNING_WIDTH), running, INK).middle().flush_right());
        let gain = line.cut_right(text::width(&chip.gain) + GAP);
        ui.text(TextBox::new(gain, &chip.gain, chip.color).middle().flush_right());
        ui.text(TextBox::new(line, chip.name, WOOD).middle().abridged());
    }
}
