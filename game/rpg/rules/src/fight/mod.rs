//! A fight: who is in it, and whose turn comes when.

mod blows;
mod ending;
mod health;
mod parley;
mod status;

use std::cmp::Reverse;

use rpg_schema::{Ability, Encounter, Monster, Skill, TraitEffect};
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

pub(crate) use self::status::Condition;
use crate::{
    Adventure, Command, Event, Fighter, Foe, FoeTag, Phase, Purpose, Refusal, rules::known,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fight {
    /// The encounter, if it is one that remembers its dead.
    fixed: Option<Id<Encounter>>,
    /// The dead stay, so that positions do not change.
    pub foes: Vec<Opponent>,
    initiative: i32,
    hidden: bool,
    /// Whether the hero's last action was to defend.
    #[serde(default)]
    guarded: bool,
    #[serde(default)]
    parleyed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opponent {
    pub monster: Id<Monster>,
    pub health: u32,
    pub max_health: u32,
    initiative: i32,
    condition: Condition,
}

impl Adventure {
    /// The foes that are standing.
    pub fn foes(&self) -> Vec<Foe> {
        let view = |tag| {
            let (who, target) = (Fighter::Foe(tag), self.target_to_hit(tag));
            let (health, max_health) = self.health_of(who);
            Foe { tag, health, max_health, target, effects: self.effects(who) }
        };
        self.standing().into_iter().map(view).collect()
    }

    /// Whether the foes have lost sight of the hero, who can strike unseen or leave freely.
    pub fn is_hidden(&self) -> bool {
        self.state.fight.as_ref().is_some_and(|fight| fight.hidden)
    }

    /// Whether the hero has just defended, and so is harder to hit and surer to hit.
    pub fn is_guarded(&self) -> bool {
        self.state.fight.as_ref().is_some_and(|fight| fight.guarded)
    }

    fn set_guarded(&mut self, guarded: bool) {
        if let Some(fight) = &mut self.state.fight {
            fight.guarded = guarded;
        }
    }

    fn opponents(&self) -> &[Opponent] {
        self.state.fight.as_ref().map_or(&[], |fight| &fight.foes)
    }

    pub(crate) fn standing(&self) -> Vec<FoeTag> {
        let all = self.opponents();
        let tag = |(index, foe): (usize, &Opponent)| {
            let alike = |among: &[Opponent]| {
                among.iter().filter(|other| other.monster == foe.monster).count() as u32
            };
            let monster = known(self.rules.content().monsters, foe.monster);
            FoeTag { index, monster, ordinal: (alike(all) > 1).then(|| alike(&all[..=index])) }
        };
        all.iter().enumerate().filter(|(_, foe)| foe.health > 0).map(tag).collect()
    }

    pub(crate) fn aim(&self, target: Option<usize>) -> Result<FoeTag, Refusal> {
        let mut standing = self.standing().into_iter();
        standing.find(|foe| target.is_none_or(|index| index == foe.index)).ok_or(Refusal::NoFoe)
    }

    pub(crate) fn begin_fight(&mut self, encounter: &'static Encounter) {
        self.tell(Event::FightBegan {
            encounter,
            night: self.clock().is_night,
            dark: self.is_dark(),
        });
        let monsters = self.monsters_left(encounter);
        let foes = monsters.iter().map(|monster| {
            let health = self.state.chance.roll(monster.hp).max(1) as u32;
            let (monster, condition) = (monster.id, Condition::default());
            Opponent { monster, health, max_health: health, initiative: 0, condition }
        });
        let (foes, fixed) = (foes.collect(), encounter.is_fixed().then_some(encounter.id));
        self.state.fight = Some(Fight {
            fixed,
            foes,
            initiative: 0,
            hidden: false,
            guarded: false,
            parleyed: false,
        });
        self.events.extend(self.standing().into_iter().map(Event::Appeared));
        self.events.extend(encounter.text.as_ref().map(Event::Told));
        if self.has(TraitEffect::Stealth) {
            self.try_to_hide(Purpose::Sneak);
        }
        self.roll_initiative();
        self.foes_act(true);
        self.reach_heros_turn();
    }

    /// The hero wins a tie.
    fn roll_initiative(&mut self) {
        let own = self.modifier(Ability::Dexterity) + self.amount(TraitEffect::Initiative);
        let foes = self.standing().into_iter().map(|it| (Fighter::Foe(it), it.monster.initiative));
        let fighters = [(Fighter::Hero, own)].into_iter().chain(foes);
        let mut rolls = Vec::from_iter(fighters.map(|it| (it, self.state.chance.die(20))));
        rolls.sort_by_key(|&((_, modifier), die)| Reverse(die as i32 + modifier));
        for ((who, modifier), die) in rolls {
            self.tell(Event::Initiative { who, die, modifier });
            let Some(fight) = &mut self.state.fight else { return };
            *match who {
                Fighter::Hero => &mut fight.initiative,
                Fighter::Foe(foe) => &mut fight.foes[foe.index].initiative,
            } = die as i32 + modifier;
        }
    }

    pub(crate) fn hide(&mut self) {
        self.try_to_hide(Purpose::Hide);
    }

    fn try_to_hide(&mut self, purpose: Purpose) {
        let target = self.rules.settings().stealth_difficulty + self.level_gap();
        let hidden =
            self.passes(purpose, Skill::Stealth, self.amount(TraitEffect::Stealth), target);
        self.set_hidden(hidden);
    }

    fn set_hidden(&mut self, hidden: bool) {
        if let Some(fight) = &mut self.state.fight {
            fight.hidden = hidden;
        }
    }

    /// The strongest foe's level, less the hero's.
    fn level_gap(&self) -> i32 {
        let strongest = self.standing().iter().map(|foe| foe.monster.level).max();
        strongest.unwrap_or(0) as i32 - self.state.level as i32
    }

    /// All that follows the hero's action. Anything but hiding gives the hero away.
    pub(crate) fn finish_round(&mut self, action: Command) {
        self.set_hidden(action == Command::Hide && self.is_hidden());
        self.set_guarded(action == Command::Defend);
        self.rest_of_round();
        self.reach_heros_turn();
    }

    fn rest_of_round(&mut self) {
        self.end_if_won();
        self.tick_statuses(Fighter::Hero);
        if self.is_hidden() && self.phase() == Phase::Fighting {
            self.tell(Event::Overlooked);
        }
        self.foes_act(false);
        if self.phase() != Phase::Dead {
            self.pass(self.rules.settings().turn_minutes);
            self.foes_act(true);
        }
    }

    /// Lost turns pass by themselves, and `takes_turn` bounds how many.
    fn reach_heros_turn(&mut self) {
        while self.phase() == Phase::Fighting && !self.takes_turn(Fighter::Hero) {
            self.set_hidden(false);
            self.set_guarded(false);
            self.rest_of_round();
        }
    }

    /// The turns of the foes that are `quicker` than the hero, or of the others.
    fn foes_act(&mut self, quicker: bool) {
        let Some(fight) = &self.state.fight else { return };
        let mut foes = self.standing();
        foes.retain(|foe| (fight.foes[foe.index].initiative > fight.initiative) == quicker);
        foes.sort_by_key(|foe| Reverse(fight.foes[foe.index].initiative));
        for foe in foes {
            let who = Fighter::Foe(foe);
            if self.phase() == Phase::Fighting && self.is_alive(who) {
                if !self.is_hidden() && self.takes_turn(who) {
                    self.foe_attacks(foe);
                }
                self.tick_statuses(who);
            }
        }
        self.end_if_won();
    }
}
