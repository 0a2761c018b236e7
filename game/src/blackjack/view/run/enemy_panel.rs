//! Who the enemy is, how they draw, and the rule that a boss bends.

use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{
        Action, Subject,
        view::{
            Scene,
            parts::{
                GAP, controls,
                picture::{self, Likeness},
            },
        },
    },
    engine::{
        Color, Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const FIELD_HEIGHT: i32 = LINE + 2;
const KEY: char = 'E';

pub fn draw(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, opponent) = (scene.words, scene.opponent());
    let mut room = widgets::board(ui, rect).inset(-2);
    let boss = words.boss_rule(opponent.enemy);
    let (temperament, habit) = words.temperament(opponent.enemy);
    let width = room.width;
    let needs = |name: &str, story: &str| text::height(&format!("{name}\n{story}"), width - 4) + 4;
    let boss_height = boss.as_ref().map_or(0, |(name, rule)| needs(name, rule));
    let fields = (1 + i32::from(scene.is_market())) * (FIELD_HEIGHT + 2);
    // The portrait gives way before the rules do.
    let spare = room.height - fields - boss_height - needs(temperament, &habit) - LINE - 2 * GAP;
    let side =
        if spare >= picture::LARGE_PORTRAIT { picture::LARGE_PORTRAIT } else { picture::PORTRAIT };
    identity(ui, scene, room.cut_top(side + LINE + GAP), side);
    if scene.is_market() {
        let morale = words.fill(UiKey::Morale, &[&words.number(opponent.morale)]);
        field(ui, &mut room, morale, words.get(UiKey::MoraleHelp));
    }
    field(ui, &mut room, scene.threshold(scene.stage()), words.get(UiKey::ThresholdHelp));
    if let Some((name, rule)) = boss {
        let height = boss_height.min(room.height - LINE - 2 * GAP);
        rule_box(ui, room.cut_top(height), (&name, &rule), (SEAL_DARK, GOLD));
    }
    let height = needs(temperament, &habit).min(room.height);
    rule_box(ui, room.top(height), (temperament, &habit), (WOOD_DARK, FLAME));
}

fn identity(ui: &mut Ui<Action>, scene: Scene, rect: Rect, side: i32) {
    let (words, enemy) = (scene.words, scene.opponent().enemy);
    let mut room = rect;
    widgets::key_cap(ui, &mut room.top(LINE), Control::Shortcut(KEY));
    picture::draw(ui, room.cut_top(side + 2).centered(side, side), Likeness::Enemy(enemy));
    let name = words.pick(enemy.name);
    let next = words.labelled(&words.get(UiKey::NextEnemy), name);
    let name = if scene.is_market() && text::width(&next) <= room.width { &next } else { name };
    ui.text(TextBox::new(room, name, GOLD).centered().shadowed(INK).abridged());
    let spot = HotSpot::new(rect, Action::inspect(Subject::Opponent(scene.stage())));
    controls::choice(ui, spot.on_key(KEY), words.get(UiKey::EnemyHelp));
}

fn field(ui: &mut Ui<Action>, room: &mut Rect, label: String, help: String) {
    room.cut_top(2);
    let rect = room.cut_top(FIELD_HEIGHT);
    widgets::well(ui, rect);
    ui.text(TextBox::new(rect, label, PAPER).centered().abridged());
    ui.note(rect, help);
}

fn rule_box(
    ui: &mut Ui<Action>,
    mut rect: Rect,
    (name, story): (&str, &str),
    (face, ink): (Color, Color),
) {
    rect.cut_top(2);
    ui.fill_rounded(rect, face);
    let mut inside = rect.inset_by(2, 1);
    let height = text::height(name, inside.width).min(inside.height);
    ui.text(TextBox::new(inside.cut_top(height), name, ink).centered().abridged());
    if inside.height >= LINE {
        ui.text(TextBox::new(inside, story, BAMBOO).centered().abridged());
    }
    ui.note(rect, format!("{name}\n{story}"));
}
