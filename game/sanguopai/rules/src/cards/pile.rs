//! Cards in a row, kept in place so that copying a run allocates nothing for them.

use sanguopai_schema::MOST_CARDS;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

use super::Card;

/// Room for the whole deck, so that no rule can overfill it.
pub(crate) type Pile = tinyvec::ArrayVec<[Card; MOST_CARDS.next_power_of_two()]>;

pub(super) fn serialize<S: Serializer>(pile: &Pile, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(pile)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pile, D::Error> {
    let cards = Vec::deserialize(deserializer)?;
    Pile::try_from(&cards[..])
        .map_err(|_| D::Error::invalid_length(cards.len(), &"a pile of cards"))
}
