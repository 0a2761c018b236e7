//! What the player can choose, and the places that it leads to.

pub use game_host::screens::paging::Towards;
use game_host::{Request, impl_guest_action};
use sanguopai_rules::Command;
use sanguopai_schema::{Enemy, General, Relic, Scheme, Tier, UiKey};
use sheetbake_types::Id;

use super::lessons::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Screen),
    Open(Dialog),
    /// Closes the dialog in front.
    Close,
    Host(Request),
    ChooseTier(Id<Tier>),
    EditSeed(SeedEdit),
    /// Readies the seed and tier of this entry of the history.
    Replay(usize),
    /// Starts a run with the chosen tier and seed, in place of any other.
    Start,
    TryAgain,
    ChooseTab(CollectionTab),
    TurnPage(Paged, Towards),
    Rule(Command),
    /// Ends the showdown's animation, and does nothing else.
    Skip,
    /// Picks a card of the hand for discarding, or puts it back.
    ToggleCard(usize),
    /// Moves the general on the detail page by one slot.
    MoveGeneral(Towards),
    DismissToast,
    FinishLesson(Lesson),
    SkipLessons,
    RestartLessons,
}

impl_guest_action!(Action);

impl Action {
    pub const fn inspect(subject: Subject) -> Self {
        Self::Open(Dialog::Detail(subject))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    NewRun,
    Collection,
    History,
    Run,
}

/// A page that stands in front of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Detail(Subject),
    Pause,
    HowToPlay,
    Abandon,
    Chronicle,
    /// Introduces the campaign that holds this stage.
    Campaign(usize),
    Bonds,
    Breakdown,
    Deck,
}

/// What a detail page is about: a place in the run, or a row of the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Held(usize),
    Offered(usize),
    /// Whoever holds this stage.
    Opponent(usize),
    HeldScheme(usize),
    OfferedScheme(usize),
    OfferedRelic,
    General(Id<General>),
    Enemy(Id<Enemy>),
    Scheme(Id<Scheme>),
    Relic(Id<Relic>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedEdit {
    Digit(u8),
    Erase,
    Randomize,
}

/// A part of the collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CollectionTab {
    Generals,
    Enemies,
    Schemes,
    Relics,
    Achievements,
}

impl CollectionTab {
    /// Each with its label.
    pub const ALL: [(Self, UiKey); 5] = [
        (Self::Generals, UiKey::Slots),
        (Self::Enemies, UiKey::Enemies),
        (Self::Schemes, UiKey::Schemes),
        (Self::Relics, UiKey::Relics),
        (Self::Achievements, UiKey::Achievements),
    ];
}

/// A list that can outgrow its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paged {
    Roster,
    Offers,
    Breakdown,
    History,
    CollectionTab(CollectionTab),
}
