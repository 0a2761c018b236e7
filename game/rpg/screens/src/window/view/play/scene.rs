//! The place's name and picture, with whoever stands in it.

use rpg_master::Stage;
use rpg_rules::{Adventure, Foe, Phase};
use rpg_schema::Npc;

use crate::window::{hit_effects::HitEffect, view::prelude::*};

const HEIGHT: i32 = 72;
const MOONLIGHT: Color = Color([110, 120, 185, u8::MAX]);
const UNLIT: Color = Color([70, 66, 84, u8::MAX]);
/// More foes than these are drawn at their own size, not twice it.
const MOST_ENLARGED: usize = 3;
const BAR_HEIGHT: i32 = 5;

/// Takes its place from the top of `room`.
pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, room: &mut Rect) {
    let (words, place) = (game.words, adventure.place());
    let name = TextBox::new(room.cut_top(LINE + 2).top(LINE), words.pick(place.name), GOLD);
    ui.text(name.centered().abridged());
    let picture = room.cut_top(HEIGHT + 1).top(HEIGHT);
    let tint = match adventure.clock().is_night {
        _ if adventure.is_dark() => UNLIT,
        true if !place.underground => MOONLIGHT,
        _ => UNTINTED,
    };
    ui.fill_rounded(picture.inset(-1), BRONZE_DARK);
    ui.stretch(art::scene(place), picture, tint);
    clock(ui, game, adventure, room.cut_top(LINE + 2));
    match (adventure.phase(), speaker(game, adventure)) {
        (Phase::Dead, _) => {
            ui.fill(picture, SEAL_DARK.with_opacity(170));
            let news = TextBox::new(picture, words.get(UiKey::Fallen), PAPER);
            ui.text(news.centered().enlarged(2).shadowed(INK));
        }
        (Phase::Fighting, _) => foes(ui, game, &adventure.foes(), picture),
        (_, Some(npc)) => talking(ui, game, npc, picture),
        (_, None) => bystanders(ui, game, adventure, picture),
    }
}

fn speaker(game: &Rpg, adventure: &Adventure) -> Option<&'static Npc> {
    let people = adventure.people();
    let last = people.iter().find(|npc| Some(npc.id) == game.speaker);
    match game.stage()? {
        Stage::Talking => last.copied(),
        Stage::Shopping => last.into_iter().chain(&people).find(|npc| npc.shop.is_some()).copied(),
        _ => None,
    }
}

fn clock(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, row: Rect) {
    let (words, clock) = (game.words, adventure.clock());
    let (mark, help, ink) = match clock.is_night {
        true => ("moon", UiKey::NightHelp, SKY),
        false => ("sun", UiKey::DayHelp, BAMBOO),
    };
    let time = words.time(clock);
    let mut rect = row.centered(art::MARK + 2 + text::width(&time), row.height);
    let rect = art::caption(ui, &mut rect, mark, time, ink);
    ui.note(rect, words.get(help));
}

fn talking(ui: &mut Ui<Action>, game: &Rpg, npc: &Npc, picture: Rect) {
    ui.fill(picture, SHADOW);
    let mut room = picture.inset(2);
    art::framed_face(ui, art::person(npc), room.cut_left(room.height), 2);
    room.cut_left(GAP);
    let name = game.words.pick(npc.name);
    let plate = room.cut_bottom((text::height(name, room.width) + GAP).min(room.height));
    ui.fill_rounded(plate, VEIL);
    ui.text(TextBox::new(plate, name, SKY).centered().abridged());
    ui.note(picture, game.words.pick(npc.description).into());
}

fn bystanders(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, mut picture: Rect) {
    let (words, people) = (game.words, adventure.people());
    let side = art::FACE + 4;
    let mut row = picture.cut_bottom(side + 1).inset_by(1, 0).top(side);
    let row = row.cut_right((people.len() as i32 * (side + 1) - 1).min(row.width));
    for (rect, npc) in row.spread(people.len(), side, 1).zip(people) {
        art::framed_face(ui, art::person(npc), rect, 1);
        if adventure.has_business(npc) {
            ui.sprite(art::mark("quest"), rect.top(0).shifted(0, -5), 1);
        }
        ui.note(rect, format!("{}\n{}", words.pick(npc.name), words.pick(npc.description)));
    }
}

fn foes(ui: &mut Ui<Action>, game: &Rpg, foes: &[Foe], picture: Rect) {
    ui.fill(picture, SHADOW);
    let scale = if foes.len() > MOST_ENLARGED { 1 } else { 2 };
    let side = art::FACE * scale;
    for (mut column, foe) in picture.inset_by(0, 1).spread(foes.len(), side, 6).zip(foes) {
        let bar = column.cut_bottom(BAR_HEIGHT).inset_by(side / 8, 0);
        let hit_effect = game.hit_effects.on(Some(foe.tag.index));
        fighter(ui, art::monster(foe.tag.monster), column.cut_bottom(side), scale, hit_effect);
        ui.fill_rounded(bar, INK);
        let share = f64::from(foe.health) / f64::from(foe.max_health.max(1));
        widgets::gauge(ui, bar.inset(1), share, SEAL);
    }
}

/// A fighter, who flashes and reels from a wound while its figure rises.
pub fn fighter(
    ui: &mut Ui<Action>,
    sprite: Sprite,
    area: Rect,
    scale: i32,
    hit_effect: Option<HitEffect>,
) {
    let wound = hit_effect.filter(|hit_effect| hit_effect.change < 0);
    let force = wound.map_or(0.0, |hit_effect| 1.0 - span(hit_effect.progress, 0.0, 0.4));
    let reel = pixels(2 * scale, force * (force * 14.0).cos());
    let Point { x, y } = area.center();
    let look = Look { scale: scale as f32, flash: force, ..Look::PLAIN };
    ui.put(sprite, Point::new(x + reel, y), look);
    if let Some(HitEffect { change, progress, .. }) = hit_effect {
        let figure = format!("{change:+}");
        let place = area.centered(text::width(&figure) + 2 * GAP, LINE + 2);
        let place = place.shifted(0, -pixels(12, ease_out(progress)));
        let ink = if change < 0 { FLAME } else { JADE_LIGHT };
        ui.start_layer();
        ui.fill_rounded(place, INK);
        ui.text(TextBox::new(place, figure, ink).centered());
        ui.start_layer();
    }
}
