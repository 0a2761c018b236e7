//! Set positions of the real game. They name no row, so that editing the workbooks cannot break them.

use game_common::Lang;
use game_engine::{Game, offscreen::Offscreen};
use game_host::{
    Host, Outcome,
    showcase::{Scene, SceneContext, Showcase},
};
use rpg_master::Master;
use rpg_rules::{Adventure, Command, Rules};
use rpg_schema::Direction;

use super::{Action, Dialog, Rpg, staging::staged};

const SEEDS: u64 = 40;
const GROUP: usize = 3;

type Set = Offscreen<Host<Rpg>>;

impl Showcase for Rpg {
    const PICTURES: &[(&str, Lang, Scene<Self>)] = &[("rpg", Lang::En, fight)];
    const BUSIEST: &[(&str, usize, Scene<Self>)] = &[("The RPG's map, over a fight", 1, map)];
}

fn fight(context: &SceneContext<Rpg>) -> Outcome<Set> {
    let mut set = context.open(0)?;
    let rules = set.game().session.rules().clone();
    let name = Master::new(&rules, 0, context.lang).choices().swap_remove(0).label;
    let found = (0..SEEDS).find_map(|seed| ambush(&rules, &name, seed));
    let (adventure, way) = found.ok_or("no walk leads to a group of foes")?;
    set.game().show(adventure);
    for deed in [Command::Go(way), Command::Attack(Some(0))] {
        let lines = set.game().session.master().map(Master::legal_lines).unwrap_or_default();
        let line =
            lines.into_iter().find(|line| line.deed == Some(deed)).ok_or("the deed is illegal")?;
        set.game().say(&line.command, &line.command);
        set.game().log_ready_turns();
    }
    set.game().finish_animations();
    Ok(set)
}

fn map(context: &SceneContext<Rpg>) -> Outcome<Set> {
    let mut set = fight(context)?;
    set.game().act(Action::Open(Dialog::Map));
    Ok(set)
}

/// A hero one step from a group in the open, which still stands after a first blow that lands.
fn ambush(rules: &Rules, name: &str, seed: u64) -> Option<(Adventure, Direction)> {
    let places = rules.content().places.iter().filter(|place| !place.dark && !place.underground);
    let mut ways = places.flat_map(|place| place.exits().map(move |(way, _)| (place, way)));
    ways.find_map(|(place, way)| {
        let start = staged(rules, name, seed, |save| save.place = place.id).ok()?;
        let mut trial = start.clone();
        trial.apply(Command::Go(way)).and_then(|_| trial.apply(Command::Attack(Some(0)))).ok()?;
        let (foes, is_alive) = (trial.foes(), trial.sheet().health > 0);
        let has_landed = foes.iter().any(|foe| foe.health < foe.max_health);
        (foes.len() == GROUP && has_landed && is_alive && !trial.is_dark()).then_some((start, way))
    })
}
