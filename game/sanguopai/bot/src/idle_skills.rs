//! Finds the skills that do nothing in any game, for `cargo xtask content --thorough`.

use game_common::column_of;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_rules::{Card, Event, Rules, Run, Setup, SetupError, Source};
use sanguopai_schema::{
    Comparator, Comparison, Condition, Content, Enemy, HasSkill, Stat, Trigger,
};
use sheetbake_types::{Finding, List, Row, Slip, message};

use crate::random_play::{random_command, random_setup};

/// The search stops at the first game that shows the skill, so only an idle one takes them all.
const GAMES: u64 = 20_000;
const COMMANDS: usize = 40;
const MOST_MORALE: u64 = 2_000;
const NEVER: Condition = Condition {
    all: List::new(&[Comparison {
        stat: Stat::Money,
        comparator: Comparator::Less,
        number: 0,
        other: None,
    }]),
    any: List::new(&[]),
};

pub fn idle_skills(content: &Content) -> Result<Vec<Finding>, SetupError> {
    let mut findings = Vec::new();
    // A skill that answers a won battle needs enemies whom random play can beat.
    let weakened =
        content.enemies.iter().map(|&it| Enemy { morale: it.morale.min(MOST_MORALE), ..it });
    let content = &Content { enemies: weakened.collect(), ..*content };
    // `$bring_in` puts the row into a random setup.
    macro_rules! search {
        ($table:ident, $source:ident, |$row:ident, $setup:ident| $bring_in:expr) => {
            for (position, $row) in content.$table.iter().enumerate() {
                let muted = || {
                    let mut rows = content.$table.to_vec();
                    rows[position].condition = Some(NEVER);
                    Content { $table: rows.into_iter().collect(), ..*content }
                };
                let source = Source::$source($row.id);
                if !acts(content, $row, source, muted, &|$setup| $bring_in)? {
                    findings.push(finding($row, position));
                }
            }
        };
    }
    search!(generals, General, |row, setup| {
        setup.generals.retain(|&id| id != row.id);
        setup.generals.insert(setup.seed as usize % (setup.generals.len() + 1), row.id);
    });
    search!(relics, Relic, |row, setup| setup.relics = vec![row.id]);
    search!(schemes, Scheme, |row, setup| setup.schemes = vec![row.id]);
    search!(bonds, Bond, |row, setup| {
        let kin = content.generals.iter().filter(|general| general.faction == row.faction);
        setup.generals = kin.map(|general| general.id).take(row.members as usize).collect();
    });
    search!(boss_rules, BossRule, |row, setup| {
        let has_it = |it: &&Enemy| it.boss_rule == Some(row.id) || it.rule_pool.contains(&row.id);
        setup.enemy = content.enemies.iter().find(has_it).map(|it| it.id);
    });
    search!(rewards, Reward, |row, setup| {
        setup.enemy = content.enemies.iter().find(|it| it.reward == Some(row.id)).map(|it| it.id);
    });
    search!(formations, Formation, |row, setup| setup.formations = vec![(row.id, 1)]);
    search!(inscriptions, Inscription, |row, setup| {
        setup.cards = Some(Card::all().collect());
        setup.inscribed = Card::all().map(|card| (card, row.id)).collect();
    });
    search!(lord_rules, LordRule, |row, setup| {
        setup.lord = content.lords.iter().find(|it| it.rules.contains(&row.id)).map(|it| it.id);
    });
    search!(tier_rules, TierRule, |row, setup| {
        setup.tier = content.tiers.iter().find(|it| it.rules.contains(&row.id)).map(|it| it.id);
    });
    Ok(findings)
}

fn finding<T: Row + HasSkill>(row: &T, position: usize) -> Finding {
    let skill = row.skill().first;
    let has_condition = !skill.condition.is_empty();
    let column = if has_condition { column_of!(skill.condition) } else { column_of!(skill.effect) };
    let message = message!(
        "this skill never fires: it did nothing in {GAMES} random games",
        "這個技能從不發動：在 {GAMES} 局隨機對局中都沒有作用"
    );
    let causes = [Slip::NeverHolds, Slip::NeverStarts, Slip::NoEffect, Slip::UnusedRow];
    column.finding::<T>(position, message).yielding_to(&causes).with_help(message!(
        "check that its condition can hold when it is triggered, and that something in the game has this row",
        "請確認條件在觸發時有可能成立，而且遊戲中有地方用到這一列"
    ))
}

/// A passive skill never fires, so it must make a game differ from the same game with it `muted`.
fn acts(
    content: &Content,
    row: &impl HasSkill,
    source: Source,
    muted: impl Fn() -> Content,
    bring_in: &dyn Fn(&mut Setup),
) -> Result<bool, SetupError> {
    let (rules, is_passive) = (Rules::new(content)?, row.skill().first.trigger == Trigger::Passive);
    let muted = is_passive.then(|| Rules::new(&muted())).transpose()?;
    let is_its =
        |event: &Event| matches!(event, Event::SkillFired { source: by, .. } if *by == source);
    for seed in 0..GAMES {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut setup = random_setup(content, &mut rng, 6);
        bring_in(&mut setup);
        let game = play(&rules, &setup, rng.clone())?;
        if match &muted {
            Some(muted) => game != play(muted, &setup, rng)?,
            None => game.events.iter().any(is_its),
        } {
            return Ok(true);
        }
    }
    Ok(false)
}

#[derive(PartialEq)]
struct Game {
    events: Vec<Event>,
    /// What a passive skill can change, before each command.
    limits: Vec<[u64; 13]>,
}

fn play(rules: &Rules, setup: &Setup, mut rng: Pcg32) -> Result<Game, SetupError> {
    let ((mut run, mut events), mut limits) = (Run::set_up(rules, setup)?, Vec::new());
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
            view.rules().ranks().first().map_or(0, |rank| view.price_of_rank(rank)),
            view.scheme_offers().next().map_or(0, |offer| offer.price),
            view.offers().fold(0, |sum, offer| offer.price.saturating_add(sum)),
        ]);
        let Some(command) = random_command(view, &mut rng) else { break };
        events.extend(run.apply(command).into_iter().flatten());
    }
    Ok(Game { events, limits })
}
