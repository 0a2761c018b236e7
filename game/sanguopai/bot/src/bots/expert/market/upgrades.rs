//! Spends what the generals have left: on promotions, training, relics, schemes and the deck.

use sanguopai_rules::{Command, View};
use sanguopai_schema::Scheme;

use super::{
    deck,
    outlook::Outlook,
    roster::{Appraiser, Member},
};

/// What a scheme is worth for each unit of what it did in its audition.
const SCHEME_WORTH: f64 = 0.45;
/// A scheme that did less than this in its audition would only take up room.
const LEAST_SCHEME: f64 = 0.06;
/// A general may be sold or leave, so a promotion counts for this share of its gain.
const PROMOTION_KEPT: f64 = 0.8;
/// The stages that a promotion should last to be worth its price.
const PROMOTION_STAGES: f64 = 6.0;

/// A purchase that changes what no other is worth, or little.
pub struct Upgrade {
    pub command: Command,
    pub gain: f64,
    pub price: u64,
}

/// Takes those that give the most for their price, for as long as they beat keeping the money.
pub fn plan<'r>(
    appraiser: &Appraiser<'_, 'r>,
    outlook: &Outlook,
    roster: &[&Member<'r>],
    plan: &mut Vec<Command>,
) {
    let (view, mut upgrades) = (appraiser.view, Vec::with_capacity(16));
    let is_affordable = |price| price <= view.money();
    promotions(appraiser, outlook, roster, &mut upgrades);
    for (place, offer) in view.training_offers().enumerate().filter(|it| is_affordable(it.1.price))
    {
        let at = |level| outlook.share(appraiser.formation(offer.item, level).merit);
        let level = view.level_of(offer.item.id);
        let gain = at(level + 1) - if level == 0 { 0.0 } else { at(level) };
        upgrades.push(Upgrade { command: Command::Train(place), gain, price: offer.price });
    }
    if let Some(offer) = view.relic_offer().filter(|it| is_affordable(it.price)) {
        let gain = outlook.share(appraiser.row(view.rules().content().relics, offer.item).merit);
        upgrades.push(Upgrade { command: Command::BuyRelic, gain, price: offer.price });
    }
    deck::upgrades(appraiser, outlook, roster, &mut upgrades);
    let mut room = schemes(appraiser, &mut upgrades, plan);

    upgrades.retain(|it| it.gain > outlook.cost(it.price as f64));
    let value = |it: &Upgrade| it.gain / it.price.max(1) as f64;
    upgrades.sort_by(|one, other| value(other).total_cmp(&value(one)));
    let (mut money, first) = (view.money(), plan.len());
    for Upgrade { command, price, .. } in upgrades {
        let is_scheme = matches!(command, Command::BuyScheme(_));
        if price <= money && (!is_scheme || room > 0) {
            money -= price;
            room -= usize::from(is_scheme);
            plan.push(command);
        }
    }
    // A purchase moves the offers after it along, so the last is bought first. The deck is changed
    // after that, since it may refuse the second of two changes.
    plan[first..].sort_by_key(|command| std::cmp::Reverse(place_in_its_row(*command)));
}

#[expect(clippy::wildcard_enum_match_arm, reason = "no other purchase moves an offer")]
fn place_in_its_row(command: Command) -> (bool, usize) {
    match command {
        Command::Train(place) | Command::BuyScheme(place) => (true, place),
        Command::EditDeck { place, .. } | Command::Inscribe { place, .. } => (false, place),
        _ => (true, 0),
    }
}

fn promotions<'r>(
    appraiser: &Appraiser<'_, 'r>,
    outlook: &Outlook,
    roster: &[&Member<'r>],
    upgrades: &mut Vec<Upgrade>,
) {
    let view = appraiser.view;
    for (slot, general) in view.generals().enumerate().filter(|_| view.are_promotions_open()) {
        let (member, mut left) = (roster[slot], view.money());
        let kept = PROMOTION_KEPT / (1.0 + PROMOTION_STAGES * member.rating.leaves);
        let mut share = outlook.share(member.merit);
        for rank in &view.rules().ranks()[view.ranks_of(slot).len()..] {
            let price = view.price_of_rank(rank);
            let Some(rest) = left.checked_sub(price) else { break };
            let promoted = outlook.share(appraiser.general(general, Some(slot), Some(rank)).merit);
            let gain = (promoted - share) * kept * times_in_force(roster, slot);
            upgrades.push(Upgrade { command: Command::Promote(slot), gain, price });
            (share, left) = (promoted, rest);
        }
    }
}

/// Once, and again for each general who copies or repeats this one.
fn times_in_force(roster: &[&Member], slot: usize) -> f64 {
    let links = roster.iter().enumerate().flat_map(|(place, member)| {
        let is_on_it = move |target| place != slot && target == Some(slot);
        let links = member.rating.links.iter();
        links.filter(move |link| is_on_it(link.target.slot(Some(place), roster.len())))
    });
    1.0 + links.map(|link| link.times).sum::<f64>()
}

/// Sells the schemes that are of no use, adds those on offer, and gives the room that there is for them.
fn schemes(appraiser: &Appraiser, upgrades: &mut Vec<Upgrade>, plan: &mut Vec<Command>) -> usize {
    let view = appraiser.view;
    let mut held = view.scheme_count();
    if held >= view.scheme_slots()
        && let Some(place) =
            view.schemes().position(|it| use_of(appraiser, view, it) < LEAST_SCHEME)
    {
        plan.push(Command::SellScheme(place));
        held -= 1;
    }
    let room = view.scheme_slots().saturating_sub(held);
    if room == 0 {
        return 0;
    }
    for (place, offer) in view.scheme_offers().enumerate() {
        let used = use_of(appraiser, view, offer.item);
        let gain = if used < LEAST_SCHEME { 0.0 } else { SCHEME_WORTH * used };
        upgrades.push(Upgrade { command: Command::BuyScheme(place), gain, price: offer.price });
    }
    room
}

fn use_of(appraiser: &Appraiser, view: View<'_>, scheme: &Scheme) -> f64 {
    let merit = appraiser.ratings.scheme(view.rules().content().schemes, scheme);
    merit.safety / 2.0 + merit.power + merit.spoils / 4.0
}
