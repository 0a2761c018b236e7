use std::fmt;

use serde::{Deserialize, Serialize};

use super::DECK_SIZE;

const RANK_NAMES: [&str; Card::KING as usize] =
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const FACE_VALUE: u8 = 10;

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Hearts and diamonds.
    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    /// ♠, ♥, ♦ or ♣.
    pub fn symbol(self) -> char {
        match self {
            Self::Spades => '♠',
            Self::Hearts => '♥',
            Self::Diamonds => '♦',
            Self::Clubs => '♣',
        }
    }
}

/// A playing card, in one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Card(u8);

impl Card {
    /// The lowest rank.
    pub const ACE: u8 = 1;
    /// The highest rank.
    pub const KING: u8 = 13;

    /// The card of this rank and suit, if the rank is from [`ACE`](Self::ACE) to [`KING`](Self::KING).
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (Self::ACE..=Self::KING).contains(&rank).then(|| Self(suit as u8 * Self::KING + rank - 1))
    }

    /// The whole deck, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..DECK_SIZE as u8).map(Self)
    }

    /// Its place in [`all`](Self::all).
    pub(crate) fn index(self) -> u8 {
        self.0
    }

    /// From 1 for an ace to 13 for a king.
    pub fn rank(self) -> u8 {
        self.0 % Self::KING + 1
    }

    /// `A`, `2` to `10`, `J`, `Q` or `K`.
    pub fn rank_name(self) -> &'static str {
        RANK_NAMES[usize::from(self.rank() - 1)]
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / Self::KING)]
    }

    /// Its points, with an ace as 1.
    pub fn value(self) -> u8 {
        self.rank().min(FACE_VALUE)
    }

    /// A jack, queen or king.
    pub fn is_face(self) -> bool {
        self.rank() > FACE_VALUE
    }

    /// An ace.
    pub fn is_ace(self) -> bool {
        self.rank() == Self::ACE
    }
}

impl TryFrom<u8> for Card {
    type Error = String;

    fn try_from(byte: u8) -> Result<Self, String> {
        Self::all().nth(byte.into()).ok_or_else(|| format!("{byte} is not a card"))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.rank_name(), self.suit().symbol())
    }
}
