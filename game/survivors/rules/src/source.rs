use survivors_schema::{
    Card, Character, Content, Effect, Evolution, Gamble, HasEffect, Localized, MapObject, Pickup,
    Quest, Relic, Weapon,
};

/// A row that has an effect on the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Character(&'static Character),
    Weapon(&'static Weapon),
    Evolution(&'static Evolution),
    Card(&'static Card),
    Relic(&'static Relic),
    Quest(&'static Quest),
    Object(&'static MapObject),
    Pickup(&'static Pickup),
    Gamble(&'static Gamble),
}

macro_rules! with_row {
    ($source:expr, $row:ident => $value:expr) => {
        match $source {
            Source::Character($row) => $value,
            Source::Weapon($row) => $value,
            Source::Evolution($row) => $value,
            Source::Card($row) => $value,
            Source::Relic($row) => $value,
            Source::Quest($row) => $value,
            Source::Object($row) => $value,
            Source::Pickup($row) => $value,
            Source::Gamble($row) => $value,
        }
    };
}

impl Source {
    pub fn name(self) -> Localized {
        with_row!(self, row => row.name)
    }

    /// The same row of other content.
    pub(crate) fn in_content(
        self,
        content: &Content,
        changes: game_common::NewChanges,
    ) -> Option<Self> {
        match self {
            Self::Character(row) => content.characters.get(changes.id(row.id)).map(Self::Character),
            Self::Weapon(row) => content.weapons.get(changes.id(row.id)).map(Self::Weapon),
            Self::Evolution(row) => content.evolutions.get(changes.id(row.id)).map(Self::Evolution),
            Self::Card(row) => content.cards.get(changes.id(row.id)).map(Self::Card),
            Self::Relic(row) => content.relics.get(changes.id(row.id)).map(Self::Relic),
            Self::Quest(row) => content.quests.get(changes.id(row.id)).map(Self::Quest),
            Self::Object(row) => content.objects.get(changes.id(row.id)).map(Self::Object),
            Self::Pickup(row) => content.pickups.get(changes.id(row.id)).map(Self::Pickup),
            Self::Gamble(row) => content.gambles.get(changes.id(row.id)).map(Self::Gamble),
        }
    }
}

impl HasEffect for Source {
    fn effect(&self) -> Effect {
        with_row!(self, row => row.effect())
    }
}
