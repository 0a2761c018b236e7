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
    /// Keeps an offer, at its price, through rerolls and into later shops; or lets it go. It is free.
    ToggleLock(Ware),
    /// Draws new cards. Those that are locked stay, and so do relics and quests.
    Reroll,
    NextWave,
}

/// An offer that can be bought, by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Card(usize),
    Relic(usize),
}

impl Ware {
    /// The command that buys it.
    pub fn purchase(self) -> Command {
        match self {
            Self::Card(position) => Command::BuyCard(position),
            Self::Relic(position) => Command::BuyRelic(position),
        }
    }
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
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RelicOffer {
    pub relic: &'static Relic,
    pub price: u32,
    pub is_sold: bool,
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuestOffer {
    pub quest: &'static Quest,
    pub pay: u32,
    pub is_taken: bool,
}

/// What was drawn for the shop. During a wave it holds only what is locked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stock {
    pub cards: Vec<Stocked<Card>>,
    pub relics: Vec<Stocked<Relic>>,
    pub quests: Vec<Stocked<Quest>>,
    pub rerolls: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stocked<T: 'static> {
    pub row: &'static T,
    /// Sold or, if it is a quest, taken on.
    pub is_taken: bool,
    pub is_locked: bool,
    /// The wave whose prices it has, if a lock has brought it from an earlier shop.
    pub since: Option<u32>,
}

impl<T> Stocked<T> {
    fn new(row: &'static T) -> Self {
        Self { row, is_taken: false, is_locked: false, since: None }
    }

    fn sell(&mut self) -> &'static T {
        (self.is_taken, self.is_locked) = (true, false);
        self.row
    }

    /// Says whether it goes on to the shop after this wave's.
    fn carry_over(&mut self, wave: u32) -> bool {
        self.since.get_or_insert(wave);
        self.is_locked
    }
}

impl Run {
    /// The offers, while the run is in the shop.
    pub fn shop(&self) -> Option<Shop> {
        let Stock { cards, relics, quests, rerolls } = &self.stock;
        let settings = self.rules.settings();
        let card = |&Stocked { row: card, is_taken, is_locked, since }: &Stocked<Card>| {
            let level = self.level_of(Source::Card(card));
            let price = self.price(card.price, level, since);
            CardOffer { card, level, price, is_sold: is_taken, is_locked }
        };
        let relic =
            |&Stocked { row: relic, is_taken, is_locked, since }: &Stocked<Relic>| RelicOffer {
                relic,
                price: self.price(relic.price, 0, since),
                is_sold: is_taken,
                is_locked,
            };
        let quest = |&Stocked { row: quest, is_taken, .. }: &Stocked<Quest>| QuestOffer {
            quest,
            pay: quest_pay(quest, self.stage.number),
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
            Command::ToggleLock(ware) => {
                let is_sold = match ware {
                    Ware::Card(position) => shop.cards.get(position).map(|it| it.is_sold),
                    Ware::Relic(position) => shop.relics.get(position).map(|it| it.is_sold),
                };
                unsold(is_sold.ok_or(Refusal::NoOffer)?)?;
                0
            }
            Command::Reroll if self.can_restock_cards() => shop.reroll_price,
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
                let card = self.stock.cards[position].sell();
                self.acquire(Source::Card(card));
                self.tally.add(Measure::Purchases, 1);
            }
            Command::BuyRelic(position) => {
                let relic = self.stock.relics[position].sell();
                self.acquire(Source::Relic(relic));
                self.tally.add(Measure::Purchases, 1);
            }
            Command::ToggleQuest(position) => self.stock.quests[position].is_taken ^= true,
            Command::ToggleLock(Ware::Card(position)) => {
                self.stock.cards[position].is_locked ^= true
            }
            Command::ToggleLock(Ware::Relic(position)) => {
                self.stock.relics[position].is_locked ^= true
            }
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
        let (Stock { cards, relics, quests, .. }, wave) = (&mut self.stock, self.stage.number);
        cards.retain_mut(|card| card.carry_over(wave));
        relics.retain_mut(|relic| relic.carry_over(wave));
        let taken = quests.drain(..).filter(|quest| quest.is_taken);
        self.holdings.extend(taken.map(|quest| Holding::new(Source::Quest(quest.row))));
        self.stage = self.stage.next(&self.rules).unwrap_or(self.stage);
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

    fn price(&self, base: u32, level: u32, since: Option<u32>) -> u32 {
        let settings = self.rules.settings();
        let later_shops = since.unwrap_or(self.stage.number).saturating_sub(1);
        let by_wave = 1.0 + settings.wave_price_growth * later_shops as f32;
        let by_level = 1.0 + settings.level_price_growth * level as f32;
        (base as f32 * by_wave * by_level * (1.0 - self.stats[Stat::Discount])).round() as u32
    }
}

/// The pay of a quest that is taken in the shop after this wave.
pub(crate) fn quest_pay(quest: &Quest, wave: u32) -> u32 {
    quest.pay.saturating_add(quest.pay_growth.saturating_mul(wave.saturating_sub(1)))
}
