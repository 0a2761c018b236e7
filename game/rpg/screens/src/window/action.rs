//! What the player can choose, and where it leads.

use game_engine::Scroll;
use game_host::{Request, impl_guest_action, screens::paging::Towards, storage::SlotId};
use rpg_schema::{Item, Place, Quest};
use sheetbake_types::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Host(Request),
    Open(Dialog),
    Close,
    NewHero,
    /// Goes back to the hero who waits, or else to the latest save.
    Continue,
    ToTitle,
    /// One of the master's choices, counted from 0.
    Choose(usize),
    /// Says the typed line. With nothing typed, it reads on.
    Send,
    StopWaiting,
    Scroll(Scroll),
    /// Scrolls a page down, like the scroll bar's arrow, but is a spot of its own.
    ReadOn,
    TurnPage(List, Towards),
    /// Writes a manual slot, counted from 0.
    Save(usize),
    Load(SlotId),
    Study(Subject),
    /// Says one of the master's legal lines, counted from 0.
    Order(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Creation,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    HowToPlay,
    Sheet,
    Pack,
    Journal,
    Map,
    Save,
    Load,
    Overwrite(usize),
    Victory,
}

/// The entry that is selected in a dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Item(Id<Item>),
    Quest(Id<Quest>),
    Place(Id<Place>),
}

/// The lists that may need more than a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum List {
    TraitsAndSpells,
    Items,
    Quests,
}

impl_guest_action!(Action);
