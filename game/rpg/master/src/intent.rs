//! What the player wants, whether it was typed or chosen.

use rpg_rules::{Command, Refusal};
use rpg_schema::{Item, Monster, Npc, Place, Shop, Spell};

use crate::{Request, creation::Pick};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// In order, until one is refused or a fight begins or ends.
    Do(Vec<Command>),
    /// Walks there through places already seen.
    Travel(&'static Place),
    Explain(Refusal),
    Show(View),
    Open(Menu),
    Back,
    NextPage,
    Request(Request),
    Pick(Pick),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Do(vec![command])
    }
}

/// What is shown without costing a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum View {
    Scene,
    Sheet,
    Pack,
    Spells,
    Journal,
    Map,
    Hint,
    Help,
    /// The player said what not to do.
    Negated,
    /// The player wants to trade where nobody does.
    NoShop,
    Item(&'static Item),
    Person(&'static Npc),
    Monster(&'static Monster),
    Spell(&'static Spell),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Menu {
    Main,
    More,
    Game,
    Exits,
    Travel,
    People,
    Topics(&'static Npc),
    Ground,
    Pack,
    Item(&'static Item),
    Usable,
    Spells,
    Rest,
    Shop(&'static Shop),
    Buy(&'static Shop),
    Sell,
    /// A command that still wants its foe.
    Aim(Command),
    /// What a line might have meant.
    Which(Vec<Intent>),
}

impl Menu {
    /// Whether it stays open after a command, since another like it tends to follow.
    pub fn stays_open(&self, after: Command) -> bool {
        use Command::{Ask, Buy, Drop, Equip, Haggle, Sell, Take, Talk, Unequip, Use};
        match self {
            Self::Topics(_) | Self::Shop(_) | Self::Buy(_) | Self::Sell => {
                matches!(after, Talk(_) | Ask(_) | Buy { .. } | Sell(_) | Haggle(_))
            }
            Self::Pack => matches!(after, Use { .. } | Equip(_) | Unequip(_) | Sell(_) | Drop(_)),
            Self::Ground => matches!(after, Take(_)),
            _ => false,
        }
    }
}

/// The same command against another foe.
pub(crate) fn aimed(command: Command, target: Option<usize>) -> Command {
    match command {
        Command::Attack(_) => Command::Attack(target),
        Command::Cast { spell, .. } => Command::Cast { spell, target },
        Command::Use { item, .. } => Command::Use { item, target },
        other => other,
    }
}

pub(crate) fn target_of(command: Command) -> Option<usize> {
    match command {
        Command::Attack(target) | Command::Cast { target, .. } | Command::Use { target, .. } => {
            target
        }
        _ => None,
    }
}
