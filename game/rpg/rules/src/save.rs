use std::collections::{BTreeMap, BTreeSet};

use game_common::{Choice, Loss, replace_retired};
use rpg_schema::{
    Abilities, Ability, Background, Content, Encounter, Item, Job, Line, Lock, Monster, Place,
    Quest, Race, Scenery, Shop, Spell, Step,
};
use serde::{Deserialize, Serialize};
use sheetbake_types::{Id, Row};

use crate::{
    Adventure, Rules, SetupError,
    chance::Chance,
    clean_name,
    fight::{Condition, Fight},
    rules::row,
};

/// Bounds on what a save may claim, far above what play reaches and far below what overflows.
const MOST: u32 = 1_000_000;
const MOST_TOTAL: u64 = 1_000_000_000_000;
const HIGHEST_SCORE: i32 = 999;
const MOST_FOES: usize = 8;

/// All that an adventure is, with its generator, so that loading rerolls nothing. It names rows
/// by id.
///
/// The public fields are for a list of slots. Whoever stores it adds the version and the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub name: String,
    pub race: Id<Race>,
    pub job: Id<Job>,
    pub background: Id<Background>,
    pub place: Id<Place>,
    pub level: u32,
    pub health: u32,
    pub money: u64,
    /// Since midnight of the first day.
    pub minutes: u64,
    pub turns: u64,
    pub(crate) xp: u32,
    pub(crate) mana: u32,
    pub(crate) scores: Abilities,
    /// The sums of every level's die.
    pub(crate) rolled_health: u32,
    pub(crate) rolled_mana: u32,
    pub(crate) condition: Condition,
    pub(crate) pack: BTreeMap<Id<Item>, u32>,
    pub(crate) worn: BTreeSet<Id<Item>>,
    /// The spells learnt from books.
    pub(crate) studied: BTreeSet<Id<Spell>>,
    /// Castings since the last rest.
    pub(crate) castings: BTreeMap<Id<Spell>, u32>,
    pub(crate) lit_until: u64,
    pub(crate) came_from: Option<Id<Place>>,
    pub(crate) world: World,
    pub(crate) fight: Option<Fight>,
    pub(crate) chance: Chance,
}

/// What the hero has changed. An id that the content has since lost means nothing, and is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct World {
    pub visited: BTreeSet<Id<Place>>,
    pub searched: BTreeSet<Id<Place>>,
    pub opened: BTreeSet<Id<Lock>>,
    /// For each place, how many more or fewer of an item lie there than its row says.
    pub moved: BTreeMap<Id<Place>, BTreeMap<Id<Item>, i32>>,
    /// How many of each quest item the hero has ever had.
    pub found: BTreeMap<Id<Item>, u32>,
    pub kills: BTreeMap<Id<Monster>, u32>,
    /// The dead of each fixed encounter.
    pub fallen: BTreeMap<Id<Encounter>, Vec<Id<Monster>>>,
    pub heard: BTreeSet<Id<Line>>,
    /// The day on which each line's check last failed.
    pub failed: BTreeMap<Id<Line>, u64>,
    /// The last try at each shop.
    pub haggled: BTreeMap<Id<Shop>, Haggling>,
    pub quests_begun: BTreeSet<Id<Quest>>,
    pub steps_done: BTreeSet<Id<Step>>,
    pub quests_done: BTreeSet<Id<Quest>>,
    /// The scenery that has given its reward.
    #[serde(default)]
    pub tried: BTreeSet<Id<Scenery>>,
    /// The day on which each try last failed.
    #[serde(default)]
    pub fumbled: BTreeMap<Id<Scenery>, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Haggling {
    pub day: u64,
    pub success: bool,
}

impl Save {
    /// The tables whose retired rows are left for [`replace_retired`](Self::replace_retired).
    pub const NEEDED_TABLES: &[&str] = &[Race::TABLE, Job::TABLE, Background::TABLE, Place::TABLE];

    /// A hero cannot do without a race, a job and a background, and takes the first of each. From
    /// a retired place the hero goes back the way they came, or to the start, and leaves any fight.
    pub fn replace_retired(&mut self, content: &Content) -> Vec<Loss> {
        let Content { races, jobs, backgrounds, places, id_changes: changes, .. } = *content;
        let back = self.came_from.and_then(|id| places.get(id));
        let place = replace_retired(
            &mut self.place,
            (changes, places),
            |it| it.name,
            |_| back.or_else(|| places.get(content.settings.first()?.start)),
        );
        if place.is_some() {
            (self.fight, self.came_from) = (None, None);
        }
        let losses = [
            replace_retired(
                &mut self.race,
                (changes, races),
                |it| it.name,
                |_| races.rows().first(),
            ),
            replace_retired(&mut self.job, (changes, jobs), |it| it.name, |_| jobs.rows().first()),
            replace_retired(
                &mut self.background,
                (changes, backgrounds),
                |it| it.name,
                |_| backgrounds.rows().first(),
            ),
            place,
        ];
        losses.into_iter().flatten().collect()
    }
}

impl Adventure {
    pub fn save(&self) -> Save {
        self.state.clone()
    }

    /// The saved adventure, under content that may have changed. Numbers that are out of bounds
    /// are brought within them.
    pub fn restore(rules: &Rules, save: &Save) -> Result<Self, SetupError> {
        find_rows(rules, save)?;
        let mut state = save.clone();
        state.name = clean_name(&save.name).ok_or(SetupError::NoName)?;
        state.level = state.level.clamp(1, rules.levels.len() as u32);
        for total in [&mut state.money, &mut state.minutes, &mut state.turns] {
            *total = MOST_TOTAL.min(*total);
        }
        let rolled = [&mut state.rolled_health, &mut state.rolled_mana];
        for count in state.pack.values_mut().chain(rolled) {
            *count = MOST.min(*count);
        }
        for &ability in Ability::ALL {
            *state.scores.get_mut(ability) = save.scores.get(ability).clamp(1, HIGHEST_SCORE);
        }
        state.pack.retain(|_, count| *count > 0);
        state.world.visited.insert(state.place);
        if let Some(fight) = &mut state.fight {
            fight.foes.truncate(MOST_FOES);
            for foe in &mut fight.foes {
                foe.max_health = foe.max_health.clamp(1, MOST);
                foe.health = foe.health.min(foe.max_health);
            }
        }
        state.fight.take_if(|fight| fight.foes.iter().all(|foe| foe.health == 0));
        let worn = std::mem::take(&mut state.worn);
        let mut adventure = Self { rules: rules.clone(), state, events: Vec::new() };
        for item in worn.iter().filter_map(|&id| rules.content().items.get(id)) {
            if adventure.can_equip(item).is_ok() {
                adventure.put_on(item);
            }
        }
        adventure.keep_within_maximums();
        adventure.events.clear();
        Ok(adventure)
    }
}

fn find_rows(rules: &Rules, save: &Save) -> Result<(), SetupError> {
    let content = rules.content();
    row(content.races, &save.race.key())?;
    row(content.jobs, &save.job.key())?;
    row(content.backgrounds, &save.background.key())?;
    row(content.places, &save.place.key())?;
    save.pack.keys().try_for_each(|id| row(content.items, &id.key()).map(drop))?;
    save.studied.iter().try_for_each(|id| row(content.spells, &id.key()).map(drop))?;
    let mut foes = save.fight.iter().flat_map(|fight| &fight.foes);
    foes.try_for_each(|foe| row(content.monsters, &foe.monster.key()).map(drop))
}
