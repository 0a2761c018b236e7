//! Verbs for items, spells and foes.

use rpg_rules::{Command, Refusal};
use rpg_schema::{Item, ItemKind, Meaning};

use super::{ParseError, Reader, likeness::WHOLE, naming::Found, verbs::Reading};
use crate::intent::{Intent, Menu, aimed};

/// The most that one line buys, sells or drops.
const MOST_AT_ONCE: u32 = 99;

/// A single certain intent is carried out. Otherwise the player is asked which was meant.
pub(super) fn one_of(mut intents: Vec<Intent>, is_sure: bool, none: ParseError) -> Reading {
    match intents.len() {
        0 => Err(none),
        1 if is_sure => Ok(intents.remove(0)),
        _ => Ok(Intent::Open(Menu::Which(intents))),
    }
}

impl Reader<'_> {
    pub(super) fn carried(&self) -> Vec<&'static Item> {
        self.play.adventure.pack().iter().map(|stack| stack.item).collect()
    }

    fn item(&self, verb: Meaning, at_hand: Vec<&'static Item>) -> Found<&'static Item> {
        self.find_or_other(verb, at_hand, self.play.adventure.rules().content().items)
    }

    fn names_nothing(&self) -> bool {
        self.sentence.names().is_empty()
    }

    /// Of several readings, those that the rules allow, if any.
    fn likeliest(&self, mut runs: Vec<Vec<Command>>, is_sure: bool, none: ParseError) -> Reading {
        let is_legal = |run: &Vec<Command>| self.play.adventure.check(run[0]).is_ok();
        if runs.iter().any(is_legal) {
            runs.retain(is_legal);
        }
        one_of(runs.into_iter().map(Intent::Do).collect(), is_sure, none)
    }

    fn times(&self, command: Command, all: u32) -> Vec<Command> {
        let asked =
            if self.sentence.has(Meaning::All) { Some(all) } else { self.sentence.number() };
        vec![command; asked.unwrap_or(1).clamp(1, MOST_AT_ONCE) as usize]
    }

    pub(super) fn buy(&self) -> Reading {
        let adventure = &self.play.adventure;
        let shops = adventure.shops();
        let first = *shops.first().ok_or(ParseError::NoSuchThing)?;
        let wares = shops.iter().flat_map(|shop| adventure.wares(shop)).map(|offer| offer.item);
        let found = self.item(Meaning::Buy, wares.collect());
        if found.things.is_empty() && self.names_nothing() {
            return Ok(Intent::Open(Menu::Buy(first)));
        }
        if self.sentence.number() == Some(0) {
            return Err(ParseError::Unknown);
        }
        let buy = |item: &&Item| {
            let shop = shops.iter().find(|shop| shop.stock.contains(&item.id)).unwrap_or(&first);
            Intent::Do(self.times(Command::Buy { shop: shop.id, item: item.id }, 1))
        };
        one_of(found.things.iter().map(buy).collect(), found.is_sure, ParseError::NoSuchThing)
    }

    pub(super) fn take(&self) -> Reading {
        let lying = Vec::from_iter(self.play.adventure.lying().iter().map(|stack| stack.item));
        let found = self.item(Meaning::Take, lying.clone());
        let take = |item: &&Item| Command::Take(item.id);
        match lying.len() {
            _ if !found.things.is_empty() || !self.names_nothing() => {
                let runs = found.things.iter().map(|item| vec![take(item)]);
                self.likeliest(runs.collect(), true, ParseError::NoSuchThing)
            }
            0 => Ok(Intent::Explain(Refusal::NotHere)),
            2.. if !self.sentence.has(Meaning::All) => Ok(Intent::Open(Menu::Ground)),
            _ => Ok(Intent::Do(lying.iter().map(take).collect())),
        }
    }

    /// Sells, drops, puts on or takes off something carried.
    pub(super) fn handle(&self, verb: Meaning) -> Reading {
        let pack = self.play.adventure.pack();
        let run = |item: &&Item| {
            let all = pack.iter().find(|stack| stack.item.id == item.id).map_or(1, |it| it.count);
            match verb {
                Meaning::Sell => self.times(Command::Sell(item.id), all),
                Meaning::Drop => self.times(Command::Drop(item.id), all),
                Meaning::Equip => vec![Command::Equip(item.id)],
                _ => vec![Command::Unequip(item.id)],
            }
        };
        let found = self.item(verb, self.carried());
        if found.things.is_empty() && self.names_nothing() {
            let commands = self.carried().into_iter().map(|item| run(&item)[0]);
            let legal = commands.filter(|&command| self.play.adventure.check(command).is_ok());
            let which = Menu::Which(legal.map(Intent::from).collect());
            return Ok(Intent::Open(if verb == Meaning::Sell { Menu::Sell } else { which }));
        }
        if self.sentence.number() == Some(0) {
            return Err(ParseError::Unknown);
        }
        let runs = found.things.iter().map(run);
        self.likeliest(runs.collect(), found.is_sure, ParseError::NoSuchThing)
    }

    /// Casts a spell or uses an item, whichever the line names better.
    pub(super) fn cast_or_use(&self, verb: Meaning) -> Reading {
        let (adventure, content) = (&self.play.adventure, self.play.adventure.rules().content());
        let is_cast = verb == Meaning::Cast;
        let spells = self.find_or_other(verb, adventure.spells(), content.spells);
        let items = self.item(verb, self.carried());
        let knows = spells.things.iter().any(|spell| adventure.spells().contains(spell));
        let carries = items.things.iter().any(|item| self.carried().contains(item));
        let is_spell = match (knows, carries) {
            (false, true) if items.is_sure => false,
            (true, false) if spells.is_sure && items.fit < WHOLE => true,
            _ => spells.fit > items.fit || (spells.fit == items.fit && is_cast),
        };
        let mut aims = Vec::new();
        if is_spell {
            aims.extend(spells.things.iter().map(|&spell| {
                (Command::Cast { spell: spell.id, target: None }, self.words_besides(verb, spell))
            }));
        } else {
            aims.extend(items.things.iter().map(|&item| {
                let command = match item.slot() {
                    Some(_) => Command::Equip(item.id),
                    None => Command::Use { item: item.id, target: None },
                };
                (command, self.words_besides(verb, item))
            }));
        }
        if aims.is_empty() && self.names_nothing() {
            let wants_spells = is_cast || self.sentence.has(Meaning::Spells);
            return Ok(Intent::Open(if wants_spells { Menu::Spells } else { Menu::Usable }));
        }
        let mut runs = Vec::new();
        for (command, words) in aims {
            let foes = if words.is_empty() { Some(Vec::new()) } else { self.foes_named(&words) };
            let mut targets =
                Vec::from_iter(foes.ok_or(ParseError::NoSuchFoe)?.into_iter().map(Some));
            targets.resize(targets.len().max(1), None);
            runs.extend(targets.into_iter().map(|target| vec![aimed(command, target)]));
        }
        let is_sure = if is_spell { spells.is_sure } else { items.is_sure };
        let error = if is_cast { ParseError::NoSuchSpell } else { ParseError::NoSuchThing };
        self.likeliest(runs, is_sure, error)
    }

    /// With no foe named, the blow goes to the weakest.
    pub(super) fn attack(&self) -> Reading {
        let adventure = &self.play.adventure;
        let verb = Some(Meaning::Attack);
        let (weapons, missiles): (Vec<&Item>, Vec<&Item>) =
            self.carried().into_iter().partition(|item| item.kind == ItemKind::Weapon);
        let missiles = missiles.into_iter().filter(|it| it.damage.is_some() || it.spell.is_some());
        let spells = self.find(verb, adventure.spells());
        if spells.fit >= WHOLE || self.find(verb, missiles).fit >= WHOLE {
            return self.cast_or_use(Meaning::Attack);
        }
        let Some(weakest) = adventure.foes().into_iter().min_by_key(|foe| foe.health) else {
            let is_meant = self.names_nothing()
                || self.find(verb, adventure.rules().content().monsters).fit > 0
                || self.find(verb, adventure.people()).fit > 0;
            return is_meant.then_some(Intent::Explain(Refusal::NoFoe)).ok_or(ParseError::Unknown);
        };
        let mut foes = self.foes_named(&self.sentence.names()).ok_or(ParseError::NoSuchFoe)?;
        if foes.is_empty() && spells.is_sure && !self.names_nothing() {
            return self.cast_or_use(Meaning::Attack);
        }
        if foes.is_empty() && (self.names_nothing() || self.find(verb, weapons).is_sure) {
            foes.push(weakest.tag.index);
        }
        let attacks = foes.into_iter().map(|foe| Command::Attack(Some(foe)).into());
        one_of(attacks.collect(), true, ParseError::NoSuchFoe)
    }
}
