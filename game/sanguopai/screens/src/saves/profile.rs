//! What outlasts a run. Keys of rows that have left the content are kept, in case they return.

use std::collections::BTreeSet;

use game_host::storage::Format;
use sanguopai_rules::{Event, Phase, Run, View};
use sanguopai_schema::{
    Achievement, Content, Edit, Enemy, Formation, General, Inscription, Lockable, Lord, Relic,
    Scheme, Tier,
};
use serde::{Deserialize, Serialize};
use sheetbake_types::{Id, Row};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub achievements: BTreeSet<Id<Achievement>>,
    pub seen: Seen,
    /// The oldest first.
    pub history: Vec<PastRun>,
    /// The keys of the lessons that the player has been taught.
    pub lessons: BTreeSet<String>,
}

impl Format for Profile {
    const FILE_STEM: &'static str = "profile";
    const VERSION: u64 = 2;
    // A past run stays in the history, whatever has become of its tier and its last enemy.
    const KEEPS_RETIRED: &'static [&'static str] = &[Tier::TABLE, Enemy::TABLE];

    fn join(&mut self, before: Self, other: Self) -> bool {
        self.achievements.extend(other.achievements);
        self.lessons.extend(other.lessons);
        self.seen.generals.extend(other.seen.generals);
        self.seen.enemies.extend(other.seen.enemies);
        self.seen.schemes.extend(other.seen.schemes);
        self.seen.relics.extend(other.seen.relics);
        self.seen.formations.extend(other.seen.formations);
        self.seen.edits.extend(other.seen.edits);
        self.seen.inscriptions.extend(other.seen.inscriptions);
        let own = self.history.drain(..).filter(|run| !before.history.contains(run));
        self.history = other.history.into_iter().chain(own).collect();
        true
    }
}

/// What the collection shows: whatever has been held, offered or faced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seen {
    pub generals: BTreeSet<Id<General>>,
    pub enemies: BTreeSet<Id<Enemy>>,
    pub schemes: BTreeSet<Id<Scheme>>,
    pub relics: BTreeSet<Id<Relic>>,
    pub formations: BTreeSet<Id<Formation>>,
    pub edits: BTreeSet<Id<Edit>>,
    pub inscriptions: BTreeSet<Id<Inscription>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRun {
    /// Seconds since 1970.
    pub started_at: u64,
    pub seed: u64,
    #[serde(default)]
    pub lord: Option<Id<Lord>>,
    pub tier: Id<Tier>,
    pub ending: Ending,
    /// The last enemy met.
    pub enemy: Id<Enemy>,
    pub stages_cleared: u32,
    pub best_damage: u64,
    pub generals: Vec<Id<General>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// It stays won, however endless play goes.
    Won,
    Lost,
    Abandoned,
}

impl Profile {
    /// Whether a general, scheme, lord or tier is open to the player.
    pub fn has_unlocked(&self, content: &Content, row: &impl Lockable) -> bool {
        row.is_open(self.achievements.iter().filter_map(|&id| content.achievements.get(id)))
    }

    /// Returns those that are new.
    pub(super) fn earn(&mut self, events: &[Event]) -> Vec<Id<Achievement>> {
        let newly_earned = |event: &Event| match *event {
            Event::Achieved(id) => self.achievements.insert(id).then_some(id),
            _ => None,
        };
        events.iter().filter_map(newly_earned).collect()
    }

    /// Tells whether anything was new.
    pub(super) fn note_seen(&mut self, view: View<'_>) -> bool {
        let generals = view.generals().chain(view.offers().map(|offer| offer.general));
        let schemes = view.schemes().chain(view.scheme_offers().map(|offer| offer.item));
        let relics = view.relics().chain(view.relic_offer().map(|offer| offer.item));
        let trained = view.trained_formations().map(|it| it.formation);
        let formations = trained.chain(view.training_offers().map(|offer| offer.item));
        let written = view.deck().into_iter().filter_map(|card| view.inscription_on(card));
        let inscriptions = written.chain(view.inscription_offers().map(|offer| offer.item));
        add(&mut self.seen.generals, generals.map(|general| general.id))
            | add(&mut self.seen.enemies, [view.enemy().id])
            | add(&mut self.seen.schemes, schemes.map(|scheme| scheme.id))
            | add(&mut self.seen.relics, relics.map(|relic| relic.id))
            | add(&mut self.seen.formations, formations.map(|formation| formation.id))
            | add(&mut self.seen.edits, view.edit_offers().map(|offer| offer.item.id))
            | add(&mut self.seen.inscriptions, inscriptions.map(|inscription| inscription.id))
    }

    /// Writes the run into the history, or over its earlier entry. Tells whether that changed anything.
    pub(super) fn note_ending(&mut self, run: &Run, started_at: u64) -> bool {
        let view = run.view();
        let ending = match view.phase() {
            Phase::Victory => Ending::Won,
            _ if view.is_endless() => Ending::Won,
            Phase::Defeat => Ending::Lost,
            _ => Ending::Abandoned,
        };
        let past = PastRun {
            started_at,
            seed: run.seed(),
            lord: view.lord().map(|lord| lord.id),
            tier: view.tier().id,
            ending,
            enemy: view.enemy().id,
            stages_cleared: view.stages_cleared(),
            best_damage: view.best_damage(),
            generals: view.generals().map(|general| general.id).collect(),
        };
        let earlier =
            self.history.pop_if(|last| (last.started_at, last.seed) == (started_at, past.seed));
        let is_news = earlier.as_ref() != Some(&past);
        self.history.push(past);
        is_news
    }
}

fn add<T: Ord>(set: &mut BTreeSet<T>, items: impl IntoIterator<Item = T>) -> bool {
    let before = set.len();
    set.extend(items);
    set.len() > before
}
