//! The expert uses each thing that a market sells, and judges it by its skill alone.

use sanguopai_rules::{Card, Command, Phase, Rules, Run, Setup, Suit};
use serde_json::{Value, json};

use super::{
    fixture::{Game, skill},
    multiplier,
};
use crate::{
    bots::{BotKind, Ratings},
    simulation::play_out,
};

/// An easy stage, and then several for which any help is wanted.
fn uphill(settings: Value) -> Game {
    let mut game = Game::new().edit("settings", settings);
    game.tables["enemies"] = json!([]);
    [100, 9_000, 9_000, 9_000, 9_000, 9_000]
        .into_iter()
        .fold(game, |game, morale| game.stage(json!({ "morale": morale })))
}

/// The run as the expert leaves its first market, having started with every general.
fn after_shopping(game: &Game, money: u64) -> Run {
    let content = game.content();
    let generals = content.generals.iter().map(|general| general.id).collect();
    let setup = Setup { generals, money: Some(money), ..Setup::default() };
    let (mut run, _) = Run::set_up(&Rules::new(&content).unwrap(), &setup).unwrap();
    let (ratings, mut left) = (Ratings::new(&content), None);
    play_out(&mut run, BotKind::Expert.build(&ratings, &[]).as_mut(), |run, command| {
        if command == Command::Continue && run.view().phase() == Phase::Market {
            left.get_or_insert_with(|| run.clone());
        }
        run.apply_silently(command)
    });
    left.unwrap()
}

#[test]
fn a_promotion_goes_to_the_general_who_gains_most_by_it() {
    let rank = json!({ "order": 1, "price": 5000, "strength": 2, "multiplier": 1.1 });
    let game = uphill(json!({ "most_slots": 5 })).row("ranks", rank);
    let game = game.general(multiplier("weak", 1.1)).general(multiplier("strong", 3.0));
    let run = after_shopping(&game, 6000);
    assert_eq!([0, 1].map(|slot| run.view().rank(slot).is_some()), [false, true]);
}

#[test]
fn a_formation_is_trained_only_if_a_hand_makes_it() {
    let formation = |condition| skill("score multiply 2", json!({ "condition": condition }));
    let game = uphill(json!({ "formation_offers": 2 })).general(multiplier("any", 2.0));
    let game =
        game.row("formations", formation("kings >= 4")).row("formations", formation("cards >= 3"));
    let run = after_shopping(&game, 1000);
    let trained = run.view().trained_formations().map(|it| it.formation.id.to_string());
    assert_eq!(Vec::from_iter(trained), ["formations1"]);
}

#[test]
fn an_edit_is_made_on_the_cards_that_the_generals_want() {
    let deck_after = |per: &str, edit: Value| {
        let game = uphill(json!({ "edit_offers": 1 })).row("edits", edit);
        let game = game.general(skill("score grow 1", json!({ "per": per })));
        after_shopping(&game, 1000).view().deck()
    };
    let count =
        |deck: &[Card], is_counted: fn(&&Card) -> bool| deck.iter().filter(is_counted).count();
    let deck = deck_after("sevens", json!({ "spread": "rank", "action": "duplicate", "value": 1 }));
    assert_eq!(count(&deck, |card| card.rank() == 7), 8);
    let dye = json!({ "spread": "suit", "action": "dye", "suit": "hearts" });
    assert_eq!(count(&deck_after("hearts", dye.clone()), |card| card.suit() == Suit::Hearts), 26);
    assert_eq!(count(&deck_after("aces", dye), |card| card.suit() == Suit::Hearts), 13);
}

#[test]
fn an_inscription_is_bought_only_if_it_helps() {
    let inscribed = |words| {
        let game = uphill(json!({ "inscription_offers": 1 })).general(multiplier("any", 2.0));
        let run = after_shopping(
            &game.row("inscriptions", skill(words, json!({ "spread": "rank" }))),
            1000,
        );
        run.view().deck().iter().filter(|&&card| run.view().inscription_on(card).is_some()).count()
    };
    assert_eq!([inscribed("score multiply 2"), inscribed("score multiply 0.5")], [4, 0]);
}

#[test]
fn the_route_with_the_better_reward_is_taken() {
    for better in ["rewards0", "rewards1"] {
        let pays = |id| {
            let spoils = if id == better { 3.0 } else { 0.1 };
            skill(&format!("battle_won gain spoils {spoils}"), json!({}))
        };
        let mut game =
            uphill(json!({})).row("rewards", pays("rewards0")).row("rewards", pays("rewards1"));
        game.tables["enemies"][1]["reward"] = json!("rewards0");
        let game = game.stage(json!({ "order": 1, "morale": 9_000, "reward": "rewards1" }));
        let run = after_shopping(&game.general(multiplier("any", 2.0)), 0);
        assert_eq!(run.view().next_opponent().unwrap().reward.unwrap().id.to_string(), better);
    }
}
