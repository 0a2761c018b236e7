//! What is known of every stat at one moment, and what follows from that by the rules of the game.
//!
//! The ranges err on the wide side: an empty one proves that the moment never comes.

use std::ops::Index;

use super::{limits::OPENING_CARDS, *};

const MANY: i64 = i64::MAX;
/// Comparisons that chase each other through ranges with no end are given up after this.
const PASSES: usize = 100;

/// The least and the most that each stat can be.
#[derive(Clone, PartialEq)]
pub(super) struct Bounds(Vec<(i64, i64)>);

impl Index<Stat> for Bounds {
    type Output = (i64, i64);

    fn index(&self, stat: Stat) -> &(i64, i64) {
        &self.0[stat as usize]
    }
}

/// A trigger, and the comparisons that are to hold on it.
pub(super) struct Moment<'a> {
    pub limits: &'a Limits,
    pub trigger: Trigger,
    pub comparisons: &'a [Comparison],
}

pub(super) fn allies_of(faction: Faction) -> Stat {
    match faction {
        Faction::Wei => Stat::WeiAllies,
        Faction::Shu => Stat::ShuAllies,
        Faction::Wu => Stat::WuAllies,
        Faction::Qun => Stat::QunAllies,
    }
}

impl Bounds {
    /// `None` once a stat has no value left.
    pub fn keep(&mut self, stat: Stat, least: i64, most: i64) -> Option<()> {
        let (low, high) = &mut self.0[stat as usize];
        (*low, *high) = (least.max(*low), most.min(*high));
        (low <= high).then_some(())
    }

    /// The sum of the stats, each times its factor, is `most` or less.
    fn at_most(&mut self, terms: &[(i64, Stat)], most: i64) -> Option<()> {
        let least_of = |bounds: &Self, &(factor, stat): &(i64, Stat)| {
            let (low, high) = bounds[stat];
            i128::from(factor) * i128::from(if factor > 0 { low } else { high })
        };
        let spare = i128::from(most) - terms.iter().map(|it| least_of(self, it)).sum::<i128>();
        if spare < 0 {
            return None;
        }
        for &(factor, stat) in terms {
            let ((low, high), step) = (self[stat], spare / i128::from(factor.abs()));
            if step < i128::from(high - low) {
                let step = step as i64;
                let kept = if factor > 0 { (low, low + step) } else { (high - step, high) };
                self.keep(stat, kept.0, kept.1)?;
            }
        }
        Some(())
    }

    /// Each stat is no more than the next.
    fn rising(&mut self, stats: &[Stat]) -> Option<()> {
        stats.windows(2).try_for_each(|pair| self.at_most(&[(1, pair[0]), (-1, pair[1])], 0))
    }

    /// `whole` is the sum of the parts and `more`.
    fn sum(&mut self, whole: Stat, parts: &[Stat], more: i64) -> Option<()> {
        [1, -1].into_iter().try_for_each(|sign| {
            let terms = parts.iter().map(|&part| (sign, part)).chain([(-sign, whole)]);
            self.at_most(&Vec::from_iter(terms), -sign * more)
        })
    }

    fn compare(&mut self, comparison: &Comparison) -> Option<()> {
        let Comparison { stat, comparator, number, other } = *comparison;
        if other == Some(stat) {
            return comparator.holds(0, 0).then_some(());
        }
        let right = |bounds: &Self| other.map_or((number, number), |other| bounds[other]);
        let (least, most) = right(self);
        let (low, high) = self[stat];
        let kept = reach::narrow(low..=high, comparator, least..=most);
        self.keep(stat, *kept.start(), *kept.end())?;
        let Some(other) = other else { return Some(()) };
        let mirrored = match comparator {
            Comparator::Less => Comparator::Greater,
            Comparator::AtMost => Comparator::AtLeast,
            Comparator::Greater => Comparator::Less,
            Comparator::AtLeast => Comparator::AtMost,
            Comparator::Equal | Comparator::NotEqual => comparator,
        };
        let kept = reach::narrow(least..=most, mirrored, kept);
        self.keep(other, *kept.start(), *kept.end())
    }
}

impl Moment<'_> {
    pub fn reads(&self, stat: Stat) -> bool {
        self.comparisons.iter().any(|it| it.stat == stat || it.other == Some(stat))
    }

    /// What the trigger, the content and the comparisons leave of each stat.
    pub fn bounds(&self, reach: &Reach) -> Option<Bounds> {
        use Stat::*;
        let Limits { content, cards, schemes, enemy_draws, .. } = *self.limits;
        let ranges = Stat::ALL.iter().map(|&stat| reach.values(self.trigger, stat).into_inner());
        let mut bounds = Bounds(ranges.collect());
        let is_played = matches!(self.trigger.timing(), Timing::OnPlay | Timing::AtShowdown);
        bounds.keep(Cards, (is_played || self.trigger == Trigger::Hit).into(), cards)?;
        bounds.keep(UpCard, 2, MANY)?;
        bounds.keep(EnemyCards, OPENING_CARDS, MANY)?;
        bounds.keep(EnemyTotal, 0, self.limits.enemy_bust_lines.end() + 10 * (1 + enemy_draws))?;
        bounds.keep(Schemes, 0, schemes)?;
        bounds.keep(Relics, 0, content.relics.len() as i64)?;
        for &faction in Faction::ALL {
            let kin = content.generals.iter().filter(|general| general.faction == faction);
            bounds.keep(allies_of(faction), 0, kin.count() as i64)?;
        }
        self.settled(bounds)
    }

    /// Narrows the bounds until nothing more follows.
    pub fn settled(&self, mut bounds: Bounds) -> Option<Bounds> {
        for _ in 0..PASSES {
            let before = bounds.clone();
            self.comparisons.iter().try_for_each(|it| bounds.compare(it))?;
            self.follow_hand(&mut bounds)?;
            self.follow_counts(&mut bounds)?;
            self.follow_enemy(&mut bounds)?;
            self.follow_run(&mut bounds)?;
            if bounds == before {
                break;
            }
        }
        Some(bounds)
    }

    /// Only what ties the hand to the rest. Its own stats are tried on real hands.
    fn follow_hand(&self, bounds: &mut Bounds) -> Option<()> {
        use Stat::*;
        let (lowest, highest) = self.limits.bust_lines.clone().into_inner();
        bounds.at_most(&[(1, Total), (-11, Cards)], 0)?;
        bounds.keep(Total, 0, highest.max(10 * bounds[Cards].1))?;
        bounds.at_most(&[(1, Total), (-1, Over)], highest)?;
        bounds.keep(Over, 0, (bounds[Total].1 - lowest).max(0))?;
        if bounds[Over].0 > 0 {
            bounds.at_most(&[(1, Over), (-1, Total)], -lowest)?;
        }
        if !self.limits.changes_ranks && !self.limits.changes_suits {
            bounds.rising(&[SameRank, Suits])?;
        }
        let dealt = OPENING_CARDS + self.limits.draws;
        bounds.at_most(&[(1, Cards), (1, CardsDiscarded), (-1, Hits)], dealt)
    }

    fn follow_counts(&self, bounds: &mut Bounds) -> Option<()> {
        use Stat::*;
        let Limits { hits, discards, cards, .. } = *self.limits;
        bounds.at_most(&[(1, Hits), (1, HitsLeft)], hits)?;
        bounds.at_most(&[(1, BattleDiscards), (1, DiscardsLeft)], discards)?;
        bounds.rising(&[Hits, BattleHits])?;
        bounds.rising(&[Discards, CardsDiscarded, PointsDiscarded])?;
        bounds.rising(&[Discards, BattleDiscards, BattleCardsDiscarded])?;
        bounds.rising(&[CardsDiscarded, BattleCardsDiscarded])?;
        bounds.at_most(&[(1, PointsDiscarded), (-10, CardsDiscarded)], 0)?;
        bounds.at_most(&[(1, CardsDiscarded), (-cards, Discards)], 0)?;
        bounds.at_most(&[(1, BattleCardsDiscarded), (-cards, BattleDiscards)], 0)?;
        match self.trigger.timing() {
            Timing::WhileChoosing | Timing::OnPlay | Timing::AtShowdown => {
                bounds.sum(Round, &[BattleWins, BattleLosses, BattlePushes], 1)
            }
            Timing::BattleStart
            | Timing::AfterRound
            | Timing::BattleWon
            | Timing::MarketOpens
            | Timing::InMarket
            | Timing::Always => Some(()),
        }
    }

    fn follow_enemy(&self, bounds: &mut Bounds) -> Option<()> {
        use Stat::*;
        bounds.at_most(&[(1, EnemyTotal), (-11, EnemyCards)], 0)?;
        if self.trigger.timing() != Timing::AtShowdown {
            return Some(());
        }
        let (lowest, highest) = self.limits.enemy_bust_lines.clone().into_inner();
        bounds.rising(&[EnemyCards, EnemyTotal])?;
        match bounds[EnemyBust] {
            (1, _) => bounds.keep(EnemyTotal, lowest + 1, MANY)?,
            (_, 0) => bounds.keep(EnemyTotal, 0, highest)?,
            _ => {}
        }
        bounds.at_most(&[(1, Total), (-1, EnemyTotal), (-1, Margin)], 0)?;
        bounds.at_most(&[(-1, Total), (1, EnemyTotal), (-1, Margin)], 0)?;
        let (own, enemys) = (bounds[Total], bounds[EnemyTotal]);
        bounds.keep(Margin, 0, (own.1 - enemys.0).max(enemys.1 - own.0))
    }

    fn follow_run(&self, bounds: &mut Bounds) -> Option<()> {
        use Stat::*;
        let factions = Vec::from_iter(Faction::ALL.iter().map(|&faction| allies_of(faction)));
        bounds.sum(Allies, &factions, 0)?;
        let count =
            |has: fn((i64, i64)) -> bool| factions.iter().filter(|it| has(bounds[**it])).count();
        let (surely, perhaps) = (count(|it| it.0 > 0), count(|it| it.1 > 0));
        bounds.keep(Factions, surely as i64, perhaps as i64)?;
        bounds.rising(&[Factions, Allies])?;
        if self.reads(AlliesLeft) || self.reads(AlliesRight) {
            bounds.sum(Allies, &[AlliesLeft, AlliesRight], 1)?;
        }
        let stages = self.limits.stages;
        bounds.at_most(&[(-1, StagesCleared), (-1, StagesLeft)], -stages)?;
        // Endless play goes on past the last stage, with none left.
        if bounds[StagesLeft].0 > 0 {
            bounds.at_most(&[(1, StagesCleared), (1, StagesLeft)], stages)?;
        }
        bounds.rising(&[CareerBattles, StagesCleared])
    }
}
