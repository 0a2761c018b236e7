//! Tells a fight, blow by blow.

use rpg_rules::{Event, Fighter, FoeTag, Roll};
use rpg_schema::{Item, Saying, Status};

use super::{Story, narrator::Value};
use crate::Kind::{self, Harm, Hint, Hit, Reward, Scene, Summary};

impl Story {
    pub(super) fn fight_event(&mut self, event: Event, earlier: &[Event], later: &[Event]) {
        let narrator = &self.narrator;
        match event {
            Event::FightBegan { night, dark, .. } => {
                let names = later.iter().filter_map(|event| match event {
                    Event::Appeared(foe) => Some(foe.monster.name),
                    _ => None,
                });
                self.tell(Harm, Saying::FightBegan, &[&narrator.tally(names)]);
                for (holds, saying) in [(night, Saying::NightFight), (dark, Saying::DarkFight)] {
                    if holds {
                        self.tell(Hint, saying, &[]);
                    }
                }
            }
            Event::Initiative { .. }
                if matches!(earlier.last(), Some(Event::Initiative { .. })) => {}
            Event::Initiative { .. } => {
                let order = [event].into_iter().chain(later.iter().copied());
                let order = narrator.list(order.map_while(|event| self.initiative(event)));
                self.tell(Kind::Roll, Saying::Initiative, &[&order]);
            }
            Event::Struck { foe, weapon, roll, unseen, savage } => {
                self.blow(foe, weapon, roll, [(unseen, Saying::Unseen), (savage, Saying::Savage)]);
            }
            Event::Attacked { foe, attack, roll } => {
                let foe = narrator.foe(foe);
                match roll.map(|roll| (roll.success, narrator.roll(roll))) {
                    Some((hits, roll)) => {
                        let saying = if hits { Saying::FoeHits } else { Saying::FoeMisses };
                        self.tell(Kind::Roll, saying, &[&foe, &attack.name, &roll]);
                    }
                    None => self.tell(Kind::Roll, Saying::FoeUnleashes, &[&foe, &attack.name]),
                }
            }
            Event::Overlooked => self.tell(Scene, Saying::Overlooked, &[]),
            Event::Cast { spell, mana: 0 } => {
                self.tell(Kind::Roll, Saying::CastFree, &[&spell.name])
            }
            Event::Cast { spell, mana } => {
                self.tell(Kind::Roll, Saying::CastForMana, &[&spell.name, &mana]);
            }
            Event::Saved { who, kind, roll } => {
                let sayings = match roll.success {
                    true => (Saying::HeroSaves, Saying::FoeSaves),
                    false => (Saying::HeroFailsSave, Saying::FoeFailsSave),
                };
                let values = (narrator.save(kind), narrator.roll(roll));
                self.about(who, (Kind::Roll, Kind::Roll), sayings, &[&values.0, &values.1]);
            }
            Event::Hurt { who, amount, health, cause: Some(status) } => {
                let sayings = (Saying::HeroSuffers, Saying::FoeSuffers);
                let status = narrator.status(status);
                self.about(who, (Harm, Hit), sayings, &[&status, &amount, &health]);
            }
            Event::Hurt { who: Fighter::Foe(foe), amount, health: 0, .. } => {
                self.tell(Hit, Saying::FoeFinished, &[&narrator.foe(foe), &amount]);
            }
            Event::Hurt { who, amount, health, .. } => {
                let sayings = (Saying::HeroHurt, Saying::FoeHurt);
                self.about(who, (Harm, Hit), sayings, &[&amount, &health]);
            }
            Event::Healed { who, amount, health } => {
                let sayings = (Saying::HeroHealed, Saying::FoeHealed);
                self.about(who, (Reward, Harm), sayings, &[&amount, &health]);
            }
            Event::ManaRestored { amount, mana } => {
                self.tell(Reward, Saying::ManaRestored, &[&amount, &mana]);
            }
            Event::StatusBegan { who, status, turns } => {
                let kinds = if status.is_helpful() { (Reward, Harm) } else { (Harm, Hit) };
                let sayings = (Saying::HeroAffected, Saying::FoeAffected);
                self.about(who, kinds, sayings, &[&narrator.status(status), &turns]);
            }
            Event::StatusEnded { who, status } => {
                self.condition(who, status, (Saying::HeroFreed, Saying::FoeFreed));
            }
            Event::Immune { who, status } => {
                self.condition(who, status, (Saying::HeroImmune, Saying::FoeImmune));
            }
            Event::LostTurn { who, status } => {
                self.condition(who, status, (Saying::HeroLosesTurn, Saying::FoeLosesTurn));
            }
            Event::Blundered { who, victim: Fighter::Foe(victim) }
                if who != Fighter::Foe(victim) =>
            {
                let values = (self.fighter(who), narrator.foe(victim));
                self.tell(Hit, Saying::FoeHitsFriend, &[&values.0, &values.1]);
            }
            Event::Blundered { who, .. } => {
                self.about(who, (Harm, Hit), (Saying::HeroBlunders, Saying::FoeBlunders), &[]);
            }
            Event::Slain(foe) => {
                let saying = if foe.monster.undead { Saying::UndeadSlain } else { Saying::Slain };
                self.tell(Hit, saying, &[&narrator.foe(foe)]);
            }
            Event::Defended => self.tell(Scene, Saying::Defended, &[]),
            Event::Yielded(monster) => match monster.yielding {
                Some(text) => self.recite(Kind::Speech, text),
                None => self.tell(Scene, Saying::Yielded, &[]),
            },
            Event::Victory => self.tell(Scene, Saying::Victory, &[]),
            Event::Fled => self.tell(Scene, Saying::Fled, &[]),
            // The foes that appear are named as the fight begins.
            _ => {}
        }
    }

    fn initiative(&self, event: Event) -> Option<String> {
        let Event::Initiative { who, die, modifier } = event else { return None };
        let total = die as i32 + modifier;
        let sum =
            if modifier == 0 { total.to_string() } else { format!("{die}{modifier:+} = {total}") };
        Some(self.narrator.noted(self.fighter(who), sum))
    }

    fn fighter(&self, who: Fighter) -> String {
        match who {
            Fighter::Hero => self.narrator.say(Saying::You, &[]),
            Fighter::Foe(foe) => self.narrator.foe(foe),
        }
    }

    fn blow(&mut self, foe: FoeTag, weapon: Option<&Item>, roll: Roll, notes: [(bool, Saying); 2]) {
        let narrator = &self.narrator;
        let saying = match (weapon.is_some_and(|weapon| weapon.ranged), roll.success) {
            (false, true) => Saying::HeroHits,
            (false, false) => Saying::HeroMisses,
            (true, true) => Saying::ShotHits,
            (true, false) => Saying::ShotMisses,
        };
        let weapon =
            weapon.map_or_else(|| narrator.say(Saying::Fist, &[]), |it| narrator.mention(it, 1));
        let figures =
            narrator.facts([narrator.roll(roll)].into_iter().chain(narrator.flags(notes)));
        self.tell(Kind::Roll, saying, &[&narrator.foe(foe), &weapon, &figures]);
    }

    fn condition(&mut self, who: Fighter, status: Status, sayings: (Saying, Saying)) {
        self.about(who, (Summary, Summary), sayings, &[&self.narrator.status(status)]);
    }

    /// The first of each pair is the hero's. A foe's saying takes the foe before its other values.
    fn about(
        &mut self,
        who: Fighter,
        kinds: (Kind, Kind),
        sayings: (Saying, Saying),
        values: &[&dyn Value],
    ) {
        match who {
            Fighter::Hero => self.tell(kinds.0, sayings.0, values),
            Fighter::Foe(foe) => {
                let foe = self.narrator.foe(foe);
                self.tell(kinds.1, sayings.1, &[&[&foe as &dyn Value], values].concat());
            }
        }
    }
}
