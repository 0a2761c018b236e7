//! Scores two given hands, for designers who want to see a sum.

use crate::{
    Card, Event, Rules, Run, Setup, SetupError,
    engine::{Engine, Mode, OPENING_CARDS},
};

/// Both sides' cards as a round ends.
#[derive(Clone, Debug)]
pub struct FinalHands {
    hand: Vec<Card>,
    enemy_hand: Vec<Card>,
}

impl FinalHands {
    /// `None` if a side has fewer cards than it is dealt.
    pub fn new(hand: Vec<Card>, enemy_hand: Vec<Card>) -> Option<Self> {
        (hand.len().min(enemy_hand.len()) >= OPENING_CARDS).then_some(Self { hand, enemy_hand })
    }

    /// Plays them as the first round of `setup`'s battle, with each later card of the player's as a hit.
    ///
    /// Skills that move or change cards are passed over, since the hands are final. The setup's deck
    /// is not used.
    pub fn play(&self, rules: &Rules, setup: &Setup) -> Result<(Run, Vec<Event>), SetupError> {
        let (dealt, hits) = self.hand.split_at(OPENING_CARDS);
        let (enemy_dealt, enemy_draws) = self.enemy_hand.split_at(OPENING_CARDS);
        let setup =
            Setup { deck: [dealt, enemy_dealt, hits, enemy_draws].concat(), ..setup.clone() };
        let (mut run, mut events) = (Run::before_battle(rules, &setup)?, Vec::new());
        let mut engine = Engine::new(&mut run, Some(&mut events));
        engine.mode = Mode::FinalHands { enemy_draws: enemy_draws.len() };
        engine.start_battle(&setup.deck);
        hits.iter().for_each(|_| engine.hit());
        engine.play();
        engine.finish_command();
        Ok((run, events))
    }
}
