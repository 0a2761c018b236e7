use glam::Vec2;
use survivors_schema::{Attack, Enemy};

/// Something of the player's that flies, circles, spreads or lies on the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub id: u32,
    /// An axe is drawn with the settings' `axe_picture`, and a weapon's shot with the weapon's.
    pub kind: ShotKind,
    /// For a ring, its centre.
    pub at: Vec2,
    /// Where it was a step ago.
    pub before: Vec2,
    /// The way that it flies, of length 1.
    pub heading: Vec2,
    /// For a ring, how far it has spread; for a lob or flask, what it will cover.
    pub radius: f32,
    /// The seconds since it was fired. A ring that waits for its turn has a negative age.
    pub age: f32,
    /// The age at which it ends, lands or, if it is a boomerang, turns back.
    pub life: f32,

    pub(crate) speed: f32,
    pub(crate) pierce_left: u32,
    pub(crate) bounces_left: u32,
    /// The point that it homes on.
    pub(crate) goal: Option<Vec2>,
    /// That of an axe, or of what is conjured.
    pub(crate) damage: f32,
    /// The ids that it has hit, in rising order.
    pub(crate) struck: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Bullet,
    /// In the air; `age / life` is how far it has come.
    Lob,
    /// Like a lob, and leaves a pool.
    Flask,
    Pool,
    Boomerang,
    Orbit,
    Ring,
    Axe,
    Conjured(Conjured),
}

/// What an effect's action has made. It deals its own damage, without the weapon's enchantments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conjured {
    Shard,
    Spirit,
    Crescent,
    Blade,
    Flames,
    /// Its radius is that of its blast.
    Mine,
    /// Its radius is its range.
    Sentry,
}

impl Shot {
    pub(crate) fn has_struck(&self, id: u32) -> bool {
        self.struck.binary_search(&id).is_ok()
    }

    pub(crate) fn remember(&mut self, id: u32) {
        if let Err(position) = self.struck.binary_search(&id) {
            self.struck.insert(position, id);
        }
    }
}

/// An enemy's shot. Obstacles stop it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HostileShot {
    pub id: u32,
    /// Has its picture, its radius (`size`), its damage and its Charm.
    pub attack: &'static Attack,
    pub at: Vec2,
    /// Where it was a step ago.
    pub before: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    pub age: f32,
    pub(crate) harm: Harm,
}

/// What a touch, shot or blast does to the player, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Harm {
    pub damage: u32,
    pub charm: u32,
    pub enemy: &'static Enemy,
    pub foe: u32,
}
