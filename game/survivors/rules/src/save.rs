use std::collections::BTreeMap;

use game_common::Choice;
use serde::{Deserialize, Serialize};
use sheetbake_types::{Row, Table, Text};
use survivors_schema::{Measure, Wave};

use crate::{
    Phase, Rules, Run, SetupError, Source, dice::Dice, rules::row, setup::Stage, shop::Stock,
};

/// A run in the shop, with its offers and its generator, so that loading rerolls nothing.
///
/// The public fields are for a list of slots. Whoever stores it adds the version and the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub place: String,
    pub difficulty: String,
    pub character: String,
    pub weapon: String,
    /// The wave that has just been fought.
    pub wave: u32,
    pub crystals: u32,
    pub health: u32,
    pub level: u32,
    pub charm: u32,
    /// How far the next level has come, from 0 to 1.
    experience: f32,
    /// The part of a crystal that has been earned besides.
    crystal_dust: f32,
    talent_uses: u32,
    items: Vec<Item>,
    locked_relics: Vec<String>,
    card_offers: Vec<Offer>,
    relic_offers: Vec<Offer>,
    quest_offers: Vec<Offer>,
    rerolls: u32,
    statistics: BTreeMap<Measure, f64>,
    generator: Dice,
}

/// Cards and relics share a list, because effects go off in the order in which they were taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item {
    Card { id: String, level: u32, uses: u32 },
    Relic { id: String, uses: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Offer {
    id: String,
    taken: bool,
}

impl Run {
    /// The run as a save, while it is in the shop.
    pub fn save(&self) -> Option<Save> {
        let [place, difficulty, character, weapon] = self.stage.ids().map(str::to_owned);
        let items = self.holdings.iter().filter_map(|held| {
            let (level, uses) = (held.level, held.uses);
            match held.source {
                Source::Card(card) => Some(Item::Card { id: card.id.to_string(), level, uses }),
                Source::Relic(relic) => Some(Item::Relic { id: relic.id.to_string(), uses }),
                Source::Character(_)
                | Source::Weapon(_)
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
            wave: self.stage.wave.number,
            crystals: self.player.crystals,
            health: self.player.health,
            level: self.player.level,
            charm: self.player.charm,
            experience: self.player.experience,
            crystal_dust: self.player.crystal_dust,
            talent_uses: self.holdings[0].uses,
            items: items.collect(),
            locked_relics: self.locked_relics.iter().map(ToString::to_string).collect(),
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
        let ids = [&save.place, &save.difficulty, &save.character, &save.weapon];
        let stage = Stage::find(rules, ids.map(String::as_str), save.wave)?;
        if stage.next_wave.is_none() {
            let next = save.wave.saturating_add(1);
            return Err(SetupError::missing::<Wave>(format!("{} {next}", save.place)));
        }
        let mut run = Self::bare(rules, stage, save.generator.clone());
        run.holdings[0].uses = save.talent_uses;
        for item in &save.items {
            let (source, level, uses) = match item {
                Item::Card { id, level, uses } => {
                    (Source::Card(row(content.cards, id)?), *level, uses)
                }
                Item::Relic { id, uses } => (Source::Relic(row(content.relics, id)?), 1, uses),
            };
            run.hold(source, level).uses = *uses;
        }
        let locked = save.locked_relics.iter().filter_map(|id| content.relics.find(id.as_str()));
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

fn written<T: Row<Key = Text>>(offers: &[(&T, bool)]) -> Vec<Offer> {
    offers.iter().map(|&(row, taken)| Offer { id: row.key().to_string(), taken }).collect()
}

fn read<T: Row<Key = Text>>(
    table: Table<T>,
    offers: &[Offer],
    most: u32,
) -> Result<Vec<(&'static T, bool)>, SetupError> {
    let offers = offers.iter().take(most as usize);
    offers.map(|offer| Ok((row(table, &offer.id)?, offer.taken))).collect()
}
