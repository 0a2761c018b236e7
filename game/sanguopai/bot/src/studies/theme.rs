//! Sorts skills by what they ask of the player.

use sanguopai_schema::{Effect, Skill, Stat, Target, Trigger};

/// What a build is built around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    Discards,
    Hits,
    Schemes,
    Setbacks,
    Suits,
    Ranks,
    Control,
    Streaks,
    Allies,
    Money,
    Chance,
}

impl Theme {
    /// A skill has one theme at most, so that no two builds share a general.
    pub fn of(skill: &Skill) -> Option<Self> {
        let by_stat = || skill.condition.stats().chain(skill.per).find_map(Self::of_stat);
        (skill.chance.map(|_| Self::Chance))
            .or(Self::of_trigger(skill.trigger))
            .or_else(|| Self::of_effect(skill))
            .or_else(by_stat)
    }

    fn of_trigger(trigger: Trigger) -> Option<Self> {
        Some(match trigger {
            Trigger::Discard => Self::Discards,
            Trigger::Hit => Self::Hits,
            Trigger::SchemeUsed => Self::Schemes,
            Trigger::Push | Trigger::Loss | Trigger::Bust => Self::Setbacks,
            Trigger::TwentyOne => Self::Ranks,
            _ => return None,
        })
    }

    fn of_effect(skill: &Skill) -> Option<Self> {
        use Target::*;
        Some(match (skill.effect, skill.target) {
            (Effect::MatchSuit, _) => Self::Suits,
            (Effect::Halt | Effect::Peek | Effect::Reorder, _)
            | (_, Some(Threshold | EnemyBustLine | UpCard | HoleCard | EnemyHand)) => Self::Control,
            (_, Some(Discards)) => Self::Discards,
            (_, Some(Hits)) => Self::Hits,
            (_, Some(Schemes | SchemeSlots)) => Self::Schemes,
            (_, Some(Money | Spoils | Price | RerollPrice | Rarity | Offers)) => Self::Money,
            (_, Some(Slots | Left | Right | Leftmost | Rightmost)) => Self::Allies,
            _ => return None,
        })
    }

    fn of_stat(stat: Stat) -> Option<Self> {
        use Stat::*;
        Some(match stat {
            Discards | CardsDiscarded | PointsDiscarded | DiscardsLeft | BattleDiscards
            | BattleCardsDiscarded | CareerDiscards => Self::Discards,
            Cards | Over | Hits | HitsLeft | BattleHits | CareerHits => Self::Hits,
            Schemes | BattleSchemes | CareerSchemes => Self::Schemes,
            HandsLeft | BattleLosses | BattlePushes | CareerLosses => Self::Setbacks,
            Suits | SameSuit | Reds | Blacks | Spades | Hearts | Diamonds | Clubs => Self::Suits,
            Total | SameRank | Straight | Aces | Faces | LowCards | LastCard | CareerTwentyOnes => {
                Self::Ranks
            }
            UpCard | EnemyTotal | EnemyCards | EnemyBust | Margin => Self::Control,
            Streak | BattleWins | CareerWins | CareerBattles | StagesCleared => Self::Streaks,
            Allies | WeiAllies | ShuAllies | WuAllies | QunAllies | Factions | EmptySlots
            | AlliesLeft | AlliesRight => Self::Allies,
            Money | Relics | CareerSales | CareerRerolls => Self::Money,
            Round | MoralePercent | Boss | StagesLeft | BestDamage | TimesFired => return None,
        })
    }
}
