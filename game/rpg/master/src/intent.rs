//! What the player wants, whether it was typed or chosen.

use rpg_rules::{Adventure, Command, Refusal};
use rpg_schema::{Item, Job, Monster, Npc, Place, Scenery, Shop, Spell};

use crate::{
    Request,
    creation::Pick,
    parser::{ParseError, Thing},
    route::known_route,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// In order, until one is refused or a fight begins or ends.
    Do(Vec<Command>),
    /// Walks there through places already seen.
    Travel(&'static Place),
    /// One after another.
    Several(Vec<Intent>),
    /// Does nothing, but says what "it" means next.
    Mention(Vec<Thing>),
    /// Says that the line was not clear, with the words that were unknown.
    Doubt(String),
    Explain(Refusal),
    Show(View),
    Open(Menu),
    Back,
    NextPage,
    Request(Request),
    Pick(Pick),
    /// Tells of answers without giving one.
    Describe(Vec<Pick>),
}

impl Intent {
    pub fn all(mut intents: Vec<Self>) -> Self {
        if intents.len() == 1 { intents.remove(0) } else { Self::Several(intents) }
    }

    /// Whether it would change the adventure.
    pub fn acts(&self) -> bool {
        match self {
            Self::Do(commands) => !commands.is_empty(),
            Self::Several(intents) => intents.iter().any(Self::acts),
            other => matches!(other, Self::Travel(_)),
        }
    }

    /// The commands that it comes to, as far as they are known beforehand.
    pub fn deeds(&self, adventure: &Adventure) -> Vec<Command> {
        match self {
            Self::Do(commands) => commands.clone(),
            Self::Travel(place) => {
                known_route(adventure, place).into_iter().flatten().map(Command::Go).collect()
            }
            Self::Several(intents) => {
                intents.iter().find(|it| it.acts()).map_or_else(Vec::new, |it| it.deeds(adventure))
            }
            _ => Vec::new(),
        }
    }

    /// What it is about.
    pub fn things(&self, adventure: &Adventure) -> Vec<Thing> {
        let about = |command: Command| {
            let foes = adventure.foes().into_iter();
            let foe = foes.filter(move |foe| Some(foe.tag.index) == target_of(command));
            let thing = match command {
                Command::Take(item)
                | Command::Drop(item)
                | Command::Equip(item)
                | Command::Unequip(item)
                | Command::Sell(item)
                | Command::Use { item, .. }
                | Command::Buy { item, .. } => Some(Thing::Item(item)),
                Command::Talk(npc) => Some(Thing::Npc(npc)),
                Command::Try(id) => Some(Thing::Scenery(id)),
                Command::Cast { spell, .. } => Some(Thing::Spell(spell)),
                Command::Go(way) => adventure.place().exit(way).map(Thing::Place),
                _ => None,
            };
            thing.into_iter().chain(foe.map(|foe| Thing::Monster(foe.tag.monster.id)))
        };
        match *self {
            Self::Do(ref commands) => commands.iter().copied().flat_map(about).collect(),
            Self::Show(View::Advice(command)) => about(command).collect(),
            Self::Mention(ref things) => things.clone(),
            Self::Travel(place) => vec![Thing::Place(place.id)],
            Self::Show(View::Item(item) | View::Price(item) | View::WhereItem(item))
            | Self::Open(Menu::Item(item)) => vec![Thing::Item(item.id)],
            Self::Show(View::Person(npc)) => vec![Thing::Npc(npc.id)],
            Self::Show(View::Scenery(row)) => vec![Thing::Scenery(row.id)],
            _ => Vec::new(),
        }
    }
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
    Job(&'static Job),
    Scenery(&'static Scenery),
    /// The player did something to scenery that its row does not provide for.
    Unmoved(&'static Scenery),
    /// What an item costs and fetches, and how it compares.
    Price(&'static Item),
    /// What would come of a command.
    Advice(Command),
    /// Whether a place is safe.
    Prospect(&'static Place),
    Way(&'static Place),
    WherePerson(&'static Npc),
    WhereItem(&'static Item),
    NotWanted(&'static Npc, &'static Item),
    /// The player wants to light what needs no lighting.
    Light(&'static Item),
    NoUndo,
    /// The rest of a line was not carried out.
    LeftUndone,
    /// A later part of a line meant nothing.
    Puzzled(ParseError),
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
    Scenery,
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
    /// What the player asked about, and may now want done.
    Offer(Vec<Intent>),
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
            Self::Scenery => matches!(after, Command::Try(_)),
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
