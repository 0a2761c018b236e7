//! What the dungeon master says back.

use game_common::Lang;
use rpg_rules::{Command, Event};

/// The answer to one line or choice.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub passages: Vec<Passage>,
    /// False if the line meant nothing to the master, who has then only made a suggestion.
    pub understood: bool,
    /// Whether the adventure changed.
    pub acted: bool,
    /// What the rules reported, in order.
    pub events: Vec<Event>,
    pub request: Option<Request>,
}

/// One paragraph, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub kind: Kind,
    pub text: String,
}

impl Passage {
    pub(crate) fn new(kind: Kind, text: &str) -> Self {
        let text = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        Self { kind, text: text.collect() }
    }

    /// Whether other words may stand in for these. Figures and speech must be shown as they are.
    pub fn may_be_retold(&self) -> bool {
        self.kind == Kind::Scene
    }
}

/// What a passage is about, for its colour and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A place's name, or a heading.
    Title,
    Scene,
    Speech,
    Roll,
    /// The hero hurts a foe.
    Hit,
    /// The hero suffers.
    Harm,
    Reward,
    Hint,
    Summary,
    /// A line of the map: fixed width, and never wrapped.
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedChoice {
    pub label: String,
    /// May be empty.
    pub help: String,
    /// Whether it leads to more choices, and does nothing yet.
    pub opens_menu: bool,
}

/// A legal command, as a line that the master is sure to understand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// In English, such as `go north`.
    pub command: String,
    /// In the language shown.
    pub label: String,
    /// None for a line that only shows something.
    pub deed: Option<Command>,
}

/// What only the front end can do. It also words the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// With the slot that was typed, counted from 1 and unchecked.
    Save(Option<u8>),
    Load(Option<u8>),
    ListSaves,
    NewGame,
    Quit,
    /// The master has already switched.
    Language(Lang),
}

/// How far the conversation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Whatever is typed becomes the hero's name.
    Naming,
    Creating,
    Exploring,
    Talking,
    Shopping,
    Fighting,
    Fallen,
}
