use std::fmt;

use serde::{Deserialize, Serialize};

use super::Suit;

const RANK_NAMES: [&str; Card::KING as usize] =
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const FACE_VALUE: u8 = 10;
const PLAIN_CARDS: u16 = 52;
/// The low bits are its place in a plain deck, and the next byte is its ink plus one.
const INK_SHIFT: u32 = 6;
const INDEX: u16 = (1 << INK_SHIFT) - 1;
/// It has left the deck, though it may still lie in a hand or among the spent cards.
const BURNT: u16 = 1 << (INK_SHIFT + u8::BITS);
/// By a card's place in a plain deck, since the bots ask too often for a division.
const RANKS: [u8; INDEX as usize + 1] = ranks_up_to(Card::KING);
const VALUES: [u8; INDEX as usize + 1] = ranks_up_to(FACE_VALUE);

const fn ranks_up_to<const CARDS: usize>(highest: u8) -> [u8; CARDS] {
    let (mut ranks, mut index) = ([0; CARDS], 0);
    while index < CARDS {
        let rank = index as u8 % Card::KING + 1;
        ranks[index] = if rank < highest { rank } else { highest };
        index += 1;
    }
    ranks
}

/// A playing card, in two bytes. Cards sort by suit and rank, the plain ones first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Card(u16);

/// An inscription, by its place among those that the run has used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ink(pub u8);

impl Card {
    /// The lowest rank.
    pub const ACE: u8 = 1;
    /// The highest rank.
    pub const KING: u8 = 13;

    /// The card of this rank and suit, if the rank is from [`ACE`](Self::ACE) to [`KING`](Self::KING).
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (Self::ACE..=Self::KING).contains(&rank).then(|| Self::of(rank, suit))
    }

    fn of(rank: u8, suit: Suit) -> Self {
        Self((suit as u8 * Self::KING + rank.clamp(Self::ACE, Self::KING) - 1).into())
    }

    /// The plain deck, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PLAIN_CARDS).map(Self)
    }

    /// Its place in [`all`](Self::all).
    pub(crate) fn index(self) -> u8 {
        (self.0 & INDEX) as u8
    }

    /// The same rank and suit, with no inscription.
    #[must_use]
    pub fn plain(self) -> Self {
        Self(self.0 & INDEX)
    }

    /// No lower than an ace, and no higher than a king. It keeps its inscription.
    pub(crate) fn with_rank(self, rank: u8) -> Self {
        Self(self.0 & !INDEX | Self::of(rank, self.suit()).0)
    }

    pub(crate) fn with_suit(self, suit: Suit) -> Self {
        Self(self.0 & !INDEX | Self::of(self.rank(), suit).0)
    }

    pub(crate) fn ink(self) -> Option<Ink> {
        ((self.0 >> INK_SHIFT) as u8).checked_sub(1).map(Ink)
    }

    /// Whether both bear the same inscription, or none.
    pub fn is_inscribed_as(self, other: Self) -> bool {
        self.ink() == other.ink()
    }

    pub(crate) fn with_ink(self, Ink(place): Ink) -> Self {
        Self(self.0 & (INDEX | BURNT) | u16::from(place.wrapping_add(1)) << INK_SHIFT)
    }

    pub(crate) fn burnt(self) -> Self {
        Self(self.0 | BURNT)
    }

    pub(crate) fn is_burnt(self) -> bool {
        self.0 & BURNT != 0
    }

    /// From 1 for an ace to 13 for a king.
    #[inline]
    pub fn rank(self) -> u8 {
        RANKS[usize::from(self.index())]
    }

    /// `A`, `2` to `10`, `J`, `Q` or `K`.
    pub fn rank_name(self) -> &'static str {
        RANK_NAMES[usize::from(self.rank() - 1)]
    }

    /// Its suit.
    #[inline]
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.index() / Self::KING)]
    }

    /// Its points, with an ace as 1.
    #[inline]
    pub fn value(self) -> u8 {
        VALUES[usize::from(self.index())]
    }

    /// A jack, queen or king.
    pub fn is_face(self) -> bool {
        self.rank() > FACE_VALUE
    }

    /// An ace.
    #[inline]
    pub fn is_ace(self) -> bool {
        self.value() == Self::ACE
    }
}

impl TryFrom<u16> for Card {
    type Error = String;

    fn try_from(bits: u16) -> Result<Self, String> {
        let is_card = bits & INDEX < PLAIN_CARDS && bits < 2 * BURNT;
        is_card.then_some(Self(bits)).ok_or_else(|| format!("{bits} is not a card"))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.rank_name(), self.suit().symbol())?;
        self.ink().map_or(Ok(()), |Ink(place)| write!(formatter, "*{place}"))
    }
}
