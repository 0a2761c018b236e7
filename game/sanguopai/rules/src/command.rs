use crate::Card;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Take a card.
    Hit,
    /// Throw away these cards of the hand.
    Discard(Selection),
    /// Spend a hand and settle the round.
    Play,
    /// Use up the scheme at this place among those held.
    UseScheme(usize),
    /// Move one of the deck's shown cards, when a skill allows it. Place 0 is the top.
    ReorderDeck { from: usize, to: usize },
    /// Go on from a finished round, or from the market to the next battle.
    Continue,
    /// Go on from victory, against ever stronger enemies.
    GoEndless,
    /// Recruit the general at this place among the offers.
    Buy(usize),
    /// Buy the scheme at this place among those on offer.
    BuyScheme(usize),
    /// Buy the relic on offer.
    BuyRelic,
    /// Buy one more slot.
    BuySlot,
    /// Raise the general in this slot by one rank.
    Promote(usize),
    /// Raise the formation at this place among those on offer by one level.
    Train(usize),
    /// Buy the edit at this place among those on offer, and make it on a card of the deck.
    EditDeck { place: usize, card: Card },
    /// Buy the inscription at this place among those on offer, and write it on a card of the deck.
    Inscribe { place: usize, card: Card },
    /// Choose the next enemy, by its place among the two on offer. It can be changed until the market is left.
    ChooseRoute(usize),
    /// Pay for new offers of generals.
    Reroll,
    /// Sell the general in this slot. Allowed at any time.
    Sell(usize),
    /// Sell the scheme at this place among those held. Allowed at any time.
    SellScheme(usize),
    /// Move a general to another slot; those between shift along. Allowed at any time.
    MoveGeneral { from: usize, to: usize },
}

/// Why a command is not allowed now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    /// The command belongs to another [`Phase`](crate::Phase).
    WrongPhase,
    NoHitsLeft,
    /// Every card is in a hand.
    DeckEmpty,
    NoDiscardsLeft,
    NothingSelected,
    /// Discarding every card with no hit left would leave nothing to play.
    MustKeepACard,
    /// Playing needs a card.
    EmptyHand,
    NotEnoughMoney,
    NoFreeSlot,
    /// No more slots are for sale, for now or for good.
    NoSlotForSale,
    /// The general has the highest rank, or promotions have not opened yet.
    NoPromotion,
    /// The edit or inscription would leave every card as it is.
    DeckUnchanged,
    DeckTooSmall,
    DeckTooLarge,
    NoRoomForScheme,
    /// The scheme's condition does not hold, or it has nothing to act on.
    SchemeHasNoEffect,
    /// There is no general left for a reroll to offer.
    NothingToOffer,
    /// No card, offer or general that the command may touch is at that place.
    NoSuchPlace,
}

/// Some places in the player's hand, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selection(u64);

impl Selection {
    /// The places whose bits are set.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Whether `place` is selected.
    pub fn contains(self, place: usize) -> bool {
        self.0 & Self::bit(place) != 0
    }

    /// Selects `place`, or unselects it.
    pub fn toggle(&mut self, place: usize) {
        self.0 ^= Self::bit(place);
    }

    /// Whether nothing is selected.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn fits(self, cards: usize) -> bool {
        self.0 < Self::bit(cards)
    }

    /// Places too far to hold share the last bit, which no hand reaches.
    fn bit(place: usize) -> u64 {
        1 << place.min(u64::BITS as usize - 1)
    }
}

impl FromIterator<usize> for Selection {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |bits, place| bits | Self::bit(place)))
    }
}
