//! Finds the skills that do nothing in any game, for `cargo xtask content --thorough`.

use game_common::column_of;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_rules::{Event, Rules, Run, Setup, SetupError, Source};
use sanguopai_schema::{Comparator, Comparison, Condition, Content, HasSkill, Stat, Trigger};
use sheetbake_types::{Finding, List, Row, Slip, message};

use crate::random_play::{random_command, random_setup};

/// The search stops at the first game that shows the skill, so only an idle one takes them all.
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

pub fn idle_skills(content: &Content) -> Result<Vec<Finding>, SetupError> {
    let mut findings = Vec::new();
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
        setup.enemy =
            content.enemies.iter().find(|it| it.boss_rule == Some(row.id)).map(|it| it.id);
    });
    search!(tier_rules, TierRule, |row, setup| {
        setup.tier = content.tiers.iter().find(|it| it.rules.contains(&row.id)).map(|it| it.id);
    });
    Ok(findings)
}

fn finding<T: Row + HasSkill>(row: &T, position: usize) -> Finding {
    let skill = row.skill();
    let has_condition = !skill.condition.all.is_empty();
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
    let (rules, is_passive) = (Rules::new(content)?, row.skill().trigger == Trigger::Passive);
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
    limits: Vec<[u64; 11]>,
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
            view.offers().fold(0, |sum, offer| offer.price.saturating_add(sum)),
        ]);
        let Some(command) = random_command(view, &mut rng) else { break };
        events.extend(run.apply(command).into_iter().flatten());
    }
    Ok(Game { events, limits })
}
