//! The master's question and its numbered choices.

use game_engine::motion::leap;
use rpg_master::{Master, NumberedChoice};

use crate::window::view::{line, prelude::*};

const ROWS: usize = 5;
const PROMPT_HEIGHT: i32 = LINE + 2;
const MENU_MARK: &str = "▶";

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, master: &Master, mut room: Rect) {
    let mut heading = room.cut_top(PROMPT_HEIGHT);
    if game.session.is_waiting() {
        return thinking(ui, game, room);
    }
    // One column leaves room for the help beside each choice.
    let columns = game.choices.len().div_ceil(ROWS);
    let cells = room.grid(columns, 1, 2).flat_map(|column| column.grid(1, ROWS, 0));
    for (index, (rect, choice)) in cells.zip(&game.choices).enumerate() {
        row(ui, game, rect, index, choice);
    }
    if game.log.has_more() {
        read_on(ui, game, &mut heading);
    }
    let prompt = text::printable(&master.prompt());
    let place = heading.cut_left((text::width(&prompt) + 4 * GAP).min(heading.width));
    ui.text(TextBox::new(place, prompt, BAMBOO).centered().abridged());
    ui.fill(heading.centered(heading.width, 1), BRONZE_DARK);
}

fn row(ui: &mut Ui<Action>, game: &Rpg, rect: Rect, index: usize, choice: &NumberedChoice) {
    let [label, help] = [&choice.label, &choice.help].map(|words| text::printable(words));
    let mut room = rect.inset_by(2, 0);
    let mut cap = room.cut_left(16);
    let mark = choice.opens_menu.then(|| room.cut_right(LINE));
    let spare = room.width - text::width(&label) - 4 * GAP;
    let is_all_shown = text::width(&help) <= spare;
    let spot = line::choice_spot(ui, game, rect, index);
    let spot = match is_all_shown {
        true => spot.self_explanatory(),
        false => spot.with_tooltip(with_line(label.clone(), Some(help.clone())).trim().into()),
    };
    let is_highlighted = ui.spot(spot.clone());
    art::choice_ground(ui, rect, WOOD, is_highlighted);
    if is_highlighted {
        ui.outline(rect, GOLD);
    }
    line::choice_cap(ui, &mut cap, &spot, index);
    // The help is left out if there is room for only a few letters of it.
    if is_all_shown || spare > rect.width / 2 {
        let place = room.cut_right(spare + GAP).left(spare);
        ui.text(TextBox::new(place, help, MIST).middle().flush_right().abridged());
    }
    ui.text(TextBox::new(room, label, PAPER).middle().shadowed(SHADOW).abridged());
    if let Some(mark) = mark {
        ui.text(TextBox::new(mark, MENU_MARK, BRONZE).centered());
    }
}

/// Says that the log goes on below. It takes its room from the right of `heading`.
fn read_on(ui: &mut Ui<Action>, game: &Rpg, heading: &mut Rect) {
    let label = game.words.get(UiKey::ReadOn);
    let rect = heading.cut_right(text::width(&label) + 4 * GAP);
    widgets::raised_panel(ui, rect, SEAL);
    ui.text(TextBox::new(rect, label, PAPER).centered());
    let spot = HotSpot::new(rect, Action::ReadOn);
    controls::choice(ui, spot, game.words.get(UiKey::ScrollHelp));
}

fn thinking(ui: &mut Ui<Action>, game: &Rpg, area: Rect) {
    let words = game.words;
    widgets::sunken_panel(ui, area);
    let mut room = area.inset(2 * GAP);
    let skip = room.cut_bottom(BUTTON_HEIGHT).centered(BUTTON_WIDTH, BUTTON_HEIGHT);
    let beat = if game.preferences.reduced_motion { 0.0 } else { game.clock.seconds() * 1.5 };
    let die = room.cut_top(2 * art::MARK + GAP).shifted(0, -pixels(5, leap(beat.fract())));
    ui.sprite(art::mark("die"), die, 2);
    ui.text(TextBox::new(room, words.get(UiKey::ModelThinking), BAMBOO).centered());
    let skip = HotSpot::new(skip, Action::StopWaiting);
    controls::button(ui, words, skip, UiKey::StopWaiting, UiKey::StopWaitingHelp);
}
