//! Every skill of the workbooks does something in some game.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_rules::{Event, Rules, Run, Setup, Source};
use sanguopai_schema::{Comparator, Comparison, Condition, Content, HasSkill, Stat, Trigger};
use sheetbake_types::List;

use crate::{
    random_play::{random_command, random_setup},
    workbooks::CONTENT,
};

/// The search stops at the first game that shows the skill, so only a failure plays them all.
const GAMES: u64 = 20_000;
const COMMANDS: usize = 40;
const NEVER: Condition = Condition {
    all: List::new(&[Comparison {
        stat: Stat::Money,
        comparator: Comparator::Less,
        number: 0,
        other: None,
    }]),
};

/// A random game's events, and the limits that were shown along the way.
fn game(rules: &Rules, seed: u64, prepare: &dyn Fn(&mut Setup)) -> (Vec<Event>, Vec<[u64; 11]>) {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut setup = random_setup(&mut rng, 6);
    prepare(&mut setup);
    let ((mut run, mut events), mut limits) = (Run::set_up(rules, &setup).unwrap(), Vec::new());
    for _ in 0..COMMANDS {
        let view = run.view();
        limits.push([
            view.hands_left().into(),
            view.discards_left().into(),
            view.hits_left().into(),
            view.bust_line().into(),
            view.slots() as u64,
            view.scheme_slots() as u64,
            view.deck_top().len() as u64,
            view.movable_cards() as u64,
            view.enemy_total().into(),
            view.reroll_price(),
            view.offers().map(|offer| offer.price).sum(),
        ]);
        let Some(command) = random_command(view, &mut rng) else { break };
        events.extend(run.apply(command).unwrap());
    }
    (events, limits)
}

/// A passive skill never fires, so it must make a game differ from the same game with it `muted`.
fn shows(
    row: &impl HasSkill,
    source: Source,
    muted: impl Fn() -> Content,
    prepare: &dyn Fn(&mut Setup),
) -> bool {
    let rules = Rules::new(&CONTENT).unwrap();
    if row.skill().trigger == Trigger::Passive {
        let muted = Rules::new(&muted()).unwrap();
        return (0..GAMES).any(|seed| game(&rules, seed, prepare) != game(&muted, seed, prepare));
    }
    let is_its =
        |event: &Event| matches!(event, Event::SkillFired { source: by, .. } if *by == source);
    (0..GAMES).any(|seed| game(&rules, seed, prepare).0.iter().any(is_its))
}

macro_rules! every_skill_shows {
    ($($table:ident as $source:ident: $prepare:expr;)*) => {$(
        #[test]
        fn $table() {
            let mut idle = Vec::from_iter(CONTENT.$table);
            assert!(!idle.is_empty());
            idle.retain(|&row| {
                let muted = || {
                    let mut rows = CONTENT.$table.to_vec();
                    rows.iter_mut().filter(|it| it.id == row.id).for_each(|it| it.condition = Some(NEVER));
                    Content { $table: rows.into_iter().collect(), ..*CONTENT }
                };
                !shows(row, Source::$source(row.id), muted, &|setup| ($prepare)(row, setup))
            });
            assert_eq!(Vec::from_iter(idle.iter().map(|row| row.id)), []);
        }
    )*};
}

mod every_skill_shows_in {
    use sanguopai_schema::{Bond, BossRule, General, Relic, Scheme, TierRule};

    use super::*;

    every_skill_shows! {
        generals as General: |row: &General, setup: &mut Setup| {
            setup.generals.retain(|&id| id != row.id);
            setup.generals.insert(setup.seed as usize % (setup.generals.len() + 1), row.id);
        };
        relics as Relic: |row: &Relic, setup: &mut Setup| setup.relics = vec![row.id];
        schemes as Scheme: |row: &Scheme, setup: &mut Setup| setup.schemes = vec![row.id];
        bonds as Bond: |row: &Bond, setup: &mut Setup| {
            let kin = CONTENT.generals.iter().filter(|general| general.faction == row.faction);
            setup.generals = kin.map(|general| general.id).take(row.members as usize).collect();
        };
        boss_rules as BossRule: |row: &BossRule, setup: &mut Setup| {
            setup.enemy = CONTENT.enemies.iter().find(|it| it.boss_rule == Some(row.id)).map(|it| it.id);
        };
        tier_rules as TierRule: |row: &TierRule, setup: &mut Setup| {
            setup.tier = CONTENT.tiers.iter().find(|it| it.rules.contains(&row.id)).map(|it| it.id);
        };
    }
}
