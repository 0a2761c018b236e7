//! Where the bot would go if nothing were in its way.

use survivors_rules::{Fixture, Foe, Loot, Run, Vec2};
use survivors_schema::{Action, HasEffect, ObjectKind, Pattern, PickupKind, Stat};

use super::sight::Sight;

/// Added to every distance, so that what is nearest does not always win.
const DETOUR: f32 = 60.0;

/// A wish to be between `near` and `far` from a point.
#[derive(Clone, Copy)]
pub struct Objective {
    at: Vec2,
    near: f32,
    far: f32,
    /// About what it is worth in crystals.
    worth: f32,
}

impl Objective {
    /// The best that is in sight for its distance.
    pub fn choose(run: &Run) -> Self {
        let (sight, here) = (Sight::new(run), run.player().at);
        let pickups = sight.pickups().filter(|it| !it.is_flying).map(|it| Self::fetch(run, it));
        let objects = sight.objects().filter(|it| !it.is_used).map(|it| Self::visit(run, it));
        let foes = sight.foes().map(|it| Self::fight(run, it));
        let appeal =
            |objective: Self| (objective.worth / (objective.shortfall(here) + DETOUR), objective);
        let objectives = pickups.chain(objects).chain(foes).map(appeal);
        let best = objectives
            .fold(appeal(Self::roam(run)), |best, it| if it.0 > best.0 { it } else { best });
        best.1
    }

    /// The pixels by which standing `at` misses it.
    pub fn shortfall(self, at: Vec2) -> f32 {
        let distance = at.distance(self.at);
        (distance - self.far).max(self.near - distance).max(0.0)
    }

    /// How much danger it is worth to get on with it.
    pub fn urge(self) -> f32 {
        if self.worth >= 10.0 { 0.6 } else { 0.35 }
    }

    fn reach(at: Vec2, far: f32, worth: f32) -> Self {
        Self { at, near: 0.0, far, worth }
    }

    /// Round the middle of the map, where there is most room and new things come into sight.
    fn roam(run: &Run) -> Self {
        let (middle, here) = (run.map_size() / 2.0, run.player().at);
        let ahead = Vec2::new(0.8, 0.6).rotate(((here - middle) / middle).normalize_or(Vec2::X));
        Self::reach(middle + ahead * middle * 0.55, 0.0, 0.3)
    }

    fn fetch(run: &Run, loot: &Loot) -> Self {
        let worth = match loot.row.kind {
            PickupKind::Token => 30.0,
            PickupKind::Consumable => boon(run, loot.row),
            PickupKind::Crystal | PickupKind::Treasure | PickupKind::Junk => {
                loot.crystals as f32 * 2.0
            }
        };
        Self::reach(loot.at, run.stats()[Stat::PickupRange] * 0.5, worth)
    }

    fn visit(run: &Run, object: &Fixture) -> Self {
        let worth = match object.row.kind {
            // It gathers the crystals on the ground, so it is worth more as the wave goes on.
            ObjectKind::Altar => 10.0 + run.seconds().min(40.0) + 40.0 * object.progress,
            ObjectKind::Chest => return Self::strike(run, object.at, object.row.size, 40.0),
            ObjectKind::Shrine => boon(run, object.row),
            ObjectKind::Gamble if run.player().health > 2 => 4.0,
            ObjectKind::Gamble | ObjectKind::Portal => 0.0,
        };
        Self::reach(object.at, object.row.size * 0.7, worth)
    }

    fn fight(run: &Run, foe: &Foe) -> Self {
        let worth = match foe {
            // Only its death stops the crowd from growing.
            _ if Some(foe.row.id) == run.wave().boss => 20.0 + run.seconds() / 2.0,
            _ if foe.row.kind.is_boss() || foe.is_quarry() => 8.0,
            _ if foe.is_obstacle() => 0.0,
            _ => 0.7,
        };
        Self::strike(run, foe.at, foe.radius, worth)
    }

    /// To where the weapon hits something of this radius.
    fn strike(run: &Run, at: Vec2, radius: f32, worth: f32) -> Self {
        let range = run.stats()[Stat::Range];
        let (near, far) = match run.weapon().pattern == Pattern::Orbit {
            true => (range - radius / 2.0, range + radius / 2.0),
            false => (0.0, (range * 0.75).min(70.0) + radius / 2.0),
        };
        Self { at, near, far, worth }
    }
}

/// What something with an effect is worth just now.
fn boon(run: &Run, row: &impl HasEffect) -> f32 {
    use Action::*;
    const USUAL: f32 = 12.0;
    let player = run.player();
    row.effect().action.map_or(USUAL, |action| match action {
        Heal => 15.0 * player.max_health.saturating_sub(player.health) as f32,
        RestoreShield => 15.0 * (player.max_shield - player.shield).floor(),
        Cleanse => 2.0 * player.charm as f32,
        TemporaryShield | Crystals | Invulnerable | RestoreDash | Blast | Throw | Repel
        | Freeze | Charm | Hurt | LoseCrystals | Ambush | Burst | Shards | Spirits | Smite
        | Flames | Mine | Sentry | Blades | Crescents | Pull | Shove | Dispel => USUAL,
    })
}
