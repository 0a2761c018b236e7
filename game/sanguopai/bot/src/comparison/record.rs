//! Plays one run and watches some generals in it.

use sanguopai_rules::{Event, Run, Source};
use sanguopai_schema::General;
use sheetbake_types::Id;

use crate::{
    bots::Bot,
    simulation::{Ending, play_out},
};

/// What one general did in one run.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub is_bought: bool,
    /// Battles that began with the general on the roster.
    pub battles: u64,
    pub firings: u64,
}

pub struct Record {
    /// The damage of the first hand that won.
    pub first_damage: Option<u64>,
    /// One for each watched general.
    pub generals: Vec<Counts>,
}

pub fn play(
    run: &mut Run,
    opening: &[Event],
    bot: &mut dyn Bot,
    watched: &[Id<General>],
) -> (Ending, Record) {
    let mut record =
        Record { first_damage: None, generals: vec![Counts::default(); watched.len()] };
    record.add(run, opening, watched);
    let ending = play_out(run, bot, |run, command| {
        run.apply(command).map(|events| record.add(run, &events, watched))
    });
    (ending, record)
}

impl Record {
    #[expect(clippy::wildcard_enum_match_arm, reason = "few events are counted")]
    fn add(&mut self, run: &Run, events: &[Event], watched: &[Id<General>]) {
        let mut count = |general, change: fn(&mut Counts)| {
            if let Some(at) = watched.iter().position(|&it| it == general) {
                change(&mut self.generals[at]);
            }
        };
        for event in events {
            match *event {
                Event::BattleStarted { .. } => {
                    run.view().generals().for_each(|held| count(held.id, |it| it.battles += 1));
                }
                Event::Recruited { general, .. } => count(general, |it| it.is_bought = true),
                Event::SkillFired { source: Source::General(general), .. } => {
                    count(general, |it| it.firings += 1);
                }
                Event::Damaged { by: None, amount, .. } => {
                    _ = self.first_damage.get_or_insert(amount)
                }
                _ => {}
            }
        }
    }
}
