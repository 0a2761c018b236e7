//! Drinking, eating, throwing and reading.

use rpg_schema::{Ability, Dice, Item, ItemKind, Spell, SpellTarget, Status, TraitEffect};

use crate::{
    Adventure, Event,
    Fighter::{Foe, Hero},
    Phase, Refusal,
    legality::{Verdict, require},
};

impl Adventure {
    fn spell_in(&self, item: &Item) -> Option<&'static Spell> {
        self.rules.content().spells.get(item.spell?)
    }

    /// Whether using it takes one foe as its target.
    pub(crate) fn is_aimed(&self, item: &Item) -> bool {
        use ItemKind::*;
        match item.kind {
            Scroll => self.spell_in(item).is_some_and(|it| it.target == SpellTarget::Foe),
            Potion => item.damage.is_some(),
            Weapon | Armour | Shield | Trinket | Food | Book | Tool | Valuable | Quest => false,
        }
    }

    pub(crate) fn can_use(&self, item: &Item, target: Option<usize>) -> Verdict {
        use ItemKind::{Book, Food, Potion, Scroll};
        require(matches!(item.kind, Book | Food | Potion | Scroll), Refusal::NotUsable)?;
        require(item.suits(self.job().id), Refusal::WrongJob)?;
        let is_quick = matches!(item.kind, Potion | Scroll);
        require(is_quick || self.phase() != Phase::Fighting, Refusal::InFight)?;
        if matches!(item.kind, Book | Scroll) {
            let spell = self.spell_in(item).ok_or(Refusal::NotUsable)?;
            self.free_of(Status::Blind)?;
            return if is_quick {
                self.can_apply_spell(spell, target)
            } else {
                self.can_study(spell)
            };
        }
        if self.is_aimed(item) {
            return self.aim(target).map(drop);
        }
        let refreshes = item.mana.is_some() && self.state.mana < self.max_mana();
        let helps = self.would_help(item.heals, &item.cures, item.grants);
        require(refreshes || helps, Refusal::NoEffect)
    }

    fn can_study(&self, spell: &Spell) -> Verdict {
        require(spell.jobs.contains(&self.job().id), Refusal::WrongJob)?;
        require(!self.spells().contains(&spell), Refusal::AlreadyKnown)?;
        require(spell.level <= self.state.level, Refusal::LevelTooLow { needed: spell.level })
    }

    pub(crate) fn use_item(&mut self, item: &'static Item, target: Option<usize>) {
        self.tell(Event::Used(item));
        self.remove_from_pack(item, 1);
        match (item.kind, self.spell_in(item), item.damage.zip(self.aim(target).ok())) {
            (ItemKind::Book, Some(spell), _) => {
                self.state.studied.insert(spell.id);
                self.tell(Event::Learnt(spell));
            }
            (ItemKind::Scroll, Some(spell), _) => {
                self.tell(Event::Cast { spell, mana: 0 });
                self.apply_spell(spell, target);
            }
            (_, _, Some((dice, foe))) => {
                self.end_status(Hero, Status::Invisible);
                let damage = self.state.chance.amount(dice, self.smite(foe));
                self.wound(Foe(foe), damage);
                self.inflict(Foe(foe), dice.status, 0);
            }
            _ => {
                self.help(item.heals, 0, &item.cures, item.grants);
                let mana = item.mana.map_or(0, |dice| self.state.chance.amount(dice, 0));
                self.restore_mana(mana);
            }
        }
    }

    pub(crate) fn would_help(
        &self,
        heals: Option<Dice>,
        cures: &[Status],
        grants: Option<Status>,
    ) -> bool {
        let hurt = self.state.health < self.max_health() || self.has_status(Hero, Status::Bleed);
        (heals.is_some() && hurt)
            || cures.iter().any(|&status| self.has_status(Hero, status))
            || grants.is_some()
    }

    /// What potions and spells alike do for the hero.
    pub(crate) fn help(
        &mut self,
        heals: Option<Dice>,
        bonus: i32,
        cures: &[Status],
        grants: Option<Status>,
    ) {
        if let Some(dice) = heals {
            let wisdom = self.modifier(Ability::Wisdom).max(0);
            let bonus = bonus + wisdom + self.amount(TraitEffect::Healing);
            let amount = self.state.chance.amount(dice, bonus);
            self.heal(Hero, amount);
        }
        for &status in cures {
            self.end_status(Hero, status);
        }
        if let Some(status) = grants {
            self.grant(status);
        }
    }

    pub(crate) fn restore_mana(&mut self, most: u32) {
        let amount = most.min(self.max_mana().saturating_sub(self.state.mana));
        if amount > 0 {
            self.state.mana += amount;
            self.tell(Event::ManaRestored { amount, mana: self.state.mana });
        }
    }
}
