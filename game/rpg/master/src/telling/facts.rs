//! The figures of a row, in a line.

use game_common::Choice;
use rpg_schema::{
    Ability, Background, Dice, Item, ItemKind, Job, Line, Race, Saying, Skill, Spell, SpellTarget,
    Status, Trait,
};
use sheetbake_types::Id;

use super::{Narrator, narrator::Value, signed};

impl Narrator {
    fn fact(&self, saying: Saying, value: Option<impl Value>) -> String {
        let shown = value.map(|value| self.text(value)).filter(|shown| !shown.is_empty());
        shown.map(|shown| self.say(saying, &[&shown])).unwrap_or_default()
    }

    pub(super) fn damage(&self, dice: Option<Dice>) -> String {
        let hurts = dice.filter(|dice| dice.max() > 0).map(figures);
        let brings = dice.and_then(|dice| dice.status).map(|status| self.status(status));
        self.facts([self.fact(Saying::FactDamage, hurts), self.fact(Saying::FactInflicts, brings)])
    }

    fn remedy(&self, heals: Option<Dice>, grants: Option<Status>, cures: &[Status]) -> String {
        let cured = self.list(cures.iter().map(|&status| self.status(status)));
        self.facts([
            self.fact(Saying::FactHeals, heals.map(figures)),
            self.fact(Saying::FactGrants, grants.map(|status| self.status(status))),
            self.fact(Saying::FactCures, Some(cured)),
        ])
    }

    fn traits(&self, traits: &[Id<Trait>]) -> String {
        self.list(traits.iter().map(|&id| self.text(self.content().traits[id].name)))
    }

    pub fn item_facts(&self, item: &Item) -> String {
        let spell = item.spell.map(|spell| self.content().spells[spell].name);
        let teaches = item.kind == ItemKind::Book;
        let figures = [
            self.damage(item.damage),
            self.fact(Saying::FactHit, (item.hit != 0).then(|| signed(item.hit))),
            self.fact(Saying::FactArmour, (item.armour != 0).then(|| signed(-item.armour))),
            self.remedy(item.heals, item.grants, &item.cures),
            self.fact(Saying::FactMana, item.mana.map(figures)),
            self.fact(if teaches { Saying::FactTeaches } else { Saying::FactCasts }, spell),
            self.traits(&item.traits),
        ];
        self.facts(figures.into_iter().chain(self.flags([
            (item.ranged, Saying::FactRanged),
            (item.two_handed, Saying::FactTwoHanded),
            (item.light, Saying::FactLight),
        ])))
    }

    /// A spell with no figures to show is described in words.
    pub fn spell_facts(&self, spell: &Spell, uses_left: Option<u32>) -> String {
        let effect = self.facts([
            self.damage(spell.damage),
            self.remedy(spell.heals, spell.grants, &spell.cures),
        ]);
        let effect = if effect.is_empty() { self.text(spell.description) } else { effect };
        let cost = [
            self.fact(Saying::FactCost, (spell.mana > 0).then_some(spell.mana)),
            self.fact(Saying::FactUses, uses_left),
        ];
        let reach = self.flags([
            (spell.target == SpellTarget::AllFoes, Saying::FactAllFoes),
            (spell.undead_only, Saying::FactUndead),
        ]);
        self.facts(cost.into_iter().chain(reach).chain([effect]))
    }

    pub fn check_facts(&self, check: Option<(Skill, i32)>) -> String {
        let facts = |(skill, target): (Skill, i32)| {
            self.say(Saying::FactCheck, &[&self.skills(&[skill]), &target])
        };
        check.map(facts).unwrap_or_default()
    }

    pub fn topic_facts(&self, line: &Line, is_heard: bool) -> String {
        let content = self.content();
        let check = [self.check_facts(line.skill.zip(line.difficulty))];
        let price = (line.cost > 0.0).then(|| self.price(content.money(line.cost)));
        let item = line.takes.map(|item| content.items[item].name);
        let costs = [self.fact(Saying::FactPrice, price), self.fact(Saying::FactPrice, item)];
        self.facts(check.into_iter().chain(costs).chain(self.flags([(is_heard, Saying::Heard)])))
    }

    pub fn race_facts(&self, race: &Race) -> String {
        let mut bonuses = Vec::from_iter(Ability::ALL.iter().map(|&it| (it, race.bonus.get(it))));
        let even = bonuses.iter().all(|&(_, bonus)| bonus == race.bonus.strength && bonus != 0);
        bonuses.retain(|&(_, bonus)| bonus != 0 && !even);
        bonuses.sort_by_key(|&(_, bonus)| -bonus);
        let each = bonuses.iter().map(|&(it, bonus)| format!("{} {bonus:+}", self.ability(it)));
        let all = self.fact(Saying::FactEveryAbility, even.then(|| signed(race.bonus.strength)));
        self.facts([all, self.list(each), self.traits(&race.traits)])
    }

    pub fn job_facts(&self, job: &Job) -> String {
        let dice = (figures(job.hit_die), figures(job.mana_die));
        let figures = self.say(Saying::FactJob, &[&dice.0, &dice.1, &self.ability(job.prime)]);
        self.facts([figures, self.traits(&job.traits)])
    }

    pub fn background_facts(&self, past: &Background) -> String {
        let content = self.content();
        self.facts([
            self.traits(&past.traits),
            self.fact(Saying::FactTrained, Some(self.skills(&past.skills))),
            self.price(content.money(past.gold)),
            self.tally(past.items.iter().map(|&item| content.items[item].name)),
        ])
    }
}

/// Dice without their status, and a fixed amount as a plain number.
pub(super) fn figures(dice: Dice) -> String {
    if dice.count == 0 { dice.bonus.to_string() } else { Dice { status: None, ..dice }.to_string() }
}
