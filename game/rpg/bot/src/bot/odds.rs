//! What a player can reckon from the character sheet and the bestiary, with no dice rolled.

use rpg_rules::{Adventure, Sheet};
use rpg_schema::{
    Attack, Content, Dice, Encounter, ItemKind, Monster, Spell, SpellTarget, Status, TraitEffect,
};

/// The share of a spell's damage that is left, on average, if a save halves it.
const AFTER_SAVES: f64 = 0.85;
/// What a point of hit or armour is worth, as a share of a fighter's damage.
const POINT: f64 = 0.1;

/// The hero as of this turn.
pub struct Odds<'a> {
    pub game: &'a Adventure,
    pub content: &'a Content,
    pub sheet: Sheet,
}

/// How likely a d20 is to show `needed` or more, if the extremes always decide.
pub fn d20(needed: i32) -> f64 {
    f64::from((21 - needed).clamp(1, 19)) / 20.0
}

impl<'a> Odds<'a> {
    pub fn new(game: &'a Adventure) -> Self {
        Self { game, content: game.rules().content(), sheet: game.sheet() }
    }

    pub fn amount(&self, effect: TraitEffect) -> f64 {
        let traits = self.sheet.traits.iter().filter(|it| it.effect == effect);
        traits.map(|it| f64::from(it.amount)).sum()
    }

    pub fn health_share(&self) -> f64 {
        f64::from(self.sheet.health) / f64::from(self.sheet.max_health)
    }

    pub fn mana_share(&self) -> f64 {
        f64::from(self.sheet.mana + 1) / f64::from(self.sheet.max_mana + 1)
    }

    /// Whether the job fights by spells more than by weapons.
    pub fn is_caster(&self) -> bool {
        self.sheet.job.mana_die.mean() > self.sheet.job.hit_die.mean()
    }

    pub fn levels_over(&self, monster: &Monster) -> i32 {
        self.sheet.level as i32 - monster.level as i32
    }

    fn smite(&self, monster: &Monster) -> f64 {
        if monster.undead { self.amount(TraitEffect::Smite) } else { 0.0 }
    }

    /// The chance that a blow lands, and what it then does.
    pub fn blow(&self, monster: &Monster) -> (f64, f64) {
        let target = self.game.rules().settings().hit_base - monster.ac - self.levels_over(monster);
        (d20(target - self.sheet.hit), self.sheet.damage.mean().max(1.0) + self.smite(monster))
    }

    /// A turn's mean damage with the weapon.
    pub fn weapon_damage(&self, monster: &Monster) -> f64 {
        let (chance, damage) = self.blow(monster);
        chance * damage * f64::from(self.sheet.attacks)
    }

    pub fn grown(&self, spell: &Spell, dice: Dice) -> f64 {
        dice.mean() + (f64::from(spell.growth) * f64::from(self.sheet.level - 1)).floor()
    }

    pub fn spell_damage(&self, spell: &Spell, monster: &Monster) -> f64 {
        let dice = spell.damage.filter(|it| it.max() > 0 && (monster.undead || !spell.undead_only));
        let bonus = self.amount(TraitEffect::SpellPower) + self.smite(monster);
        let share = if spell.halved { AFTER_SAVES } else { 1.0 };
        dice.map_or(0.0, |dice| (self.grown(spell, dice) + bonus) * share)
    }

    /// How many turns' worth of fighting a status takes from its bearer, or gives if it is helpful.
    pub fn turns_worth(&self, status: Status, within: f64) -> f64 {
        let row = self.game.rules().status(status);
        let points = f64::from((row.hit + row.armour).abs()) * POINT;
        let each = f64::from(row.chance) + points + f64::from(status == Status::Haste);
        // A sleeper wakes at the first blow.
        let turns = if status == Status::Sleep { 1 } else { row.turns };
        each.min(1.0) * f64::from(turns).min(within)
    }

    fn attacks(&self, monster: &Monster) -> impl Iterator<Item = &'static Attack> {
        monster.attacks.into_iter().filter_map(|&id| self.content.attacks.get(id))
    }

    /// A monster's mean damage in a turn, with what its statuses go on to do.
    pub fn threat(&self, monster: &Monster) -> f64 {
        self.threat_past(monster, 0)
    }

    /// The same against a hero who is harder to hit by `guard`.
    pub fn threat_past(&self, monster: &Monster, guard: i32) -> f64 {
        let target = self.game.rules().settings().hit_base - self.sheet.ac
            + self.levels_over(monster)
            + guard;
        let harm = |attack: &Attack| {
            let lingering = attack.damage.status.map_or(0.0, |status| {
                let row = self.game.rules().status(status);
                let dice = row.per_turn.map_or(0.0, |dice| dice.mean() * f64::from(row.turns));
                (dice + self.turns_worth(status, f64::MAX) * f64::from(monster.level)) / 2.0
            });
            let lands =
                attack.save.map_or(d20(target), |kind| 1.0 - d20(self.sheet.saves.get(kind)) / 2.0);
            lands * (attack.damage.mean() + lingering)
        };
        self.attacks(monster).map(harm).sum::<f64>() / monster.attacks.len().max(1) as f64
    }

    pub fn hardest_blow(&self, monster: &Monster) -> f64 {
        self.attacks(monster).map(|it| f64::from(it.damage.max())).fold(0.0, f64::max)
    }

    /// The turns that it takes to beat `foes` of this health, and the hit points that it costs.
    pub fn forecast(&self, foes: &[(&Monster, f64)], mana: u32) -> (f64, f64) {
        let mut spells = self.game.spells();
        spells.retain(|spell| spell.uses.is_none() && spell.target != SpellTarget::Caster);
        let mut foes =
            Vec::from_iter(foes.iter().map(|&(it, health)| (it, health, self.threat(it))));
        foes.sort_by(|one, other| (other.2 / other.1).total_cmp(&(one.2 / one.1)));
        let (mut mana, mut turns, mut cost) = (f64::from(mana), 0.0, 0.0);
        for (monster, health, threat) in foes {
            let weapon = self.weapon_damage(monster);
            let with = |spell: &&Spell| {
                let (damage, price) = (self.spell_damage(spell, monster), f64::from(spell.mana));
                let casts = (health / damage.max(0.1)).ceil().min((mana / price.max(0.1)).floor());
                (casts + (health - casts * damage).max(0.0) / weapon, casts * price)
            };
            let ways = spells.iter().map(with).chain([((health / weapon).max(1.0), 0.0)]);
            let (taken, spent) = ways.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            (mana, turns) = (mana - spent, turns + taken);
            cost += threat * turns;
        }
        (turns, cost)
    }

    /// The hit points in the pack that can be had in a fight.
    pub fn healing_carried(&self) -> f64 {
        let potions = self.game.pack().into_iter().filter(|it| it.item.kind == ItemKind::Potion);
        potions.filter_map(|it| Some(it.item.heals?.mean() * f64::from(it.count))).sum()
    }

    /// The share of a rested hero's hit points that a group would take.
    pub fn strain(&self, encounter: &Encounter) -> f64 {
        let monsters = encounter.monsters.iter().filter_map(|&id| self.content.monsters.get(id));
        let foes = Vec::from_iter(monsters.map(|it| (it, it.hp.mean().max(1.0))));
        self.forecast(&foes, self.sheet.max_mana).1 / f64::from(self.sheet.max_health)
    }
}
