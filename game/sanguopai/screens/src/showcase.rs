//! Set positions of the real game. They name no row, so no edit of the workbooks can break them.

use std::cmp::Reverse;

use game_common::Lang;
use game_engine::{
    Game,
    offscreen::{FRAMES_A_SECOND, Offscreen},
};
use game_host::{
    Host, Outcome,
    showcase::{Scene, SceneContext, Showcase},
};
use sanguopai_rules::{Card, Command, Phase, Rules, Run, Setup, Suit, View};

use crate::{Action, DeckWork, Dialog, Sanguopai, Screen, Subject};

const SEED: u64 = 21;
/// Long enough for any deal or banner to end.
const SETTLE: usize = 6 * FRAMES_A_SECOND;
const MID_SCORING: usize = 138;
const PURSE: u64 = 12_800;
const GENERALS: usize = 8;
/// The ranks of the first generals.
const RANKS: [u32; 5] = [2, 0, 3, 1, 1];
const EDITED_CARD: usize = 17;
const CROWD: usize = 50;
/// Two for the player and two for the enemy; a hit then makes 21 against 19.
const DEAL: [(u8, Suit); 5] = [
    (13, Suit::Spades),
    (4, Suit::Spades),
    (12, Suit::Diamonds),
    (9, Suit::Clubs),
    (7, Suit::Spades),
];

type Set = Offscreen<Host<Sanguopai>>;

impl Showcase for Sanguopai {
    const PICTURES: &[(&str, Lang, Scene<Self>)] = &[
        ("title", Lang::Zh, title),
        ("battle", Lang::En, battle),
        ("scoring", Lang::Zh, scoring),
        ("market", Lang::En, market),
        ("edit", Lang::En, edit),
        ("route", Lang::Zh, route),
        ("map", Lang::Zh, map),
        ("collection", Lang::En, collection),
    ];

    const BUSIEST: &[(&str, usize, Scene<Self>)] = &[
        ("Scoring with 50 generals and a tooltip", 12, crowded_scoring),
        ("The full collection with a tooltip", 2, collection),
    ];
}

/// At the title, as a player who has seen and earned everything.
fn title(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set: Set = context.open(SEED)?;
    let game = set.game();
    game.carry_out(Action::SkipLessons);
    game.saves.profile.edit(|profile| {
        profile.achievements.extend(context.content.achievements.iter().map(|row| row.id));
        profile.seen.generals.extend(context.content.generals.iter().map(|row| row.id));
    });
    set.wait(SETTLE);
    Ok(set)
}

fn collection(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = title(context)?;
    choose(&mut set, Action::Show(Screen::Collection));
    let mut first_few = context.content.generals.iter().take(15).rev();
    let pointed = first_few.find_map(|it| set.point_at(Action::inspect(Subject::General(it.id))));
    pointed.ok_or("the collection shows no general")?;
    Ok(set)
}

fn battle(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    holding_21(context, GENERALS)
}

fn scoring(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = battle(context)?;
    set.game().act(Action::Rule(Command::Play));
    set.wait(MID_SCORING);
    Ok(set)
}

fn crowded_scoring(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = holding_21(context, CROWD)?;
    set.game().act(Action::Rule(Command::Play));
    set.point_at(Action::inspect(Subject::Held(0))).ok_or("the roster shows no general")?;
    Ok(set)
}

fn map(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = battle(context)?;
    choose(&mut set, Action::Open(Dialog::Chronicle));
    Ok(set)
}

fn market(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    latest_market(context, |view| view.routes().is_none())
}

fn edit(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set = market(context)?;
    choose(&mut set, Action::Open(Dialog::CardPicker(DeckWork::Edit(0))));
    choose(&mut set, Action::PickCard(EDITED_CARD));
    Ok(set)
}

fn route(context: &SceneContext<Sanguopai>) -> Outcome<Set> {
    let mut set =
        latest_market(context, |view| view.routes().is_some()).or_else(|_| market(context))?;
    choose(&mut set, Action::AskRoute);
    Ok(set)
}

/// After the latest stage that the generals win with one hand, with a slot to spare.
fn latest_market(context: &SceneContext<Sanguopai>, suits: fn(View) -> bool) -> Outcome<Set> {
    let mut set = title(context)?;
    let rules = &set.game().rules;
    let setup = mid_run(rules, GENERALS);
    let won = context.content.chronicle().into_iter().rev().find_map(|enemy| {
        let mut run = played(rules, &Setup { enemy: Some(enemy.id), ..setup.clone() })?;
        run.apply(Command::Continue).ok()?;
        (run.view().phase() == Phase::Market && suits(run.view())).then_some(run)
    });
    let mut run = won.ok_or("the showcase's generals win no stage with one hand")?;
    while run.view().slots() <= GENERALS && run.apply(Command::BuySlot).is_ok() {}
    show_run(&mut set, run);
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
    let content = rules.content();
    let deck = DEAL.into_iter().filter_map(|(rank, suit)| Card::new(rank, suit)).collect();
    let bare = Setup { seed: SEED, deck, money: Some(PURSE), ..Setup::default() };
    let damage = |setup: Setup| played(rules, &setup).map_or(0, |run| run.view().best_damage());
    let unaided = damage(bare.clone());
    let is_no_enemy = |id| content.enemies.iter().all(|enemy| enemy.recruit != Some(id));
    let mut ranked = Vec::from_iter(content.generals.iter().filter(|row| is_no_enemy(row.id)));
    ranked.sort_by_cached_key(|row| {
        let scores = damage(Setup { generals: vec![row.id], ..bare.clone() }) > unaided;
        Reverse((scores, row.rarity as usize))
    });
    let stages = content.stages();
    let first_half = stages[..stages.len() / 2].iter().flatten();
    let mut bosses = first_half.filter(|row| row.is_boss()).map(|row| row.id);
    // A formation that the hand makes, and an inscription that is scored on its first card.
    let adds = |setup: &Setup| damage(setup.clone()) > unaided;
    let trained = content
        .formations
        .iter()
        .map(|row| Setup { formations: vec![(row.id, 2)], ..bare.clone() });
    let inscribed = content.inscriptions.iter().map(|row| Setup {
        inscribed: Vec::from_iter(bare.deck.first().map(|&card| (card, row.id))),
        ..bare.clone()
    });
    Setup {
        generals: ranked.iter().take(generals).map(|row| row.id).collect(),
        ranks: RANKS.into(),
        formations: trained.filter(adds).flat_map(|it| it.formations).take(1).collect(),
        inscribed: inscribed.filter(adds).flat_map(|it| it.inscribed).take(1).collect(),
        stages_cleared: (stages.len() / 2) as u32,
        relics: content.relics.iter().take(generals / 3).map(|row| row.id).collect(),
        schemes: content.schemes.iter().take(1).map(|row| row.id).collect(),
        enemy: bosses.rfind(|&id| damage(Setup { enemy: Some(id), ..bare.clone() }) >= unaided),
        ..bare
    }
}

fn holding_21(context: &SceneContext<Sanguopai>, generals: usize) -> Outcome<Set> {
    let mut set = title(context)?;
    let rules = &set.game().rules;
    let (run, _) = Run::set_up(rules, &mid_run(rules, generals))?;
    show_run(&mut set, run);
    choose(&mut set, Action::Rule(Command::Hit));
    Ok(set)
}

fn show_run(set: &mut Set, run: Run) {
    set.game().show_run(run);
    set.wait(SETTLE);
}

fn choose(set: &mut Set, action: Action) {
    set.game().act(action);
    set.wait(SETTLE);
}
