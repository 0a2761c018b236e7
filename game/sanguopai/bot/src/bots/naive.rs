use sanguopai_rules::{Command, Phase, View};

use super::Bot;

const STANDS_AT: u32 = 17;

/// Plays as at a casino, and takes a high price for a sign of strength.
pub struct Naive;

impl Bot for Naive {
    fn plan(&mut self, view: View<'_>, plan: &mut Vec<Command>) {
        let allowed = |command| view.check(command).is_ok();
        plan.push(match view.phase() {
            Phase::Round if view.total() < STANDS_AT && allowed(Command::Hit) => Command::Hit,
            Phase::Round => Command::Play,
            Phase::Market if view.generals().len() >= view.slots() && allowed(Command::BuySlot) => {
                Command::BuySlot
            }
            Phase::Market => {
                let offers = view.offers().enumerate().filter(|&(at, _)| allowed(Command::Buy(at)));
                let dearest = offers.max_by_key(|(_, offer)| offer.price);
                dearest.map_or(Command::Continue, |(at, _)| Command::Buy(at))
            }
            Phase::RoundOver | Phase::Victory | Phase::Defeat => Command::Continue,
        });
    }
}
