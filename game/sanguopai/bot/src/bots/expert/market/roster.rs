//! The merit of a roster, held or only thought of.

use game_common::Choice;
use sanguopai_rules::View;
use sanguopai_schema::{Bond, Effect, Faction, General, Relic, Stat, Target};

use super::{
    merit::Merit,
    ratings::{Rating, Ratings},
};

/// A skill that grows is judged as it will be this many stages on.
const HORIZON: f64 = 12.0;
/// A streak tends to this length, whatever it is now.
const USUAL_STREAK: f64 = 10.0;
/// Money is spent, so a battle sees only this share of what a market starts with.
const MONEY_KEPT: f64 = 0.5;

/// The holder of a skill.
#[derive(Clone, Copy)]
pub struct Member<'r> {
    pub rating: &'r Rating,
    pub faction: Faction,
    /// Its slot now, if it is a general who is held.
    pub slot: Option<usize>,
    /// Its merit in the roster as it is.
    pub merit: Merit,
}

/// How many generals there are of each faction.
#[derive(Clone, Copy, Default)]
struct Shape([u32; Faction::ALL.len()]);

impl Shape {
    fn of(factions: impl Iterator<Item = Faction>) -> Self {
        let mut shape = Self::default();
        factions.for_each(|faction| shape.0[faction as usize] += 1);
        shape
    }
}

/// Everything that a roster's merit depends on, apart from its generals.
pub struct Appraiser<'v, 'r> {
    view: View<'v>,
    ratings: &'r Ratings,
    shape: Shape,
    horizon: f64,
    bonds: Vec<(&'static Bond, Member<'r>)>,
    relics: Vec<Member<'r>>,
    /// The end of the row that the next boss disables.
    silenced: Option<Target>,
}

impl<'v, 'r> Appraiser<'v, 'r> {
    pub fn new(view: View<'v>, ratings: &'r Ratings) -> Self {
        let boss_rule = view.next_opponent().and_then(|next| next.boss_rule);
        let mut appraiser = Self {
            view,
            ratings,
            shape: Shape::of(view.generals().map(|general| general.faction)),
            horizon: HORIZON.min(view.stat_for(Stat::StagesLeft, None) as f64 / 2.0),
            bonds: Vec::new(),
            relics: Vec::new(),
            silenced: boss_rule
                .filter(|rule| rule.effect == Effect::Disable)
                .and_then(|rule| rule.target),
        };
        let bonds = view.rules().content().bonds;
        let member = |bond| appraiser.member(ratings.bond(bonds, bond), bond.faction, None);
        appraiser.bonds =
            bonds.into_iter().map(|bond: &'static Bond| (bond, member(bond))).collect();
        appraiser.relics = view.relics().map(|relic| appraiser.relic(relic)).collect();
        appraiser
    }

    pub fn held(&self) -> Vec<Member<'r>> {
        let generals = self.view.generals().enumerate();
        generals.map(|(slot, general)| self.general(general, Some(slot))).collect()
    }

    pub fn general(&self, general: &General, slot: Option<usize>) -> Member<'r> {
        let rating = self.ratings.general(self.view.rules().content().generals, general);
        self.member(rating, general.faction, slot)
    }

    pub fn relic(&self, relic: &Relic) -> Member<'r> {
        let rating = self.ratings.relic(self.view.rules().content().relics, relic);
        self.member(rating, Faction::Qun, None)
    }

    pub fn has_silenced_end(&self) -> bool {
        self.silenced.is_some()
    }

    fn member(&self, rating: &'r Rating, faction: Faction, slot: Option<usize>) -> Member<'r> {
        let merit = rating.merit(|stat| self.read(stat, slot, self.shape, slot.unwrap_or(0)));
        Member { rating, faction, slot, merit }
    }

    /// The merit of these generals in this order, with their bonds and the relics.
    pub fn total(&self, roster: &[&Member<'r>]) -> Merit {
        use Effect::*;
        let shape = Shape::of(roster.iter().map(|member| member.faction));
        let own = |member: &Member, place| match member.rating.reads_roster {
            true => member.rating.merit(|stat| self.read(stat, member.slot, shape, place)),
            false => member.merit,
        };
        let mut total = Merit::default();
        for (place, member) in roster.iter().enumerate() {
            let skill = &member.rating.skill;
            let sign = match skill.effect {
                Copy => 1.0,
                Disable => -1.0,
                Add | Multiply | Grow | Strike | Change | Gain | Turn | Peek | Reorder | Swap
                | Transform | MatchSuit | Remove | Draw | Halt => {
                    total += own(member, place);
                    continue;
                }
            };
            if let Some(other) =
                neighbour(skill.target, place, roster.len()).filter(|&at| at != place)
                && member.rating.is_open(|stat| self.read(stat, member.slot, shape, place))
            {
                total += own(roster[other], other) * sign;
            }
        }
        let bonds =
            self.bonds.iter().filter(|(bond, _)| shape.0[bond.faction as usize] >= bond.members);
        let others = bonds.map(|(_, member)| member).chain(&self.relics);
        others.for_each(|member| total += own(member, 0));
        total
    }

    /// Like [`total`](Self::total), for the next battle alone.
    pub fn total_in_next_battle(&self, roster: &[&Member<'r>]) -> Merit {
        let mut total = self.total(roster);
        if let Some(place) = neighbour(self.silenced, 0, roster.len()) {
            let is_copy = roster[place].rating.skill.effect == Effect::Copy;
            let lost = neighbour(roster[place].rating.skill.target, place, roster.len())
                .filter(|_| is_copy);
            total += roster[lost.unwrap_or(place)].merit * -1.0;
        }
        total
    }

    /// A lasting stat as it is expected to be, for the holder of `slot` if it stood at `place`.
    fn read(&self, stat: Stat, slot: Option<usize>, shape: Shape, place: usize) -> f64 {
        use Stat::*;
        let now = || self.view.stat_for(stat, slot) as f64;
        let career = |per_stage: f64| slot.map_or(0.0, |_| now()) + per_stage * self.horizon;
        let allies = || f64::from(shape.0.iter().sum::<u32>());
        match stat {
            Allies => allies(),
            WeiAllies => shape.0[Faction::Wei as usize].into(),
            ShuAllies => shape.0[Faction::Shu as usize].into(),
            WuAllies => shape.0[Faction::Wu as usize].into(),
            QunAllies => shape.0[Faction::Qun as usize].into(),
            Factions => shape.0.iter().filter(|&&members| members > 0).count() as f64,
            // The expert fills its slots.
            EmptySlots => 0.0,
            AlliesLeft => place as f64,
            AlliesRight => (allies() - 1.0 - place as f64).max(0.0),
            Streak => now().midpoint(USUAL_STREAK),
            Money => now() * MONEY_KEPT,
            StagesCleared => now() + self.horizon,
            StagesLeft => now() - self.horizon,
            CareerHits => career(3.0),
            CareerWins => career(1.1),
            CareerBattles | CareerRerolls | TimesFired => career(1.0),
            CareerDiscards | CareerTwentyOnes => career(0.8),
            CareerSales | CareerSchemes => career(0.4),
            CareerLosses => career(0.06),
            BestDamage | Schemes | Relics => now(),
            // These change within a battle, so an audition has measured them.
            Total | Cards | Suits | SameSuit | SameRank | Straight | Aces | Faces | LowCards
            | Reds | Blacks | Spades | Hearts | Diamonds | Clubs | LastCard | Over | UpCard
            | EnemyTotal | EnemyCards | EnemyBust | Margin | HitsLeft | Hits | Discards
            | CardsDiscarded | PointsDiscarded | HandsLeft | DiscardsLeft | Round
            | MoralePercent | Boss | BattleHits | BattleDiscards | BattleCardsDiscarded
            | BattleWins | BattleLosses | BattlePushes | BattleSchemes => now(),
        }
    }
}

/// Whether `Appraiser::read` works the stat out from the roster that is thought of.
pub fn counts_allies(stat: Stat) -> bool {
    use Stat::*;
    matches!(stat, Allies | WeiAllies | ShuAllies | WuAllies | QunAllies | Factions | EmptySlots)
}

#[expect(clippy::wildcard_enum_match_arm, reason = "no other target is a general")]
fn neighbour(target: Option<Target>, place: usize, generals: usize) -> Option<usize> {
    let other = match target? {
        Target::Left => place.checked_sub(1)?,
        Target::Right => place + 1,
        Target::Leftmost => 0,
        Target::Rightmost => generals.checked_sub(1)?,
        _ => return None,
    };
    (other < generals).then_some(other)
}
