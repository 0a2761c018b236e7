//! What the adventure shows of itself. Looking changes nothing and takes no turn.

use rpg_schema::{
    Abilities, Background, Direction, Item, Job, Lock, Place, Quest, Race, Saves, Skill, Status,
    Step, Trait,
};

use crate::FoeTag;

/// The character sheet, from [`Adventure::sheet`](crate::Adventure::sheet).
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub name: String,
    pub race: &'static Race,
    pub job: &'static Job,
    pub background: &'static Background,
    pub level: u32,
    pub xp: u32,
    /// The experience that the next level takes in all, unless this is the last.
    pub next_level_xp: Option<u32>,
    pub health: u32,
    pub max_health: u32,
    pub mana: u32,
    pub max_mana: u32,
    pub scores: Abilities,
    /// With armour, DEX, traits and statuses. Lower is better.
    pub ac: i32,
    /// Added to the d20 to hit, here and now.
    pub hit: i32,
    /// The weapon's or the fist's dice, with every bonus.
    pub damage: rpg_schema::Dice,
    /// Blows in one attack.
    pub attacks: u32,
    /// The least d20 that saves, with every bonus.
    pub saves: Saves,
    /// The trained ones.
    pub skills: Vec<Skill>,
    /// Those in force.
    pub traits: Vec<&'static Trait>,
    pub effects: Vec<Effect>,
    pub money: u64,
    /// Pounds carried, and the most that do not overload.
    pub weight: f32,
    pub capacity: f32,
}

/// A status, and the turns that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub status: Status,
    pub turns: u32,
}

/// Items of one kind, in the pack or on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stack {
    pub item: &'static Item,
    pub count: u32,
    /// Whether one of them is being worn.
    pub worn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exit {
    pub direction: Direction,
    pub to: &'static Place,
    pub visited: bool,
    /// What bars it now.
    pub lock: Option<&'static Lock>,
}

/// A foe that is standing.
#[derive(Clone, Debug, PartialEq)]
pub struct Foe {
    pub tag: FoeTag,
    pub health: u32,
    pub max_health: u32,
    /// What the hero's d20 and modifier must reach to hit it.
    pub target: i32,
    pub effects: Vec<Effect>,
}

/// An item, and what a shop asks or pays for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub item: &'static Item,
    pub price: u64,
}

/// A quest that has begun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuestProgress {
    pub quest: &'static Quest,
    /// The thing to do, or none once the quest is done.
    pub step: Option<&'static Step>,
    /// Monsters defeated or items carried, out of the step's count.
    pub count: u32,
}
