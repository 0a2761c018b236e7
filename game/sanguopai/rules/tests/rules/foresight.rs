//! What bots work out and imagine.

use std::collections::BTreeSet;

use super::*;

#[test]
fn nothing_imagined_or_foreseen_depends_on_what_is_hidden() {
    let game = Game::new().skill("round_start transform hole_card 5").skill("discard draw hand 1");
    let game = game.ally(json!({ "chance": 0.5 })).ally(json!({ "per": "enemy_total" }));
    let thoughts = |table: Table| {
        let view = table.view();
        (
            view.imagine(7).state().clone(),
            view.prospect(&[]),
            view.prospect(&[Selection::from_bits(1)]),
        )
    };
    // The seeds differ in the hole card, the deck's order and the generator.
    let mut all: Vec<_> = game.deal_each("K 5 9", 0..50).map(thoughts).collect();
    all.dedup();
    assert_eq!(all.len(), 1);
}

#[test]
fn an_imagined_run_keeps_what_is_shown_and_deals_the_rest_afresh() {
    let table = Game::new().skill("passive peek deck 2").deal("K 5 9 8 2 3");
    let mut hole_cards = BTreeSet::new();
    for seed in 0..40 {
        let mut run = table.view().imagine(seed);
        assert_eq!(run.view().unseen_cards(), table.view().unseen_cards());
        assert_eq!(ranks(run.view().deck_top()), "2 3");
        run.apply(Command::Play).unwrap();
        hole_cards.extend(run.view().enemy_hand().nth(1).flatten());
    }
    assert!(hole_cards.len() > 15);
}

#[test]
fn a_prospect_is_what_discarding_and_playing_then_do() {
    let game = Game::new()
        .skill("discard add 10")
        .skill("loss strike damage 0.5")
        .skill("push gain hands 1");
    let table = game.morale(9000).deal("K Q 10 7 5").hit();
    assert_eq!(table.view().prospect(&[]).unwrap().outcome, Some(Outcome::Bust));
    assert_eq!(table.view().prospect(&[Selection::from_bits(8)]), None);
    let five = Selection::from_iter([2]);
    let prospect = table.view().prospect(&[five]).unwrap();
    let fates =
        [prospect.on_win, prospect.on_push, prospect.on_loss].map(|it| (it.damage, it.hands_left));
    assert_eq!((prospect.total, prospect.discards_left), (20, 2));
    assert_eq!(fates, [(250, 2), (0, 3), (125, 2)]);
    let winning = table.view().prospect_of_winning(&[five]).unwrap();
    assert_eq!((winning.on_win, winning.on_loss.damage), (prospect.on_win, 0));
    assert_eq!(table.then(Command::Discard(five)).play().damage(), 250);
}

#[test]
fn the_odds_are_how_often_each_temperament_is_beaten() {
    const ROUNDS: u64 = 3000;
    // Under the raised line, two of the enemy's aces can count 11.
    let positions = [("K 8 7", 18, 0), ("K 3 2", 13, 0), ("K Q A", 20, 4)];
    let cases = Temperament::ALL.iter().flat_map(|it| positions.map(|position| (it, position)));
    for (temperament, (dealt, total, raised)) in cases {
        let game = Game::new().edit("enemies", json!({ "temperament": temperament }));
        let game = game.skill(&format!("passive change enemy_bust_line {raised}"));
        let odds = game.deal(dealt).view().prospect(&[]).unwrap().stance.odds(21)[total];
        let outcomes: Vec<_> =
            game.deal_each(dealt, 0..ROUNDS).map(|it| it.play().outcome()).collect();
        for (outcome, chance) in [(Outcome::Win, odds.win), (Outcome::Push, odds.push)] {
            let seen = outcomes.iter().filter(|&&it| it == outcome).count() as f64 / ROUNDS as f64;
            assert!(
                (seen - chance).abs() < 0.03,
                "{temperament:?} {dealt} {outcome:?}: {seen} against {chance}"
            );
        }
    }
}

#[test]
fn known_cards_make_the_odds_certain() {
    let table = Game::new().skill("passive peek hole_card").deal("K 8 10 6");
    let stance = table.view().prospect(&[]).unwrap().stance;
    let at_18 = |next| stance.facing(&cards(next)).odds(21)[18];
    assert_eq!([at_18("K").win, at_18("2").push, at_18("5").win], [1.0, 1.0, 0.0]);
}

#[test]
fn the_odds_know_what_a_hole_card_was_turned_into() {
    let table = Game::new().skill("round_start transform hole_card 8").deal("K 9 10 2");
    assert_eq!([17, 18, 19].map(|total| table.view().odds_of(total).win), [0.0, 0.0, 1.0]);
    let mut imagined = table.view().imagine(1);
    imagined.apply(Command::Play).unwrap();
    assert_eq!(imagined.view().enemy_total(), 18);
}
