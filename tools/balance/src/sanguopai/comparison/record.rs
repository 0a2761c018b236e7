//! Plays one run and watches some generals in it.

use sanguopai_rules::{Event, Rules, Run, Setup, SetupError, Source};
use sanguopai_schema::General;
use sheetbake_types::Id;

use crate::sanguopai::{
    bots::Bot,
    simulation::{Ending, play_out},
};

/// What one general did in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Service {
    pub general: Id<General>,
    pub is_bought: bool,
    /// Battles that began with the general on the roster.
    pub battles: u32,
    pub firings: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub ending: Ending,
    /// The damage of the first hand that won.
    pub first_blow: Option<u64>,
    /// Only of the watched generals who were held.
    services: Vec<Service>,
}

impl Record {
    pub fn play(
        rules: &Rules,
        setup: &Setup,
        bot: &mut dyn Bot,
        watched: &[Id<General>],
    ) -> Result<Self, SetupError> {
        let (mut run, opening) = Run::set_up(rules, setup)?;
        let mut watch = Watch { watched, first_blow: None, services: Vec::new() };
        watch.see(&run, &opening);
        let ending = play_out(&mut run, bot, |run, command| {
            run.apply(command).map(|events| watch.see(run, &events))
        });
        Ok(Self { ending, first_blow: watch.first_blow, services: watch.services })
    }

    pub fn service(&self, general: Id<General>) -> Option<&Service> {
        self.services.iter().find(|service| service.general == general)
    }

    pub fn stages_cleared(&self) -> usize {
        self.ending.stage + usize::from(self.ending.is_won)
    }
}

struct Watch<'a> {
    watched: &'a [Id<General>],
    first_blow: Option<u64>,
    services: Vec<Service>,
}

impl Watch<'_> {
    fn see(&mut self, run: &Run, events: &[Event]) {
        for event in events {
            match *event {
                Event::BattleStarted { .. } => {
                    run.view().generals().for_each(|held| self.note(held.id, |it| it.battles += 1));
                }
                Event::Recruited { general, .. } => self.note(general, |it| it.is_bought = true),
                Event::SkillFired { source: Source::General(general), .. } => {
                    self.note(general, |it| it.firings += 1);
                }
                Event::Damaged { by: None, amount, .. } => {
                    _ = self.first_blow.get_or_insert(amount)
                }
                _ => {}
            }
        }
    }

    fn note(&mut self, general: Id<General>, count: impl FnOnce(&mut Service)) {
        if let Some(service) = self.services.iter_mut().find(|it| it.general == general) {
            count(service);
        } else if self.watched.contains(&general) {
            let mut service = Service { general, is_bought: false, battles: 0, firings: 0 };
            count(&mut service);
            self.services.push(service);
        }
    }
}
