//! Both hands, wherever their cards have got to.

use std::f32::consts::PI;

use sanguopai_rules::{Outcome, Side, Source};
use sanguopai_schema::Inscription;
use sheetbake_types::Id;

use super::layout::{DECK, ENEMY_HAND, HAND};
use crate::{
    animation::{CardPlace, Effect, ShownCard, Verdict},
    lessons::total_without,
    view::{
        playing_card::{self, Faces},
        prelude::*,
    },
};

const CARD_GAP: i32 = 4;
const PICKED_LIFT: i32 = 7;
const HOVER_LIFT: i32 = 2;
/// Where a card that leaves has got to when it is gone.
const EXIT: Point = Point::new(230, 30);

pub fn row(side: Side) -> Rect {
    if side == Side::Player { HAND } else { ENEMY_HAND }
}

/// Where that many cards rest.
pub fn places(side: Side, cards: usize) -> impl Iterator<Item = Rect> {
    row(side).spread(cards, playing_card::WIDTH, CARD_GAP)
}

/// The first card on the table that has this inscription, the player's before the enemy's.
pub fn bearing(scene: Scene, inscription: Id<Inscription>) -> Option<Rect> {
    let table = &scene.animation.table;
    let mut cards =
        table.row(Side::Player).iter().chain(&table.leaving).chain(table.row(Side::Enemy));
    let shown = cards.find(|it| written_on(scene, it).is_some_and(|row| row.id == inscription))?;
    places(shown.position.side, shown.position.of).nth(shown.position.place)
}

fn written_on(scene: Scene, shown: &ShownCard) -> Option<&'static Inscription> {
    scene.view.inscription_on(shown.face()?)
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let table = &scene.animation.table;
    // The player's cards explain themselves while they can be picked.
    for side in
        [Side::Enemy, Side::Player].into_iter().take(if scene.is_choosing() { 1 } else { 2 })
    {
        for (rect, shown) in places(side, table.row(side).len()).zip(table.row(side)) {
            if let Some(inscription) = written_on(scene, shown) {
                ui.note(rect, scene.inscribed(inscription));
            }
        }
    }
    let highlighted = pickable(ui, scene);
    for shown in table.row(Side::Enemy).iter().chain(table.row(Side::Player)) {
        let is_ours = shown.position.side == Side::Player;
        card(ui, scene, shown, is_ours && highlighted == Some(shown.position.place));
    }
    if scene.is_choosing() && scene.view.discards_left() > 0 {
        let landed = table.row(Side::Player).iter().filter(|shown| shown.flight >= 1.0);
        for (rect, (_, key)) in
            places(Side::Player, scene.view.hand().len()).zip(landed.zip('1'..='9'))
        {
            let mut tab = Rect::new(rect.x + 1, rect.bottom() - 8, 11, LINE);
            widgets::key_cap(ui, &mut tab, Control::Shortcut(key));
        }
    }
    for shown in &table.leaving {
        card(ui, scene, shown, false);
    }
}

/// What discarding the picked cards would leave.
pub fn kept_total(scene: Scene) -> Option<String> {
    let picked = Some(scene.session.selection).filter(|picked| !picked.is_empty())?;
    let (words, total) = (scene.words, total_without(scene.view, picked));
    Some(words.fill(UiKey::HintKeptOdds, &[&total, &words.chance(scene.view.odds_of(total).win)]))
}

/// The spots lie where the cards will rest, so that a card can be picked before it lands, and a
/// second click puts a lifted one back. Returns the place that is highlighted.
fn pickable(ui: &mut Ui<Action>, scene: Scene) -> Option<usize> {
    let count = if scene.is_choosing() { scene.view.hand().len() } else { 0 };
    let mut highlighted = None;
    // The tooltip stands over the hint, so it takes over what the hint has to say.
    let help = kept_total(scene).unwrap_or_else(|| scene.words.get(UiKey::CardHelp));
    for (place, rect) in places(Side::Player, count).enumerate() {
        let refusal = scene.refusal(Command::Discard([place].into_iter().collect()));
        let spot = HotSpot::new(rect, Action::ToggleCard(place)).on_digit_for(place);
        let written =
            scene.view.inscription_on(scene.view.hand()[place]).map(|it| scene.inscribed(it));
        let explained =
            |words: String| written.iter().fold(words, |words, it| format!("{it}\n{words}"));
        let refusal = refusal.filter(|_| !scene.session.selection.contains(place));
        if ui.spot(spot.refused(refusal.map(explained)).with_tooltip(explained(help.clone()))) {
            highlighted = Some(place);
        }
    }
    highlighted
}

fn card(ui: &mut Ui<Action>, scene: Scene, shown: &ShownCard, is_highlighted: bool) {
    let rect = card_rect(scene, shown).shifted(0, if is_highlighted { -HOVER_LIFT } else { 0 });
    let has_lost = match scene.animation.verdict {
        Some(Verdict::Hand(Outcome::Push)) | None => false,
        Some(Verdict::Hand(Outcome::Win) | Verdict::Routed) => shown.position.side == Side::Enemy,
        Some(Verdict::Hand(Outcome::Lose | Outcome::Bust)) => shown.position.side == Side::Player,
    };
    let tint = faded(if has_lost { MIST } else { UNTINTED }, 1.0 - ease_in(shown.exit));
    Faces::of(scene).tinted(ui, rect, shown.face(), tint);
    if shown.lift > 0.0 && shown.exit == 0.0 {
        ui.fill_rounded(rect, faded(FLAME, 0.25 * shown.lift));
        ui.outline(rect, FLAME);
        ui.outline(rect.inset(-1), SEAL);
    }
    if is_highlighted {
        widgets::focus_ring(ui, rect, true);
    }
}

fn card_rect(scene: Scene, shown: &ShownCard) -> Rect {
    let corner = |position: CardPlace| {
        let rect = places(position.side, position.of).nth(position.place).unwrap_or(DECK);
        Point::new(rect.x, rect.y)
    };
    let position =
        motion::between(corner(shown.last_position), corner(shown.position), ease_out(shown.slide));
    let at = motion::between(Point::new(DECK.x, DECK.y), position, ease_out(shown.flight));
    let (edge_on, flat) = (shown.turn.max(0.0) * PI).sin_cos();
    let hop = match shown.position.side {
        Side::Player if scene.animation.score.steps().is_empty() => Some(Effect::SumGrew),
        Side::Player => None,
        Side::Enemy => Some(Effect::Recoil),
    };
    let firing = written_on(scene, shown).map(|row| Effect::Jump(Source::Inscription(row.id)));
    let hops = hop.into_iter().chain(firing.filter(|_| !scene.has_reduced_motion()));
    let hop: f32 = hops.map(|effect| motion::leap(scene.animation.effects.progress(&effect))).sum();
    let sway = match scene.has_reduced_motion() {
        true => 0,
        false => pixels(1, (scene.context.clock * 1.7 + shown.position.place as f32 * 0.9).sin()),
    };
    let rise = pixels(PICKED_LIFT, shown.lift) + pixels(5, edge_on + hop) + sway;
    let toss = pixels(EXIT.y, ease_in(shown.exit)) - pixels(14, motion::leap(shown.exit));
    Rect::new(at.x, at.y, playing_card::WIDTH, playing_card::HEIGHT)
        .centered(pixels(playing_card::WIDTH, flat.abs()).max(2), playing_card::HEIGHT)
        .shifted(pixels(EXIT.x, ease_in(shown.exit)), toss - rise)
}
