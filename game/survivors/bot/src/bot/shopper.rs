//! Spends crystals on what is worth most for its price, locks what is too dear, and takes a quest when things go well.

use survivors_rules::{Command, QuestOffer, Refusal, Run, Shop, Source, Ware};
use survivors_schema::HasEffect;

use super::worth;

/// Less worth than this is not bought at any price.
const TRIFLE: f32 = 0.015;
/// More worth than this is kept for the next shop, if it is too dear now.
const PRIZE: f32 = 0.2;
/// A bound for shops whose rerolls are free.
const MOST_REROLLS: usize = 8;
/// The hardship, in the units of worth, above which a quest is left alone.
const MOST_HARDSHIP: f32 = 0.35;

/// Shops, and starts the next wave. `was_easy` is whether the last wave cost little health.
pub fn shop(run: &mut Run, was_easy: bool) {
    let mut rerolls = 0;
    while let Some(shop) = run.shop() {
        let command = best_buy(run, &shop).or_else(|| change_of_lock(run, &shop)).or_else(|| {
            rerolls += 1;
            (rerolls <= MOST_REROLLS && can_reroll_and_buy(run, &shop)).then_some(Command::Reroll)
        });
        if command.is_none_or(|command| run.apply(command).is_err()) {
            let quest = best_quest(run, &shop).filter(|_| was_easy).map(Command::ToggleQuest);
            // Both are free, and so never refused.
            _ = quest.into_iter().chain([Command::NextWave]).try_for_each(|it| run.apply(it));
            return;
        }
    }
}

/// Each with whether it is locked.
fn wares(shop: &Shop) -> impl Iterator<Item = (Ware, Source, bool)> {
    let cards = shop.cards.iter().enumerate();
    let cards = cards.map(|(at, it)| (Ware::Card(at), Source::Card(it.card), it.is_locked));
    let relics = shop.relics.iter().enumerate();
    cards.chain(relics.map(|(at, it)| (Ware::Relic(at), Source::Relic(it.relic), it.is_locked)))
}

/// Locks the prizes that it cannot afford, and lets go of what is no longer one.
fn change_of_lock(run: &Run, shop: &Shop) -> Option<Command> {
    let is_wanted = |ware: Ware, source| {
        run.check(ware.purchase()) == Err(Refusal::TooDear) && worth::of(run, source) > PRIZE
    };
    let wrong = wares(shop).find(|&(ware, source, is_locked)| is_locked != is_wanted(ware, source));
    wrong.filter(|_| run.has_shop_ahead()).map(|(ware, ..)| Command::ToggleLock(ware))
}

fn best_buy(run: &Run, shop: &Shop) -> Option<Command> {
    let deals = wares(shop).filter_map(|(ware, source, _)| {
        let (price, worth) = (run.check(ware.purchase()).ok()?, worth::of(run, source));
        (worth > TRIFLE).then_some((ware.purchase(), worth / price.saturating_add(1) as f32))
    });
    deals.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(command, _)| command)
}

fn can_reroll_and_buy(run: &Run, shop: &Shop) -> bool {
    let cheapest = shop.cards.iter().map(|offer| offer.price).min().unwrap_or(0);
    run.player().crystals >= shop.reroll_price.saturating_add(cheapest)
}

fn best_quest(run: &Run, shop: &Shop) -> Option<usize> {
    let hardship = |&QuestOffer { quest, .. }: &QuestOffer| {
        let enemies =
            (quest.more_enemies + quest.tougher_enemies) * 0.5 + quest.faster_enemies * 2.0;
        let hunt = if quest.enemy.is_some() { 0.2 } else { 0.0 };
        0.1 + enemies + hunt - worth::of_changes(run, &quest.effect()).min(0.0)
    };
    let appeal = |offer: &QuestOffer| offer.pay as f32 / hardship(offer);
    let offers = shop.quests.iter().enumerate().filter(|(_, it)| hardship(it) <= MOST_HARDSHIP);
    let best = offers.max_by(|one, other| appeal(one.1).total_cmp(&appeal(other.1)));
    best.map(|(at, _)| at)
}
