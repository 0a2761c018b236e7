use rpg_schema::{
    Attack, Direction, Encounter, Item, Line, Localized, Lock, Monster, Npc, Place, Quest,
    SaveKind, Scenery, Shop, Skill, Spell, Status, Step,
};

use crate::Rest;

/// A d20 against a target. `die + modifier ≥ target` succeeds, but the highest and lowest faces
/// may decide by themselves, so trust `success`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub die: u32,
    pub modifier: i32,
    pub target: i32,
    pub success: bool,
    /// The face that luck threw away.
    pub rerolled: Option<u32>,
}

impl Roll {
    pub fn total(&self) -> i32 {
        self.die as i32 + self.modifier
    }
}

/// Which foe is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoeTag {
    /// Its place in the group, for commands. It stays the same throughout the fight.
    pub index: usize,
    pub monster: &'static Monster,
    /// From 1, if the group has several of its kind: "goblin 2".
    pub ordinal: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fighter {
    Hero,
    Foe(FoeTag),
}

/// What a skill check was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Search,
    /// Creeping up on foes as a fight begins.
    Sneak,
    Hide,
    Flee,
    Haggle,
    /// Keeping wandering monsters from a rest.
    Camp,
    Dialogue,
    Scenery,
    Parley,
}

/// How an item or money came to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Ground,
    Loot,
    /// From a person or a quest.
    Gift,
}

/// Something that happened, in the order in which it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The adventure begins: tell the settings' prologue.
    Began,
    /// There is no direction at the start, after fleeing and after a recall.
    Arrived {
        place: &'static Place,
        by: Option<Direction>,
        first_visit: bool,
    },
    Unlocked(&'static Lock),
    /// The walk took twice as long.
    Overloaded,
    NightFell,
    DayBroke,
    Checked {
        purpose: Purpose,
        skill: Skill,
        roll: Roll,
    },
    /// A search turned this up. It now lies here.
    Discovered {
        item: &'static Item,
        count: u32,
    },
    FoundNothing,
    /// Its check and its outcome follow.
    Tried(&'static Scenery),

    Gained {
        item: &'static Item,
        count: u32,
        origin: Origin,
    },
    /// Too heavy to carry, it lies here.
    LeftBehind {
        item: &'static Item,
        count: u32,
    },
    Dropped(&'static Item),
    HandedOver {
        item: &'static Item,
        count: u32,
    },
    Equipped(&'static Item),
    Unequipped(&'static Item),
    Used(&'static Item),
    GainedMoney {
        amount: u64,
        origin: Origin,
    },
    /// For a bed or a favour.
    Paid(u64),
    Bought {
        item: &'static Item,
        price: u64,
    },
    Sold {
        item: &'static Item,
        price: u64,
    },
    /// Follows the check.
    Haggled {
        shop: &'static Shop,
        success: bool,
    },

    /// The hero raises a line's topic.
    Asked {
        npc: &'static Npc,
        line: &'static Line,
    },
    Said {
        npc: &'static Npc,
        text: &'static Localized,
    },
    /// Narration from a row: a quest's opening or closing, or an encounter's entrance.
    Told(&'static Localized),
    QuestBegan(&'static Quest),
    /// This is now the thing to do.
    StepBegan(&'static Step),
    StepDone(&'static Step),
    QuestDone(&'static Quest),
    /// The final quest is done: tell the settings' ending. Play may go on.
    Won,

    Rested {
        rest: Rest,
        minutes: u32,
    },
    /// Monsters came before the rest did any good.
    RestInterrupted,

    /// `night` says that the foes are stronger, and `dark` that the hero cannot see well.
    FightBegan {
        encounter: &'static Encounter,
        night: bool,
        dark: bool,
    },
    /// One for each foe, straight after the fight begins.
    Appeared(FoeTag),
    /// One for each fighter, the quickest first.
    Initiative {
        who: Fighter,
        die: u32,
        modifier: i32,
    },
    /// The hero's attack; with no weapon, a fist. Damage follows a hit as [`Event::Hurt`].
    Struck {
        foe: FoeTag,
        weapon: Option<&'static Item>,
        roll: Roll,
        unseen: bool,
        savage: bool,
    },
    /// A foe's attack. One that is saved against has no roll to hit.
    Attacked {
        foe: FoeTag,
        attack: &'static Attack,
        roll: Option<Roll>,
    },
    /// The foes cannot find the hero, and lose their turns.
    Overlooked,
    /// From a scroll, it costs no mana.
    Cast {
        spell: &'static Spell,
        mana: u32,
    },
    Saved {
        who: Fighter,
        kind: SaveKind,
        roll: Roll,
    },
    /// `health` is what is left, and `cause` the status that did it, if one did.
    Hurt {
        who: Fighter,
        amount: u32,
        health: u32,
        cause: Option<Status>,
    },
    Healed {
        who: Fighter,
        amount: u32,
        health: u32,
    },
    ManaRestored {
        amount: u32,
        mana: u32,
    },
    StatusBegan {
        who: Fighter,
        status: Status,
        turns: u32,
    },
    StatusEnded {
        who: Fighter,
        status: Status,
    },
    Immune {
        who: Fighter,
        status: Status,
    },
    LostTurn {
        who: Fighter,
        status: Status,
    },
    /// Confused, it strikes its own side, maybe itself.
    Blundered {
        who: Fighter,
        victim: Fighter,
    },
    /// A spell of light shines for this long.
    Lit {
        minutes: u32,
    },
    Slain(FoeTag),
    Victory,
    Fled,
    Defended,
    /// The foes gave up, as this one of them decided.
    Yielded(&'static Monster),
    GainedXp(u32),
    /// `health` and `mana` are what the maximums grew by.
    LevelledUp {
        level: u32,
        health: u32,
        mana: u32,
    },
    Learnt(&'static Spell),
    /// The adventure is over.
    Died,
}
