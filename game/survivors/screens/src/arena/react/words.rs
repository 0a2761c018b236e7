use survivors_rules::Event;
use survivors_schema::PickupKind;

use crate::arena::{
    Arena,
    news::{Bulletin, Callout, Headline},
};

impl Arena {
    pub(in crate::arena) fn tell(&mut self, event: Event) {
        match event {
            Event::WaveStarted => self.headline.add(Headline::WaveStart),
            Event::WaveEnded { pay } => self.headline.add(Headline::WaveEnd { pay }),
            Event::Died => self.headline.add(Headline::Fallen),
            Event::BossEntered { enemy, .. } => self.headline.add(Headline::Boss(enemy)),

            Event::QuestEnded { quest, fulfilled, pay } => {
                self.bulletins.add(Bulletin::Quest { quest, pay: fulfilled.then_some(pay) });
            }
            Event::AllPurified { crystals } => {
                self.bulletins.add(Bulletin::AllPurified { crystals })
            }
            Event::ChestOpened { prize: Some(prize), .. } => {
                self.bulletins.add(Bulletin::Prize(prize))
            }
            Event::Gambled { gamble, .. } => self.bulletins.add(Bulletin::Gamble(gamble)),

            Event::LevelUp { .. } => self.callouts.renew(Callout::LevelUp),
            Event::Drained { .. } => self.callouts.renew(Callout::Drained),
            Event::Charmed { .. } => self.callouts.renew(Callout::Charmed),
            Event::Revived => self.callouts.add(Callout::Revived),
            Event::Used { object, .. } => self.callouts.add(Callout::Took(object.name)),
            Event::Picked { pickup, crystals, .. } => match pickup.kind {
                PickupKind::Crystal => {}
                PickupKind::Treasure => self.callouts.add(Callout::Crystals(crystals)),
                _ => self.callouts.add(Callout::Took(pickup.name)),
            },
            Event::Purified { crystals, .. } | Event::ChestOpened { crystals, .. }
                if crystals > 0 =>
            {
                self.callouts.add(Callout::Crystals(crystals));
            }
            _ => {}
        }
    }
}
