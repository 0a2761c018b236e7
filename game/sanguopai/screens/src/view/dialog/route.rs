//! The choice between two enemies, side by side with their rules and rewards.

use sanguopai_rules::Opponent;

use crate::view::{picture::LARGE_PORTRAIT, prelude::*};

const WIDTH: i32 = 560;
const BETWEEN: i32 = 26;
const PORTRAIT: i32 = LARGE_PORTRAIT + 2 * EDGE;
/// What the board, the heading and the buttons add to the height.
const TRIM: i32 = 59 + BUTTON_HEIGHT + 4 * GAP;
const REWARD_ICON: i32 = 2 * picture::ICON + GAP;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let routes = Vec::from_iter(scene.view.routes().into_iter().flatten());
    let width = (WIDTH - 16 - BETWEEN) / 2 - 4 * GAP;
    let needs =
        |it: &Opponent| habits(scene, *it).iter().map(|it| text::height(&it.0, width) + GAP).sum();
    let habits_height: i32 = routes.iter().map(needs).max().unwrap_or(0);
    let prizes =
        routes.iter().filter_map(|it| it.reward).map(|it| words.tooltip(Pictured::Reward(it)));
    let prize_height =
        prizes.map(|it| text::height(&it, width - REWARD_ICON - 2 * GAP)).max().unwrap_or(0);
    let prize_height = prize_height.max(REWARD_ICON) + 2 * GAP;
    let height = TRIM + PORTRAIT + 3 * GAP + habits_height + prize_height;
    let mut page = Page::dialog(ui, WIDTH, height.min(page::SCREEN.height - 2 * GAP))
        .headed(ui, words.get(UiKey::Route));
    let back = HotSpot::new(page.place(BUTTON_WIDTH), Action::Close).on(Control::Back);
    controls::button(ui, words, back, CommonKey::Back, CommonKey::BackHelp);
    ui.text(TextBox::new(page.buttons, words.get(UiKey::RouteHelp), BAMBOO).centered());
    let between = page.body.centered(BETWEEN, LINE);
    ui.text(TextBox::new(between, words.get(UiKey::RouteOr), GOLD).centered());
    for (place, (rect, &opponent)) in page.body.grid(2, 1, BETWEEN).zip(&routes).enumerate() {
        widgets::sunken_panel(ui, rect);
        let mut room = rect.inset(2 * GAP);
        let march =
            HotSpot::new(room.cut_bottom(BUTTON_HEIGHT), Action::March(place)).on_digit_for(place);
        let march = if opponent == scene.opponent() { march.on(Control::Confirm) } else { march };
        widgets::button(ui, march.self_explanatory(), words.get(UiKey::March));
        room.cut_bottom(GAP);
        prize(ui, words, room.cut_bottom(prize_height), opponent);
        identity(ui, scene, room.cut_top(PORTRAIT), (opponent, place));
        for (habit, ink) in habits(scene, opponent) {
            room.cut_top(GAP);
            let height = text::height(&habit, room.width).min(room.height.max(0));
            ui.text(TextBox::new(room.cut_top(height), habit, ink).abridged());
        }
    }
}

/// Its rules and then its temperament, each with its ink.
fn habits(scene: Scene, opponent: Opponent) -> Vec<(String, Color)> {
    let words = scene.words;
    let (temperament, habit) = words.temperament(opponent.enemy);
    let rules = opponent
        .boss_rules()
        .map(|it| (words.labelled(words.pick(it.name), &words.skill(it)), FLAME));
    rules.chain([(words.labelled(temperament, &habit), BAMBOO)]).collect()
}

fn identity(
    ui: &mut Ui<Action>,
    scene: Scene,
    mut room: Rect,
    (opponent, place): (Opponent, usize),
) {
    let (words, portrait) = (scene.words, room.cut_left(PORTRAIT));
    picture::framed(ui, portrait, Pictured::Enemy(opponent.enemy, words.content));
    if opponent.enemy.is_boss() {
        widgets::emblem(ui, "boss", portrait.inset(2 * GAP).top(LINE).left(LINE));
    }
    let spot =
        HotSpot::new(portrait, Action::inspect(Subject::Route { stage: scene.stage(), place }));
    controls::choice(ui, spot, words.get(UiKey::EnemyHelp));
    room.cut_left(2 * GAP);
    let name = TextBox::new(room.cut_top(3 * LINE), words.pick(opponent.enemy.name), GOLD);
    ui.text(name.centered().enlarged(2).shadowed(INK));
    let recruit = opponent.enemy.recruit.map(|_| words.get(UiKey::MaySurrender));
    let facts =
        with_line(format!("{}\n{}", scene.morale_of(opponent), scene.stands_on(opponent)), recruit);
    ui.text(TextBox::new(room, facts, PAPER).centered());
}

fn prize(ui: &mut Ui<Action>, words: Words, rect: Rect, opponent: Opponent) {
    let Some(reward) = opponent.reward else { return };
    widgets::raised_panel(ui, rect, BRONZE_DARK);
    ui.outline(rect, GOLD);
    let (mut room, (heading, story)) = (rect.inset(GAP), words.prize(reward));
    picture::icon(ui, room.cut_left(REWARD_ICON).left(2 * picture::ICON), Pictured::Reward(reward));
    let mut room =
        room.centered(room.width, text::height(&format!("{heading}\n{story}"), room.width));
    page::paragraph(ui, &mut room, &heading, GOLD);
    page::paragraph(ui, &mut room, &story, PAPER);
}
