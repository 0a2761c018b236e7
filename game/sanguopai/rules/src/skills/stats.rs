//! The numbers that conditions compare and `per` counts. None of them reads a hidden card.

use std::ops::RangeInclusive;

use sanguopai_schema::{Effect, Faction, Scope, Stat, Target};

use super::Holder;
use crate::{
    Card, Source, Suit, View,
    cards::Total,
    damage::signed_whole,
    state::{Round, Tally},
};

const LOW_RANKS: RangeInclusive<u8> = 2..=5;

impl View<'_> {
    /// A stat as the holder of a skill sees it.
    pub(crate) fn stat(self, stat: Stat, holder: Holder) -> i64 {
        let (state, hand) = (&self.run.state, self.hand());
        let (round, battle) = (&state.round.since, &state.battle.since);
        let since = |start: &Tally, counter: fn(&Tally) -> u32| {
            counter(&state.tally).saturating_sub(counter(start))
        };
        let of_suit = |suit| count(hand, |card| card.suit() == suit);
        let by_suit = || {
            let mut counts = [0; Suit::ALL.len()];
            hand.iter().for_each(|card| counts[card.suit() as usize] += 1);
            counts.into_iter()
        };
        let factions = &self.run.lineup.faction_counts;
        let allies = state.roster.len() as u32;
        i64::from(match stat {
            Stat::Total => self.total(),
            Stat::Cards => hand.len() as u32,
            Stat::Suits => by_suit().map(|cards: u32| cards.min(1)).sum(),
            Stat::SameSuit => by_suit().max().unwrap_or(0),
            Stat::SameRank => {
                let alike = hand.iter().map(|one| count(hand, |card| card.rank() == one.rank()));
                alike.max().unwrap_or(0)
            }
            Stat::Straight => longest_straight(hand),
            Stat::Aces
            | Stat::Twos
            | Stat::Threes
            | Stat::Fours
            | Stat::Fives
            | Stat::Sixes
            | Stat::Sevens
            | Stat::Eights
            | Stat::Nines
            | Stat::Tens
            | Stat::Jacks
            | Stat::Queens
            | Stat::Kings => {
                let rank = stat.counted_rank();
                count(hand, |card| Some(card.rank()) == rank)
            }
            Stat::Inscribed => count(hand, |card| self.is_inscribed(card)),
            Stat::Faces => count(hand, Card::is_face),
            Stat::LowCards => count(hand, |card| LOW_RANKS.contains(&card.rank())),
            Stat::Reds => count(hand, |card| card.suit().is_red()),
            Stat::Blacks => count(hand, |card| !card.suit().is_red()),
            Stat::Spades => of_suit(Suit::Spades),
            Stat::Hearts => of_suit(Suit::Hearts),
            Stat::Diamonds => of_suit(Suit::Diamonds),
            Stat::Clubs => of_suit(Suit::Clubs),
            Stat::LastCard => hand.last().map_or(0, |card| card.value().into()),
            Stat::Over => self.total().saturating_sub(self.bust_line()),
            Stat::UpCard => {
                let up_card = state.round.enemy_hand.cards().get(..=Round::UP_CARD);
                Total::of(up_card.unwrap_or_default(), self.enemy_bust_line()).points
            }
            Stat::EnemyTotal => self.enemy_face_up_total(),
            Stat::EnemyCards => self.enemy_hand().len() as u32,
            Stat::EnemyBust => (self.enemy_face_up_total() > self.enemy_bust_line()).into(),
            Stat::Margin => self.total().abs_diff(self.enemy_face_up_total()),
            Stat::HitsLeft => self.hits_left(),
            Stat::Hits => since(round, |tally| tally.hits),
            Stat::Discards => since(round, |tally| tally.discards),
            Stat::CardsDiscarded => since(round, |tally| tally.cards_discarded),
            Stat::PointsDiscarded => since(round, |tally| tally.points_discarded),
            Stat::HandsLeft => self.hands_left(),
            Stat::DiscardsLeft => self.discards_left(),
            Stat::Round => self.round(),
            Stat::MoralePercent => percent(self.morale(), self.full_morale()),
            Stat::Boss => self.enemy().is_boss().into(),
            Stat::BattleHits => since(battle, |tally| tally.hits),
            Stat::BattleDiscards => since(battle, |tally| tally.discards),
            Stat::BattleCardsDiscarded => since(battle, |tally| tally.cards_discarded),
            Stat::BattleWins => since(battle, |tally| tally.wins),
            Stat::BattleLosses => since(battle, |tally| tally.losses),
            Stat::BattlePushes => since(battle, |tally| tally.pushes),
            Stat::BattleSchemes => since(battle, |tally| tally.schemes),
            Stat::Streak => state.streak,
            Stat::Money => return i64::try_from(state.money).unwrap_or(i64::MAX),
            Stat::StagesCleared => self.stages_cleared(),
            Stat::StagesLeft => self.stages_left() as u32,
            Stat::BestDamage => return i64::try_from(state.best_damage).unwrap_or(i64::MAX),
            Stat::Schemes => state.schemes.len() as u32,
            Stat::Relics => state.relics.len() as u32,
            Stat::DeckCards => self.run.deck.sorted.len() as u32,
            Stat::DeckInscribed => count(&self.run.deck.sorted, |it| self.is_inscribed(it)),
            Stat::CardsBurnt => state.tally.cards_burnt,
            Stat::Trainings => sum(state.build.formations.iter().map(|it| it.level)),
            Stat::Promotions => sum(state.roster.iter().map(|it| it.rank)),
            Stat::LeftBonus => return self.bonus_of(Target::Left, holder),
            Stat::RightBonus => return self.bonus_of(Target::Right, holder),
            Stat::Allies => allies,
            Stat::WeiAllies => factions[Faction::Wei as usize],
            Stat::ShuAllies => factions[Faction::Shu as usize],
            Stat::WuAllies => factions[Faction::Wu as usize],
            Stat::QunAllies => factions[Faction::Qun as usize],
            Stat::Factions => factions.iter().map(|&members| members.min(1)).sum(),
            Stat::EmptySlots => (self.slots() as u32).saturating_sub(allies),
            Stat::AlliesLeft => holder.slot().map_or(0, |slot| slot as u32),
            Stat::AlliesRight => holder.slot().map_or(0, |slot| allies - 1 - slot as u32),
            Stat::CareerHits => since(&holder.since(state), |tally| tally.hits),
            Stat::CareerDiscards => since(&holder.since(state), |tally| tally.discards),
            Stat::CareerWins => since(&holder.since(state), |tally| tally.wins),
            Stat::CareerLosses => since(&holder.since(state), |tally| tally.losses),
            Stat::CareerTwentyOnes => since(&holder.since(state), |tally| tally.twenty_ones),
            Stat::CareerBattles => since(&holder.since(state), |tally| tally.battles),
            Stat::CareerSchemes => since(&holder.since(state), |tally| tally.schemes),
            Stat::CareerSales => since(&holder.since(state), |tally| tally.sales),
            Stat::CareerRerolls => since(&holder.since(state), |tally| tally.rerolls),
            Stat::TimesFired => holder.usage(state).run,
            Stat::Counter => self.counter(holder),
            // Only a firing knows this, and it reads it for itself.
            Stat::Fired => 0,
        })
    }

    pub(super) fn counter(self, holder: Holder) -> u32 {
        holder.usage(&self.run.state).counter.unwrap_or_else(|| self.starting_counter(holder))
    }

    pub(super) fn starting_counter(self, holder: Holder) -> u32 {
        let rules = self.rules();
        let source = match holder {
            Holder::Ally(slot) => {
                return rules.general(self.run.lineup.members[slot]).counter.unwrap_or(0);
            }
            Holder::Relic(place) => Source::Relic(self.run.state.relics[place].id),
            Holder::Rule(source) => source,
            Holder::Run => return 0,
        };
        source.skill(rules.content()).map_or(0, |skill| skill.counter)
    }

    /// What a neighbour's skill adds. A count of cards is taken as 1, and so is one of neighbours,
    /// which could otherwise go round in a circle.
    fn bonus_of(self, neighbour: Target, holder: Holder) -> i64 {
        let Some(slot) = neighbour.slot(holder.slot(), self.generals().len()) else { return 0 };
        let clauses = self.skill_of(slot).into_iter().flat_map(|skill| skill.clauses());
        let adds = clauses.filter(|it| it.effect == Effect::Add).map(|clause| {
            let per = clause.per.filter(|stat| stat.scope() == Scope::Run);
            let times = per.map_or(1, |stat| self.stat(stat, Holder::Ally(slot)));
            clause.value.unwrap_or_default() * times as f64
        });
        signed_whole(adds.sum()).max(0)
    }
}

fn count(cards: &[Card], is_counted: impl Fn(Card) -> bool) -> u32 {
    cards.iter().filter(|&&card| is_counted(card)).count() as u32
}

fn sum(counts: impl Iterator<Item = u32>) -> u32 {
    counts.fold(0, u32::saturating_add)
}

/// Rounded up, so that "50 or less" means half or less, and only a beaten enemy has 0.
fn percent(part: u64, all: u64) -> u32 {
    (u128::from(part.min(all)) * 100).div_ceil(all.max(1).into()) as u32
}

fn longest_straight(hand: &[Card]) -> u32 {
    let bits =
        |card: &Card| (1_u32 << card.rank()) | (u32::from(card.is_ace()) << (Card::KING + 1));
    let mut ranks = hand.iter().fold(0, |ranks, card| ranks | bits(card));
    let mut length = 0;
    while ranks != 0 {
        ranks &= ranks << 1;
        length += 1;
    }
    length.min(Card::KING.into())
}
