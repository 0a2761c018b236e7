//! What the player can choose, and where it leads.

use game_host::{Request, impl_guest_action, screens::paging::Towards, storage::SlotId};
use sheetbake_types::Id;
use survivors_rules::Command;
use survivors_schema::{Character, Difficulty, Enemy, Place, Relic, Weapon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Host(Request),
    Show(Screen),
    Open(Dialog),
    Close,
    TurnPage(List, Towards),
    Pick(Pick),
    /// Starts a run with the present picks.
    Start,
    /// Goes back to the run that waits, or else to the latest save.
    Continue,
    Abandon,
    Shop(Command),
    /// Makes the next ware that is chosen be locked, and not bought; or stops that.
    ToggleLocking,
    /// Takes a run that is won into endless play.
    GoOn,
    /// Writes a manual slot, counted from 0.
    Save(usize),
    Load(SlotId),
    /// Opens a place's pages in the gallery.
    Browse(Id<Place>),
    Study(Id<Enemy>),
    DismissToast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Places,
    Characters,
    Weapons,
    Wave,
    Shop,
    Ending,
    Gallery,
    Achievements,
    Unlocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    HowToPlay,
    Save,
    Load,
    Overwrite(usize),
    Abandon,
    /// Asks before the shop is left by a key that also dashes.
    LeaveShop,
    /// Asks before a new run replaces the one that waits.
    StartOver,
    /// Shows what the weapon has just become.
    Evolved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Place(Id<Place>),
    Difficulty(Id<Difficulty>),
    Character(Id<Character>),
    Weapon(Id<Weapon>),
    Relic(Id<Relic>),
}

/// The lists that may need more than a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum List {
    Places,
    Characters,
    Weapons,
    Relics,
    Held,
    Earned,
    Enemies,
    Achievements,
    Unlocks,
}

impl_guest_action!(Action);
