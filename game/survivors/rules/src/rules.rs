use std::sync::Arc;

use sheetbake_types::{Row, Table, Text};
use survivors_schema::{Content, MapObject, ObjectKind, Pickup, PickupKind, Settings};

/// The content, with the rows that every run needs found once. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Rules {
    content: Arc<Content>,
    settings: &'static Settings,
    pub(crate) altar: &'static MapObject,
    pub(crate) chest: &'static MapObject,
    /// Never empty; the least valuable first.
    crystals: Arc<[&'static Pickup]>,
}

/// Why a run cannot be started, restored or moved onto new content.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("{table} has no row {id}")]
    MissingRow { table: &'static str, id: String },
    #[error("the row {id} of {table} is not for this character")]
    NotForCharacter { table: &'static str, id: String },
}

impl Rules {
    /// Content that passes the game's checks always gives rules.
    pub fn new(content: &Content) -> Result<Self, SetupError> {
        let object = |kind, name| {
            let found = content.objects.into_iter().find(|object| object.kind == kind);
            found.ok_or_else(|| SetupError::missing::<MapObject>(name))
        };
        let pickups = content.pickups.into_iter();
        let mut crystals = Vec::from_iter(pickups.filter(|row| row.kind == PickupKind::Crystal));
        crystals.sort_by_key(|row| (row.crystals, row.id));
        if crystals.is_empty() {
            return Err(SetupError::missing::<Pickup>("crystal"));
        }
        let settings = content.settings.rows().first();
        Ok(Self {
            content: Arc::new(*content),
            settings: settings.ok_or_else(|| SetupError::missing::<Settings>(1))?,
            altar: object(ObjectKind::Altar, "altar")?,
            chest: object(ObjectKind::Chest, "chest")?,
            crystals: crystals.into(),
        })
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn settings(&self) -> &'static Settings {
        self.settings
    }

    /// What a drop of this value looks like.
    pub(crate) fn crystal(&self, value: u32) -> &'static Pickup {
        self.crystals.iter().rfind(|row| row.crystals <= value).unwrap_or(&self.crystals[0])
    }
}

pub(crate) fn row<T: Row<Key = Text>>(table: Table<T>, id: &str) -> Result<&'static T, SetupError> {
    table.find(id).ok_or_else(|| SetupError::missing::<T>(id))
}

impl SetupError {
    pub(crate) fn missing<T: Row>(id: impl ToString) -> Self {
        Self::MissingRow { table: T::TABLE, id: id.to_string() }
    }
}
