use std::collections::BTreeMap;

use game_common::{Choice, Loss};
use serde::{Deserialize, Serialize};
use sheetbake_types::{Id, Row, Table, Text};
use survivors_schema::{
    Card, Character, Content, Difficulty, Measure, Place, Quest, Relic, Wave, Weapon,
};

use crate::{
    Phase, Rules, Run, SetupError, Source,
    dice::Dice,
    rules::row,
    setup::Stage,
    shop::{Stock, Stocked},
    stand_ins::Needed,
};

/// A run in the shop, with its offers and its generator, so that loading rerolls nothing.
///
/// The public fields are for a list of slots. Whoever stores it adds the version and the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub place: Id<Place>,
    pub difficulty: Id<Difficulty>,
    pub character: Id<Character>,
    pub weapon: Id<Weapon>,
    /// The wave that has just been fought.
    pub wave: u32,
    /// Whether the run has gone on after its win.
    #[serde(default)]
    pub endless: bool,
    pub crystals: u32,
    pub health: u32,
    pub level: u32,
    pub charm: u32,
    /// How far the next level has come, from 0 to 1.
    experience: f32,
    /// The part of a crystal that has been earned besides.
    crystal_dust: f32,
    talent_uses: u32,
    #[serde(default)]
    evolution_uses: u32,
    items: Vec<Item>,
    locked_relics: Vec<Id<Relic>>,
    card_offers: Vec<Offer<Id<Card>>>,
    relic_offers: Vec<Offer<Id<Relic>>>,
    quest_offers: Vec<Offer<Id<Quest>>>,
    rerolls: u32,
    statistics: BTreeMap<Measure, f64>,
    generator: Dice,
}

/// Cards and relics share a list, because effects go off in the order in which they were taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item {
    Card { id: Id<Card>, level: u32, uses: u32 },
    Relic { id: Id<Relic>, uses: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Offer<Key> {
    id: Key,
    taken: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    locked: bool,
    /// The wave after which it was first offered, if a lock has brought it from an earlier shop.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    since: Option<u32>,
}

impl Save {
    /// Puts other rows in the place of the retired ones that it cannot do without.
    pub fn replace_retired(&mut self, content: &Content) -> Vec<Loss> {
        let Self { place, difficulty, character, weapon, wave, endless, .. } = self;
        Needed {
            place,
            difficulty,
            character,
            weapon,
            wave,
            is_in_shop: true,
            is_endless: *endless,
        }
        .replace_retired(content)
    }
}

impl Run {
    /// The run as a save, while it is in the shop.
    pub fn save(&self) -> Option<Save> {
        let (place, difficulty, character, weapon) = self.stage.ids();
        let items = self.holdings.iter().filter_map(|held| {
            let (level, uses) = (held.level, held.uses);
            match held.source {
                Source::Card(card) => Some(Item::Card { id: card.id, level, uses }),
                Source::Relic(relic) => Some(Item::Relic { id: relic.id, uses }),
                Source::Character(_)
                | Source::Weapon(_)
                | Source::Evolution(_)
                | Source::Quest(_)
                | Source::Object(_)
                | Source::Pickup(_)
                | Source::Gamble(_) => None,
            }
        });
        let counts = Measure::ALL.iter().map(|&measure| (measure, self.tally.get(measure)));
        (self.phase == Phase::Shop).then(|| Save {
            place,
            difficulty,
            character,
            weapon,
            wave: self.stage.number,
            endless: self.stage.is_endless,
            crystals: self.player.crystals,
            health: self.player.health,
            level: self.player.level,
            charm: self.player.charm,
            experience: self.player.experience,
            crystal_dust: self.player.crystal_dust,
            talent_uses: self.holdings[0].uses,
            evolution_uses: self.evolution_uses(),
            items: items.collect(),
            locked_relics: self.locked_relics.clone(),
            card_offers: written(&self.stock.cards),
            relic_offers: written(&self.stock.relics),
            quest_offers: written(&self.stock.quests),
            rerolls: self.stock.rerolls,
            statistics: counts.filter(|&(_, count)| count > 0.0).collect(),
            generator: self.dice.clone(),
        })
    }

    /// The saved run, in its shop. Numbers that are out of bounds are brought within them.
    pub fn restore(rules: &Rules, save: &Save) -> Result<Self, SetupError> {
        let (content, settings) = (rules.content(), rules.settings());
        let ids = (save.place, save.difficulty, save.character, save.weapon);
        let stage = Stage::find(rules, ids, save.wave, save.endless)?;
        if stage.next_wave.is_none() {
            let next = save.wave.saturating_add(1);
            return Err(SetupError::missing::<Wave>(format!("{} {next}", save.place)));
        }
        let mut run = Self::bare(rules, stage, save.generator.clone());
        run.holdings[0].uses = save.talent_uses;
        for item in &save.items {
            let (source, level, uses) = match item {
                Item::Card { id, level, uses } => {
                    (Source::Card(row(content.cards, &id.key())?), *level, uses)
                }
                Item::Relic { id, uses } => {
                    (Source::Relic(row(content.relics, &id.key())?), 1, uses)
                }
            };
            run.hold(source, level).uses = *uses;
        }
        run.evolve();
        if let Some(evolution) = run.evolution() {
            run.hold(Source::Evolution(evolution), 0).uses = save.evolution_uses;
        }
        let locked = save.locked_relics.iter().filter_map(|&id| content.relics.get(id));
        run.locked_relics = locked.map(|relic| relic.id).collect();
        run.stock = Stock {
            cards: read(content.cards, &save.card_offers, settings.card_offers)?,
            relics: read(content.relics, &save.relic_offers, settings.relic_offers)?,
            quests: read(content.quests, &save.quest_offers, settings.quest_offers)?,
            rerolls: save.rerolls,
        };
        for (&measure, &count) in &save.statistics {
            run.tally.add(measure, count.max(0.0).min(u64::MAX as f64));
        }
        let fraction = |value: f32| if (0.0..1.0).contains(&value) { value } else { 0.0 };
        let player = &mut run.player;
        (player.crystals, player.charm) = (save.crystals, save.charm);
        (player.health, player.level) = (save.health.max(1), save.level.max(1));
        player.experience = fraction(save.experience);
        player.crystal_dust = fraction(save.crystal_dust);
        run.refresh_stats();
        run.rest();
        Ok(run)
    }
}

fn written<T: Row<Key = Text>>(offers: &[Stocked<T>]) -> Vec<Offer<Id<T>>> {
    let write = |&Stocked { row, is_taken, is_locked, since }: &Stocked<T>| Offer {
        id: Id::new(row.key()),
        taken: is_taken,
        locked: is_locked,
        since,
    };
    offers.iter().map(write).collect()
}

fn read<T: Row<Key = Text>>(
    table: Table<T>,
    offers: &[Offer<Id<T>>],
    most: u32,
) -> Result<Vec<Stocked<T>>, SetupError> {
    let offers = offers.iter().take(most as usize);
    let read = |&Offer { id, taken, locked, since }: &Offer<Id<T>>| {
        Ok(Stocked {
            row: row(table, &id.key())?,
            is_taken: taken,
            is_locked: locked && !taken,
            since,
        })
    };
    offers.map(read).collect()
}
