//! Who the enemy is, how they draw, the rules that a boss bends, and the reward.

use sanguopai_rules::Opponent;
use sanguopai_schema::Reward;

use crate::view::prelude::*;

const FIELD_HEIGHT: i32 = LINE + 2;
const REWARD_HEIGHT: i32 = picture::ICON + 4;
const DOUBLED_WINDOW: i32 = 48;
const TALLEST_WINDOW: i32 = 120;
const RULE_MARGIN: i32 = 3;
const KEY: char = 'E';

pub fn draw(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, opponent) = (scene.words, scene.opponent());
    let mut room = widgets::board(ui, rect).inset(-1);
    if let Some(routes) = scene.view.routes() {
        return fork(ui, scene, room, routes);
    }
    let rules = Vec::from_iter(opponent.boss_rules().map(|rule| {
        let (heading, skill) = words.boss_rule(rule);
        let counts = scene.counts_of_boss(opponent, rule);
        // One rule has the room to say that it is a boss's.
        let is_roomy = opponent.boss_rules().count() == 1 && counts.is_none();
        let name = if is_roomy { heading } else { words.pick(rule.name).into() };
        // The counter is part of the heading, which is the last to be cut short.
        (with_line(name, counts), skill)
    }));
    let (temperament, habit) = words.temperament(opponent.enemy);
    let width = room.width - 2 * RULE_MARGIN;
    let needs = |name: &str, story: &str| text::height(&format!("{name}\n{story}"), width) + 6;
    let rules_height: i32 = rules.iter().map(|(name, rule)| needs(name, rule)).sum();
    let fields = (1 + i32::from(scene.is_market())) * (FIELD_HEIGHT + 2);
    let fields = fields + opponent.reward.map_or(0, |_| REWARD_HEIGHT);
    let trim = BANNER + 2 * EDGE;
    // When room is short, the portrait shrinks and the rules' text does not.
    // The temperament's words give way before the portrait would fall to half its size.
    let beside_rules = room.height - fields - rules_height - trim;
    let spare = beside_rules - needs(temperament, &habit);
    let spare = spare.max((beside_rules - LINE - 6).min(DOUBLED_WINDOW));
    identity(ui, scene, room.cut_top(spare.clamp(picture::TILE, TALLEST_WINDOW) + trim));
    if scene.is_market() {
        field(ui, &mut room, scene.morale_of(opponent), words.get(UiKey::MoraleHelp));
    }
    let threshold = words.fill(UiKey::ThresholdNow, &[&scene.view.threshold_of(opponent)]);
    let help = format!("{}\n{threshold}", words.get(UiKey::ThresholdHelp));
    field(ui, &mut room, scene.stands_on(opponent), help);
    if let Some(reward) = opponent.reward {
        let rect = spaced(&mut room, REWARD_HEIGHT);
        prize(ui, words, rect, reward);
        ui.note(rect, words.tooltip(Pictured::Reward(reward)));
    }
    let squeeze = |height: i32| (height * room.height / rules_height.max(1)).min(height);
    for (height, (name, rule)) in
        Vec::from_iter(rules.iter().map(|it| (squeeze(needs(&it.0, &it.1)), it)))
    {
        let rect = spaced(&mut room, height);
        widgets::raised_panel(ui, rect, SEAL_DARK);
        ui.outline(rect, FLAME);
        rule_box(ui, rect, (name, 1 + name.lines().count() as i32), rule);
    }
    if room.height >= LINE + 4 {
        let rect = spaced(&mut room, i32::MAX);
        widgets::sunken_panel(ui, rect);
        rule_box(ui, rect, (temperament, 1), &habit);
    }
}

/// Both enemies in brief. Choosing either opens the page on which one is chosen.
fn fork(ui: &mut Ui<Action>, scene: Scene, mut room: Rect, routes: [Opponent; 2]) {
    let (words, whole) = (scene.words, room);
    let mut heading = room.cut_top(LINE + 2);
    widgets::key_cap(ui, &mut heading, Control::Shortcut(KEY));
    ui.text(TextBox::new(heading, words.get(UiKey::Route), GOLD).centered().abridged());
    for (mut room, opponent) in room.grid(1, routes.len(), 2 * GAP).zip(routes) {
        let pictured = Pictured::Enemy(opponent.enemy, words.content);
        if let Some(reward) = opponent.reward {
            prize(ui, words, room.cut_bottom(REWARD_HEIGHT - 2), reward);
        }
        let morale = room.cut_bottom(FIELD_HEIGHT);
        widgets::sunken_panel(ui, morale);
        ui.text(TextBox::new(morale, scene.morale_of(opponent), PAPER).centered().abridged());
        let mut window = room.inset(EDGE);
        picture::banner(ui, window.cut_bottom(BANNER), pictured, words.pick(opponent.enemy.name));
        picture::window(ui, window, pictured);
        picture::frame(ui, room, pictured);
        if opponent.enemy.is_boss() {
            widgets::emblem(ui, "boss", window.inset(GAP).top(LINE).left(LINE + 2));
        }
    }
    let spot = HotSpot::new(whole, Action::Open(Dialog::Route)).on_key(KEY);
    controls::choice(ui, spot, words.get(UiKey::RouteHelp));
}

fn prize(ui: &mut Ui<Action>, words: Words, mut rect: Rect, reward: &'static Reward) {
    widgets::raised_panel(ui, rect, BRONZE_DARK);
    picture::icon(ui, rect.cut_left(picture::ICON + 2 * GAP), Pictured::Reward(reward));
    ui.text(TextBox::new(rect, words.pick(reward.name), GOLD).centered().abridged());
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
    if opponent.enemy.is_boss() {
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

/// The name takes at most so many `lines`.
fn rule_box(ui: &mut Ui<Action>, rect: Rect, (name, lines): (&str, i32), story: &str) {
    let (room, whole) = (rect.inset_by(RULE_MARGIN, 1), format!("{name}\n{story}"));
    let mut inside = room.centered(room.width, text::height(&whole, room.width).min(room.height));
    let height = text::height(name, inside.width).min(lines * LINE).min(inside.height);
    ui.text(TextBox::new(inside.cut_top(height), name, GOLD).centered().abridged());
    if inside.height >= LINE {
        ui.text(TextBox::new(inside, story, BAMBOO).centered().abridged());
    }
    ui.note(rect, whole);
}
