//! Moves a run onto new content, for live reload.

use game_common::{Loss, NewChanges};
use glam::Vec2;
use sheetbake_types::{Id, Row, Table, Text};
use survivors_schema::{Card, Content, HasEffect, Quest, Relic, Wave};

use crate::{
    Foe, Phase, Rules, Run, SetupError, Source,
    field::{Act, Field, Harm, Role},
    geometry::on_map,
    holdings::Holding,
    setup::Stage,
    stand_ins::Needed,
};

impl Run {
    /// Carries on with other rules, in any phase. Whatever is held or on the field takes its row's
    /// new numbers, or vanishes with its row. Enemies keep their share of health.
    ///
    /// If the place, difficulty, character, weapon or wave is gone without having been renamed or
    /// retired, the run stays as it was. Gives the retired rows that the player had.
    pub fn reload(&mut self, rules: &Rules) -> Result<Vec<Loss>, SetupError> {
        let content = rules.content();
        let changes = NewChanges::after(self.rules.content().id_changes.len(), content.id_changes);
        let (old, mut wave) = (self.stage.ids(), self.stage.number);
        let mut ids = (changes.id(old.0), changes.id(old.1), changes.id(old.2), changes.id(old.3));
        let ((place, difficulty, character, weapon), is_in_shop) =
            (&mut ids, self.phase == Phase::Shop);
        let is_endless = self.stage.is_endless;
        let needed = Needed {
            place,
            difficulty,
            character,
            weapon,
            wave: &mut wave,
            is_in_shop,
            is_endless,
        };
        let mut losses = needed.replace_retired(content);
        let stage = Stage::find(rules, ids, wave, is_endless)?;
        if self.phase == Phase::Shop && stage.next_wave.is_none() {
            let next = stage.number.saturating_add(1);
            return Err(SetupError::missing::<Wave>(format!("{} {next}", stage.place.id)));
        }
        let old_boss = self.stage.wave.boss.map(|id| changes.id(id));
        (self.rules, self.stage) = (rules.clone(), stage);
        let cards = self.holdings.iter().filter_map(|held| match held.source {
            Source::Card(card) => changes.key(Card::TABLE, &card.key()).1,
            Source::Relic(relic) => changes.key(Relic::TABLE, &relic.key()).1,
            Source::Quest(quest) => changes.key(Quest::TABLE, &quest.key()).1,
            Source::Character(_)
            | Source::Weapon(_)
            | Source::Evolution(_)
            | Source::Object(_)
            | Source::Pickup(_)
            | Source::Gamble(_) => None,
        });
        losses.extend(cards);
        self.locked_relics.iter_mut().for_each(|id| *id = changes.id(*id));
        let own = self
            .holdings
            .drain(..2)
            .zip([Source::Character(stage.character), Source::Weapon(stage.weapon)]);
        let own = Vec::from_iter(own.map(|(held, source)| Holding {
            source,
            effect: source.effect(),
            ..held
        }));
        self.holdings.retain_mut(|held| {
            let Some(source) = held.source.in_content(content, changes) else { return false };
            (held.source, held.effect) = (source, source.effect());
            true
        });
        self.holdings.splice(..0, own);
        for source in Vec::from_iter(self.holdings.iter().map(|held| held.source)) {
            // Brings the level within a lowered cap.
            self.hold(source, 0);
        }
        self.evolve();
        self.stock.cards.retain_mut(|it| renew(&mut it.row, content.cards, changes));
        self.stock.relics.retain_mut(|it| renew(&mut it.row, content.relics, changes));
        self.stock.quests.retain_mut(|it| renew(&mut it.row, content.quests, changes));

        self.field.size = Vec2::new(stage.place.width, stage.place.height);
        self.field.spawns = self.spawns();
        renew_field(&mut self.field, content, changes);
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
        Ok(losses)
    }
}

fn renew_field(field: &mut Field, content: &Content, changes: NewChanges) {
    let size = field.size;
    let renew_role = |role: &mut Role| {
        if let Role::Quarry(quest) = role
            && !renew(quest, content.quests, changes)
        {
            *role = Role::Crowd;
        }
    };
    let renew_harm = |harm: &mut Harm| renew(&mut harm.enemy, content.enemies, changes);
    field.foes.retain_mut(|foe| {
        renew_role(&mut foe.role);
        renew_act(foe, content, changes);
        renew(&mut foe.row, content.enemies, changes)
    });
    field.arrivals.retain_mut(|arrival| {
        renew_role(&mut arrival.role);
        renew(&mut arrival.row, content.enemies, changes)
    });
    field.hostile_shots.retain_mut(|shot| {
        renew(&mut shot.attack, content.attacks, changes) && renew_harm(&mut shot.harm)
    });
    field.blasts.retain_mut(|blast| renew_harm(&mut blast.harm));
    field.loot.retain_mut(|loot| {
        loot.at = on_map(loot.at, 0.0, size);
        renew(&mut loot.row, content.pickups, changes)
    });
    field.fixtures.retain_mut(|fixture| {
        fixture.at = on_map(fixture.at, fixture.row.size, size);
        fixture.exit = fixture.exit.map(|exit| on_map(exit, fixture.row.size, size));
        renew(&mut fixture.row, content.objects, changes)
    });
    field.boosts.retain_mut(|boost| {
        boost.source.in_content(content, changes).map(|source| boost.source = source).is_some()
    });
    field.quests.retain_mut(|quest| renew(quest, content.quests, changes));
    field.hunted.retain_mut(|quest| renew(quest, content.quests, changes));
    field.last_attacker =
        field.last_attacker.and_then(|enemy| content.enemies.get(changes.id(enemy.id)));
}

fn renew_act(foe: &mut Foe, content: &Content, changes: NewChanges) {
    if let Act::WindingUp(attack) | Act::Charging(attack) | Act::Firing { attack, .. } =
        &mut foe.act
        && !renew(attack, content.attacks, changes)
    {
        foe.act = Act::Walking;
    }
}

/// Points at the same row in a new table, and says whether there is one.
fn renew<T: Row<Key = Text>>(row: &mut &'static T, table: Table<T>, changes: NewChanges) -> bool {
    table.get(changes.id(Id::new(row.key()))).map(|new| *row = new).is_some()
}
