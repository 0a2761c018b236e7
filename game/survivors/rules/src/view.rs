//! What screens and bots read.

use glam::Vec2;
use survivors_schema::{
    Card, Character, Difficulty, Enemy, Measure, ObjectKind, Place, Relic, Stats, Wave, Weapon,
};

use crate::{
    Boost, Fixture, Foe, HostileShot, Loot, Phase, Player, QuestProgress, Rules, Run, STEP, Shot,
    Source, Telegraph,
};

impl Run {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn place(&self) -> &'static Place {
        self.stage.place
    }

    pub fn difficulty(&self) -> &'static Difficulty {
        self.stage.difficulty
    }

    pub fn character(&self) -> &'static Character {
        self.stage.character
    }

    pub fn weapon(&self) -> &'static Weapon {
        self.stage.weapon
    }

    /// The wave that is being fought or, in the shop, has just been.
    pub fn wave(&self) -> &'static Wave {
        self.stage.wave
    }

    /// Counts on in endless play, where the wave's row has come round again.
    pub fn wave_number(&self) -> u32 {
        self.stage.number
    }

    /// The wave that follows, if any does.
    pub fn next_wave_row(&self) -> Option<&'static Wave> {
        self.stage.next_wave
    }

    /// Those of the place, without endless play.
    pub fn wave_count(&self) -> u32 {
        self.stage.wave_count
    }

    /// The time since the wave began.
    pub fn seconds(&self) -> f32 {
        self.field.steps as f32 * STEP
    }

    /// `None` in a wave that ends with its boss.
    pub fn seconds_left(&self) -> Option<f32> {
        self.stage.wave.seconds.map(|limit| (limit - self.seconds()).max(0.0))
    }

    pub fn map_size(&self) -> Vec2 {
        self.field.size
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The stats as they are now, with Charm and boosts. Index them with a `Stat`.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn dps(&self) -> f32 {
        self.stats.dps(self.stage.weapon.pattern)
    }

    /// The stats as they would be with a relic, or one more level of a card.
    pub fn stats_with(&self, source: Source) -> Stats {
        self.work_out_stats(Some(source))
    }

    /// The cards that are held and their levels, in the order taken.
    pub fn cards(&self) -> impl Iterator<Item = (&'static Card, u32)> {
        self.holdings.iter().filter_map(|held| {
            let Source::Card(card) = held.source else { return None };
            Some((card, held.level))
        })
    }

    pub fn relics(&self) -> impl Iterator<Item = &'static Relic> {
        self.holdings.iter().filter_map(|held| {
            let Source::Relic(relic) = held.source else { return None };
            Some(relic)
        })
    }

    /// How many different enchantments the weapon holds. The most is `Stat::Enchantments`.
    pub fn enchantments(&self) -> u32 {
        self.cards().filter(|(card, _)| card.weapon.is_some()).count() as u32
    }

    /// The changes that will pass.
    pub fn boosts(&self) -> &[Boost] {
        &self.field.boosts
    }

    /// The quests of the wave that is being fought or has just been.
    pub fn quests(&self) -> impl Iterator<Item = QuestProgress> {
        self.field.quests.iter().map(|&quest| self.quest_progress(quest))
    }

    /// The demons and the obstacles, oldest first.
    pub fn foes(&self) -> &[Foe] {
        &self.field.foes
    }

    /// The bosses and mini-bosses on the field.
    pub fn bosses(&self) -> impl Iterator<Item = &Foe> {
        self.field.foes.iter().filter(|foe| foe.row.kind.is_boss())
    }

    /// The player's shots, rings and pools. Beams, swings and lightning are instant, and so events.
    pub fn shots(&self) -> &[Shot] {
        &self.field.shots
    }

    pub fn hostile_shots(&self) -> &[HostileShot] {
        &self.field.hostile_shots
    }

    /// Every mark on the ground.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> {
        let Self { field, .. } = self;
        let arrivals = field.arrivals.iter().map(|arrival| arrival.telegraph());
        let blasts = field.blasts.iter().map(|blast| blast.telegraph());
        arrivals.chain(blasts).chain(field.foes.iter().filter_map(Foe::telegraph))
    }

    pub fn pickups(&self) -> &[Loot] {
        &self.field.loot
    }

    /// The map objects, altars and chests among them.
    pub fn objects(&self) -> &[Fixture] {
        &self.field.fixtures
    }

    pub fn altars(&self) -> impl Iterator<Item = &Fixture> {
        self.field.fixtures.iter().filter(|fixture| fixture.row.kind == ObjectKind::Altar)
    }

    /// Who last hurt the player in this wave: in a lost run, the killer.
    pub fn last_attacker(&self) -> Option<&'static Enemy> {
        self.field.last_attacker
    }

    /// One of the run's statistics, rounded down.
    pub fn measure(&self, measure: Measure) -> u64 {
        use Measure::*;
        match measure {
            Level => self.player.level.into(),
            Charm => self.player.charm.into(),
            Relics => self.relics().count() as u64,
            Kills | BossKills | Obstacles | Altars | Chests | Gambles | Quests | Crystals
            | Purchases | Rerolls | Dashes | HealthLost | ShieldLost | Damage | Waves | Seconds => {
                self.tally.get(measure) as u64
            }
        }
    }
}
