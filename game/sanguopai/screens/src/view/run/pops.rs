//! The figures and words that spring out of whatever has fired.

use game_engine::motion::numerals;
use sanguopai_rules::{Bonus, Source};

use super::effects::locate;
use crate::{
    animation::{Effect, Label, Place},
    view::{
        prelude::*,
        skill_summary::{self, SkillSummary},
    },
};

/// Brighter than the palette, as a tint can only darken the figures.
const ADD_TINT: Color = Color([150, 215, 255, 255]);
const MULTIPLY_TINT: Color = Color([255, 140, 105, 255]);
/// Figures that are closer than this read as one.
const CLEARANCE: i32 = 6;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    // The latest comes first, so that the earlier figures make way for it.
    let (mut taken, mut tablets) = (Vec::new(), Vec::new());
    // No figure is larger than a later one, so that none grows again after it has made way.
    let mut largest = 2;
    for (&effect, progress) in scene.animation.effects.iter().rev() {
        let Effect::Pop(place, label) = effect else { continue };
        let at = risen(scene, place, locate(ui, scene, place), progress);
        match look(scene.words, label) {
            Look::Tablet(summary) => tablets.push((summary, at)),
            Look::Figure(text, tint) => {
                let mut sizes = (1..=largest).rev().map(|it| (it, numerals::place(&text, at, it)));
                let is_clear = |rect: Rect| taken.iter().all(|&other| !rect.overlaps(other));
                if let Some((scale, rect)) = sizes.find(|&(_, rect)| is_clear(rect)) {
                    largest = scale;
                    taken.push(rect.inset_by(-CLEARANCE, 0));
                    numerals::draw(
                        ui,
                        &text,
                        at,
                        scale,
                        faded(tint, 1.0 - span(progress, 0.8, 1.0)),
                    );
                }
            }
        }
    }
    for (summary, at) in tablets.into_iter().rev() {
        let rect =
            Rect::new(at.x, at.y, 0, 0).centered(summary.width() + 6, skill_summary::HEIGHT + 4);
        let rect = rect.kept_within(CANVAS.inset(1));
        ui.start_layer();
        ui.fill_rounded(rect.inset(-1), PAPER);
        summary.draw(ui, rect);
    }
}

enum Look {
    Figure(String, Color),
    Tablet(SkillSummary),
}

/// It springs out of its place, towards the middle of the screen.
fn risen(scene: Scene, place: Place, holder: Rect, progress: f32) -> Point {
    let way = if scene.has_reduced_motion() { 1.0 } else { ease_out(span(progress, 0.0, 0.4)) };
    let y = match place {
        Place::Hand(_) => holder.center().y + 8 - pixels(14, way),
        _ if place != Place::Purse && holder.center().y < CANVAS.center().y => {
            holder.bottom() + pixels(14, way)
        }
        _ => holder.y + 4 - pixels(14, way),
    };
    Point::new(holder.center().x, y)
}

fn look(words: Words, label: Label) -> Look {
    Look::Tablet(match label {
        Label::Bonus(bonus) => {
            let tint = if matches!(bonus, Bonus::Add(_)) { ADD_TINT } else { MULTIPLY_TINT };
            return Look::Figure(SkillSummary::of_bonus(words, bonus).text, tint);
        }
        Label::Earned(amount) => SkillSummary::plain(format!("+{}", words.money(amount)), JADE),
        Label::Spent(amount) => SkillSummary::plain(format!("-{}", words.money(amount)), SEAL),
        Label::Rallied(amount) => {
            return Look::Figure(format!("+{}", words.number(amount)), JADE_LIGHT);
        }
        Label::Skill(firing) => SkillSummary::of_firing(words, firing),
        Label::Promoted(rank) => {
            let name = words.content.ranks.get(rank).map_or("", |rank| words.pick(rank.name));
            SkillSummary::plain(format!("▲ {name}"), BRONZE)
        }
        Label::Trained(formation, level) => {
            let name = words.source(Source::Formation(formation));
            SkillSummary::plain(words.fill(UiKey::AtLevel, &[&name, &level]), INDIGO)
        }
        Label::Departs => SkillSummary::plain(words.get(UiKey::Departs), SEAL_DARK),
        Label::Missed => SkillSummary::plain(words.get(UiKey::Missed), ASH),
    })
}
