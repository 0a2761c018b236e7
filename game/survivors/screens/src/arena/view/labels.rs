//! Words on the field: taunts, the name of a map object, and callouts over the hero.

use game_engine::motion::Effects;
use survivors_rules::Fixture;
use survivors_schema::{ObjectKind, UiKey, describe::Wording, pictures::ENEMY};

use super::*;
use crate::arena::{news::Callout, speech::Speech, spotlight::Star};

const MOST_TAUNTS: usize = 2;
const TAUNT_WIDTH: i32 = 140;
const LABEL_WIDTH: i32 = 170;
/// How far beyond an object's reach its label shows.
const LABEL_DISTANCE: f32 = 56.0;
/// The part of the canvas that the HUD's top row leaves free.
const FIELD: Rect = Rect::new(4, 40, CANVAS.width - 8, CANVAS.height - 44);

/// A box of this size that stands on a point, moved onto the field.
fn standing_on(foot: Point, size: Rect) -> Rect {
    around(above(foot, size.height as f32 / 2.0), size.width, size.height).kept_within(FIELD)
}

impl Scene<'_> {
    /// Last words come first, and then those of bosses.
    pub(super) fn taunts<A>(&self, ui: &mut Ui<A>, speech: &Speech, downfalls: &Effects<Star>) {
        let living = self.run.foes().iter().filter(|foe| foe.taunt_left > 0.0).map(|foe| {
            let at = between(foe.before, foe.at, self.blend);
            Star { id: foe.id, enemy: foe.row, at, line: speech.line_of(foe.id) }
        });
        let speakers = downfalls.iter().map(|(&star, _)| star).chain(living);
        let mut speakers = Vec::from_iter(speakers.filter(|it| self.camera.sees(it.at, 0)));
        speakers.sort_by_key(|it| !it.enemy.kind.is_boss());
        // A bubble never hides what is about to touch the hero.
        let mut taken = vec![around(self.hero_place(), 56, 56)];
        for Star { enemy, at, line, .. } in speakers.into_iter().take(MOST_TAUNTS) {
            let Some(taunt) = line.map(|line| self.words.pick(line)) else { continue };
            let mouth = above(self.camera.show(at), self.art.of(ENEMY, enemy.picture).head + 8.0);
            let bubble = standing_on(mouth, measured(taunt, TAUNT_WIDTH).inset_by(-4, -1));
            if taken.iter().any(|other| other.overlaps(bubble)) {
                continue;
            }
            taken.push(bubble);
            let paper = PAPER.with_opacity(215);
            ui.start_layer();
            ui.fill_rounded(bubble, paper);
            let tail = mouth.x.min(bubble.right() - 5).max(bubble.x + 4);
            for row in 0..3 {
                ui.fill(Rect::new(tail - 2 + row, bubble.bottom() + row, 5 - 2 * row, 1), paper);
            }
            ui.text(TextBox::new(bubble.inset_by(4, 1), taunt, INK).centered().abridged());
        }
    }

    /// Names the nearest object, and says what it does.
    pub(super) fn object_label<A>(&self, ui: &mut Ui<A>) {
        let hero = self.run.player();
        let gap = |object: &Fixture| object.at.distance(hero.at) - object.row.size;
        let near = self.run.objects().iter().filter(|it| !it.is_used && gap(it) < LABEL_DISTANCE);
        let nearest = near.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let Some(object) = nearest.filter(|_| !hero.is_purifying) else { return };
        let words = self.words;
        let use_of_it = match object.row.kind {
            ObjectKind::Altar => words.get(UiKey::ArenaAltarHint),
            ObjectKind::Chest => words.get(UiKey::ArenaChestHint),
            ObjectKind::Portal => words.get(UiKey::ArenaPortalHint),
            ObjectKind::Gamble => words.get(UiKey::ArenaGambleHint),
            ObjectKind::Shrine => {
                Wording::new(words.content, words.lang).effect(object.row).join("\n")
            }
        };
        let name = words.pick(object.row.name);
        let size = measured(&format!("{name}\n{use_of_it}"), LABEL_WIDTH).inset_by(-4, -2);
        // On the side away from the hero.
        let rise = if hero.at.y < object.at.y - 8.0 { -20 - size.height } else { 22 };
        let plate = standing_on(above(self.camera.show(object.at), rise as f32), size);
        ui.start_layer();
        ui.fill_rounded(plate, INK.with_opacity(170));
        let mut room = plate.inset_by(4, 2);
        ui.text(caption(room.cut_top(LINE), name, GOLD).centered());
        ui.text(caption(room, use_of_it, PAPER).centered());
    }

    pub(super) fn callouts<A>(&self, ui: &mut Ui<A>, callouts: &Effects<Callout>) {
        let words = self.words;
        for (row, (&callout, progress)) in (0..).zip(callouts.iter().rev()) {
            let (text, ink) = match callout {
                Callout::LevelUp => (words.get(UiKey::ArenaLevelUp), JADE_LIGHT),
                Callout::Drained => (words.get(UiKey::ArenaDrained), CHARM),
                Callout::Charmed => (words.get(UiKey::ArenaCharmed), CHARM),
                Callout::Revived => (words.get(UiKey::ArenaRevived), HOLY),
                Callout::Crystals(count) => (words.fill(UiKey::ArenaCrystals, &[&count]), ICE),
                Callout::Took(name) => (words.pick(name).into(), HOLY),
            };
            let foot =
                above(self.hero_place(), (18 + row * LINE) as f32 + 6.0 * ease_out(progress));
            let rect = standing_on(foot, measured(&text, LABEL_WIDTH).top(LINE));
            ui.start_layer();
            let opacity = 1.0 - span(progress, 0.7, 1.0);
            ui.fill_rounded(rect.inset_by(-2, 0), faded(INK, 0.55 * opacity));
            ui.text(caption(rect, text, faded(ink, opacity)));
        }
    }
}
