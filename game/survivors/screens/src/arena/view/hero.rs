//! The player's character.

use std::f32::consts::FRAC_PI_2;

use survivors_schema::pictures::CHARACTER;

use super::*;

const BLINKS_A_SECOND: f32 = 3.0;
const FALL_SECONDS: f32 = 0.5;
/// The bar under the feet, which spares a glance at the corner.
const BAR_WIDTH: i32 = 24;

impl Scene<'_> {
    /// `outro` is the time since the wave ended.
    pub(super) fn hero<A>(&self, ui: &mut Ui<A>, outro: f32) {
        let (hero, figure, center) = (self.run.player(), self.hero_figure(), self.hero_place());
        let mut look = Look { is_flipped: hero.facing.x < 0.0, ..Look::PLAIN };
        if self.run.phase() == Phase::Lost {
            look.turn = FRAC_PI_2
                * ease_out(outro / FALL_SECONDS)
                * if look.is_flipped { 1.0 } else { -1.0 };
            return ui.put(figure.strip.frame(0), center, look);
        }
        let is_fought = self.run.phase() == Phase::Wave;
        ui.disc(center, 17, INK.with_opacity(70));
        self.shadow(ui, figure, center, 1.0);
        if is_fought && hero.safe_left > 0.0 {
            // The hero blinks by getting brighter, because a faded one is hard to find in a crowd.
            look.flash = 0.45 * self.pulse(BLINKS_A_SECOND);
        }
        ui.put(self.hero_sprite(figure, is_fought && hero.is_moving), center, look);
        if is_fought {
            self.life_bar(ui, Point::new(center.x, center.y + figure.foot as i32 + 5));
        }
    }

    pub(super) fn hero_figure(&self) -> Figure {
        self.art.of(CHARACTER, self.run.character().picture)
    }

    /// The first half of a character's strip stands, and the second walks.
    pub(super) fn hero_sprite(&self, figure: Figure, is_walking: bool) -> Sprite {
        let strip = figure.strip;
        let half = (strip.frames() / 2).max(1);
        let (first, pace) = if is_walking { (half, 10.0) } else { (0, 5.0) };
        strip.frame(first + (self.clock * pace) as usize % half)
    }

    fn life_bar<A>(&self, ui: &mut Ui<A>, center: Point) {
        let hero = self.run.player();
        let lost = hero.max_health.saturating_sub(hero.health);
        let parts = [
            (hero.health, DANGER),
            (lost, ASH),
            (hero.shield as u32, ICE),
            (hero.temporary_shield, GOLD),
        ];
        let points =
            parts.iter().map(|(points, _)| (*points).min(BAR_WIDTH as u32) as i32).sum::<i32>();
        let step = (BAR_WIDTH / points.max(1)).clamp(1, 5);
        let gap = i32::from(step > 2);
        let mut room = around(center, points * step - gap, 2);
        ui.fill(room.inset(-1), INK);
        for (points, color) in parts {
            for _ in 0..points.min(BAR_WIDTH as u32) {
                ui.fill(room.cut_left(step).left(step - gap), color);
            }
        }
    }
}
