//! Which cards a skill wants, so that a deck can be judged without playing it.

use sanguopai_rules::{Card, DeckChange, Suit};
use sanguopai_schema::{Clause, Comparison, Stat};

const RANKS: usize = Card::KING as usize;
/// About how many cards a hand is scored with.
pub const CARDS_IN_HAND: f64 = 3.2;

/// How many cards of each rank and suit a deck has.
#[derive(Clone, Copy, Default)]
pub struct Makeup {
    ranks: [u8; RANKS],
    suits: [u8; Suit::ALL.len()],
    pub size: u8,
}

impl Makeup {
    pub fn of(cards: &[Card]) -> Self {
        let mut makeup = Self::default();
        cards.iter().for_each(|&card| makeup.count(card, 1));
        makeup
    }

    pub fn after(mut self, change: &DeckChange) -> Self {
        change.added.iter().for_each(|&card| self.count(card, 1));
        change.removed.iter().for_each(|&card| self.count(card, -1));
        self
    }

    fn count(&mut self, card: Card, by: i8) {
        let rank = &mut self.ranks[usize::from(card.rank() - 1)];
        for count in [rank, &mut self.suits[card.suit() as usize], &mut self.size] {
            *count = count.saturating_add_signed(by);
        }
    }
}

/// Ranks and suits are bits, the ace and spades lowest.
#[derive(Clone, Copy)]
enum Wanted {
    Ranks(u16),
    Suits(u16),
    AlikeRanks,
    AlikeSuits,
}

#[derive(Clone, Copy)]
pub struct Taste {
    wanted: Wanted,
    /// About how many wanted cards it takes to fire.
    cards: i32,
}

impl Taste {
    pub fn of(clause: &Clause) -> Option<Self> {
        let counted = || Some(Self { wanted: Wanted::by(clause.per?)?, cards: 1 });
        clause.condition.all.iter().find_map(Self::of_comparison).or_else(counted)
    }

    fn of_comparison(it: &Comparison) -> Option<Self> {
        let least = (0..=5).find(|&count| it.comparator.holds(count, it.number))? as i32;
        let (wanted, cards) = match (Wanted::by(it.stat).filter(|_| it.other.is_none()), least) {
            (_, 0 | 1) if it.stat == Stat::Suits => (Wanted::AlikeSuits, 2),
            (_, 0..=2) if it.stat == Stat::Cards => (Wanted::Ranks(0b1_1110_0000_0001), 1),
            (Some(Wanted::Ranks(ranks)), 0) => (Wanted::Ranks(!ranks), 2),
            (Some(Wanted::Suits(suits)), 0) => (Wanted::Suits(!suits), 2),
            (Some(wanted @ (Wanted::AlikeRanks | Wanted::AlikeSuits)), _) => (wanted, least - 1),
            (wanted, _) if it.stat == Stat::Cards => (wanted?, least - 3),
            (wanted, _) => (wanted?, least),
        };
        Some(Self { wanted, cards })
    }

    /// How many times as often the skill fires with this deck as with the plain one.
    pub fn factor(self, deck: &Makeup) -> f64 {
        let size = f64::from(deck.size.max(1));
        let among = |counts: &[u8], bits: u16| {
            let wanted = counts.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
            let (cards, kinds) = wanted.fold((0, 0), |sum, (count, _)| (sum.0 + count, sum.1 + 1));
            f64::from(cards) * counts.len() as f64 / (size * f64::from(kinds.max(1)))
        };
        let alike = |counts: &[u8]| {
            let pairs: u32 = counts.iter().map(|&count| u32::from(count).pow(2)).sum();
            f64::from(pairs) * counts.len() as f64 / (size * size)
        };
        let share = match self.wanted {
            Wanted::Ranks(bits) => among(&deck.ranks, bits),
            Wanted::Suits(bits) => among(&deck.suits, bits),
            Wanted::AlikeRanks => alike(&deck.ranks),
            Wanted::AlikeSuits => alike(&deck.suits),
        };
        share.powi(self.cards)
    }
}

impl Wanted {
    /// The cards that raise a stat.
    #[expect(clippy::wildcard_enum_match_arm, reason = "few stats count cards")]
    fn by(stat: Stat) -> Option<Self> {
        let suits = |suits: &[Suit]| Self::Suits(suits.iter().map(|&it| 1 << it as u16).sum());
        Some(match stat {
            Stat::Faces => Self::Ranks(0b1_1100_0000_0000),
            Stat::LowCards => Self::Ranks(0b1_1110),
            Stat::Cards => Self::Ranks(0b11_1111),
            Stat::Reds => suits(&[Suit::Hearts, Suit::Diamonds]),
            Stat::Blacks => suits(&[Suit::Spades, Suit::Clubs]),
            Stat::Spades => suits(&[Suit::Spades]),
            Stat::Hearts => suits(&[Suit::Hearts]),
            Stat::Diamonds => suits(&[Suit::Diamonds]),
            Stat::Clubs => suits(&[Suit::Clubs]),
            Stat::SameRank => Self::AlikeRanks,
            Stat::SameSuit => Self::AlikeSuits,
            _ => Self::Ranks(1 << (stat.counted_rank()? - 1)),
        })
    }
}
