//! The shop between waves.

mod draw;

use survivors_schema::{Card, Measure, Quest, Relic, Stat};

use crate::{Phase, Run, Source, holdings::Holding};

/// What the player can do in the shop. A number is a position in the [`Shop`]'s list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    BuyCard(usize),
    BuyRelic(usize),
    /// Takes a quest, or gives it back. Both are free.
    ToggleQuest(usize),
    /// Draws new cards. Relics and quests stay.
    Reroll,
    NextWave,
}

/// Why a [`Command`] cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotInShop,
    /// There is no such offer, or no card that a reroll could bring.
    NoOffer,
    Sold,
    TooDear,
    /// The card is at its level cap, or the relic is held.
    AtCap,
    /// The weapon holds as many different enchantments as it can.
    NoEnchantmentSlot,
}

/// The shop as it stands. What has been sold keeps its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Shop {
    pub cards: Vec<CardOffer>,
    pub relics: Vec<RelicOffer>,
    pub quests: Vec<QuestOffer>,
    pub reroll_price: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardOffer {
    pub card: &'static Card,
    /// The levels that are held.
    pub level: u32,
    pub price: u32,
    pub is_sold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RelicOffer {
    pub relic: &'static Relic,
    pub price: u32,
    pub is_sold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuestOffer {
    pub quest: &'static Quest,
    pub pay: u32,
    pub is_taken: bool,
}

/// What was drawn for the shop, each with whether it has been sold or taken.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stock {
    pub cards: Vec<(&'static Card, bool)>,
    pub relics: Vec<(&'static Relic, bool)>,
    pub quests: Vec<(&'static Quest, bool)>,
    pub rerolls: u32,
}

impl Run {
    /// The offers, while the run is in the shop.
    pub fn shop(&self) -> Option<Shop> {
        let Stock { cards, relics, quests, rerolls } = &self.stock;
        let settings = self.rules.settings();
        let card = |&(card, is_sold): &(&'static Card, bool)| {
            let level = self.level_of(Source::Card(card));
            CardOffer { card, level, price: self.price(card.price, level), is_sold }
        };
        let relic = |&(relic, is_sold): &(&'static Relic, bool)| RelicOffer {
            relic,
            price: self.price(relic.price, 0),
            is_sold,
        };
        let quest = |&(quest, is_taken)| QuestOffer {
            quest,
            pay: quest_pay(quest, self.stage.wave.number),
            is_taken,
        };
        let dearer = settings.reroll_growth.saturating_mul(*rerolls);
        (self.phase == Phase::Shop).then(|| Shop {
            cards: cards.iter().map(card).collect(),
            relics: relics.iter().map(relic).collect(),
            quests: quests.iter().map(quest).collect(),
            reroll_price: settings.reroll_price.saturating_add(dearer),
        })
    }

    /// What [`apply`](Self::apply) would say to the command; if it is legal, its price.
    pub fn check(&self, command: Command) -> Result<u32, Refusal> {
        let shop = self.shop().ok_or(Refusal::NotInShop)?;
        let unsold = |is_sold| if is_sold { Err(Refusal::Sold) } else { Ok(()) };
        let price = match command {
            Command::BuyCard(position) => {
                let offer = shop.cards.get(position).ok_or(Refusal::NoOffer)?;
                unsold(offer.is_sold)?;
                self.has_room_for(offer.card)?;
                offer.price
            }
            Command::BuyRelic(position) => {
                let offer = shop.relics.get(position).ok_or(Refusal::NoOffer)?;
                unsold(offer.is_sold)?;
                if self.level_of(Source::Relic(offer.relic)) > 0 {
                    return Err(Refusal::AtCap);
                }
                offer.price
            }
            Command::ToggleQuest(position) if position < shop.quests.len() => 0,
            Command::Reroll if !self.card_weights().is_empty() => shop.reroll_price,
            Command::ToggleQuest(_) | Command::Reroll => return Err(Refusal::NoOffer),
            Command::NextWave => 0,
        };
        if price > self.player.crystals { Err(Refusal::TooDear) } else { Ok(price) }
    }

    /// Carries out the command, or changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.player.crystals -= self.check(command)?;
        match command {
            Command::BuyCard(position) => {
                self.stock.cards[position].1 = true;
                self.acquire(Source::Card(self.stock.cards[position].0));
                self.tally.add(Measure::Purchases, 1);
            }
            Command::BuyRelic(position) => {
                self.stock.relics[position].1 = true;
                self.acquire(Source::Relic(self.stock.relics[position].0));
                self.tally.add(Measure::Purchases, 1);
            }
            Command::ToggleQuest(position) => self.stock.quests[position].1 ^= true,
            Command::Reroll => {
                self.stock.rerolls = self.stock.rerolls.saturating_add(1);
                self.tally.add(Measure::Rerolls, 1);
                self.restock_cards();
            }
            Command::NextWave => self.leave_shop(),
        }
        Ok(())
    }

    fn leave_shop(&mut self) {
        let stock = std::mem::take(&mut self.stock);
        let taken = stock.quests.into_iter().filter(|&(_, is_taken)| is_taken);
        self.holdings.extend(taken.map(|(quest, _)| Holding::new(Source::Quest(quest))));
        if let Some(wave) = self.stage.next_wave {
            let waves = self.rules.content().waves_of(wave.place);
            self.stage.next_wave = waves.into_iter().find(|later| later.number > wave.number);
            self.stage.wave = wave;
        }
        self.start_wave();
    }

    fn has_room_for(&self, card: &'static Card) -> Result<(), Refusal> {
        let level = self.level_of(Source::Card(card));
        let is_full = self.enchantments() >= self.stats[Stat::Enchantments] as u32;
        if level >= card.levels {
            Err(Refusal::AtCap)
        } else if level == 0 && card.weapon.is_some() && is_full {
            Err(Refusal::NoEnchantmentSlot)
        } else {
            Ok(())
        }
    }

    fn price(&self, base: u32, level: u32) -> u32 {
        let settings = self.rules.settings();
        let later_shops = self.stage.wave.number.saturating_sub(1);
        let by_wave = 1.0 + settings.wave_price_growth * later_shops as f32;
        let by_level = 1.0 + settings.level_price_growth * level as f32;
        (base as f32 * by_wave * by_level * (1.0 - self.stats[Stat::Discount])).round() as u32
    }
}

/// The pay of a quest that is taken in the shop after this wave.
pub(crate) fn quest_pay(quest: &Quest, wave: u32) -> u32 {
    quest.pay.saturating_add(quest.pay_growth.saturating_mul(wave.saturating_sub(1)))
}
