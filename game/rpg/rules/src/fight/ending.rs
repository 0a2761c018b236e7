//! Winning, fleeing, and the spoils.

use rpg_schema::{Item, ItemKind, Monster, Skill, Status, TraitEffect};
use sheetbake_types::Id;

use crate::{Adventure, Event, Fighter::Hero, Origin, Phase, Purpose, rules::known};

impl Adventure {
    pub(super) fn end_if_won(&mut self) {
        if self.phase() == Phase::Fighting && self.standing().is_empty() {
            self.tell(Event::Victory);
            self.end_fight(false);
        }
    }

    pub(crate) fn flee(&mut self) {
        let target = self.rules.settings().flee_difficulty + self.level_gap();
        let bonus = self.amount(TraitEffect::Initiative) - self.overload_penalty();
        // The hero flees by running or by stealth, whichever skill is higher.
        let skills = [Skill::Stealth, Skill::Athletics];
        let skill = skills.into_iter().max_by_key(|&skill| self.skill_modifier(skill));
        if self.is_hidden()
            || self.has_status(Hero, Status::Fly)
            || skill.is_some_and(|skill| self.passes(Purpose::Flee, skill, bonus, target))
        {
            self.escape();
        }
    }

    /// Wanderers are shaken off where the hero stands. Those who hold a place drive the hero back.
    pub(crate) fn escape(&mut self) {
        if self.standing().is_empty() {
            return;
        }
        let held = self.state.fight.as_ref().is_some_and(|fight| fight.fixed.is_some());
        self.tell(Event::Fled);
        self.end_fight(false);
        let back = self.state.came_from.filter(|_| held);
        if let Some(place) = back.and_then(|id| self.rules.content().places.get(id)) {
            self.arrive(place, None);
        }
    }

    /// The slain count, and yield their spoils, whether the fight was won or fled.
    /// Those who have `given_up` count too, but part only with what a quest needs.
    pub(super) fn end_fight(&mut self, given_up: bool) {
        let Some(fight) = self.state.fight.take() else { return };
        self.recover_from_fight();
        let beaten = fight.foes.into_iter().filter(|foe| foe.health == 0 || given_up);
        let (mut xp, mut money, mut items) = (0, 0, Vec::new());
        for (monster, is_dead) in beaten.map(|foe| (foe.monster, foe.health == 0)) {
            let row = known(self.rules.content().monsters, monster);
            if is_dead {
                xp += row.xp;
                money += self.coins_of(row);
            } else {
                xp += (f64::from(row.xp) * self.rules.settings().parley_xp) as u32;
            }
            self.roll_loot(row, is_dead, &mut items);
            let world = &mut self.state.world;
            if let Some(encounter) = fight.fixed {
                world.fallen.entry(encounter).or_default().push(monster);
            }
            let kills = world.kills.entry(monster).or_default();
            *kills = kills.saturating_add(1);
        }
        self.earn(money, Origin::Loot);
        self.receive(&items, Origin::Loot);
        self.gain_xp(xp);
    }

    fn coins_of(&mut self, monster: &Monster) -> u64 {
        let content = self.rules.content();
        let treasure = monster.treasure.and_then(|id| content.treasures.get(id));
        let Some((dice, coin)) = treasure.and_then(|it| Some((it.coins?, it.coin))) else {
            return content.money(f64::from(monster.xp) * self.rules.settings().gold_per_xp);
        };
        let coin = coin.and_then(|id| content.coins.get(id));
        let value = coin.map_or(content.money(1.0), |coin| coin.value.into());
        self.state.chance.roll(dice).max(0) as u64 * value
    }

    fn roll_loot(&mut self, monster: &Monster, is_dead: bool, drops: &mut Vec<Id<Item>>) {
        let content = self.rules.content();
        for loot in content.loot_of(monster) {
            let dropped = drops.iter().filter(|&&id| id == loot.item).count() as u32;
            let is_needed =
                content.items.get(loot.item).is_some_and(|it| it.kind == ItemKind::Quest);
            let enough = is_needed
                && self.found(loot.item).saturating_add(dropped)
                    >= content.demand(loot.item).max(1);
            if (is_dead || is_needed) && !enough && self.state.chance.happens(loot.chance) {
                drops.push(loot.item);
            }
        }
    }
}
