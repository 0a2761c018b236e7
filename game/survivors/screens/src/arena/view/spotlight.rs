//! How a boss comes down, and how it comes apart.

use std::f32::consts::TAU;

use game_engine::motion::scatter;
use survivors_schema::{
    UiKey,
    pictures::{ENEMY, SHOT},
};

use super::*;
use crate::arena::spotlight::{BURSTING, LANDING, Spotlight, Star};

const BAR_HEIGHT: i32 = 58;
const FALL: f32 = 260.0;
const RAYS: u32 = 9;
const BLASTS: u32 = 10;
const MOTES: u32 = 28;

impl Scene<'_> {
    /// The field dims, and bars close in with the boss's name and its words.
    pub(super) fn spotlight<A>(&self, ui: &mut Ui<A>, spotlight: &Spotlight) {
        let (&Spotlight { star, is_entrance, progress }, focus) = (spotlight, spotlight.focus());
        ui.start_layer();
        ui.fill(CANVAS, faded(INK, 0.5 * focus));
        match is_entrance {
            true => self.entrance(ui, star, progress),
            false => self.downfall(ui, star, progress),
        }
        let (words, ink) = (self.words, if is_entrance { FLAME } else { GOLD });
        let away = BAR_HEIGHT - pixels(BAR_HEIGHT, focus);
        let (mut top, bottom) = (CANVAS.top(BAR_HEIGHT), { CANVAS }.cut_bottom(BAR_HEIGHT));
        ui.fill(top.shifted(0, -away), INK);
        ui.fill(bottom.shifted(0, away), INK);
        if away > 0 {
            return;
        }
        ui.fill(top.cut_bottom(1), ink);
        ui.fill(bottom.top(1), ink);
        let key = if is_entrance { UiKey::ArenaBossEnters } else { UiKey::ArenaBossFalls };
        ui.text(caption(top.cut_top(LINE + 8), words.get(key), MIST).centered());
        ui.text(
            caption(top.top(2 * LINE + 4), words.pick(star.enemy.name), ink).centered().enlarged(2),
        );
        if let Some(line) = star.line {
            let line = words.fill(UiKey::Taunt, &[&words.pick(line)]);
            ui.text(caption(bottom.inset_by(8, 2), line, PAPER).centered().enlarged(2));
        }
    }

    fn entrance<A>(&self, ui: &mut Ui<A>, star: Star, progress: f32) {
        let (figure, center) = (self.art.of(ENEMY, star.enemy.picture), self.camera.show(star.at));
        let fall = ease_in(span(progress, LANDING / 2.0, LANDING));
        let is_flipped = self.run.player().at.x < star.at.x;
        let mut look = Look { is_flipped, ..Look::PLAIN };
        for widening in [0.0, 10.0, 20.0] {
            ui.disc(
                center,
                ((figure.half_width + widening) * fall) as i32,
                DANGER.with_opacity(30),
            );
        }
        self.shadow(ui, figure, center, 1.0);
        // It lands as a black shape, and then takes on its colours.
        let light = (255.0 * span(progress, LANDING, LANDING + 0.12)) as u8;
        look.tint = Color([light, light, light, u8::MAX]);
        let center = above(center, if self.has_reduced_motion { 0.0 } else { FALL * (1.0 - fall) });
        rim(ui, figure.silhouette().looping(self.clock), center, Look { tint: DANGER, ..look });
        ui.put(figure.looping(self.clock), center, look);
    }

    /// It trembles while light breaks out of it, and then scatters.
    pub(super) fn downfall<A>(&self, ui: &mut Ui<A>, star: Star, progress: f32) {
        let (figure, center) = (self.art.of(ENEMY, star.enemy.picture), self.camera.show(star.at));
        let (strain, after) = (span(progress, 0.0, BURSTING), span(progress, BURSTING, 1.0));
        let (size, is_lively) = (figure.half_width, !self.has_reduced_motion);
        for ray in (0..RAYS).filter(|&ray| (ray as f32) < strain * RAYS as f32) {
            let way = Vec2::from_angle(TAU * (0.38 * ray as f32 + 0.1 * scatter(ray, 0)));
            let tip = self.camera.show(star.at + way * size * (1.5 + 3.0 * strain));
            ui.line(center, tip, 6, faded(GOLD, 0.25 * (1.0 - after)));
            ui.line(center, tip, 2, faded(HOLY, 0.8 * (1.0 - after)));
        }
        if after > 0.0 {
            self.put(
                ui,
                self.art.fx("purify").at(after),
                star.at,
                Look { scale: 2.0, ..Look::PLAIN },
            );
            for mote in (0..MOTES).filter(|_| is_lively) {
                let way = Vec2::from_angle(TAU * scatter(mote, 1)) * (1.0 + 4.0 * scatter(mote, 2));
                let at = self.camera.show(star.at + way * size * ease_out(after));
                ui.fill(around(at, 3, 3), faded(HOLY, 1.0 - ease_in(after)));
            }
            return;
        }
        let tremble =
            if is_lively { (3.0 * strain * (50.0 * self.clock).sin()).round() } else { 0.0 };
        let look = Look {
            flash: ease_in(strain),
            is_flipped: self.run.player().at.x < star.at.x,
            ..Look::PLAIN
        };
        self.put(ui, figure.strip.frame(0), star.at + Vec2::X * tremble, look);
        let blast = self.art.named(SHOT, "blast");
        for number in (0..BLASTS).filter(|_| is_lively) {
            let age = (strain * BLASTS as f32 - number as f32) / 2.0;
            let offset = Vec2::new(scatter(number, 3), scatter(number, 4)) * 2.0 - 1.0;
            if (0.0..1.0).contains(&age) {
                self.put(
                    ui,
                    blast.at(age),
                    star.at + offset * size,
                    Look { scale: 0.5, ..Look::PLAIN },
                );
            }
        }
    }
}
