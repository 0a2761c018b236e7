use std::rc::Rc;

use game_common::Choice;
use rustc_hash::FxHashMap;
use sanguopai_schema::{
    Bond, BossRule, Content, Edit, Enemy, Formation, General, Inscription, Lord, Rank, Rarity,
    RarityRow, Relic, Reward, Scheme, Settings, TemperamentRow, Tier,
};
use sheetbake_types::{Id, Row, Table, Text};

use crate::skills::ReadySkills;

/// The content, with its references resolved once. Clones share it.
#[derive(Clone)]
pub struct Rules(Rc<Resolved>);

struct Resolved {
    content: Content,
    settings: &'static Settings,
    /// For each stage, who may hold it. None is empty.
    stages: Vec<Vec<Candidate>>,
    first_lord: Option<&'static Lord>,
    easiest_tier: &'static Tier,
    /// In order of key, like the next five, so that sorting a sheet changes no run.
    generals: Vec<&'static General>,
    relics: Vec<&'static Relic>,
    schemes: Vec<&'static Scheme>,
    formations: Vec<&'static Formation>,
    edits: Vec<&'static Edit>,
    inscriptions: Vec<&'static Inscription>,
    general_places: FxHashMap<Id<General>, GeneralIndex>,
    /// The lowest first.
    ranks: Vec<&'static Rank>,
    /// By faction, the smallest first.
    bonds: Vec<&'static Bond>,
    /// In the order of `Rarity::ALL`.
    rarities: Vec<&'static RarityRow>,
    ready_skills: ReadySkills,
}

/// Where a general stands among all generals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GeneralIndex(pub usize);

/// An enemy with its references resolved.
pub(crate) struct Candidate {
    pub enemy: &'static Enemy,
    pub temperament: &'static TemperamentRow,
    pub boss_rule: Option<&'static BossRule>,
    pub rule_pool: Vec<&'static BossRule>,
    pub reward: Option<&'static Reward>,
}

/// Why a run cannot be started or restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the table {0} has no rows")]
    EmptyTable(&'static str),
    #[error("the table {table} has no row \"{key}\"")]
    MissingRow { table: &'static str, key: &'static str },
    #[error("the general \"{0}\" is there twice")]
    RepeatedGeneral(Id<General>),
    #[error("the deck has too few cards or too many, or lacks one that is asked for")]
    BrokenDeck,
}

impl Rules {
    /// Resolves `content`. This cannot fail for content that passes the import's checks.
    pub fn new(content: &Content) -> Result<Self, SetupError> {
        let settings = content.settings.rows().first();
        let settings = settings.ok_or(SetupError::EmptyTable(Settings::TABLE))?;
        if content.enemies.is_empty() {
            return Err(SetupError::EmptyTable(Enemy::TABLE));
        }
        let easiest_tier = *content.ladder().first().ok_or(SetupError::EmptyTable(Tier::TABLE))?;
        let candidate = |enemy: &'static Enemy| {
            let rule = |id| find(content.boss_rules, id);
            Ok(Candidate {
                enemy,
                temperament: row_for(content.temperaments, enemy.temperament)?,
                boss_rule: enemy.boss_rule.map(rule).transpose()?,
                rule_pool: enemy.rule_pool.iter().copied().map(rule).collect::<Result<_, _>>()?,
                reward: enemy.reward.map(|id| find(content.rewards, id)).transpose()?,
            })
        };
        let pool = |enemies: Vec<_>| enemies.into_iter().map(candidate).collect();
        let stages = content.stages().into_iter().map(pool).collect::<Result<_, SetupError>>()?;
        let mut bonds = by_key(content.bonds);
        bonds.sort_by_key(|bond| (bond.faction, bond.members));
        let rarities = Rarity::ALL.iter().map(|&rarity| row_for(content.rarities, rarity));
        let generals = by_key(content.generals);
        Ok(Self(Rc::new(Resolved {
            content: *content,
            settings,
            first_lord: content.lords_in_order().first().copied(),
            stages,
            easiest_tier,
            general_places: generals.iter().map(|it| it.id).zip((0..).map(GeneralIndex)).collect(),
            generals,
            relics: by_key(content.relics),
            schemes: by_key(content.schemes),
            formations: by_key(content.formations),
            edits: by_key(content.edits),
            inscriptions: by_key(content.inscriptions),
            ranks: content.ranks_in_order(),
            bonds,
            ready_skills: ReadySkills::default(),
            rarities: rarities.collect::<Result<_, _>>()?,
        })))
    }

    /// The tables that the rules were made from.
    pub fn content(&self) -> &Content {
        &self.0.content
    }

    /// The one row of the settings.
    pub fn settings(&self) -> &'static Settings {
        self.0.settings
    }

    pub(crate) fn ready_skills(&self) -> &ReadySkills {
        &self.0.ready_skills
    }

    pub(crate) fn stage_count(&self) -> usize {
        self.0.stages.len()
    }

    pub(crate) fn stage_pools(&self) -> &[Vec<Candidate>] {
        &self.0.stages
    }

    /// The ranks, the lowest first.
    pub fn ranks(&self) -> &[&'static Rank] {
        &self.0.ranks
    }

    pub(crate) fn first_lord(&self) -> Option<&'static Lord> {
        self.0.first_lord
    }

    pub(crate) fn formations(&self) -> &[&'static Formation] {
        &self.0.formations
    }

    pub(crate) fn edits(&self) -> &[&'static Edit] {
        &self.0.edits
    }

    pub(crate) fn inscriptions(&self) -> &[&'static Inscription] {
        &self.0.inscriptions
    }

    pub(crate) fn easiest_tier(&self) -> &'static Tier {
        self.0.easiest_tier
    }

    pub(crate) fn rarities(&self) -> &[&'static RarityRow] {
        &self.0.rarities
    }

    pub(crate) fn relics(&self) -> &[&'static Relic] {
        &self.0.relics
    }

    pub(crate) fn schemes(&self) -> &[&'static Scheme] {
        &self.0.schemes
    }

    pub(crate) fn bonds(&self) -> &[&'static Bond] {
        &self.0.bonds
    }

    pub(crate) fn list_price(&self, general: &General) -> u64 {
        self.0.rarities[general.rarity as usize].price
    }

    pub(crate) fn general_count(&self) -> usize {
        self.0.generals.len()
    }

    pub(crate) fn general(&self, index: GeneralIndex) -> &'static General {
        self.0.generals[index.0]
    }

    pub(crate) fn find_general(&self, id: Id<General>) -> Result<GeneralIndex, SetupError> {
        let found = self.0.general_places.get(&id).copied();
        let missing = SetupError::MissingRow { table: General::TABLE, key: id.key().as_str() };
        found.ok_or(missing)
    }

    pub(crate) fn find_stage(&self, id: Id<Enemy>) -> Result<usize, SetupError> {
        let found = self.0.stages.iter().position(|pool| pool.iter().any(|it| it.enemy.id == id));
        found.ok_or(SetupError::MissingRow { table: Enemy::TABLE, key: id.key().as_str() })
    }
}

fn by_key<T: Row>(table: Table<T>) -> Vec<&'static T> {
    let mut rows = Vec::from_iter(table);
    rows.sort_by_key(|row| row.key());
    rows
}

pub(crate) fn find<T: Row<Key = Text>>(
    table: Table<T>,
    id: Id<T>,
) -> Result<&'static T, SetupError> {
    table.get(id).ok_or(SetupError::MissingRow { table: T::TABLE, key: id.key().as_str() })
}

fn row_for<T: Row<Key: Choice>>(table: Table<T>, choice: T::Key) -> Result<&'static T, SetupError> {
    table.find(&choice).ok_or(SetupError::MissingRow { table: T::TABLE, key: choice.key() })
}
