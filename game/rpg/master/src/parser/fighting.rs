//! Verbs for foes, and for the spells and items that are used on them or on the hero.

use rpg_rules::{Command, Foe, Refusal};
use rpg_schema::{
    Item, ItemKind,
    Meaning::{self, *},
    Monster, Slot, SpellTarget,
};

use super::{
    ParseError, Reader, Reading, denial::COMPARISONS, highest, names::Named, one_of,
    sentence::Sense,
};
use crate::intent::{Intent, Menu, View, aimed, target_of};

impl Reader<'_> {
    /// The kinds of foe that are standing.
    pub(super) fn monsters(&self) -> Vec<&'static Monster> {
        let mut kinds = Vec::from_iter(self.adventure().foes().iter().map(|foe| foe.tag.monster));
        kinds.sort_by_key(|monster| monster.id);
        kinds.dedup_by_key(|monster| monster.id);
        kinds
    }

    fn last_target(&self) -> Option<usize> {
        target_of(*self.play.last.as_ref()?.last()?)
    }

    /// The foes that the clause may mean, or none if it picks out none. Of several of a kind, that
    /// is the weakest.
    pub(super) fn targets(&self) -> Result<Vec<usize>, ParseError> {
        let (clause, kinds, all) = (self.clause, self.monsters(), self.adventure().foes());
        clause.allow(&[Meaning::Foe, All, Status]);
        let comparison = COMPARISONS.into_iter().find(|&it| clause.has(it));
        let is_other = clause.has(Other);
        let named = match comparison.is_some() || is_other {
            true => clause.loose_objects(&kinds),
            false => clause.objects(&kinds),
        };
        let named = Vec::from_iter(named.into_iter().flat_map(|object| object.rows));
        if !clause.sure_objects(&Vec::from_iter(self.content().monsters)).is_empty() {
            return Err(ParseError::NoSuchFoe);
        }
        let mut foes = all.clone();
        foes.retain(|foe| named.is_empty() || named.contains(&foe.tag.monster));
        let names = Vec::from_iter(clause.exceptions(&kinds).into_iter().flat_map(|it| it.rows));
        let is_compared =
            |&word: &Meaning| clause.using(|it| it.is(word) && it.is_excepted).count() > 0;
        let mut spared = all.clone();
        spared.retain(|foe| names.is_empty() || names.contains(&foe.tag.monster));
        match COMPARISONS.into_iter().find(is_compared) {
            Some(comparison) => {
                spared = compared(spared, comparison);
                clause.number(true);
            }
            None => spared.retain(|_| !names.is_empty()),
        }
        foes.retain(|foe| !spared.contains(foe));
        if is_other {
            let is_known = |foe: &Foe| {
                let is_named =
                    kinds.len() > 1 && self.play.focus.contains(&foe.tag.monster.thing());
                is_named || Some(foe.tag.index) == self.last_target()
            };
            let is_last = foes.len() == 1;
            foes.retain(|foe| is_last || !is_known(foe));
        }
        if let Some(comparison) = comparison {
            foes = compared(foes, comparison);
        }
        let health = self.health_named();
        foes.retain(|foe| health.is_none_or(|it| it == foe.health));
        // In "the small one", "one" counts nothing.
        let is_picked = comparison.is_some() || is_other || health.is_some();
        let mut numbers = clause.pieces.iter().filter(|it| !is_picked && !it.is_excepted);
        let ordinal = numbers.find(|it| matches!(it.sense, Sense::Number(_)) && !self.is_count(it));
        if let Some((piece, number)) = ordinal.and_then(|it| Some((it, it.number()?))) {
            piece.is_used.set(true);
            let mut numbered = foes.clone();
            numbered.retain(|foe| foe.tag.ordinal == Some(number));
            let is_by_place = numbered.len() != 1 && (named.is_empty() || number == 1);
            let by_place = foes.get((number as usize).wrapping_sub(1)).filter(|_| is_by_place);
            foes = if is_by_place { Vec::from_iter(by_place.cloned()) } else { numbered };
        } else if named.is_empty() && foes.len() == all.len() && !is_picked {
            return Ok(Vec::new());
        }
        if !is_other {
            foes.sort_by_key(|foe| (foe.tag.monster.id, foe.health));
            foes.dedup_by_key(|foe| foe.tag.monster.id);
        }
        let indices = Vec::from_iter(foes.iter().map(|foe| foe.tag.index));
        if indices.is_empty() { Err(ParseError::NoSuchFoe) } else { Ok(indices) }
    }

    /// Uses the number of "the one with 2 hp".
    fn health_named(&self) -> Option<u32> {
        let pieces = Vec::from_iter(self.clause.pieces.iter().filter(|it| !it.is_slight()));
        let pair = pieces.windows(2).find(|it| it[0].number().is_some() && it[1].is(Status))?;
        // In "the one with hp to spare", "one" is no figure.
        let is_pronoun = pair[0].number() == Some(1) && pair[0].typed != ["1"];
        pair[0].is_used.set(!is_pronoun);
        pair[0].number().filter(|_| !is_pronoun)
    }

    /// Whether a number counts blows or items, and so picks no foe.
    fn is_count(&self, number: &super::sentence::Piece) -> bool {
        let mut after = self.clause.pieces.iter().skip_while(|it| !std::ptr::eq(*it, number));
        let next = after.by_ref().skip(1).find(|it| !it.is_slight());
        let kinds = self.monsters();
        next.is_some_and(|it| {
            let is_foe = kinds.iter().any(|kind| it.things.iter().any(|it| it.0 == kind.thing()));
            it.is(Times) || (it.is_name() && !is_foe)
        })
    }

    /// With no foe named, the blow goes to the weakest.
    pub(super) fn attack(&self) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        let Some(weakest) = adventure.foes().into_iter().min_by_key(|foe| foe.health) else {
            let is_meant = clause.has_object() || !clause.has_unknown();
            return is_meant.then_some(Intent::Explain(Refusal::NoFoe)).ok_or(ParseError::Unknown);
        };
        let (weapons, others): (Vec<&Item>, Vec<&Item>) =
            self.carried().into_iter().partition(|item| item.kind == ItemKind::Weapon);
        let missiles = Vec::from_iter(
            others.into_iter().filter(|it| it.damage.is_some() || it.spell.is_some()),
        );
        let probe = clause.clone();
        probe.objects(&self.monsters());
        probe.objects(&weapons);
        if probe.says(Spells) || !probe.rows(&adventure.spells()).is_empty() {
            return self.cast_or_use(Cast);
        }
        if !probe.rows(&missiles).is_empty() {
            return self.cast_or_use(Use);
        }
        // "They hit hard" and 強盜砍我 tell what the foes do.
        let lead_in =
            clause.pieces.iter().take_while(|it| !it.sense.is_verb() && !it.is_any(&[Lead, And]));
        let subject = lead_in.filter(|it| !it.is_slight() && !it.is_excepted).last();
        let has_own_pause = clause.pieces.iter().any(|it| it.sense == Sense::Pause);
        if subject.is_some_and(|it| it.is(It) || it.is(Meaning::Foe) || it.is_name())
            && clause.verb.is_some()
            && !has_own_pause
            && !clause.says(Lead)
        {
            clause.doubt();
        }
        let times = clause.times().unwrap_or(1);
        let mut foes = self.targets()?;
        if foes.is_empty() {
            let is_standing = |&foe: &usize| adventure.check(Command::Attack(Some(foe))).is_ok();
            let same = self.last_target().filter(|_| clause.says(Again)).filter(is_standing);
            foes.push(same.unwrap_or(weakest.tag.index));
        }
        clause.allow(&[Back, Off]);
        let named = clause.rows(&weapons);
        let in_hand = adventure.worn(Slot::Weapon);
        let draw = named.first().filter(|_| !in_hand.is_some_and(|it| named.contains(&it)));
        if draw.is_some() {
            // Changing weapons takes a round of its own.
            clause.doubt();
        }
        let blows = foes.into_iter().map(|foe| {
            let draw = draw.map(|weapon| Command::Equip(weapon.id));
            Intent::Do(
                draw.into_iter().chain(self.repeated(Command::Attack(Some(foe)), times)).collect(),
            )
        });
        one_of(blows.filter(Intent::acts).collect(), ParseError::NoSuchFoe)
    }

    /// Casts a spell or uses an item, whichever the clause names.
    pub(super) fn cast_or_use(&self, verb: Meaning) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        // A number that is thrown away counts things.
        let times = if verb == Throw && !self.is_fighting() { None } else { clause.times() };
        let targets = if self.is_fighting() { self.targets()? } else { Vec::new() };
        let aims = |command: Command, count: u32| match targets.is_empty() {
            true => vec![self.repeated(command, count)],
            false => {
                targets.iter().map(|&foe| self.repeated(aimed(command, Some(foe)), count)).collect()
            }
        };
        let is_magic = clause.has(Spells) || verb == Cast;
        let mut spells = match is_magic {
            true => clause.objects(&adventure.spells()),
            false if verb == Consume => Vec::new(),
            false if self.means_any(&self.carried()) => {
                let carried = clause.clone().sure_objects(&self.carried());
                if carried.is_empty() {
                    clause.sure_objects(&adventure.spells())
                } else {
                    Vec::new()
                }
            }
            false => clause.objects(&adventure.spells()),
        };
        let usable = Vec::from_iter(self.carried().into_iter().filter(|item| match verb {
            Cast => item.spell.is_some(),
            Consume => {
                matches!(item.kind, ItemKind::Food | ItemKind::Potion) && item.damage.is_none()
            }
            _ => true,
        }));
        if spells.is_empty() && !self.means_any(&usable) {
            spells = clause.sure_objects(&Vec::from_iter(self.content().spells));
        }
        // "Cast sleep from the scroll" spends the scroll, and no mana.
        let is_cast = |id| spells.iter().flat_map(|it| &it.rows).any(|spell| spell.id == id);
        let scrolls =
            Vec::from_iter(usable.iter().copied().filter(|it| it.spell.is_some_and(is_cast)));
        if clause.names_more() && self.means_any(&scrolls) {
            spells.clear();
        }
        // "Cast sleep to put him to sleep" names one spell twice.
        spells.dedup_by(|next, one| next.rows == one.rows);
        if !spells.is_empty() {
            clause.exceptions(&self.carried());
            let ways = spells.iter().map(|object| {
                Vec::from_iter(object.rows.iter().flat_map(|spell| {
                    let (cast, times) =
                        (Command::Cast { spell: spell.id, target: None }, times.unwrap_or(1));
                    match spell.target {
                        SpellTarget::AllFoes => vec![self.repeated(cast, times)],
                        _ => aims(cast, times),
                    }
                }))
            });
            return self.combine(ways.collect(), ParseError::NoSuchSpell);
        }
        let is_missile =
            |item: &&Item| item.damage.is_some() && item.slot().is_none() || item.spell.is_some();
        let missiles = Vec::from_iter(usable.iter().copied().filter(is_missile));
        let is_discarded = !self.is_fighting() && (clause.says(Off) || !self.means_any(&missiles));
        if verb == Throw && is_discarded {
            return self.handle(Drop);
        }
        let mut objects = self.named_items(&usable);
        if objects.is_empty() && !clause.names_more() {
            return match clause.says(Heal) {
                true => self.heal(verb),
                false => Ok(Intent::Open(if is_magic { Menu::Spells } else { Menu::Usable })),
            };
        }
        clause.allow(&[Status]);
        if objects.iter().all(|object| object.count.is_some()) {
            clause.allow(&[All]);
        }
        if clause.says(Heal) {
            for object in
                objects.iter_mut().filter(|it| it.rows.iter().any(|it| it.heals.is_some()))
            {
                object.rows.retain(|item| item.heals.is_some());
            }
        }
        let first = objects.first().and_then(|object| object.rows.first());
        let is_only_carried = |item: &Item| {
            let verdict = adventure.check(Command::Use { item: item.id, target: None });
            objects.len() == 1 && item.slot().is_none() && verdict == Err(Refusal::NotUsable)
        };
        match first {
            Some(item) if item.light && item.slot().is_none() && usable.contains(item) => {
                return Ok(Intent::Show(View::Light(item)));
            }
            // "Read the list" wants to know what it says.
            Some(item) if verb == Use && self.next.is_none() && is_only_carried(item) => {
                let refusal = Intent::Explain(Refusal::NotUsable);
                return Ok(Intent::all(vec![Intent::Show(View::Item(item)), refusal]));
            }
            Some(item) if !usable.contains(item) && self.carried().contains(item) => {
                return Ok(Intent::Explain(Refusal::NotUsable));
            }
            _ => {}
        }
        let ways = objects.iter().map(|object| {
            let ways = object.rows.iter().flat_map(|item| {
                let is_aimed = item.damage.is_some() || item.spell.is_some();
                let is_thrown = verb == Throw && item.grants.is_none() && !is_missile(item);
                if is_thrown || (!is_aimed && !targets.is_empty()) {
                    clause.doubt();
                }
                match item.slot() {
                    Some(_) => vec![vec![Command::Equip(item.id)]],
                    None => {
                        let count = object.count.or(times).unwrap_or(1);
                        aims(Command::Use { item: item.id, target: None }, count)
                    }
                }
            });
            Vec::from_iter(ways)
        });
        let none = if verb == Cast { ParseError::NoSuchSpell } else { ParseError::NoSuchThing };
        self.combine(ways.collect(), none)
    }

    /// Whatever would give back hit points now: spells to cast, things to use, or all with rests.
    pub(super) fn heal(&self, verb: Meaning) -> Reading {
        let (adventure, clause, content) = (self.adventure(), self.clause, self.content());
        if !clause.clone().objects(&adventure.people()).is_empty() {
            return self.talk();
        }
        // In 拿繃帶包紮, the clause before has named the remedy.
        let is_named = clause.pieces.iter().any(|it| it.is_name())
            || (!clause.says(Spells) && self.means_any(&self.remedies()));
        if verb == Heal && is_named {
            return self.cast_or_use(Use);
        }
        clause.allow(&[Status, Weaker]);
        let is_magic = verb == Cast || clause.has(Spells);
        let heals = |command: &Command| match *command {
            Command::Use { item, .. } => !is_magic && content.items[item].heals.is_some(),
            Command::Cast { spell, .. } => verb != Consume && content.spells[spell].heals.is_some(),
            Command::Rest(_) => verb == Heal && !is_magic,
            _ => false,
        };
        let remedies = adventure.legal_commands().into_iter().filter(heals);
        let remedies = Vec::from_iter(remedies.map(Intent::from));
        one_of(remedies, ParseError::Unknown).or(Ok(Intent::Open(Menu::Which(Vec::new()))))
    }
}

fn compared(foes: Vec<Foe>, comparison: Meaning) -> Vec<Foe> {
    highest(foes, |foe| {
        let (level, health) = (i64::from(foe.tag.monster.level), i64::from(foe.health));
        match comparison {
            Weaker => (-health, 0),
            Healthier => (health, 0),
            Lesser => (-level, -health),
            _ => (level, health),
        }
    })
}
