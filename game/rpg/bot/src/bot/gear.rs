//! What to wear, keep, sell and buy, judged from the rows' numbers.

use rpg_rules::{Command, Offer, Stack};
use rpg_schema::{Item, ItemKind, Shop, Slot, Step, TraitEffect, modifier};

use super::odds::Odds;

/// Healing potions worth this many times the hero's hit points are enough.
const HEALING_WANTED: f64 = 1.2;
/// New gear must be this much better than the old to be worth its price.
const UPGRADE: f64 = 0.9;

/// In points of armour.
fn worth(odds: &Odds, item: &Item) -> f64 {
    let (arms, magic) = if odds.is_caster() { (0.25, 1.0) } else { (1.0, 0.1) };
    let scores = odds.sheet.scores;
    let [strength, dexterity] =
        [scores.strength, scores.dexterity].map(|it| f64::from(modifier(it)));
    let weapon = item.damage.map_or(0.0, |dice| {
        let ability = match (item.ranged, item.finesse) {
            (true, _) => dexterity * 0.7,
            (_, true) => dexterity.max(strength) * 1.7,
            _ => strength * 1.7,
        };
        let shield = odds.game.pack().into_iter().filter(|it| it.item.kind == ItemKind::Shield);
        let shield = shield.filter(|it| item.two_handed && it.item.suits(odds.sheet.job.id));
        let lost = shield.map(|it| it.item.armour).max().unwrap_or(0);
        arms * (10.0 + dice.mean() + ability + f64::from(dice.status.is_some())) - f64::from(lost)
    });
    let traits = item.traits.iter().filter_map(|&id| odds.content.traits.get(id)).map(|row| {
        use TraitEffect::*;
        let amount = f64::from(row.amount);
        match row.effect {
            Armour | Health => amount,
            Hit | Damage => arms * amount,
            SpellPower | Mana => magic * amount,
            Smite | SaveBonus | Healing => amount / 3.0,
            DarkVision | ExtraSkills | Immunity | Luck | Savage | Stonecunning | InbornSpell
            | Carrying | Learning | Initiative | Stealth | Backstab | ExtraAttacks | Bargaining => {
                0.3
            }
        }
    });
    weapon + f64::from(item.armour) + 0.7 * arms * f64::from(item.hit) + traits.sum::<f64>()
}

/// How much better it is than what is worn in its place, if the hero can wear it.
fn gain(odds: &Odds, item: &Item) -> Option<f64> {
    let slot = item.slot().filter(|_| item.suits(odds.sheet.job.id))?;
    if slot == Slot::Shield && odds.game.worn(Slot::Weapon).is_some_and(|it| it.two_handed) {
        return None;
    }
    Some(worth(odds, item) - odds.game.worn(slot).map_or(0.0, |worn| worth(odds, worn)))
}

fn teaches(odds: &Odds, item: &Item) -> bool {
    let spell = item.spell.and_then(|id| odds.content.spells.get(id));
    item.kind == ItemKind::Book
        && spell.is_some_and(|spell| {
            spell.jobs.contains(&odds.sheet.job.id)
                && odds.game.spells().iter().all(|known| known.id != spell.id)
        })
}

/// Puts on something better, reads a book, or picks something up.
pub fn tidy(odds: &Odds) -> Option<Command> {
    let carried = odds.game.pack().into_iter().filter_map(|Stack { item, worn, .. }| {
        if teaches(odds, item) {
            return Some(Command::Use { item: item.id, target: None });
        }
        (!worn && gain(odds, item)? > 0.0).then_some(Command::Equip(item.id))
    });
    let lying = odds.game.lying().into_iter().map(|stack| Command::Take(stack.item.id));
    carried.chain(lying).find(|&command| odds.game.check(command).is_ok())
}

/// Sells a valuable, or gear that has been outgrown, unless a quest asks for it.
#[expect(clippy::wildcard_enum_match_arm, reason = "the rest is spare if it is gear")]
pub fn sale(odds: &Odds) -> Option<Command> {
    let is_spare = |stack: &Stack| match stack.item.kind {
        ItemKind::Valuable => true,
        ItemKind::Book => !teaches(odds, stack.item),
        _ => stack.item.slot().is_some() && stack.count > u32::from(stack.worn),
    };
    let spare = odds.game.pack().into_iter().filter(is_spare).map(|stack| stack.item.id);
    let mut sales = spare.filter(|&item| odds.content.demand(item) == 0).map(Command::Sell);
    sales.find(|&command| odds.game.check(command).is_ok())
}

/// The list price of all that the quests in hand ask for, which is not to be spent on gear.
fn savings(odds: &Odds) -> u64 {
    let in_hand = odds.game.quests().into_iter().filter(|it| it.step.is_some());
    let steps = in_hand.flat_map(|it| odds.content.steps_of(it.quest.id));
    let price =
        |step: &Step| Some(odds.content.items.get(step.item?)?.price * f64::from(step.count));
    odds.content.money(steps.filter_map(price).sum())
}

/// The best buy in any of the `shops`: some healing, then gear, books and light, then more healing.
pub fn purchase(odds: &Odds, shops: &[&'static Shop]) -> Option<(&'static Shop, &'static Item)> {
    let sheet = &odds.sheet;
    let healing = odds.healing_carried() / f64::from(sheet.max_health);
    let (pack, savings) = (odds.game.pack(), savings(odds));
    let has_light = pack.iter().any(|it| it.item.light);
    let has_mana = pack.iter().any(|it| it.item.kind == ItemKind::Potion && it.item.mana.is_some());
    let appeal = |Offer { item, price }: Offer| {
        if price + savings > sheet.money || sheet.weight + item.burden() > sheet.capacity {
            return None;
        }
        let half = |amount: f64, most: u32| 1.0 - (amount / f64::from(most) - 0.5).abs();
        match (item.kind, item.heals, item.mana) {
            (ItemKind::Potion, Some(dice), _) => {
                let fit = half(dice.mean(), sheet.max_health);
                let rank = if healing < HEALING_WANTED / 2.0 { 3 } else { 1 };
                (healing < HEALING_WANTED && fit > 0.7).then_some((rank, fit))
            }
            (ItemKind::Potion, _, Some(dice)) if odds.is_caster() && !has_mana => {
                Some((0, half(dice.mean(), sheet.max_mana)))
            }
            (ItemKind::Tool, ..) if item.light && !has_light => Some((2, 1.0 / price as f64)),
            (ItemKind::Book, ..) => {
                let spell = odds.content.spells.get(item.spell?)?;
                let hurts = spell.damage.is_some_and(|dice| dice.max() > 0);
                (teaches(odds, item) && hurts && spell.level <= sheet.level).then_some((0, 0.0))
            }
            _ => gain(odds, item).filter(|&it| it > UPGRADE).map(|it| (2, it / price as f64)),
        }
    };
    let offers = shops.iter().flat_map(|&shop| {
        odds.game.wares(shop).into_iter().filter_map(move |it| Some((appeal(it)?, shop, it.item)))
    });
    let best = offers.max_by(|(a, ..), (b, ..)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map(|(_, shop, item)| (shop, item))
}
