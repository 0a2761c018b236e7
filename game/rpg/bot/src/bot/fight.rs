//! One turn of a fight. Every deed is valued in points of damage to the foes.

use rpg_rules::{Command, Foe};
use rpg_schema::{Item, Spell, SpellTarget, Status, TraitEffect, Wonder};

use super::odds::{Odds, d20};

/// How often a status gets past a monster's save.
const STATUS_LANDS: f64 = 0.7;
/// Nothing is used up on a fight that should cost less than this share of the health that is left.
const WORRYING: f64 = 0.6;
/// The damage that a point of mana must add, in a fight that is not worrying.
const MANA_PRICE: f64 = 0.6;
/// The least chance at which it would rather parley than flee.
const FAIR_HEARING: f64 = 0.4;

struct Fight<'a> {
    odds: &'a Odds<'a>,
    foes: Vec<Foe>,
    /// The foes' mean damage in a round.
    threat: f64,
    turns_left: f64,
    /// The hit points that the rest of it should take.
    cost: f64,
    /// The hero's mean damage in a turn.
    pace: f64,
}

pub fn command(odds: &Odds) -> Option<Command> {
    let foes = odds.game.foes();
    let healths = Vec::from_iter(foes.iter().map(|it| (it.tag.monster, f64::from(it.health))));
    let (turns_left, cost) = odds.forecast(&healths, odds.sheet.mana);
    let threat = healths.iter().map(|it| odds.threat(it.0)).sum::<f64>().max(0.1);
    let pace = healths.iter().map(|it| it.1).sum::<f64>() / turns_left;
    let fight = Fight { odds, foes, threat, turns_left, cost, pace };
    let legal = odds.game.legal_commands();
    fight.rescue(&legal).or_else(|| best(&legal, |command| fight.value(command)))
}

/// The first of the commands with the highest value above 0.
fn best(commands: &[Command], value: impl Fn(Command) -> f64) -> Option<Command> {
    let valued = commands.iter().rev().map(|&it| (it, value(it))).filter(|it| it.1 > 0.0);
    valued.max_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
}

/// A chance to hit, with a bonus to the d20.
fn surer(chance: f64, bonus: i32) -> f64 {
    (chance + f64::from(bonus) / 20.0).min(0.95)
}

impl Fight<'_> {
    fn health(&self) -> f64 {
        self.odds.sheet.health.into()
    }

    /// Heals or runs, if the next round could be the last.
    fn rescue(&self, legal: &[Command]) -> Option<Command> {
        let blows = self.foes.iter().map(|it| self.odds.hardest_blow(it.tag.monster));
        let bad_round = blows.fold(0.0, f64::max) + self.threat / 2.0;
        let is_in_danger = self.health() <= bad_round && self.odds.health_share() < 0.6;
        let reserve = self.health() + self.odds.healing_carried();
        let is_hopeless = self.cost > 1.5 * reserve && self.odds.health_share() < 0.6;
        if !is_hopeless && (!is_in_danger || self.turns_left <= 1.0) {
            return None;
        }
        let heal = best(legal, |command| self.healing(command) - self.threat);
        let wonder = |it: &Command| self.sources(*it).1.and_then(|spell| spell.wonder);
        let escape = legal.iter().find(|it| wonder(it) == Some(Wonder::Escape));
        let parley =
            legal.iter().find(|&&it| it == Command::Parley && self.parley_chance() >= FAIR_HEARING);
        let flight = escape.or(parley).or(legal.iter().find(|&&it| it == Command::Flee)).copied();
        if is_hopeless {
            flight.or(heal)
        } else {
            heal.or(flight.filter(|_| self.turns_left > 2.0))
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "few commands name a row")]
    fn sources(&self, command: Command) -> (Option<&'static Item>, Option<&'static Spell>) {
        let content = self.odds.content;
        match command {
            Command::Cast { spell, .. } => (None, content.spells.get(spell)),
            Command::Use { item, .. } => {
                let item = content.items.get(item);
                (item, item.and_then(|it| content.spells.get(it.spell?)))
            }
            _ => (None, None),
        }
    }

    /// The hit points that it gives back, less a little for those that it wastes.
    fn healing(&self, command: Command) -> f64 {
        let amount = match self.sources(command) {
            (_, Some(spell)) => spell.heals.map(|dice| self.odds.grown(spell, dice)),
            (item, None) => item.and_then(|it| Some(it.heals?.mean())),
        };
        let missing = f64::from(self.odds.sheet.max_health) - self.health();
        amount.map_or(0.0, |amount| amount.min(missing) - (amount - missing).max(0.0) / 8.0)
    }

    fn value(&self, command: Command) -> f64 {
        let is_worrying = self.cost > WORRYING * self.health();
        match (command, self.sources(command)) {
            (Command::Attack(target), _) => self.aimed(target).map(|foe| self.attack(foe)).sum(),
            (Command::Hide, _) => self.hiding(),
            (Command::Defend, _) => self.defending(),
            (Command::Cast { target, .. }, (_, Some(spell))) => {
                let price = if is_worrying { MANA_PRICE / 2.0 } else { MANA_PRICE };
                self.spell(spell, target) - price * f64::from(spell.mana)
            }
            (Command::Use { .. }, _) if !is_worrying => 0.0,
            (Command::Use { target, .. }, (_, Some(spell))) => self.spell(spell, target),
            (Command::Use { target, .. }, (Some(item), None)) => self.potion(item, target),
            _ => 0.0,
        }
    }

    fn aimed(&self, target: Option<usize>) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(move |foe| target.is_none_or(|index| index == foe.tag.index))
    }

    fn attack(&self, foe: &Foe) -> f64 {
        let (chance, damage) = self.odds.blow(foe.tag.monster);
        let unseen = self.odds.game.is_hidden().then(|| self.odds.amount(TraitEffect::Backstab));
        let damage = damage * unseen.unwrap_or(0.0).max(1.0);
        let edge =
            i32::from(self.odds.game.is_guarded()) * self.odds.game.rules().settings().defend_hit;
        surer(chance, edge) * f64::from(self.odds.sheet.attacks) * self.harm(foe, damage, None)
    }

    fn parley_chance(&self) -> f64 {
        self.odds.game.parley_terms().map_or(0.0, |(_, modifier, target)| d20(target - modifier))
    }

    /// A round of defending and then a surer attack, for each round's worth of the foes' damage.
    fn defending(&self) -> f64 {
        let (odds, settings) = (self.odds, self.odds.game.rules().settings());
        let guarded =
            self.foes.iter().map(|foe| odds.threat_past(foe.tag.monster, settings.defend_armour));
        let rounds = 1.0 + guarded.sum::<f64>() / self.threat;
        let riposte = |foe: &Foe| {
            let chance = odds.blow(foe.tag.monster).0;
            self.attack(foe) * surer(chance, settings.defend_hit) / chance / rounds
        };
        self.foes
            .iter()
            .filter(|_| !odds.game.is_guarded() && !odds.game.is_hidden())
            .map(riposte)
            .fold(0.0, f64::max)
    }

    /// It wins a blow struck unseen, in a round in which the foes do nothing.
    fn hiding(&self) -> f64 {
        let strongest = self.foes.iter().max_by_key(|foe| foe.health);
        strongest.map_or(0.0, |foe| {
            let (odds, settings) = (self.odds, self.odds.game.rules().settings());
            let skill = odds.amount(TraitEffect::Stealth) as i32 + settings.skill_bonus;
            let hides =
                d20(settings.stealth_difficulty - odds.levels_over(foe.tag.monster) - skill);
            let (chance, damage) = odds.blow(foe.tag.monster);
            let unseen = surer(chance, settings.unseen_hit);
            hides * unseen * self.harm(foe, damage * odds.amount(TraitEffect::Backstab), None)
        })
    }

    fn spell(&self, spell: &Spell, target: Option<usize>) -> f64 {
        let victims = self.aimed(target).filter(|foe| {
            spell.target != SpellTarget::Caster && (foe.tag.monster.undead || !spell.undead_only)
        });
        let status = spell.damage.and_then(|dice| dice.status);
        let harm =
            |foe: &Foe| self.harm(foe, self.odds.spell_damage(spell, foe.tag.monster), status);
        victims.map(harm).sum::<f64>() + self.boon(spell.grants)
    }

    fn potion(&self, item: &Item, target: Option<usize>) -> f64 {
        let thrown = item.damage.map_or(0.0, |dice| {
            self.aimed(target).map(|foe| self.harm(foe, dice.mean(), dice.status)).sum()
        });
        let is_drained = self.odds.is_caster() && self.odds.mana_share() < 0.1;
        let mana = item.mana.filter(|_| is_drained && self.turns_left > 3.0);
        thrown + self.boon(item.grants) + mana.map_or(0.0, |dice| dice.mean())
    }

    /// Damage counts for more on a foe that is dangerous for its health.
    fn harm(&self, foe: &Foe, damage: f64, status: Option<Status>) -> f64 {
        let (monster, health) = (foe.tag.monster, f64::from(foe.health));
        let share = self.odds.threat(monster) / self.threat;
        let urgency = share * self.pace * self.turns_left / health;
        let status = status.filter(|status| {
            damage < health
                && !monster.immune.contains(status)
                && foe.effects.iter().all(|it| it.status != *status)
        });
        let turns = status.map_or(0.0, |it| self.odds.turns_worth(it, self.turns_left - 1.0));
        damage.min(health) * urgency.clamp(0.5, 1.5) + STATUS_LANDS * turns * share * self.pace
    }

    fn boon(&self, status: Option<Status>) -> f64 {
        let is_new =
            |status: &Status| self.odds.sheet.effects.iter().all(|it| it.status != *status);
        status.filter(is_new).map_or(0.0, |status| {
            let (row, within) = (self.odds.game.rules().status(status), self.turns_left - 1.0);
            let healed = row.per_turn.map_or(0.0, |it| it.mean() * within.min(row.turns.into()));
            // An unseen hero shows at the first blow.
            let within = if status == Status::Invisible { within.min(1.0) } else { within };
            (self.odds.turns_worth(status, within) + healed / self.threat) * self.pace * 0.7
        })
    }
}
