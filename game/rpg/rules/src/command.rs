use rpg_schema::{Direction, Item, Line, Lock, Npc, Scenery, Shop, Spell, Status};
use sheetbake_types::Id;

/// What a hero can do. Each takes a turn; looking at things is a view, and takes none.
///
/// A target is a [`FoeTag::index`](crate::FoeTag). `None` means the first foe standing, for what
/// needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Go(Direction),
    /// Looks for what is hidden in the place.
    Search,
    /// Picks up all of an item that lies here, or as many as can be carried.
    Take(Id<Item>),
    /// Puts one down, where it stays.
    Drop(Id<Item>),
    Equip(Id<Item>),
    Unequip(Id<Item>),
    /// Drinks, eats, throws or reads.
    Use {
        item: Id<Item>,
        target: Option<usize>,
    },
    /// Hears a greeting, and begins or moves on the quests that wait for this person.
    Talk(Id<Npc>),
    /// Raises one of [`Adventure::topics`](crate::Adventure::topics).
    Ask(Id<Line>),
    Buy {
        shop: Id<Shop>,
        item: Id<Item>,
    },
    /// Sells one to whichever shop is here: all pay the same.
    Sell(Id<Item>),
    Haggle(Id<Shop>),
    Rest(Rest),
    Attack(Option<usize>),
    Cast {
        spell: Id<Spell>,
        target: Option<usize>,
    },
    /// Slips out of sight in a fight, for a hero with stealth.
    Hide,
    Flee,
    /// Is harder to hit until the next turn, and surer to hit in it.
    Defend,
    /// Talks the foes into giving up, once in a fight.
    Parley,
    /// Does the deed of a piece of scenery.
    Try(Id<Scenery>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// Gives back a hit die, a mana die and the uses of powers.
    Short,
    /// Gives back everything.
    Long,
    /// A paid bed: a long rest that lasts until morning.
    Inn,
}

/// Why a command cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Dead,
    /// Not while there are foes.
    InFight,
    /// There is no fight, or no such foe standing.
    NoFoe,
    NoExit,
    Locked(&'static Lock),
    /// No such item, person, shop or inn is here.
    NotHere,
    NotCarried,
    NotWorn,
    AlreadyWorn,
    /// The item is not something to wear.
    NotWearable,
    /// The item is not something to use.
    NotUsable,
    /// The hero's job cannot wear it, read it or do it.
    WrongJob,
    LevelTooLow {
        needed: u32,
    },
    TooHeavy,
    /// Quest items cannot be sold or dropped.
    QuestItem,
    /// Shops do not buy what has no price.
    Worthless,
    /// The shop does not sell it.
    NotSold,
    TooDear {
        missing: u64,
    },
    /// Haggling and failed checks can be tried again the next day.
    TriedToday,
    /// The topic is not open.
    NoTopic,
    UnknownSpell,
    AlreadyKnown,
    NoMana {
        missing: u32,
    },
    /// The power comes back after a rest.
    NoUsesLeft,
    /// It would change nothing, such as healing at full health.
    NoEffect,
    /// The scenery has nothing more to give.
    AlreadyDone,
    /// Some of the foes cannot be talked to.
    NoParley,
    AlreadyParleyed,
    /// A status forbids it.
    Hindered(Status),
}
