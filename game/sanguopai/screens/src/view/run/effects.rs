//! Draws the animation's passing effects, over everything else of a run.

use game_engine::motion::{
    numerals,
    particles::{self, Burst, COIN, EMBER, IMPACT, SLASH, SMOKE, SPARK},
};
use sanguopai_rules::{Phase, Side, Source};

use super::{cards, deck_change, entrance, formations, layout, pops, roster};
use crate::{
    animation::{Effect, Place, Verdict},
    view::prelude::*,
};

/// From this force on, a blow is drawn a size larger.
const MIGHTY: f32 = 0.6;
const ROCKETS: [(i32, i32); 5] = [(190, 140), (420, 125), (300, 110), (160, 215), (450, 205)];

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    if scene.view.phase() == Phase::RoundOver && scene.animation.verdict == Some(Verdict::Routed) {
        ui.fill(enemy(ui, scene), SHADOW);
    }
    for (&effect, progress) in scene.animation.effects.iter() {
        match effect {
            Effect::Entrance => entrance::draw(ui, scene, progress),
            Effect::Unfurl(formation) => formations::unfurl(ui, scene, formation, progress),
            Effect::DeckChange => deck_change::draw(ui, scene, progress),
            Effect::DamageNumber { amount, force } => {
                damage_number(ui, scene, amount, force, progress)
            }
            Effect::FadeIn(place) => ui.fill(locate(ui, scene, place), faded(INK, 1.0 - progress)),
            Effect::Slash { force } => slash(ui, force, progress),
            Effect::Impact { force } => impact(ui, scene, force, progress),
            Effect::Wound => wound(ui, progress),
            Effect::Smoke(place) => {
                let burst = Burst { strip: SMOKE, count: 14, reach: 60, fall: -24, scale: 2 };
                burst.draw(ui, locate(ui, scene, place).center(), progress);
            }
            Effect::Sparkle(place) => {
                let burst = Burst { strip: SPARK, count: 22, reach: 64, fall: 6, scale: 2 };
                burst.draw(ui, locate(ui, scene, place).center(), progress);
            }
            Effect::Fireworks => fireworks(ui, progress),
            Effect::Coins { from, to, count } => {
                let ends = [from, to].map(|place| locate(ui, scene, place).center());
                particles::stream(ui, COIN, count, ends, progress);
            }
            // These are drawn by the views of the things that they move.
            Effect::Jump(_) | Effect::SumGrew | Effect::MultiplierGrew => {}
            Effect::Stamp | Effect::Recoil | Effect::Depart(_) | Effect::Pop(..) => {}
        }
    }
    pops::draw(ui, scene);
}

/// A skill's holder is wherever its hot spot was put.
pub fn locate(ui: &Ui<Action>, scene: Scene, place: Place) -> Rect {
    let spot = |action, otherwise| ui.place_of(action).unwrap_or(otherwise);
    match place {
        Place::Holder(Source::General(id)) => roster::place_of(scene, id).unwrap_or(layout::ROSTER),
        Place::Holder(Source::Formation(_)) if !scene.is_market() => layout::BESIDE_HAND,
        Place::Holder(Source::Formation(id)) => {
            spot(Action::inspect(Subject::Trained(id)), layout::RIGHT_COLUMN)
        }
        Place::Holder(Source::Inscription(id)) => cards::bearing(scene, id).unwrap_or(layout::DECK),
        Place::Holder(Source::LordRule(_) | Source::TierRule(_)) => layout::ARMY,
        Place::Holder(Source::Relic(id)) => {
            spot(Action::inspect(Subject::Relic(id)), layout::RIGHT_COLUMN)
        }
        Place::Holder(Source::Bond(_)) => spot(Action::Open(Dialog::Bonds), layout::LEFT_PANEL),
        Place::Holder(Source::Scheme(_)) => layout::SCHEMES,
        Place::Holder(Source::BossRule(_) | Source::Reward(_)) => enemy(ui, scene),
        Place::Hand(side) => cards::row(side),
        Place::Morale => layout::MORALE,
        Place::Purse => {
            let purse = if scene.is_market() { layout::MARKET_PURSE } else { layout::PURSE };
            Rect::new(purse.x, purse.y, 0, 0).inset(-16)
        }
        Place::Roster => layout::ROSTER,
        Place::Stalls => layout::STALLS,
        Place::Everywhere => CANVAS,
    }
}

fn enemy(ui: &Ui<Action>, scene: Scene) -> Rect {
    ui.place_of(Action::inspect(Subject::Opponent(scene.stage()))).unwrap_or(layout::RIGHT_COLUMN)
}

fn damage_number(ui: &mut Ui<Action>, scene: Scene, amount: u64, force: f32, progress: f32) {
    let rise = if scene.has_reduced_motion() { 0 } else { pixels(10, ease_out(progress)) };
    let at = cards::row(Side::Enemy).shifted(0, 4 - rise).center();
    let is_fresh = progress < 0.06 && !scene.has_reduced_motion();
    let scale = 2 + i32::from(force >= MIGHTY) + i32::from(is_fresh);
    let tint = faded(if is_fresh { PAPER } else { GOLD }, 1.0 - span(progress, 0.8, 1.0));
    numerals::draw(ui, &format!("-{}", scene.words.number(amount)), at, scale, tint);
}

fn slash(ui: &mut Ui<Action>, force: f32, progress: f32) {
    let at = cards::row(Side::Enemy).center();
    SLASH.draw(ui, at, if force >= MIGHTY { 3 } else { 2 }, progress);
}

fn impact(ui: &mut Ui<Action>, scene: Scene, force: f32, progress: f32) {
    let (at, portrait) = (cards::row(Side::Enemy).center(), enemy(ui, scene));
    ui.fill(CANVAS, faded(PAPER, 0.35 * force * (1.0 - span(progress, 0.0, 0.12))));
    ui.fill(portrait, faded(SEAL, 0.6 * (1.0 - span(progress, 0.0, 0.5))));
    IMPACT.draw(ui, at, 1 + pixels(2, force), progress * 2.5);
    IMPACT.draw(ui, portrait.center(), 1 + i32::from(force >= MIGHTY), progress * 2.5);
    let reach = 60 + pixels(220, force);
    for (strip, least, more) in [(EMBER, 10, 110.0), (SPARK, 4, 22.0)] {
        let count = least + (more * force) as u32;
        Burst { strip, count, reach, fall: 50, scale: 2 }.draw(ui, at, progress);
    }
}

fn wound(ui: &mut Ui<Action>, progress: f32) {
    let color = faded(SEAL, 0.14 * motion::leap(progress));
    for depth in [6, 14, 24, 38] {
        ui.border(CANVAS, depth, color);
    }
}

fn fireworks(ui: &mut Ui<Action>, progress: f32) {
    for (turn, (x, y)) in ROCKETS.into_iter().enumerate() {
        let age = 2.0 * (progress - turn as f32 * 0.12);
        for (strip, count) in [(SPARK, 14), (EMBER, 30)] {
            Burst { strip, count, reach: 62, fall: 22, scale: 2 }.draw(ui, Point::new(x, y), age);
        }
    }
}
