//! What scores, traits, gear and statuses add up to.

use std::cmp::Reverse;

use game_common::Choice;
use rpg_schema::{
    Ability, Background, Dice, ItemKind, Job, Race, SaveKind, Saves, Skill, Slot, Status, Trait,
    TraitEffect, modifier,
};

use crate::{Adventure, Fighter::Hero, Sheet, rules::known};

impl Adventure {
    pub fn sheet(&self) -> Sheet {
        let (state, job) = (&self.state, self.job());
        let save = |kind| job.saves.get(kind) - self.save_modifier(kind);
        let dice = self.weapon_dice();
        Sheet {
            name: state.name.clone(),
            race: self.race(),
            job,
            background: self.background(),
            level: state.level,
            xp: state.xp,
            next_level_xp: self.next_level().map(|level| level.xp),
            health: state.health,
            max_health: self.max_health(),
            mana: state.mana,
            max_mana: self.max_mana(),
            scores: state.scores,
            ac: self.worn_ac() - self.ac_modifier(false),
            hit: self.hit_modifier(),
            damage: Dice { bonus: dice.bonus + self.damage_bonus(), ..dice },
            attacks: self.blows(),
            saves: Saves {
                poison: save(SaveKind::Poison),
                wands: save(SaveKind::Wands),
                paralysis: save(SaveKind::Paralysis),
                breath: save(SaveKind::Breath),
                spells: save(SaveKind::Spells),
            },
            skills: self.skills(),
            traits: self.traits(),
            effects: self.effects(Hero),
            money: state.money,
            weight: self.weight(),
            capacity: self.capacity(),
        }
    }

    pub(crate) fn job(&self) -> &'static Job {
        known(self.rules.content().jobs, self.state.job)
    }

    fn race(&self) -> &'static Race {
        known(self.rules.content().races, self.state.race)
    }

    fn background(&self) -> &'static Background {
        known(self.rules.content().backgrounds, self.state.background)
    }

    pub(crate) fn modifier(&self, ability: Ability) -> i32 {
        modifier(self.state.scores.get(ability))
    }

    /// The traits in force, each once however many things give it.
    pub(crate) fn traits(&self) -> Vec<&'static Trait> {
        let gear = self.carrying().filter(|(item, _)| {
            !item.traits.is_empty()
                && (self.is_worn(item)
                    || (item.kind == ItemKind::Tool && item.suits(self.job().id)))
        });
        let own = [self.race().traits, self.job().traits, self.background().traits];
        let ids = own.into_iter().chain(gear.map(|(item, _)| item.traits)).flatten();
        let mut traits = Vec::<&Trait>::new();
        for row in ids.filter_map(|&id| self.rules.content().traits.get(id)) {
            if row.level <= self.state.level && traits.iter().all(|other| other.id != row.id) {
                traits.push(row);
            }
        }
        traits
    }

    pub(crate) fn traits_with(
        &self,
        effect: TraitEffect,
    ) -> impl Iterator<Item = &'static Trait> + use<> {
        self.traits().into_iter().filter(move |row| row.effect == effect)
    }

    pub(crate) fn has(&self, effect: TraitEffect) -> bool {
        self.traits_with(effect).next().is_some()
    }

    pub(crate) fn amount(&self, effect: TraitEffect) -> i32 {
        self.traits_with(effect).map(|row| row.amount).sum()
    }

    pub(crate) fn skills(&self) -> Vec<Skill> {
        let trained = |skill: &Skill| {
            self.job().skills.contains(skill) || self.background().skills.contains(skill)
        };
        let (mut skills, mut others): (Vec<_>, Vec<_>) =
            Skill::ALL.iter().copied().partition(trained);
        others.sort_by_key(|&it| Reverse(self.state.scores.get(self.rules.skill(it).ability)));
        skills.extend(others.iter().take(self.amount(TraitEffect::ExtraSkills) as usize));
        skills
    }

    /// Each level is worth at least a point.
    pub(crate) fn max_health(&self) -> u32 {
        let (level, each) = (self.state.level, self.modifier(Ability::Constitution));
        let bonus = level as i32 * (each + self.amount(TraitEffect::Health));
        self.rules.settings().starting_health
            + self.state.rolled_health.saturating_add_signed(bonus).max(level)
    }

    pub(crate) fn max_mana(&self) -> u32 {
        let (level, each) = (self.state.level, self.modifier(Ability::Intelligence));
        let bonus = level as i32 * (each + self.amount(TraitEffect::Mana));
        self.rules.settings().starting_mana
            + self.state.rolled_mana.saturating_add_signed(bonus).max(level)
    }

    /// Taking off gear can lower the maximums.
    pub(crate) fn keep_within_maximums(&mut self) {
        self.state.health = self.state.health.min(self.max_health());
        self.state.mana = self.state.mana.min(self.max_mana());
    }

    /// The armour class that gear alone gives.
    pub(crate) fn worn_ac(&self) -> i32 {
        self.rules.settings().base_ac - self.gear().map(|item| item.armour).sum::<i32>()
    }

    /// How much harder than gear alone the hero is to hit.
    pub(crate) fn ac_modifier(&self, ranged: bool) -> i32 {
        self.dodge()
            + self.amount(TraitEffect::Armour)
            + self.stonecunning()
            + self.status_armour(Hero, ranged)
    }

    fn dodge(&self) -> i32 {
        let dexterity = self.modifier(Ability::Dexterity);
        if self.has_status(Hero, Status::Bind) { dexterity.min(0) } else { dexterity }
    }

    pub(crate) fn hit_modifier(&self) -> i32 {
        self.weapon_ability()
            + self.rules.levels[self.state.level as usize - 1].hit
            + self.gear().map(|item| item.hit).sum::<i32>()
            + self.amount(TraitEffect::Hit)
            + self.stonecunning()
            + self.status_sum(Hero, |row| row.hit)
            - self.dark_penalty()
            - self.overload_penalty()
    }

    fn weapon_ability(&self) -> i32 {
        let [strength, dexterity] =
            [Ability::Strength, Ability::Dexterity].map(|ability| self.modifier(ability));
        match self.worn(Slot::Weapon) {
            Some(weapon) if weapon.ranged => dexterity,
            Some(weapon) if weapon.finesse => dexterity.max(strength),
            _ => strength,
        }
    }

    pub(crate) fn weapon_dice(&self) -> Dice {
        let weapon = self.worn(Slot::Weapon);
        weapon.and_then(|weapon| weapon.damage).unwrap_or(self.rules.settings().unarmed)
    }

    pub(crate) fn damage_bonus(&self) -> i32 {
        let ranged = self.worn(Slot::Weapon).is_some_and(|weapon| weapon.ranged);
        self.amount(TraitEffect::Damage) + if ranged { 0 } else { self.weapon_ability() }
    }

    pub(crate) fn blows(&self) -> u32 {
        self.blows_of(Hero, self.amount(TraitEffect::ExtraAttacks) as u32)
    }

    pub(crate) fn save_modifier(&self, kind: SaveKind) -> i32 {
        let abilities = match kind {
            SaveKind::Spells => {
                self.modifier(Ability::Intelligence) + self.modifier(Ability::Wisdom)
            }
            SaveKind::Breath => self.dodge(),
            SaveKind::Poison | SaveKind::Wands | SaveKind::Paralysis => 0,
        };
        let traits = self.traits_with(TraitEffect::SaveBonus);
        let fitting = traits.filter(|row| row.saves.is_empty() || row.saves.contains(&kind));
        abilities
            + fitting.map(|row| row.amount).sum::<i32>()
            + self.status_sum(Hero, |row| row.saves)
    }

    pub(crate) fn stonecunning(&self) -> i32 {
        if self.place().underground { self.amount(TraitEffect::Stonecunning) } else { 0 }
    }

    pub(crate) fn dark_penalty(&self) -> i32 {
        if self.is_dark() { self.rules.settings().dark_penalty } else { 0 }
    }

    pub(crate) fn overload_penalty(&self) -> i32 {
        if self.is_overloaded() { self.rules.settings().overload_penalty } else { 0 }
    }
}
