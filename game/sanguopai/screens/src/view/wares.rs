//! All that the market sells, in one list.

use sanguopai_rules::Training;

use crate::{DeckWork, view::prelude::*};

pub struct Ware {
    pub pictured: Pictured,
    pub subject: Subject,
    pub price: u64,
    pub is_recruit: bool,
    /// Buys it, or asks for the card to use it on.
    pub action: Action,
}

impl Scene<'_> {
    /// The generals on offer, and then the goods in the order in which a run comes to know them.
    pub fn wares(self) -> Vec<Ware> {
        let view = self.view;
        let ware = |pictured, price, subject, action| Ware {
            pictured,
            subject,
            price,
            is_recruit: false,
            action,
        };
        let bought = |pictured, price, subject, command| {
            ware(pictured, price, subject, Action::Rule(command))
        };
        let worked = |pictured, price, work| {
            ware(
                pictured,
                price,
                Subject::OfferedWork(work),
                Action::Open(Dialog::CardPicker(work)),
            )
        };
        let mut wares = Vec::from_iter(view.offers().enumerate().map(|(at, it)| Ware {
            is_recruit: it.is_recruit,
            ..bought(
                Pictured::General(it.general),
                it.price,
                Subject::Offered(at),
                Command::Buy(at),
            )
        }));
        wares.extend(view.scheme_offers().enumerate().map(|(at, it)| {
            bought(
                Pictured::Scheme(it.item),
                it.price,
                Subject::OfferedScheme(at),
                Command::BuyScheme(at),
            )
        }));
        wares.extend(view.relic_offer().map(|it| {
            bought(Pictured::Relic(it.item), it.price, Subject::OfferedRelic, Command::BuyRelic)
        }));
        wares.extend(view.training_offers().enumerate().map(|(at, it)| {
            let level = view.level_of(it.item.id).saturating_add(1);
            let pictured = Pictured::Formation(Training { formation: it.item, level });
            bought(pictured, it.price, Subject::OfferedTraining(at), Command::Train(at))
        }));
        wares.extend(
            view.edit_offers()
                .enumerate()
                .map(|(at, it)| worked(Pictured::Edit(it.item), it.price, DeckWork::Edit(at))),
        );
        wares.extend(view.inscription_offers().enumerate().map(|(at, it)| {
            worked(Pictured::Inscription(it.item), it.price, DeckWork::Inscription(at))
        }));
        wares
    }

    pub fn ware(self, subject: Subject) -> Option<Ware> {
        self.wares().into_iter().find(|ware| ware.subject == subject)
    }

    /// The spot that buys `ware`. Work on the deck is refused if no card can take it.
    pub fn purchase(self, rect: Rect, ware: &Ware) -> HotSpot<Action> {
        let refusal = match (ware.action, ware.subject) {
            (Action::Rule(command), _) => self.refusal(command),
            (_, Subject::OfferedWork(work)) => {
                let mut commands = self.view.deck().into_iter().map(|card| work.on(card));
                let is_hopeless = commands.clone().all(|it| self.view.check(it).is_err());
                commands.next().filter(|_| is_hopeless).and_then(|first| self.refusal(first))
            }
            _ => None,
        };
        HotSpot::new(rect, ware.action).refused(refusal)
    }
}
