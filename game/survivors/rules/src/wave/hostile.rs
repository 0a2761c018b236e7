//! What reaches the player: shots, blasts and touches.

use super::count_down;
use crate::{
    Event, Run, STEP,
    field::{Field, Harm, Owner},
    geometry::{is_within, nearest_on, on_map},
};

impl Run {
    /// Shots pass through a player whom nothing can hurt.
    pub(super) fn move_hostile_shots(&mut self) {
        let (settings, player) = (self.rules.settings(), self.player.at);
        let mut touching = Vec::new();
        let Field { hostile_shots, grid, size, .. } = &mut self.field;
        hostile_shots.retain_mut(|shot| {
            (shot.before, shot.at) = (shot.at, shot.at + shot.velocity * STEP);
            shot.age += STEP;
            let reach = shot.attack.size + settings.player_size;
            if is_within(nearest_on(shot.before, shot.at, player), player, reach) {
                touching.push((shot.id, shot.harm));
            }
            let mut passed = grid.swept(shot.before, shot.at, 0.0);
            let is_blocked = passed.any(|body| body.owner == Owner::Obstacle);
            let is_on_map = on_map(shot.at, 0.0, *size) == shot.at;
            !is_blocked && is_on_map && shot.age < settings.enemy_shot_seconds
        });
        // Only now, since what a hit sets off may wipe out other shots.
        for (id, harm) in touching {
            if self.harm_player(harm) {
                self.field.hostile_shots.retain(|shot| shot.id != id);
            }
        }
    }

    pub(super) fn burst_ground(&mut self) {
        self.field.blasts.iter_mut().for_each(|blast| count_down(&mut blast.left));
        for blast in Vec::from_iter(self.field.blasts.extract_if(.., |blast| blast.left == 0.0)) {
            self.events.push(Event::Blast { at: blast.at, radius: blast.radius, hostile: true });
            // The player's centre decides, so that just outside the mark is safe.
            if is_within(blast.at, self.player.at, blast.radius) {
                self.harm_player(blast.harm);
            }
        }
    }

    /// Of the demons that touch the player, the one that hurts most does. Stunned ones do not.
    pub(super) fn touch_player(&mut self) {
        let touching = self.field.grid.touching(self.player.at, self.rules.settings().player_size);
        let foes =
            touching.filter(|body| body.is_demon()).map(|it| &self.field.foes[it.index as usize]);
        let threats = foes.filter(|foe| foe.health > 0.0 && !foe.is_stunned());
        if let Some(foe) = threats.max_by_key(|foe| foe.row.damage) {
            self.harm_player(Harm {
                damage: foe.row.damage,
                charm: 0,
                enemy: foe.row,
                foe: foe.id,
            });
        }
    }
}
