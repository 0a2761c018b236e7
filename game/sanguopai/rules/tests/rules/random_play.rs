//! Random commands on random rosters, including skills that the content checks would refuse.

use proptest::{
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::*;

fn any_of<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

/// Mostly a target that the effect acts on, so that skills do fire.
fn effect_and_target() -> impl Strategy<Value = (Effect, Option<Target>)> {
    any_of::<Effect>().prop_flat_map(|effect| {
        let (first, last) = match effect {
            Effect::Change | Effect::Gain => (Target::Morale, Target::Offers),
            Effect::Turn => (Target::Win, Target::Lose),
            Effect::Copy | Effect::Disable | Effect::Repeat | Effect::Destroy | Effect::Promote => {
                (Target::Own, Target::Rightmost)
            }
            Effect::Strike => (Target::Damage, Target::Money),
            _ => (Target::Deck, Target::ThisCard),
        };
        let likely = select(&Target::ALL[first as usize..=last as usize]).prop_map(Some);
        (Just(effect), prop_oneof![4 => likely, 1 => option::of(any_of::<Target>())])
    })
}

prop_compose! {
    fn clause()(
        (effect, target) in effect_and_target(),
        (trigger, faction, rarity) in (any_of::<Trigger>(), any_of::<Faction>(), any_of::<Rarity>()),
        value in select(&[-1e15, -3.0, -1.0, -0.5, 0.0, 0.5, 1.0, 1.0, 2.0, 2.0, 13.0, 52.0, 1e15][..]),
        per in option::weighted(0.3, any_of::<Stat>()),
        chance in option::weighted(0.2, 0.0..1.0),
        (limit, span) in (option::weighted(0.2, 1..3), any_of::<Span>()),
        comparison in option::weighted(0.3, (any_of::<Stat>(), any_of::<Comparator>(), 0..5)),
    ) -> Value {
        let condition = comparison.map(|(stat, sign, number)| format!("{} {} {number}", stat.key(), sign.sign()));
        json!({
            "trigger": trigger, "effect": effect, "target": target, "value": value, "per": per,
            "chance": chance, "limit": limit, "limit_per": span, "condition": condition,
            "faction": faction, "rarity": rarity,
        })
    }
}

prop_compose! {
    fn general()(mut row in clause(), also in prop::collection::vec(clause(), 0..3)) -> Value {
        row["also"] = json!(also);
        row
    }
}

fn candidates(view: View<'_>, dice: u64) -> Vec<Command> {
    let (from, to) = ((dice >> 8) as usize % 6, (dice >> 16) as usize % 6);
    let some_cards = Selection::from_bits((dice >> 24) & ((1 << view.hand().len()) - 1));
    let deck = view.deck();
    let card = deck[(dice >> 40) as usize % deck.len()];
    let mut commands = [Command::Hit, Command::Play, Command::Continue].repeat(3);
    commands.extend([
        Command::Discard(some_cards),
        Command::ReorderDeck { from, to },
        Command::Buy(from),
        Command::Buy(0),
        Command::UseScheme(from % 2),
        Command::BuyScheme(to % 2),
        Command::BuyRelic,
        Command::GoEndless,
        Command::BuySlot,
        Command::Promote(from),
        Command::Train(0),
        Command::EditDeck { place: to % 2, card },
        Command::Inscribe { place: to % 2, card },
        Command::ChooseRoute(to % 2),
        Command::SellScheme(from),
        Command::Reroll,
        Command::Sell(from * to),
        Command::MoveGeneral { from, to },
    ]);
    commands
}

fn saved_and_loaded(run: &Run) -> Run {
    let text = serde_json::to_string(run.state()).unwrap();
    Run::restore(run.view().rules(), serde_json::from_str(&text).unwrap())
        .expect("the cards still make a deck")
}

proptest! {
    #![proptest_config(Config {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn no_panic_no_dead_end_and_saving_changes_nothing(
        generals in prop::collection::vec(general(), 0..30),
        others in prop::collection::vec(general(), 20),
        edits in prop::collection::vec((any_of::<Spread>(), any_of::<EditAction>(), -3..9), 3),
        temperament in any_of::<Temperament>(),
        rolls in prop::collection::vec(any::<u64>(), 80),
    ) {
        let mut game = Game::new().edit("settings", json!({ "hands": 9, "formation_offers": 1, "edit_offers": 2, "inscription_offers": 2 }));
        game.tables["enemies"] = json!([]);
        let bosses = [None, Some("boss_rules0"), Some("boss_rules1")].into_iter().cycle();
        for (morale, boss) in [1, 200, 300, 5000, 999_999_999_999_999_u64].into_iter().zip(bosses) {
            game = game.stage(json!({ "morale": morale, "temperament": temperament, "recruit": "g0", "boss_rule": boss, "reward": "rewards0" }));
        }
        game = game.stage(json!({ "order": 1, "morale": 150, "rule_pool": ["boss_rules0"], "reward": "rewards1" }));
        game = game.row("lords", json!({ "order": 0, "rules": ["lord_rules0"] }));
        game = game.row("ranks", json!({ "order": 0, "price": 1, "strength": 2, "multiplier": 2 }));
        for (spread, action, value) in edits {
            game = game.row("edits", json!({ "spread": spread, "action": action, "value": value, "price_share": 0 }));
        }
        game.setup.inscribed = Card::all().step_by(2).zip(["inscriptions0", "inscriptions1"].map(id).into_iter().cycle()).collect();
        let tables = ["boss_rules", "tier_rules", "bonds", "relics", "schemes", "formations", "inscriptions", "lord_rules", "rewards", "relics"];
        for (mut row, table) in others.into_iter().zip(tables.into_iter().cycle()) {
            (row["members"], row["price_share"]) = (json!(2), json!(0.01));
            game = game.row(table, row);
        }
        game = game.edit("tiers", json!({ "rules": ["tier_rules0"], "payout_cap": 9, "price_base": 250 }));
        (game.setup.relics, game.setup.schemes) = (vec![id("relics0")], vec![id("schemes0"); 2]);
        for (at, general) in generals.into_iter().enumerate() {
            game = if at % 2 == 0 { game.general(general) } else { game.ally(general) };
        }
        game.setup.seed = rolls[0] / 2;
        let mut run = game.deal("").run;
        for dice in rolls {
            let view = run.view();
            let is_over = matches!(view.phase(), Phase::Victory | Phase::Defeat);
            let moves_on = [Command::Hit, Command::Play, Command::Continue].map(|command| view.check(command));
            prop_assert_eq!(moves_on.iter().all(Result::is_err), is_over);
            if is_over {
                break;
            }
            let mut legal = candidates(view, dice);
            legal.retain(|&command| view.check(command).is_ok());
            let command = legal[dice as usize % legal.len()];
            let (mut loaded, mut silent) = (saved_and_loaded(&run), run.clone());
            prop_assert_eq!(loaded.view().preview(), view.preview());
            prop_assert_eq!(loaded.apply(command).unwrap(), run.apply(command).unwrap());
            silent.apply_silently(command).unwrap();
            prop_assert_eq!(loaded.state(), run.state());
            prop_assert_eq!(silent.state(), run.state());
        }
    }
}
