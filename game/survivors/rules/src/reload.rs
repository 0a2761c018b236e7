//! Moves a run onto new content, for live reload.

use glam::Vec2;
use sheetbake_types::{Row, Table};
use survivors_schema::{Content, HasEffect, Wave};

use crate::{
    Foe, Phase, Rules, Run, SetupError,
    field::{Act, Field, Harm, Role},
    geometry::on_map,
    setup::Stage,
};

impl Run {
    /// Carries on with other rules, in any phase. Whatever is held or on the field takes its row's
    /// new numbers, or vanishes with its row. Enemies keep their share of health.
    ///
    /// If the place, difficulty, character, weapon or wave is gone, the run stays as it was.
    pub fn reload(&mut self, rules: &Rules) -> Result<(), SetupError> {
        let stage = Stage::find(rules, self.stage.ids(), self.stage.wave.number)?;
        if self.phase == Phase::Shop && stage.next_wave.is_none() {
            let next = stage.wave.number + 1;
            return Err(SetupError::missing::<Wave>(format!("{} {next}", stage.place.id)));
        }
        let old_boss = self.stage.wave.boss;
        (self.rules, self.stage) = (rules.clone(), stage);
        let content = rules.content();
        self.holdings.retain_mut(|held| {
            let Some(source) = held.source.in_content(content) else { return false };
            (held.source, held.effect) = (source, source.effect());
            true
        });
        for source in Vec::from_iter(self.holdings.iter().map(|held| held.source)) {
            // Brings the level within a lowered cap.
            self.hold(source, 0);
        }
        self.stock.cards.retain_mut(|(card, _)| renew(card, content.cards));
        self.stock.relics.retain_mut(|(relic, _)| renew(relic, content.relics));
        self.stock.quests.retain_mut(|(quest, _)| renew(quest, content.quests));

        self.field.size = Vec2::new(stage.place.width, stage.place.height);
        self.field.spawns = self.spawns();
        renew_field(&mut self.field, content);
        if stage.wave.boss != old_boss {
            self.field.foes.retain(|foe| foe.role != Role::WaveBoss);
            self.field.arrivals.retain(|arrival| arrival.role != Role::WaveBoss);
            self.field.has_called_boss = false;
        }
        let demons = self.field.foes.iter().filter(|foe| !foe.is_obstacle()).count();
        self.field.demons = demons + self.field.arrivals.len();
        for index in 0..self.field.foes.len() {
            let share = self.field.foes[index].health / self.field.foes[index].max_health;
            self.set_foe_stats(index, share);
        }
        self.refresh_stats();
        Ok(())
    }
}

fn renew_field(field: &mut Field, content: &Content) {
    let size = field.size;
    let renew_role = |role: &mut Role| {
        if let Role::Quarry(quest) = role
            && !renew(quest, content.quests)
        {
            *role = Role::Crowd;
        }
    };
    let renew_harm = |harm: &mut Harm| renew(&mut harm.enemy, content.enemies);
    field.foes.retain_mut(|foe| {
        renew_role(&mut foe.role);
        renew_act(foe, content);
        renew(&mut foe.row, content.enemies)
    });
    field.arrivals.retain_mut(|arrival| {
        renew_role(&mut arrival.role);
        renew(&mut arrival.row, content.enemies)
    });
    field
        .hostile_shots
        .retain_mut(|shot| renew(&mut shot.attack, content.attacks) && renew_harm(&mut shot.harm));
    field.blasts.retain_mut(|blast| renew_harm(&mut blast.harm));
    field.loot.retain_mut(|loot| {
        loot.at = on_map(loot.at, 0.0, size);
        renew(&mut loot.row, content.pickups)
    });
    field.fixtures.retain_mut(|fixture| {
        fixture.at = on_map(fixture.at, fixture.row.size, size);
        fixture.exit = fixture.exit.map(|exit| on_map(exit, fixture.row.size, size));
        renew(&mut fixture.row, content.objects)
    });
    field.boosts.retain_mut(|boost| {
        boost.source.in_content(content).map(|source| boost.source = source).is_some()
    });
    field.quests.retain_mut(|quest| renew(quest, content.quests));
    field.hunted.retain_mut(|quest| renew(quest, content.quests));
    field.last_attacker = field.last_attacker.and_then(|enemy| content.enemies.get(enemy.id));
}

fn renew_act(foe: &mut Foe, content: &Content) {
    if let Act::WindingUp(attack) | Act::Charging(attack) | Act::Firing { attack, .. } =
        &mut foe.act
        && !renew(attack, content.attacks)
    {
        foe.act = Act::Walking;
    }
}

/// Points at the row of the same key in a new table, and says whether there is one.
fn renew<T: Row>(row: &mut &'static T, table: Table<T>) -> bool {
    table.find(&row.key()).map(|new| *row = new).is_some()
}
