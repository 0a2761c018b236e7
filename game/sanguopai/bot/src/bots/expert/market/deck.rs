//! Which card to pick for an edit or an inscription, and what that would gain.

use sanguopai_rules::{Card, Command, DeckChange};
use sanguopai_schema::{Edit, EditAction, Inscription, Spread, Trigger};

use super::{
    outlook::Outlook,
    part::Part,
    roster::{Appraiser, Goods, Member},
    upgrades::Upgrade,
};

/// The generals who want a change may be sold, so it counts for this share of its gain.
const EDIT_KEPT: f64 = 0.5;
/// Each point of a card makes it this much likelier to be discarded.
const DISCARDED_FOR_A_POINT: f64 = 0.04;

pub fn upgrades<'r>(
    appraiser: &Appraiser<'_, 'r>,
    outlook: &Outlook,
    roster: &[&Member<'r>],
    upgrades: &mut Vec<Upgrade>,
) {
    let (view, judge) = (appraiser.view, Judge { appraiser, outlook });
    for (place, offer) in view.inscription_offers().enumerate() {
        if offer.price <= view.money()
            && let Some((card, gain)) = judge.card_to_inscribe(offer.item)
        {
            let command = Command::Inscribe { place, card };
            upgrades.push(Upgrade { command, gain, price: offer.price });
        }
    }
    for (place, offer) in view.edit_offers().enumerate() {
        if offer.price <= view.money()
            && let Some((card, gain)) = judge.card_to_edit(offer.item, roster)
            && gain > outlook.cost(offer.price as f64)
            && view.change_by(offer.item, card).is_ok()
        {
            let command = Command::EditDeck { place, card };
            upgrades.push(Upgrade { command, gain, price: offer.price });
        }
    }
}

struct Judge<'a, 'r> {
    appraiser: &'a Appraiser<'a, 'r>,
    outlook: &'a Outlook,
}

impl<'r> Judge<'_, 'r> {
    /// What a card's inscription is worth.
    fn written_on(&self, card: Card) -> f64 {
        let ink = self.appraiser.goods.inks.iter().find(|it| it.0.is_inscribed_as(card));
        ink.map_or(0.0, |it| self.outlook.share(it.1))
    }

    fn card_to_inscribe(&self, inscription: &Inscription) -> Option<(Card, f64)> {
        let (deck, each) = (&self.appraiser.goods.deck, self.appraiser.on_one_card(inscription));
        let each = self.outlook.share(each);
        let slope = if inscription.trigger == Trigger::Discard {
            DISCARDED_FOR_A_POINT
        } else if matches!(inscription.trigger, Trigger::Hit | Trigger::EnemyHolds) {
            0.0
        } else {
            -DISCARDED_FOR_A_POINT
        };
        let mut groups = [(None, 0.0); GROUPS];
        // An inscription that is written over is taken to be as good as the new one, and is a waste.
        for &card in deck {
            let (pick, gain) = &mut groups[group(card, inscription.spread)];
            let is_plain = card == card.plain();
            if inscription.spread != Spread::Card || is_plain && pick.is_none() {
                *pick = pick.or(is_plain.then_some(card));
                *gain += if is_plain {
                    each * (1.0 + slope * f64::from(card.value() as i8 - 6))
                } else {
                    -each
                };
            }
        }
        best(groups.into_iter().filter_map(|(pick, gain)| Some((pick?, gain))))
    }

    fn card_to_edit(&self, edit: &Edit, roster: &[&Member<'r>]) -> Option<(Card, f64)> {
        let Goods { deck, makeup, others, .. } = &self.appraiser.goods;
        let mut tastes: Vec<(&Part, f64)> = Vec::new();
        for member in roster.iter().copied().chain(others) {
            if member.rating.parts.iter().any(|part| part.taste.is_some()) {
                let parts = member.rating.parts.iter().zip(self.appraiser.merits(member));
                for (part, merit) in parts.filter(|it| it.0.taste.is_some()) {
                    tastes.push((part, self.outlook.share(merit) / part.liking(makeup).max(1e-9)));
                }
            }
        }
        let liked = |makeup| tastes.iter().map(|(part, plain)| plain * part.liking(&makeup)).sum();
        let changes_size =
            !matches!(edit.action, EditAction::Remake | EditAction::Shift | EditAction::Dye);
        if tastes.is_empty() && !changes_size {
            return None;
        }
        let written = |cards: &[Card]| match changes_size {
            true => cards.iter().map(|&card| self.written_on(card)).sum(),
            false => 0.0,
        };
        let (liked_now, written_now): (f64, f64) = (liked(*makeup), written(deck));
        let gain = |card| {
            let change = DeckChange::by(edit, card, deck);
            let after = makeup.after(&change);
            let kept = written_now + written(&change.added) - written(&change.removed);
            let thinned = f64::from(makeup.size) / f64::from(after.size.max(1));
            (card, EDIT_KEPT * (liked(after) - liked_now) + kept * thinned - written_now)
        };
        // One card for each group. Those of the longest suit come first, for an edit that spreads it.
        let count = |suit| deck.iter().filter(|card| card.suit() == suit).count();
        let longest = sanguopai_rules::Suit::ALL.into_iter().max_by_key(|&suit| count(suit));
        let mut picks = [None; GROUPS];
        for &card in deck.iter().filter(|it| Some(it.suit()) == longest).chain(deck) {
            picks[group(card, edit.spread)].get_or_insert(card);
        }
        best(picks.into_iter().flatten().map(gain))
    }
}

const GROUPS: usize = Card::KING as usize;

/// Single cards are tried one of each rank.
fn group(card: Card, spread: Spread) -> usize {
    match spread {
        Spread::Card | Spread::Rank => usize::from(card.rank() - 1),
        Spread::Suit => card.suit() as usize,
    }
}

fn best(picks: impl Iterator<Item = (Card, f64)>) -> Option<(Card, f64)> {
    picks.max_by(|one, other| one.1.total_cmp(&other.1))
}
