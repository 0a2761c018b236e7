//! Attacks, the hero's and the foes'.

use rpg_schema::{Attack, Slot, Status, TraitEffect};

use crate::{
    Adventure, Event,
    Fighter::{self, Foe, Hero},
    FoeTag, Roll,
};

impl Adventure {
    /// (20 − AC) + (the defender's level − the attacker's) + the AC modifier.
    fn target(&self, ac: i32, defender: u32, attacker: u32, ac_modifier: i32) -> i32 {
        self.rules.settings().hit_base - ac + defender as i32 - attacker as i32 + ac_modifier
    }

    pub(super) fn target_to_hit(&self, foe: FoeTag) -> i32 {
        let ranged = self.worn(Slot::Weapon).is_some_and(|weapon| weapon.ranged);
        let modifier = self.status_armour(Foe(foe), ranged);
        self.target(foe.monster.ac, foe.monster.level, self.state.level, modifier)
    }

    fn swing(&mut self, who: Fighter, at: Fighter, modifier: i32, target: i32) -> Roll {
        let roll = self.roll_to_hit(who, modifier, target);
        Roll { success: roll.success || self.has_status(at, Status::Paralysis), ..roll }
    }

    pub(crate) fn blows_of(&self, who: Fighter, extra: u32) -> u32 {
        if self.has_status(who, Status::Fear) {
            return 1;
        }
        1 + extra + u32::from(self.has_status(who, Status::Haste))
    }

    pub(crate) fn smite(&self, foe: FoeTag) -> i32 {
        if foe.monster.undead { self.amount(TraitEffect::Smite) } else { 0 }
    }

    /// Blows left over when the target falls go to the next foe.
    pub(crate) fn attack(&mut self, target: Option<usize>) {
        let unseen = self.is_hidden() || self.has_status(Hero, Status::Invisible);
        for blow in 0..self.blows() {
            let Ok(foe) = self.aim(target).or_else(|_| self.aim(None)) else { break };
            self.strike(foe, unseen && blow == 0);
        }
        self.end_status(Hero, Status::Invisible);
    }

    fn strike(&mut self, foe: FoeTag, unseen: bool) {
        let settings = self.rules.settings();
        let edge = i32::from(unseen) * settings.unseen_hit
            + i32::from(self.is_guarded()) * settings.defend_hit;
        let roll = self.swing(Hero, Foe(foe), self.hit_modifier() + edge, self.target_to_hit(foe));
        let savage = roll.success
            && self.traits_with(TraitEffect::Savage).any(|row| roll.die as i32 >= row.amount);
        self.tell(Event::Struck { foe, weapon: self.worn(Slot::Weapon), roll, unseen, savage });
        if roll.success {
            let dice = self.weapon_dice();
            let again = if savage { self.state.chance.roll(dice) } else { 0 };
            let bonus = again + self.damage_bonus() + self.smite(foe);
            let times = if unseen { self.amount(TraitEffect::Backstab).max(1) } else { 1 };
            let damage = self.state.chance.amount(dice, bonus).saturating_mul(times as u32);
            self.wound(Foe(foe), damage);
            self.inflict(Foe(foe), dice.status, 0);
        }
    }

    fn any_attack(&mut self, foe: FoeTag) -> Option<&'static Attack> {
        let id = self.state.chance.pick(&foe.monster.attacks)?;
        self.rules.content().attacks.get(id)
    }

    pub(super) fn foe_attacks(&mut self, foe: FoeTag) {
        for _ in 0..self.blows_of(Foe(foe), 0) {
            if let Some(attack) = self.any_attack(foe).filter(|_| self.is_alive(Hero)) {
                self.foe_attacks_with(foe, attack);
            }
        }
    }

    fn foe_attacks_with(&mut self, foe: FoeTag, attack: &'static Attack) {
        let settings = self.rules.settings();
        let night = i32::from(self.clock().is_night);
        let roll = attack.save.is_none().then(|| {
            let modifier = night * settings.night_hit + self.status_sum(Foe(foe), |row| row.hit);
            let guard = i32::from(self.is_guarded()) * settings.defend_armour;
            let (ac, ac_modifier) = (self.worn_ac(), self.ac_modifier(attack.ranged) + guard);
            let target = self.target(ac, self.state.level, foe.monster.level, ac_modifier);
            self.swing(Foe(foe), Hero, modifier, target)
        });
        self.tell(Event::Attacked { foe, attack, roll });
        if roll.is_some_and(|roll| !roll.success) {
            return;
        }
        let saved = attack.save.is_some_and(|kind| self.saves(Hero, kind, 0));
        let damage = self.state.chance.amount(attack.damage, night * settings.night_damage);
        let dealt = self.wound(Hero, if saved { damage / 2 } else { damage });
        if attack.drains && dealt > 0 && self.is_alive(Hero) {
            self.heal(Foe(foe), dealt);
        }
        match (attack.save, saved) {
            (None, _) => self.inflict(Hero, attack.damage.status, 0),
            (Some(_), false) => self.impose(Hero, attack.damage.status),
            (Some(_), true) => {}
        }
    }

    /// A confused hero punches themself, and a confused foe attacks any one of the foes.
    pub(super) fn attack_own_side(&mut self, who: Fighter) {
        let (victim, dice) = match who {
            Hero => (Hero, Some(self.rules.settings().unarmed)),
            Foe(foe) => {
                let side = self.standing();
                let victim = self.state.chance.pick(&side).map_or(who, Foe);
                (victim, self.any_attack(foe).map(|attack| attack.damage))
            }
        };
        self.tell(Event::Blundered { who, victim });
        let damage = dice.map_or(0, |dice| self.state.chance.amount(dice, 0));
        self.wound(victim, damage);
    }
}
