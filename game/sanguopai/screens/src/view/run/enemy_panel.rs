//! Who the enemy is, how they draw, and the rule that a boss bends.

use crate::view::prelude::*;

const FIELD_HEIGHT: i32 = LINE + 2;
const TALLEST_WINDOW: i32 = 120;
const RULE_MARGIN: i32 = 3;
const KEY: char = 'E';

pub fn draw(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, opponent) = (scene.words, scene.opponent());
    let mut room = widgets::board(ui, rect).inset(-1);
    let boss = words.boss_rule(opponent.enemy);
    let (temperament, habit) = words.temperament(opponent.enemy);
    let width = room.width - 2 * RULE_MARGIN;
    let needs = |name: &str, story: &str| text::height(&format!("{name}\n{story}"), width) + 8;
    let boss_height = boss.as_ref().map_or(0, |(name, rule)| needs(name, rule));
    let fields = (1 + i32::from(scene.is_market())) * (FIELD_HEIGHT + 2);
    let trim = BANNER + 2 * EDGE;
    // When room is short, the portrait shrinks and the rules' text does not.
    let spare = room.height - fields - boss_height - needs(temperament, &habit) - trim;
    identity(ui, scene, room.cut_top(spare.clamp(picture::PORTRAIT, TALLEST_WINDOW) + trim));
    if scene.is_market() {
        let morale = words.fill(UiKey::Morale, &[&words.number(opponent.morale)]);
        field(ui, &mut room, morale, words.get(UiKey::MoraleHelp));
    }
    field(ui, &mut room, scene.threshold(scene.stage()), words.get(UiKey::ThresholdHelp));
    if let Some((name, rule)) = boss {
        let rect = spaced(&mut room, boss_height);
        widgets::raised_panel(ui, rect, SEAL_DARK);
        ui.outline(rect, FLAME);
        rule_box(ui, rect, &name, &rule);
    }
    if room.height >= LINE + 4 {
        let rect = spaced(&mut room, i32::MAX);
        widgets::sunken_panel(ui, rect);
        rule_box(ui, rect, temperament, &habit);
    }
}

/// Takes up to `height` from the top of `room`, of which the first two pixels are a gap.
fn spaced(room: &mut Rect, height: i32) -> Rect {
    room.cut_top(2);
    room.cut_top((height - 2).min(room.height))
}

fn identity(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, opponent) = (scene.words, scene.opponent());
    let pictured = Pictured::Enemy(opponent.enemy, words.content);
    let mut room = rect.inset(EDGE);
    let name = words.pick(opponent.enemy.name);
    let next = words.labelled(&words.get(UiKey::NextEnemy), name);
    let name = if scene.is_market() && text::width(&next) <= room.width { &next } else { name };
    picture::banner(ui, room.cut_bottom(BANNER), pictured, name);
    picture::window(ui, room, pictured);
    picture::frame(ui, rect, pictured);
    let mut top = room.inset(GAP).top(LINE);
    widgets::key_cap(ui, &mut top, Control::Shortcut(KEY));
    if opponent.boss_rule.is_some() {
        widgets::emblem(ui, "boss", top.left(LINE + 2));
    }
    let spot = HotSpot::new(rect, Action::inspect(Subject::Opponent(scene.stage())));
    controls::choice(ui, spot.on_key(KEY), words.get(UiKey::EnemyHelp));
}

fn field(ui: &mut Ui<Action>, room: &mut Rect, label: String, help: String) {
    let rect = spaced(room, FIELD_HEIGHT + 2);
    widgets::sunken_panel(ui, rect);
    ui.text(TextBox::new(rect, label, PAPER).centered().abridged());
    ui.note(rect, help);
}

fn rule_box(ui: &mut Ui<Action>, rect: Rect, name: &str, story: &str) {
    let (room, whole) = (rect.inset_by(RULE_MARGIN, 1), format!("{name}\n{story}"));
    let mut inside = room.centered(room.width, text::height(&whole, room.width).min(room.height));
    let height = text::height(name, inside.width).min(inside.height);
    ui.text(TextBox::new(inside.cut_top(height), name, GOLD).centered().abridged());
    if inside.height >= LINE {
        ui.text(TextBox::new(inside, story, BAMBOO).centered().abridged());
    }
    ui.note(rect, whole);
}
