//! Sorts skills by what they ask of the player.

use sanguopai_schema::{Clause, Effect, Skill, Stat, Target, Trigger};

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
        skill.clauses().find_map(|clause| Self::of_clause(&clause))
    }

    fn of_clause(clause: &Clause) -> Option<Self> {
        let by_stat = || clause.stats().find_map(Self::of_stat);
        (clause.chance.map(|_| Self::Chance))
            .or(Self::of_trigger(clause.trigger))
            .or_else(|| Self::of_effect(clause))
            .or_else(by_stat)
    }

    fn of_trigger(trigger: Trigger) -> Option<Self> {
        use Trigger::*;
        Some(match trigger {
            Discard => Self::Discards,
            Hit => Self::Hits,
            SchemeUsed => Self::Schemes,
            Push | Loss | Bust | Defeat => Self::Setbacks,
            TwentyOne => Self::Ranks,
            Score | Play | EnemyHolds | RoundEnd | RoundStart | BattleStart | BattleWon
            | Market | Sale | Passive => {
                return None;
            }
        })
    }

    fn of_effect(clause: &Clause) -> Option<Self> {
        use Effect::*;
        match clause.effect {
            MatchSuit | Dye => Some(Self::Suits),
            Halt | Peek | Reorder => Some(Self::Control),
            Add | Multiply | Grow | Strike | Change | Gain | Turn | Swap | Transform | Remove
            | Draw | Copy | Disable | Repeat | Count | Reset | Leave | Destroy | Promote
            | Remake | Burn | Duplicate | Inscribe => Self::of_target(clause.target?),
        }
    }

    fn of_target(target: Target) -> Option<Self> {
        use Target::*;
        Some(match target {
            Threshold | EnemyBustLine | UpCard | HoleCard | EnemyHand => Self::Control,
            Discards | Discarded => Self::Discards,
            Hits => Self::Hits,
            Schemes | SchemeSlots => Self::Schemes,
            Money | Spoils | Relics | PromotionPrice | GoodsPrice | Price | RerollPrice
            | Rarity | Offers => Self::Money,
            Slots | Own | Left | Right | Leftmost | Rightmost => Self::Allies,
            Damage | Base | Morale | Hands | BustLine | Win | Push | Lose | Deck | Hand
            | HighestCard | LowestCard | LastCard | ThisCard | Training => return None,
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
            Twos | Threes | Fours | Fives | Sixes | Sevens | Eights | Nines | Tens | Jacks
            | Queens | Kings | Total | SameRank | Straight | Aces | Faces | LowCards | LastCard
            | CareerTwentyOnes => Self::Ranks,
            UpCard | EnemyTotal | EnemyCards | EnemyBust | Margin => Self::Control,
            Streak | BattleWins | CareerWins | CareerBattles | StagesCleared => Self::Streaks,
            Allies | WeiAllies | ShuAllies | WuAllies | QunAllies | Factions | EmptySlots
            | AlliesLeft | AlliesRight | LeftBonus | RightBonus | Promotions => Self::Allies,
            Money | Relics | CareerSales | CareerRerolls => Self::Money,
            Round | MoralePercent | Boss | StagesLeft | BestDamage | TimesFired | Counter
            | Fired | Inscribed | DeckCards | DeckInscribed | CardsBurnt | Trainings => {
                return None;
            }
        })
    }
}
