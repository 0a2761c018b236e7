//! Who the enemy is and how they draw.

use sanguopai_schema::sanguopai::{Enemy, UiKey};

use super::{
    Scene,
    banner::{self, ENEMY_COLOR},
    layout::{GAP, RIGHT_PANEL},
};
use crate::{
    blackjack::{
        Action, Subject,
        words::{Words, number},
    },
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const BANNER: (i32, i32) = (48, 54);
const FIELD_HEIGHT: i32 = LINE + 4;
const KEY: char = 'E';

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let (words, enemy) = (scene.words, scene.opponent());
    let heading = if scene.is_market() { UiKey::NextEnemy } else { UiKey::Enemy };
    let mut room = widgets::board(ui, RIGHT_PANEL);
    let portrait = room.cut_top(2 * LINE + BANNER.1 + 2 * GAP);
    identity(ui, words, portrait, enemy, heading);
    if scene.is_market() {
        let morale = words.fill(UiKey::Morale, &[&number(enemy.morale)]);
        field(ui, &mut room, morale, words.get(UiKey::MoraleHelp));
    }
    field(ui, &mut room, scene.threshold(), words.get(UiKey::ThresholdHelp));
    temperament(ui, words, room, enemy);
}

fn identity(ui: &mut Ui<Action>, words: Words, rect: Rect, enemy: &Enemy, heading: UiKey) {
    let mut room = rect;
    let top = room.cut_top(LINE + GAP).top(LINE);
    ui.text(TextBox::new(top, words.get(heading), MIST).centered());
    widgets::key_cap(ui, &mut { top }, Control::Shortcut(KEY));
    banner::draw(ui, room.cut_top(BANNER.1).centered(BANNER.0, BANNER.1), enemy.name, ENEMY_COLOR);
    ui.text(TextBox::new(room, words.pick(enemy.name), GOLD).centered().shadowed(INK).abridged());
    let attention = ui.spot(HotSpot::new(rect, Action::Inspect(Subject::Enemy)).on_key(KEY));
    widgets::halo(ui, rect.inset(-1), attention);
}

fn field(ui: &mut Ui<Action>, room: &mut Rect, label: String, help: String) {
    let rect = room.cut_top(FIELD_HEIGHT + GAP).shifted(0, GAP).top(FIELD_HEIGHT);
    widgets::well(ui, rect);
    ui.text(TextBox::new(rect, label, PAPER).centered().abridged());
    ui.note(rect, help);
}

fn temperament(ui: &mut Ui<Action>, words: Words, mut room: Rect, enemy: &Enemy) {
    let (name, explanation) = words.temperament(enemy);
    room.cut_top(GAP);
    let needed = text::height(&explanation, room.width - 2 * GAP) + LINE + 2 * GAP;
    let rect = room.top(needed.min(room.height));
    widgets::well(ui, rect);
    let mut inside = rect.inset(GAP);
    ui.text(TextBox::new(inside.cut_top(LINE), name, FLAME).centered());
    ui.text(TextBox::new(inside, explanation, BAMBOO).centered());
}
