//! `cargo xtask bench crowd`: times a step of the rules, in three crowds of the same density.

use std::{env, num::NonZeroUsize, time::Instant};

use anyhow::{Context, ensure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use survivors_rules::{Event, Input, Phase, Rules, Run, Setup, Vec2};
use survivors_schema::{Content, Enemy};

/// Its own rows, so that tuning the game does not move the figures. The enemies are slow, so that
/// the crowd stays evenly spread.
const CONTENT: &str = include_str!("crowd.json");
const SIZES: [(usize, usize); 3] = [(500, 200), (5_000, 2_000), (50_000, 20_000)];
/// Square pixels for each enemy, whose own circle covers 201: a screenful is 576.
const ROOM: f32 = 400.0;
const WARM_UP: usize = 30;
const STEPS: usize = 120;

fn main() -> anyhow::Result<()> {
    let repeats = env::args().nth(1).context("give the number of repeats")?;
    let repeats = repeats.parse::<NonZeroUsize>()?.get();
    println!("\nMilliseconds a step over {STEPS} steps, each step's median of {repeats}\n");
    println!(
        "| Enemies | Shots | Mean step | Slowest step | Against the row above | Hits a step | Kills a step |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    let mut above = None;
    for (enemies, shots) in SIZES {
        let passes = (0..repeats).map(|_| Crowd::new(enemies, shots)?.play());
        let passes = passes.collect::<anyhow::Result<Vec<_>>>()?;
        let of_step = |step: usize| {
            let mut times = Vec::from_iter(passes.iter().map(|it| it.milliseconds[step]));
            *times.select_nth_unstable_by(repeats / 2, f64::total_cmp).1
        };
        let times = Vec::from_iter((0..STEPS).map(of_step));
        let mean = times.iter().sum::<f64>() / STEPS as f64;
        let slowest = times.into_iter().fold(0.0, f64::max);
        let ratio =
            above.replace(mean).map_or(String::new(), |above| format!("{:.1}", mean / above));
        let (hits, kills) = (passes[0].hits / STEPS, passes[0].kills / STEPS);
        println!("| {enemies} | {shots} | {mean:.3} | {slowest:.3} | {ratio} | {hits} | {kills} |");
    }
    Ok(())
}

#[derive(Default)]
struct Pass {
    milliseconds: Vec<f64>,
    hits: usize,
    kills: usize,
}

struct Crowd {
    run: Run,
    enemy: &'static Enemy,
    enemies: usize,
    shots: usize,
    side: f32,
    rng: Pcg32,
}

impl Crowd {
    fn new(enemies: usize, shots: usize) -> anyhow::Result<Self> {
        let side = (enemies as f32 * ROOM).sqrt();
        let mut tables = json!(Content::default());
        for (name, rows) in serde_json::from_str::<serde_json::Map<String, Value>>(CONTENT)? {
            tables[name] = rows;
        }
        tables["places"][0]["width"] = json!(side);
        tables["places"][0]["height"] = json!(side);
        let content: Content = serde_json::from_value(tables)?;
        let (place, weapon) = (content.places.rows()[0], content.weapons.rows()[0]);
        let difficulty = content.difficulties.rows()[0];
        let setup = Setup::new(place.id, difficulty.id, weapon.character, weapon.id, 1);
        let run = Run::new(&Rules::new(&content)?, &setup)?;
        let enemy = content.enemies.rows().first().context("the crowd has no enemy")?;
        Ok(Self { run, enemy, enemies, shots, side, rng: Pcg32::seed_from_u64(1) })
    }

    fn play(mut self) -> anyhow::Result<Pass> {
        let mut pass = Pass::default();
        for step in 0..WARM_UP + STEPS {
            self.top_up();
            let start = Instant::now();
            let events = self.run.step(Input::default());
            if step >= WARM_UP {
                pass.milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
                pass.hits += events.iter().filter(|it| matches!(it, Event::Hit { .. })).count();
                pass.kills += events.iter().filter(|it| matches!(it, Event::Killed { .. })).count();
            }
            ensure!(self.run.phase() == Phase::Wave, "the wave ended, and a step would do nothing");
        }
        ensure!(pass.kills > 0, "the shots killed nothing");
        Ok(pass)
    }

    /// Replaces what has died or been spent, anywhere on the map.
    fn top_up(&mut self) {
        for _ in self.run.foes().len()..self.enemies {
            let at = self.fractions() * self.side;
            self.run.place_enemy(self.enemy, at);
        }
        for _ in self.run.shots().len()..self.shots {
            let (at, heading) = (self.fractions() * self.side, self.fractions() - 0.5);
            self.run.place_shot(at, heading);
        }
    }

    fn fractions(&mut self) -> Vec2 {
        Vec2::new(self.rng.random(), self.rng.random())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_timed_step_starts_with_the_whole_crowd() {
        let mut crowd = Crowd::new(500, 200).unwrap();
        let mut fewest = (usize::MAX, usize::MAX);
        for _ in 0..WARM_UP + STEPS {
            crowd.top_up();
            assert_eq!((crowd.run.foes().len(), crowd.run.shots().len()), (500, 200));
            crowd.run.step(Input::default());
            fewest = (fewest.0.min(crowd.run.foes().len()), fewest.1.min(crowd.run.shots().len()));
        }
        assert!(fewest.0 < 500 && fewest.1 < 200, "{fewest:?}");
        assert_eq!(Crowd::new(500, 200).unwrap().play().unwrap().milliseconds.len(), STEPS);
    }
}
