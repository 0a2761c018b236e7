//! The positions. They name no row, so that editing the workbooks cannot break them.

use std::cmp::Reverse;

use game_engine::{
    Game,
    offscreen::{FRAMES_A_SECOND, Offscreen},
};
use game_host::{
    Host,
    showcase::{Outcome, SceneContext},
};
use sanguopai_rules::{Card, Command, Phase, Rules, Run, Setup, Suit};

use crate::{Action, Dialog, Sanguopai, Screen, Session, Subject};

const SEED: u64 = 21;
/// Long enough for any deal or banner to end.
const SETTLE: usize = 6 * FRAMES_A_SECOND;
const MID_SCORING: usize = 138;
const PURSE: u64 = 12_800;
const RETINUE: usize = 7;
const CROWD: usize = 50;
/// Two for the player and two for the enemy; a hit then makes 21 against 19.
const DEAL: [(u8, Suit); 5] = [
    (13, Suit::Spades),
    (4, Suit::Hearts),
    (12, Suit::Diamonds),
    (9, Suit::Clubs),
    (7, Suit::Diamonds),
];

type Set = Offscreen<Host<Sanguopai>>;

/// At the title, as a player who has seen and earned everything.
pub fn title(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set: Set = context.open(SEED)?;
    let game = set.game();
    game.carry_out(Action::SkipLessons);
    game.saves.edit_profile(|profile| {
        profile.achievements.extend(context.content.achievements.iter().map(|row| row.id));
        profile.seen.generals.extend(context.content.generals.iter().map(|row| row.id));
    });
    set.wait(SETTLE);
    Ok(set)
}

pub fn collection(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = title(context)?;
    choose(&mut set, Action::Show(Screen::Collection));
    let mut first_few = context.content.generals.iter().take(15).rev();
    let pointed = first_few.find_map(|it| set.point_at(Action::inspect(Subject::General(it.id))));
    pointed.ok_or("the collection shows no general")?;
    Ok(set)
}

pub fn battle(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    holding_21(context, RETINUE)
}

pub fn scoring(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = battle(context)?;
    set.game().act(Action::Rule(Command::Play));
    set.wait(MID_SCORING);
    Ok(set)
}

pub fn crowded_scoring(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = holding_21(context, CROWD)?;
    set.game().act(Action::Rule(Command::Play));
    set.point_at(Action::inspect(Subject::Held(0))).ok_or("the roster shows no general")?;
    Ok(set)
}

pub fn map(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = battle(context)?;
    choose(&mut set, Action::Open(Dialog::Chronicle));
    Ok(set)
}

/// After the latest stage that the retinue wins with one hand, with a slot to spare.
pub fn market(context: SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = title(context)?;
    let rules = &set.game().rules;
    let setup = mid_run(rules, RETINUE);
    let won = context.content.enemies.iter().rev().find_map(|enemy| {
        let mut run = played(rules, &Setup { enemy: Some(enemy.id), ..setup.clone() })?;
        run.apply(Command::Continue).ok()?;
        (run.view().phase() == Phase::Market).then_some(run)
    });
    let mut run = won.ok_or("the showcase's generals win no stage with one hand")?;
    while run.view().slots() <= RETINUE && run.apply(Command::BuySlot).is_ok() {}
    seat(&mut set, run);
    Ok(set)
}

/// The run once [`DEAL`] has been hit and played.
fn played(rules: &Rules, setup: &Setup) -> Option<Run> {
    let (mut run, _) = Run::set_up(rules, setup).ok()?;
    run.apply(Command::Hit).and_then(|_| run.apply(Command::Play)).ok()?;
    Some(run)
}

/// The rarest generals who score on [`DEAL`], against a boss near the middle of the chronicle
/// whose rule lets it win.
fn mid_run(rules: &Rules, generals: usize) -> Setup {
    let deck = DEAL.into_iter().filter_map(|(rank, suit)| Card::new(rank, suit)).collect();
    let bare = Setup { seed: SEED, deck, money: Some(PURSE), ..Setup::default() };
    let damage = |setup: Setup| played(rules, &setup).map_or(0, |run| run.view().best_damage());
    let unaided = damage(bare.clone());
    let is_no_enemy = |id| rules.content().enemies.iter().all(|enemy| enemy.recruit != Some(id));
    let mut ranked =
        Vec::from_iter(rules.content().generals.iter().filter(|row| is_no_enemy(row.id)));
    ranked.sort_by_cached_key(|row| {
        let scores = damage(Setup { generals: vec![row.id], ..bare.clone() }) > unaided;
        Reverse((scores, row.rarity as usize))
    });
    let first_half =
        rules.content().enemies.rows()[..rules.content().enemies.rows().len() / 2].iter();
    let mut bosses = first_half.filter(|row| row.boss_rule.is_some()).map(|row| row.id);
    Setup {
        generals: ranked.iter().take(generals).map(|row| row.id).collect(),
        relics: rules.content().relics.iter().take(generals / 3).map(|row| row.id).collect(),
        schemes: rules.content().schemes.iter().take(1).map(|row| row.id).collect(),
        enemy: bosses.rfind(|&id| damage(Setup { enemy: Some(id), ..bare.clone() }) >= unaided),
        ..bare
    }
}

fn holding_21(context: SceneContext<Sanguopai>, generals: usize) -> Outcome<Set> {
    let mut set = title(context)?;
    let rules = &set.game().rules;
    let (run, _) = Run::set_up(rules, &mid_run(rules, generals))?;
    seat(&mut set, run);
    choose(&mut set, Action::Rule(Command::Hit));
    Ok(set)
}

fn seat(set: &mut Set, run: Run) {
    set.game().session = Some(Session::new(run, &[]));
    choose(set, Action::Show(Screen::Run));
}

fn choose(set: &mut Set, action: Action) {
    set.game().act(action);
    set.wait(SETTLE);
}
