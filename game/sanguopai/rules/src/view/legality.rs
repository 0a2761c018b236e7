//! The one legality check, shared by the rules, the screen and the bots.

use sanguopai_schema::Target;

use super::View;
use crate::{
    Command, Phase, Refusal,
    skills::{HeldSkill, Occasion},
};

impl View<'_> {
    /// Whether `command` is allowed now, and if not, why.
    pub fn check(self, command: Command) -> Result<(), Refusal> {
        require(fits_phase(command, self.phase()), Refusal::WrongPhase)?;
        let held = self.generals().len();
        match command {
            Command::Hit => {
                // A skill or a sale can take the last hit from an empty hand, which must not be stuck.
                require(self.hits_left() > 0 || self.hand().is_empty(), Refusal::NoHitsLeft)?;
                require(!self.run.state.battle.deck.is_exhausted(), Refusal::DeckEmpty)
            }
            Command::Discard(cards) => {
                require(self.discards_left() > 0, Refusal::NoDiscardsLeft)?;
                require(!cards.is_empty(), Refusal::NothingSelected)?;
                require(cards.fits(self.hand().len()), Refusal::NoSuchPlace)?;
                let keeps_a_card = (0..self.hand().len()).any(|place| !cards.contains(place));
                require(keeps_a_card || self.hits_left() > 0, Refusal::MustKeepACard)
            }
            Command::Play => {
                let is_stuck = self.run.state.battle.deck.is_exhausted();
                require(!self.hand().is_empty() || is_stuck, Refusal::EmptyHand)
            }
            Command::ReorderDeck { from, to } => {
                require(from.max(to) < self.movable_cards(), Refusal::NoSuchPlace)
            }
            Command::UseScheme(place) => {
                let scheme = self.scheme(place).ok_or(Refusal::NoSuchPlace)?;
                let first = HeldSkill::of_scheme(scheme).clauses().next();
                let (active, occasion) =
                    (first.ok_or(Refusal::SchemeHasNoEffect)?, Occasion::default());
                // Using it frees its own slot.
                let has_room = scheme.target == Some(Target::Schemes)
                    && self.scheme_count() <= self.scheme_slots();
                let can_apply = has_room || self.can_apply(&active, occasion);
                let works = can_apply && self.amount_if_due(&active, occasion).is_some();
                require(works, Refusal::SchemeHasNoEffect)
            }
            Command::Continue | Command::GoEndless => Ok(()),
            Command::Buy(place) => {
                let offer = self.offer(place).ok_or(Refusal::NoSuchPlace)?;
                require(held < self.slots(), Refusal::NoFreeSlot)?;
                self.afford(offer.price)
            }
            Command::BuyScheme(place) => {
                let offer = self.scheme_offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
                require(self.room_for_schemes() > 0, Refusal::NoRoomForScheme)?;
                self.afford(offer.price)
            }
            Command::BuyRelic => self.afford(self.relic_offer().ok_or(Refusal::NoSuchPlace)?.price),
            Command::BuySlot => {
                require(self.has_slot_for_sale(), Refusal::NoSlotForSale)?;
                self.afford(self.slot_price())
            }
            Command::Promote(slot) => {
                require(slot < held, Refusal::NoSuchPlace)?;
                self.afford(self.promotion_price(slot).ok_or(Refusal::NoPromotion)?)
            }
            Command::Train(place) => {
                self.afford(self.training_offers().nth(place).ok_or(Refusal::NoSuchPlace)?.price)
            }
            Command::EditDeck { place, card } => {
                let offer = self.edit_offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
                self.afford(offer.price)?;
                self.change_by(offer.item, card).map(drop)
            }
            Command::Inscribe { place, card } => {
                let offer = self.inscription_offers().nth(place).ok_or(Refusal::NoSuchPlace)?;
                self.afford(offer.price)?;
                self.cards_to_inscribe(offer.item, card).map(drop)
            }
            Command::ChooseRoute(place) => {
                require(self.routes().is_some_and(|it| place < it.len()), Refusal::NoSuchPlace)
            }
            Command::SellScheme(place) => {
                require(place < self.scheme_count(), Refusal::NoSuchPlace)
            }
            Command::Reroll => {
                require(self.has_generals_to_offer(), Refusal::NothingToOffer)?;
                self.afford(self.reroll_price())
            }
            Command::Sell(slot) => require(slot < held, Refusal::NoSuchPlace),
            Command::MoveGeneral { from, to } => require(from.max(to) < held, Refusal::NoSuchPlace),
        }
    }

    fn afford(self, price: u64) -> Result<(), Refusal> {
        require(price <= self.money(), Refusal::NotEnoughMoney)
    }
}

fn fits_phase(command: Command, phase: Phase) -> bool {
    use Command::*;
    match command {
        Hit | Discard(_) | Play | UseScheme(_) | ReorderDeck { .. } => phase == Phase::Round,
        Continue => matches!(phase, Phase::RoundOver | Phase::Market),
        GoEndless => phase == Phase::Victory,
        Buy(_)
        | BuyScheme(_)
        | BuyRelic
        | BuySlot
        | Reroll
        | Promote(_)
        | Train(_)
        | EditDeck { .. }
        | Inscribe { .. }
        | ChooseRoute(_) => phase == Phase::Market,
        Sell(_) | SellScheme(_) | MoveGeneral { .. } => {
            !matches!(phase, Phase::Victory | Phase::Defeat)
        }
    }
}

fn require(is_met: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_met { Ok(()) } else { Err(refusal) }
}
