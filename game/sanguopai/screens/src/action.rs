//! What the player can choose, and the places that it leads to.

pub use game_host::screens::paging::Towards;
use game_host::{Request, impl_guest_action};
use sanguopai_rules::{Card, Command};
use sanguopai_schema::{
    Edit, Enemy, Formation, General, Inscription, Lord, Relic, Scheme, Tier, UiKey,
};
use sheetbake_types::Id;

use super::lessons::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Screen),
    Open(Dialog),
    /// Closes the dialog in front.
    Close,
    Host(Request),
    ChooseLord(Id<Lord>),
    ChooseTier(Id<Tier>),
    EditSeed(SeedEdit),
    /// Readies the seed, lord and tier of this entry of the history.
    Replay(usize),
    /// Starts a run with the chosen lord, tier and seed, in place of any other.
    Start,
    TryAgain,
    ChooseTab(CollectionTab),
    TurnPage(Paged, Towards),
    Rule(Command),
    /// Ends the showdown's animation, and does nothing else.
    Skip,
    /// Picks a card of the hand for discarding, or puts it back.
    ToggleCard(usize),
    /// Picks the card at this place in the deck, for the edit or inscription that is being bought.
    PickCard(usize),
    /// Leaves the market, by way of the choice of route.
    AskRoute,
    /// Takes the route at this place among the two, and leaves the market.
    March(usize),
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
    /// The lord, the tier and the formations.
    Army,
    /// Asks for the card to work on.
    CardPicker(DeckWork),
    Route,
}

/// A change to the deck, by its place among those of its kind on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckWork {
    Edit(usize),
    Inscription(usize),
}

impl DeckWork {
    pub fn on(self, card: Card) -> Command {
        match self {
            Self::Edit(place) => Command::EditDeck { place, card },
            Self::Inscription(place) => Command::Inscribe { place, card },
        }
    }
}

/// What a detail page is about: a place in the run, or a row of the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Held(usize),
    Offered(usize),
    /// Whoever holds this stage.
    Opponent(usize),
    /// The enemy at this place among the two of a stage.
    Route {
        stage: usize,
        place: usize,
    },
    HeldScheme(usize),
    /// A formation at the level that the run has trained it to.
    Trained(Id<Formation>),
    OfferedScheme(usize),
    OfferedRelic,
    OfferedTraining(usize),
    OfferedWork(DeckWork),
    General(Id<General>),
    Enemy(Id<Enemy>),
    Scheme(Id<Scheme>),
    Relic(Id<Relic>),
    Formation(Id<Formation>),
    Edit(Id<Edit>),
    Inscription(Id<Inscription>),
    Lord(Id<Lord>),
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
    Lords,
    Schemes,
    Relics,
    Formations,
    /// Edits and inscriptions.
    Deck,
    Achievements,
}

impl CollectionTab {
    /// Each with its label.
    pub const ALL: [(Self, UiKey); 8] = [
        (Self::Generals, UiKey::Slots),
        (Self::Enemies, UiKey::Enemies),
        (Self::Lords, UiKey::Lords),
        (Self::Schemes, UiKey::Schemes),
        (Self::Relics, UiKey::Relics),
        (Self::Formations, UiKey::Formations),
        (Self::Deck, UiKey::DeckGoods),
        (Self::Achievements, UiKey::Achievements),
    ];
}

/// A list that can outgrow its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paged {
    Roster,
    Offers,
    Breakdown,
    Formations,
    History,
    CollectionTab(CollectionTab),
}
