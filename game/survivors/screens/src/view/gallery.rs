//! The enemies of each place that has been cleared.

use survivors_schema::{AttackPattern, Behaviour, Enemy, EnemyKind, Place};

use super::parts::{field, figures, page_of, passage};
use crate::view::prelude::*;

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const SHELF_WIDTH: i32 = 290;
const STAGE: i32 = 134;

pub fn draw(ui: &mut Ui<Action>, game: &Survivors) {
    let (words, places) = (game.words, game.words.content.places);
    let mut page = Page::screen(ui, art::named("title")).headed(ui, words.get(UiKey::Gallery));
    let marked = game.gallery.place.and_then(|id| places.get(id));
    let cleared = places.into_iter().min_by_key(|place| !game.access().has_pages_of(place));
    if let Some(place) = marked.or(cleared) {
        let tabs = page.body.cut_top(BUTTON_HEIGHT + 2 * GAP).top(BUTTON_HEIGHT);
        for (at, (rect, row)) in tabs.grid(places.len(), 1, GAP).zip(places).enumerate() {
            let spot = HotSpot::new(rect, Action::Browse(row.id)).on_digit_for(at);
            let spot = spot.with_tooltip(words.pick(row.description).into());
            controls::tab(ui, spot, row.id == place.id, words.pick(row.name).into());
        }
        let arrows = page.place(PAGER_WIDTH);
        pages(ui, game, page.body, arrows, place);
    }
    page.leavable(ui, words, Action::Show(Screen::Title));
}

fn pages(ui: &mut Ui<Action>, game: &Survivors, mut body: Rect, arrows: Rect, place: &Place) {
    let (words, is_open) = (game.words, game.access().has_pages_of(place));
    let enemies = words.content.enemies.into_iter();
    let mut enemies = Vec::from_iter(
        enemies.filter(|row| row.place == place.id && row.kind != EnemyKind::Obstacle),
    );
    enemies.sort_by_key(|row| row.kind);
    let shown = page_of(ui, game, (List::Enemies, &enemies), COLUMNS * ROWS, arrows);
    let marked = shown.iter().copied().min_by_key(|row| Some(row.id) != game.gallery.enemy);
    let (mut studied, frame) = (marked, art::frame_at(game.clock.seconds()));
    let locked = (!is_open).then(|| words.fill(UiKey::GalleryLocked, &[&words.pick(place.name)]));
    for (rect, &enemy) in body.cut_left(SHELF_WIDTH).grid(COLUMNS, ROWS, GAP).zip(shown) {
        let is_marked = is_open && marked.is_some_and(|row| row.id == enemy.id);
        widgets::raised_panel(ui, rect, if is_marked { JADE } else { WOOD });
        let sprite = art::of(art::ENEMY, enemy.picture).frame(if is_open { frame } else { 0 });
        let scale = (rect.width / sprite.height().max(1)).max(1);
        ui.tinted_sprite(sprite, rect, scale, if is_open { UNTINTED } else { BLACK });
        if enemy.kind.is_boss() {
            widgets::panel(ui, "frame_boss", rect, (10, 10));
        }
        let spot = HotSpot::new(rect, Action::Study(enemy.id)).refused(locked.clone());
        let is_highlighted = ui.spot(spot.with_tooltip(words.pick(enemy.name).into()));
        widgets::focus_ring(ui, rect, is_highlighted);
        if is_highlighted {
            studied = Some(enemy);
        }
    }
    body.cut_left(GAP);
    match (locked, studied) {
        (Some(how), _) => {
            widgets::sunken_panel(ui, body);
            let mut room = body.centered(body.width - 4 * LINE, 6 * LINE);
            ui.sprite(art::mark("lock"), room.cut_top(3 * LINE), 3);
            ui.text(TextBox::new(room, how, BAMBOO).centered());
        }
        (None, Some(enemy)) => {
            let room = field(ui, body).inset_by(0, 2);
            entry(ui, words, room, (place, enemy), frame);
        }
        (None, None) => {}
    }
}

fn entry(
    ui: &mut Ui<Action>,
    words: Words,
    mut room: Rect,
    (place, enemy): (&Place, &Enemy),
    frame: usize,
) {
    let mut head = room.cut_top(STAGE);
    let stage = head.cut_left(STAGE);
    ui.tile(art::of(art::TILES, place.tiles).frame(0), stage.inset(1));
    let sprite = art::of(art::ENEMY, enemy.picture).frame(frame);
    ui.sprite(sprite, stage, (STAGE / sprite.height().max(1)).clamp(1, 3));
    widgets::panel(ui, "frame_common", stage, (10, 10));

    head.cut_left(2 * GAP);
    let name = TextBox::new(head.cut_top(2 * LINE + 2), words.pick(enemy.name), GOLD);
    ui.text(name.middle().enlarged(2).abridged());
    ui.text(TextBox::new(head.cut_top(LINE + 2 * GAP), words.get(kind(enemy.kind)), FLAME));
    ui.note(head, words.get(UiKey::FoeFiguresHelp));
    let rows = [
        (UiKey::FoeHealth, enemy.health),
        (UiKey::FoeDamage, enemy.damage as f32),
        (UiKey::FoeSpeed, enemy.speed),
        (UiKey::FoeSize, enemy.size),
        (UiKey::FoeExperience, enemy.experience),
        (UiKey::FoeCrystals, enemy.crystals),
    ];
    for (label, value) in rows {
        let figure = words.figure((f64::from(value) * 100.0).round() / 100.0);
        figures::row(ui, &mut head, &words.get(label), figure, PAPER);
    }

    let habits = words.series(habits(words, enemy).into_iter().map(|key| words.get(key)));
    let taunt = enemy.taunt.map(|taunt| words.fill(UiKey::Taunt, &[&words.pick(taunt)]));
    let lore = words.pick(enemy.lore);
    ui.note(room, lore.into());
    for (story, ink) in [(&*habits, JADE_LIGHT), (lore, PAPER), (&taunt.unwrap_or_default(), MIST)]
    {
        room.cut_top(GAP + 1);
        passage(ui, &mut room, story, ink);
    }
}

fn kind(kind: EnemyKind) -> UiKey {
    match kind {
        EnemyKind::Fodder => UiKey::KindFodder,
        EnemyKind::Elite => UiKey::KindElite,
        EnemyKind::MiniBoss => UiKey::KindMiniBoss,
        EnemyKind::Boss => UiKey::KindBoss,
        EnemyKind::Obstacle => UiKey::KindObstacle,
    }
}

/// How it moves and what it does, each said once.
fn habits(words: Words, enemy: &Enemy) -> Vec<UiKey> {
    let mut habits = vec![match enemy.behaviour {
        Behaviour::Chase => UiKey::MovesChase,
        Behaviour::Weave => UiKey::MovesWeave,
        Behaviour::Circle => UiKey::MovesCircle,
        Behaviour::KeepAway => UiKey::MovesKeepAway,
        Behaviour::Hop => UiKey::MovesHop,
        Behaviour::Blink => UiKey::MovesBlink,
    }];
    for attack in enemy.attacks.iter().filter_map(|&id| words.content.attacks.get(id)) {
        let habit = match attack.pattern {
            AttackPattern::Blasts => UiKey::FoeBlasts,
            AttackPattern::Summon => UiKey::FoeSummons,
            AttackPattern::Charge => UiKey::FoeCharges,
            AttackPattern::Explode => UiKey::FoeExplodes,
            _ if attack.charm > 0 => UiKey::FoeCharmShots,
            AttackPattern::Aimed
            | AttackPattern::Fan
            | AttackPattern::Ring
            | AttackPattern::Spiral => UiKey::FoeShoots,
        };
        if !habits.contains(&habit) {
            habits.push(habit);
        }
    }
    habits.extend(enemy.splits_into.map(|_| UiKey::FoeSplits));
    habits.extend(enemy.drains.then_some(UiKey::FoeDrains));
    habits.extend(enemy.steadfast.then_some(UiKey::FoeSteadfast));
    habits
}
