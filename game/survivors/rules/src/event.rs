use glam::Vec2;
use survivors_schema::{
    Action, Attack, Enemy, Evolution, Gamble, MapObject, Pickup, Quest, Weapon,
};

use crate::Source;

/// Something that happened in a step, for effects and sound. The run has already changed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Event {
    WaveStarted,
    /// The run is now in the shop, or won.
    WaveEnded { pay: u32 },
    /// Told just before the wave's end. The pay is 0 if the quest failed.
    QuestEnded { quest: &'static Quest, fulfilled: bool, pay: u32 },
    Died,

    /// Once for each attack, however many projectiles it has.
    Fired { weapon: &'static Weapon, heading: Vec2 },
    /// A melee swing, `degrees` wide.
    Swung { at: Vec2, heading: Vec2, radius: f32, degrees: f32 },
    /// An instant beam; `radius` is half its width.
    Beam { from: Vec2, to: Vec2, radius: f32 },
    /// One jump of lightning.
    Lightning { from: Vec2, to: Vec2 },
    /// A lob, an exploding hit, a relic's blast or an enemy's.
    Blast { at: Vec2, radius: f32, hostile: bool },
    /// A bolt from above.
    Smitten { at: Vec2 },
    /// Demons were dragged toward this point.
    Pulled { at: Vec2, radius: f32 },
    /// A hostile shot was wiped out.
    Dispelled { at: Vec2 },
    /// A flask broke and left a pool.
    Splashed { at: Vec2 },
    /// `id` is that of a [`Foe`](crate::Foe) or of a chest.
    Hit { id: u32, at: Vec2, amount: f32, critical: bool },
    /// A demon died, or an obstacle broke.
    Killed { id: u32, at: Vec2, enemy: &'static Enemy },

    Spawned { id: u32, at: Vec2, enemy: &'static Enemy },
    /// Follows the `Spawned` of a boss or mini-boss.
    BossEntered { id: u32, enemy: &'static Enemy },
    /// Its speech bubble has come up. What it says is for the screen to choose.
    Taunted { id: u32, enemy: &'static Enemy },
    Blinked { from: Vec2, to: Vec2 },
    WoundUp { id: u32, at: Vec2, attack: &'static Attack },
    /// Once for each volley, and at the start of a charge.
    Attacked { id: u32, at: Vec2, attack: &'static Attack },

    Dashed { from: Vec2, heading: Vec2 },
    Hurt { points: u32 },
    ShieldHit { points: u32 },
    Charmed { stacks: u32 },
    /// The foe took a level.
    Drained { id: u32, at: Vec2 },
    Healed { points: u32 },
    /// Health reached 0, and an effect brought it back.
    Revived,
    LevelUp { level: u32 },
    /// A chest has completed the enchantments.
    Evolved { evolution: &'static Evolution },
    /// A triggered effect went off. `radius` is its action's.
    Triggered { source: Source, action: Option<Action>, radius: Option<f32> },

    Picked { at: Vec2, pickup: &'static Pickup, crystals: u32 },
    Purified { at: Vec2, crystals: u32 },
    AllPurified { crystals: u32 },
    /// A shrine gave its effect.
    Used { at: Vec2, object: &'static MapObject },
    /// The prize is a card or a relic, or else the crystals.
    ChestOpened { at: Vec2, prize: Option<Source>, crystals: u32 },
    Gambled { at: Vec2, gamble: &'static Gamble },
    Teleported { from: Vec2, to: Vec2 },
}
