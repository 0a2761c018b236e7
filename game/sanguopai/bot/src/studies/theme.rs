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
        use Trigger::*;
        Some(match trigger {
            Discard => Self::Discards,
            Hit => Self::Hits,
            SchemeUsed => Self::Schemes,
            Push | Loss | Bust => Self::Setbacks,
            TwentyOne => Self::Ranks,
            Score | Play | RoundStart | BattleStart | BattleWon | Market | Sale | Passive => {
                return None;
            }
        })
    }

    fn of_effect(skill: &Skill) -> Option<Self> {
        use Effect::*;
        match skill.effect {
            MatchSuit => Some(Self::Suits),
            Halt | Peek | Reorder => Some(Self::Control),
            Add | Multiply | Grow | Strike | Change | Gain | Turn | Swap | Transform | Remove
            | Draw | Copy | Disable => Self::of_target(skill.target?),
        }
    }

    fn of_target(target: Target) -> Option<Self> {
        use Target::*;
        Some(match target {
            Threshold | EnemyBustLine | UpCard | HoleCard | EnemyHand => Self::Control,
            Discards => Self::Discards,
            Hits => Self::Hits,
            Schemes | SchemeSlots => Self::Schemes,
            Money | Spoils | Price | RerollPrice | Rarity | Offers => Self::Money,
            Slots | Left | Right | Leftmost | Rightmost => Self::Allies,
            Damage | Base | Morale | Hands | BustLine | Win | Push | Lose | Deck | Hand
            | HighestCard | LowestCard | LastCard => return None,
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
