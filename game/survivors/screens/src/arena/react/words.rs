use survivors_rules::{Event, Source};
use survivors_schema::{EnemyKind, PickupKind};

use crate::arena::{
    Arena,
    news::{Bulletin, Callout, Headline},
};

const CALLOUT_SECONDS: f32 = 1.1;

impl Arena {
    pub(in crate::arena) fn add_words(&mut self, event: Event) {
        match event {
            Event::WaveStarted => self.add_headline(Headline::WaveStart),
            Event::WaveEnded { pay } => self.add_headline(Headline::WaveEnd { pay }),
            Event::Died => self.add_headline(Headline::Fallen),
            Event::BossEntered { enemy, .. } if enemy.kind == EnemyKind::MiniBoss => {
                self.add_headline(Headline::MiniBoss(enemy))
            }

            Event::QuestEnded { quest, fulfilled, pay } => {
                self.add_bulletin(Bulletin::Quest { quest, pay: fulfilled.then_some(pay) });
            }
            Event::AllPurified { crystals } => {
                self.add_bulletin(Bulletin::AllPurified { crystals })
            }
            Event::ChestOpened { prize: Some(prize), .. } => {
                self.add_bulletin(Bulletin::Prize(prize))
            }
            Event::Evolved { evolution } => {
                self.add_bulletin(Bulletin::Prize(Source::Evolution(evolution)))
            }
            Event::Gambled { gamble, .. } => self.add_bulletin(Bulletin::Gamble(gamble)),

            Event::LevelUp { .. } => self.renew_callout(Callout::LevelUp),
            Event::Drained { .. } => self.renew_callout(Callout::Drained),
            Event::Attacked { attack, .. } if attack.charm > 0 => self.explain_charm(),
            Event::Charmed { .. } => {
                self.renew_callout(Callout::Charmed);
                self.explain_charm();
            }
            Event::Revived => self.add_callout(Callout::Revived),
            Event::Used { object, .. } => self.add_callout(Callout::Took(object.name)),
            Event::Picked { pickup, crystals, .. } => match pickup.kind {
                PickupKind::Crystal => {}
                PickupKind::Treasure => self.add_callout(Callout::Crystals(crystals)),
                _ => self.add_callout(Callout::Took(pickup.name)),
            },
            Event::Purified { crystals, .. } | Event::ChestOpened { crystals, .. }
                if crystals > 0 =>
            {
                self.add_callout(Callout::Crystals(crystals));
            }
            _ => {}
        }
    }

    /// Once in a wave, until the hero has been charmed.
    fn explain_charm(&mut self) {
        if !std::mem::replace(&mut self.has_explained_charm, true) {
            self.add_bulletin(Bulletin::Charm);
        }
    }

    fn add_headline(&mut self, headline: Headline) {
        self.headline.start(headline, headline.seconds());
    }

    pub(in crate::arena) fn add_bulletin(&mut self, bulletin: Bulletin) {
        self.bulletins.start(bulletin, bulletin.seconds());
    }

    fn add_callout(&mut self, callout: Callout) {
        self.callouts.start(callout, CALLOUT_SECONDS);
    }

    /// Starts it afresh if it is already shown.
    fn renew_callout(&mut self, callout: Callout) {
        self.callouts.retain(|shown| *shown != callout);
        self.add_callout(callout);
    }
}
