use std::collections::{BTreeMap, BTreeSet};

use game_common::Choice;
use rpg_schema::{Abilities, Ability};
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub name: String,
    pub race: String,
    pub job: String,
    pub background: String,
    pub place: String,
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
    pub(crate) pack: BTreeMap<String, u32>,
    pub(crate) worn: BTreeSet<String>,
    /// The spells learnt from books.
    pub(crate) studied: BTreeSet<String>,
    /// Castings since the last rest.
    pub(crate) castings: BTreeMap<String, u32>,
    pub(crate) lit_until: u64,
    pub(crate) came_from: Option<String>,
    pub(crate) world: World,
    pub(crate) fight: Option<Fight>,
    pub(crate) chance: Chance,
}

/// What the hero has changed. An id that the content has since lost means nothing, and is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct World {
    pub visited: BTreeSet<String>,
    pub searched: BTreeSet<String>,
    pub opened: BTreeSet<String>,
    /// For each place, how many more or fewer of an item lie there than its row says.
    pub moved: BTreeMap<String, BTreeMap<String, i32>>,
    /// How many of each quest item the hero has ever had.
    pub found: BTreeMap<String, u32>,
    pub kills: BTreeMap<String, u32>,
    /// The dead of each fixed encounter.
    pub fallen: BTreeMap<String, Vec<String>>,
    pub heard: BTreeSet<String>,
    /// The day on which each line's check last failed.
    pub failed: BTreeMap<String, u64>,
    /// The last try at each shop.
    pub haggled: BTreeMap<String, Haggling>,
    pub quests_begun: BTreeSet<String>,
    pub steps_done: BTreeSet<String>,
    pub quests_done: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Haggling {
    pub day: u64,
    pub success: bool,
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
        state.world.visited.insert(state.place.clone());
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
        for item in worn.iter().filter_map(|id| rules.content().items.find(id.as_str())) {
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
    row(content.races, &save.race)?;
    row(content.jobs, &save.job)?;
    row(content.backgrounds, &save.background)?;
    row(content.places, &save.place)?;
    save.pack.keys().try_for_each(|id| row(content.items, id).map(drop))?;
    save.studied.iter().try_for_each(|id| row(content.spells, id).map(drop))?;
    let mut foes = save.fight.iter().flat_map(|fight| &fight.foes);
    foes.try_for_each(|foe| row(content.monsters, &foe.monster).map(drop))
}
