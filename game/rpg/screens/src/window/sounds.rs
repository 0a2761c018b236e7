//! What is heard.

use game_engine::sound_named;
use rpg_rules::{Adventure, Event, Fighter, Phase};

use crate::session::Turn;

/// More at once are only noise.
const MOST_CUES: usize = 2;

/// With no adventure on screen, that of the title.
pub fn music(adventure: Option<&Adventure>) -> Option<&'static str> {
    let Some(adventure) = adventure else { return Some("rpg_title") };
    match adventure.phase() {
        Phase::Exploring => Some(sound_named(adventure.place().music)),
        Phase::Fighting => Some("rpg_battle"),
        Phase::Dead => None,
    }
}

pub fn cues(turn: &Turn) -> Vec<&'static str> {
    let mut ranked = Vec::from_iter(turn.events.iter().filter_map(cue));
    ranked.sort_unstable();
    ranked.dedup();
    let cues = ranked.into_iter().take(MOST_CUES).map(|(_, cue)| cue);
    cues.chain((!turn.understood).then_some("refuse")).collect()
}

/// With its rank: the lowest matters most.
fn cue(event: &Event) -> Option<(u8, &'static str)> {
    Some(match event {
        Event::Died => (0, "rpg_death"),
        Event::LevelledUp { .. } | Event::Won => (1, "rpg_level"),
        Event::QuestBegan(_) | Event::StepDone(_) | Event::QuestDone(_) => (2, "rpg_quest"),
        Event::Cast { .. } => (3, "rpg_spell"),
        Event::Hurt { who: Fighter::Hero, .. } => (4, "rpg_hurt"),
        Event::Hurt { .. } => (5, "rpg_hit"),
        Event::Struck { roll, .. } if !roll.success => (6, "rpg_miss"),
        Event::Defended => (6, "rpg_miss"),
        Event::Rested { .. } => (7, "rpg_rest"),
        Event::Healed { .. } | Event::ManaRestored { .. } => (8, "rpg_heal"),
        Event::GainedMoney { .. } | Event::Paid(_) => (9, "rpg_coins"),
        Event::Bought { .. } | Event::Sold { .. } => (9, "rpg_coins"),
        Event::Checked { .. } | Event::Saved { .. } | Event::FightBegan { .. } => (10, "rpg_dice"),
        Event::Arrived { .. } => (11, "rpg_step"),
        _ => return None,
    })
}
