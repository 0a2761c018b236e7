//! The HUD's left side: health, shield, dashes, Charm and boosts.

use survivors_schema::HasEffect;

use super::*;

pub const ICON: i32 = 12;
/// More points than this are written as a figure.
const MOST_PIPS: u32 = 10;
const BOOST: i32 = 24;
const MOST_BOOSTS: usize = 6;

/// The pictures of a point that is there, and of one that is lost.
type Pips = [&'static str; 2];

impl Scene<'_> {
    pub(super) fn vitals<A>(&self, ui: &mut Ui<A>, mut area: Rect) {
        let hero = self.run.player();
        let mut row = area.cut_top(LINE);
        let mending = if hero.health > 0 { hero.regeneration.min(0.99) } else { 0.0 };
        let health = (hero.health as f32 + mending).min(hero.max_health as f32);
        self.pips(ui, &mut row, ["heart", "heart_empty"], health, hero.max_health);

        let most = hero.max_shield.ceil() as u32;
        if most > 0 || hero.temporary_shield > 0 {
            let mut row = area.cut_top(LINE);
            self.pips(ui, &mut row, ["shield", "shield_empty"], hero.shield, most);
            let most = hero.temporary_shield;
            self.pips(ui, &mut row, ["shield_temporary"; 2], most as f32, most);
        }

        let mut row = area.cut_top(LINE);
        self.pips(ui, &mut row, ["dash", "dash_empty"], hero.dashes, hero.max_dashes);
        if hero.charm > 0 {
            row.cut_left(if hero.max_dashes > 0 { 6 } else { 0 });
            ui.sprite(self.art.hud("charm"), row.cut_left(ICON), 1);
            ui.text(caption(row.shifted(2, 0), format!("×{}", hero.charm), CHARM));
        }
    }

    /// A fraction of a point is drawn dim, because it does nothing yet.
    fn pips<A>(&self, ui: &mut Ui<A>, row: &mut Rect, pictures: Pips, points: f32, most: u32) {
        let [full, empty] = pictures.map(|name| self.art.hud(name));
        if most > MOST_PIPS {
            let figure = format!("{}/{most}", points.floor());
            ui.sprite(full, row.cut_left(ICON + 2).left(ICON), 1);
            let room = row.cut_left(text::width(&figure) + 4);
            return ui.text(caption(room, figure, PAPER));
        }
        for pip in 0..most {
            let (cell, share) = (row.cut_left(ICON).top(ICON), points - pip as f32);
            ui.sprite(if share >= 1.0 { full } else { empty }, cell, 1);
            if share > 0.0 && share < 1.0 {
                let part = Rect::new(0, 0, 1 + pixels(ICON - 2, share), ICON);
                let dim = UNTINTED.with_opacity(120);
                ui.stretch(full.part(part), part.shifted(cell.x, cell.y), dim);
            }
        }
    }

    /// Returns their cells.
    pub(super) fn boosts<A>(&self, ui: &mut Ui<A>, mut row: Rect) -> Vec<Rect> {
        let mut cells = Vec::new();
        for boost in self.run.boosts().iter().take(MOST_BOOSTS) {
            let mut cell = row.cut_left(BOOST + 4).left(BOOST + 2);
            cells.push(cell);
            ui.fill_rounded(cell, INK.with_opacity(170));
            let share = boost.seconds_left.zip(boost.source.effect().duration);
            let share = share.map_or(1.0, |(left, whole)| left / whole);
            widgets::gauge(ui, cell.cut_bottom(4).inset_by(1, 0).top(3), share.into(), GOLD);
            let icon = self.icon(boost.source);
            let side = icon.height().min(BOOST);
            ui.stretch(icon, cell.centered(side, side), UNTINTED);
            if boost.stacks > 1 {
                let stacks = boost.stacks.to_string();
                ui.text(caption(cell.cut_bottom(LINE), stacks, PAPER).flush_right());
            }
        }
        cells
    }
}
