use rpg_schema::{Dice, SaveKind, Spell, SpellTarget, Status, TraitEffect, Wonder};
use sheetbake_types::Id;

use crate::{
    Adventure, Event,
    Fighter::{Foe, Hero},
    FoeTag, Phase, Refusal,
    legality::{Verdict, require},
    rules::known,
};

impl Adventure {
    /// The spells and powers that the hero knows, in the sheet's order.
    pub fn spells(&self) -> Vec<&'static Spell> {
        let inborn = Vec::from_iter(self.traits_with(TraitEffect::InbornSpell).map(|it| it.spell));
        let job = self.job().id;
        let knows = |spell: &&Spell| {
            (!spell.from_book && spell.level <= self.state.level && spell.jobs.contains(&job))
                || inborn.contains(&Some(spell.id))
                || self.state.studied.contains(&spell.id)
        };
        self.rules.content().spells.into_iter().filter(knows).collect()
    }

    /// The castings left before a rest, for a power that has a limit.
    pub fn uses_left(&self, spell: &Spell) -> Option<u32> {
        Some(spell.uses?.saturating_sub(self.state.castings.get(&spell.id).copied().unwrap_or(0)))
    }

    pub(crate) fn can_cast(&self, id: Id<Spell>, target: Option<usize>) -> Verdict {
        let spell = self.spells().into_iter().find(|spell| spell.id == id);
        let spell = spell.ok_or(Refusal::UnknownSpell)?;
        self.free_of(Status::Shock)?;
        require(self.uses_left(spell) != Some(0), Refusal::NoUsesLeft)?;
        let missing = spell.mana.saturating_sub(self.state.mana);
        require(missing == 0, Refusal::NoMana { missing })?;
        self.can_apply_spell(spell, target)
    }

    /// Whether the spell has anything to work on, from memory or from a scroll.
    pub(crate) fn can_apply_spell(&self, spell: &Spell, target: Option<usize>) -> Verdict {
        let fighting = self.phase() == Phase::Fighting;
        match (spell.wonder, spell.target) {
            (Some(Wonder::Recall | Wonder::Reveal), _) if fighting => Err(Refusal::InFight),
            (Some(Wonder::Escape), _) => require(fighting, Refusal::NoFoe),
            (Some(Wonder::Recall), _) => {
                require(self.place().id != self.rules.settings().start, Refusal::NoEffect)
            }
            (Some(Wonder::Light | Wonder::Reveal), SpellTarget::Caster) => Ok(()),
            (None, SpellTarget::Caster) => {
                require(self.would_help(spell.heals, &spell.cures, spell.grants), Refusal::NoEffect)
            }
            (_, SpellTarget::Foe | SpellTarget::AllFoes) => {
                self.aim(target)?;
                require(!self.victims(spell, target).is_empty(), Refusal::NoEffect)
            }
        }
    }

    fn victims(&self, spell: &Spell, target: Option<usize>) -> Vec<FoeTag> {
        let mut foes = self.standing();
        foes.retain(|foe| foe.monster.undead || !spell.undead_only);
        match spell.target {
            SpellTarget::Caster => Vec::new(),
            SpellTarget::AllFoes => foes,
            SpellTarget::Foe => {
                Vec::from_iter(foes.into_iter().find(|foe| target.is_none_or(|it| it == foe.index)))
            }
        }
    }

    pub(crate) fn cast(&mut self, id: Id<Spell>, target: Option<usize>) {
        let spell = known(self.rules.content().spells, id);
        self.state.mana -= spell.mana;
        if spell.uses.is_some() {
            *self.state.castings.entry(id).or_default() += 1;
        }
        self.tell(Event::Cast { spell, mana: spell.mana });
        self.apply_spell(spell, target);
    }

    pub(crate) fn apply_spell(&mut self, spell: &Spell, target: Option<usize>) {
        let growth = (spell.growth * (self.state.level - 1) as f32) as i32;
        if let Some(dice) = spell.damage {
            self.end_status(Hero, Status::Invisible);
            for foe in self.victims(spell, target) {
                self.blast(spell, dice, growth, foe);
            }
        }
        self.help(spell.heals, growth, &spell.cures, spell.grants);
        let settings = self.rules.settings();
        match spell.wonder {
            Some(Wonder::Light) => {
                self.state.lit_until = self.state.minutes + u64::from(settings.light_minutes);
                self.tell(Event::Lit { minutes: settings.light_minutes });
            }
            Some(Wonder::Escape) => self.escape(),
            Some(Wonder::Recall) => {
                self.arrive(known(self.rules.content().places, settings.start), None);
            }
            Some(Wonder::Reveal) => self.uncover(),
            None => {}
        }
    }

    /// A save that halves the damage also keeps the status off.
    fn blast(&mut self, spell: &Spell, dice: Dice, growth: i32, foe: FoeTag) {
        let power = self.modifier(self.job().prime);
        let bonus = growth + self.amount(TraitEffect::SpellPower) + self.smite(foe);
        let damage = self.state.chance.amount(dice, bonus);
        let saved = spell.halved && self.saves(Foe(foe), SaveKind::Spells, power);
        let dealt = self.wound(Foe(foe), if saved { damage / 2 } else { damage });
        if spell.drains && dealt > 0 {
            self.heal(Hero, dealt);
        }
        match (spell.halved, saved) {
            (false, _) => self.inflict(Foe(foe), dice.status, power),
            (true, false) => self.impose(Foe(foe), dice.status),
            (true, true) => {}
        }
    }
}
