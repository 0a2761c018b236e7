//! Draws a wave from the floor up. Bosses, the hero and hostile shots come last, so no crowd hides them.

mod banners;
mod conjured;
mod effects;
mod floor;
mod foes;
mod ground;
mod hero;
mod hud;
mod labels;
mod pointers;
mod shots;
mod spotlight;
mod vitals;

use game_host::{preferences::Preferences, screens::prelude::*};
use survivors_rules::{Phase, Run, STEP, Vec2};

use super::{
    Arena, HURT_SECONDS,
    art::{Art, Figure},
    camera::{Camera, above, around},
    colors::*,
    spotlight::Spotlight,
};
use crate::words::Words;

/// What every part of the picture is drawn from.
struct Scene<'a> {
    run: &'a Run,
    art: &'a Art,
    words: Words,
    camera: Camera,
    /// How far the frame is from the step before last to the last, from 0 to 1.
    blend: f32,
    clock: f32,
    /// Whether the player asked for reduced motion.
    has_reduced_motion: bool,
    spotlight: Option<&'a Spotlight>,
}

impl Arena {
    /// `pause` is what the pause button does; there is none under a dialog.
    pub fn draw<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<A>,
        run: &Run,
        words: Words,
        preferences: &Preferences,
        pause: Option<A>,
    ) {
        let has_reduced_motion = preferences.reduced_motion;
        let camera = self.camera(run);
        let camera = if has_reduced_motion { camera } else { camera.shaken(self.shake.offset()) };
        let (art, blend, clock) = (&self.art, self.blend(run), self.clock);
        let spotlight = self.spotlight.as_ref();
        let scene = Scene { run, art, words, camera, blend, clock, has_reduced_motion, spotlight };
        let is_fought = run.phase() == Phase::Wave;

        scene.floor(ui);
        if is_fought {
            scene.pools(ui);
            scene.conjured_on_the_ground(ui);
        }
        self.blasts.iter().for_each(|(&blast, progress)| scene.effect(ui, blast, progress));
        scene.altar_rings(ui);
        if is_fought {
            scene.telegraphs(ui);
        }
        scene.pickups(ui);
        scene.standing(ui);
        if is_fought {
            scene.shots(ui);
        }
        self.effects.iter().for_each(|(&effect, progress)| scene.effect(ui, effect, progress));
        scene.bosses(ui);
        self.downfalls.iter().for_each(|(&star, progress)| scene.downfall(ui, star, progress));
        if let Some(spotlight) = spotlight {
            scene.hero(ui, 0.0);
            return scene.spotlight(ui, spotlight);
        }
        if preferences.damage_numbers {
            self.numbers.draw(ui, art, camera);
        }
        if is_fought {
            scene.danger_outlines(ui);
            scene.taunts(ui, &self.speech, &self.downfalls);
            scene.object_label(ui);
        }
        scene.callouts(ui, &self.callouts);
        scene.bulletins(ui, &self.bulletins);
        if run.phase() == Phase::Lost {
            scene.darken(ui, self.outro.unwrap_or(0.0));
        }
        self.headline.iter().for_each(|(&it, progress)| scene.headline(ui, it, progress));
        scene.hero(ui, self.outro.unwrap_or(0.0));
        if is_fought {
            scene.hostile_shots(ui);
            scene.vignette(ui, self.hurt_left / HURT_SECONDS);
            scene.hint(ui);
        }
        let covered = scene.hud(ui, pause);
        if is_fought {
            scene.pointers(ui, &covered);
        }
    }

    fn blend(&self, run: &Run) -> f32 {
        if run.phase() == Phase::Wave { (self.lag / STEP).min(1.0) } else { 1.0 }
    }

    pub(super) fn camera(&self, run: &Run) -> Camera {
        let hero = run.player();
        let hero = between(hero.before, hero.at, self.blend(run));
        let middle = self.spotlight.as_ref().map_or(hero, |it| hero.lerp(it.star.at, it.focus()));
        Camera::following(middle, run.map_size())
    }
}

/// A jump longer than anything moves in a step is a portal or a blink, and is not smoothed.
fn between(before: Vec2, at: Vec2, blend: f32) -> Vec2 {
    const JUMP: f32 = 40.0;
    if before.distance(at) > JUMP { at } else { before.lerp(at, blend) }
}

impl Scene<'_> {
    /// Where on the canvas something is that moved in the last step.
    fn place(&self, before: Vec2, at: Vec2) -> Point {
        self.camera.show(between(before, at, self.blend))
    }

    /// Draws a sprite at a place on the map.
    fn put<A>(&self, ui: &mut Ui<A>, sprite: Sprite, at: Vec2, look: Look) {
        ui.put(sprite, self.camera.show(at), look);
    }

    /// Whether the demons that outlived the wave have gone.
    fn is_cleared(&self) -> bool {
        matches!(self.run.phase(), Phase::Shop | Phase::Won) && self.spotlight.is_none()
    }

    fn hero_place(&self) -> Point {
        self.place(self.run.player().before, self.run.player().at)
    }

    /// A clock of its own for each thing, so that a crowd does not march in step.
    fn clock_of(&self, id: u32) -> f32 {
        self.clock + (id % 16) as f32 * 0.37
    }

    /// Swings between 0 and 1 this often in a second, or rests at 1 under reduced motion.
    fn pulse(&self, rate: f32) -> f32 {
        if self.has_reduced_motion {
            1.0
        } else {
            0.5 + 0.5 * (self.clock * rate * std::f32::consts::TAU).sin()
        }
    }

    fn shadow<A>(&self, ui: &mut Ui<A>, figure: Figure, center: Point, scale: f32) {
        let width = (1.6 * figure.half_width * scale) as i32;
        let foot = Point::new(center.x, center.y + (figure.foot * scale) as i32 - 1);
        let tint = UNTINTED.with_opacity(150);
        ui.stretch(self.art.fx("shadow").strip, around(foot, width, width / 4 + 2), tint);
    }
}

/// Edges a silhouette with a line one pixel wide, before its picture is drawn.
fn rim<A>(ui: &mut Ui<A>, shape: Sprite, center: Point, look: Look) {
    for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        ui.put(shape, Point::new(center.x + x, center.y + y), look);
    }
}

/// An arrowhead. It is drawn in lines, because so small a picture blurs when it is turned.
fn chevron<A>(ui: &mut Ui<A>, tip: Point, way: Vec2, color: Color) {
    for side in [way.perp(), -way.perp()] {
        let back = (5.0 * (side - way)).round();
        ui.line(tip, Point::new(tip.x + back.x as i32, tip.y + back.y as i32), 2, color);
    }
}

/// A line of text that can be read over the field.
fn caption(rect: Rect, words: impl Into<String>, ink: Color) -> TextBox {
    TextBox::new(rect, words, ink).middle().shadowed(INK.with_opacity(ink.0[3])).abridged()
}

/// The size of `words` when they are wrapped to `widest`, at the canvas's corner.
fn measured(words: &str, widest: i32) -> Rect {
    let width = words.lines().map(text::width).max().unwrap_or(0).min(widest);
    Rect::new(0, 0, width, text::height(words, width).min(4 * LINE))
}
