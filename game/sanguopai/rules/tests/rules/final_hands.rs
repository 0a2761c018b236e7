use super::*;

/// The player's cards are the first `held`.
fn play(game: &Game, all: &str, held: usize) -> Table {
    let mut hand = cards(all);
    let enemy_hand = hand.split_off(held);
    let hands = FinalHands::new(hand, enemy_hand).unwrap();
    let (run, events) = hands.play(&game.rules(), &game.setup).unwrap();
    Table { run, events }
}

#[test]
fn the_enemy_holds_what_it_is_given_whatever_its_threshold() {
    assert_eq!(play(&Game::new(), "K 6 10 9 5", 2).damage(), 256);
    assert_eq!(play(&Game::new(), "K 6 10 2 K", 2).damage(), 256);
    assert_eq!(play(&Game::new(), "K 6 10 6", 2).outcome(), Outcome::Push);
}

#[test]
fn every_later_card_is_a_hit_and_no_skill_changes_the_hands() {
    let game = Game::new().skill("hit add 10").skill("round_start transform hand 13");
    assert_eq!(play(&game, "2 2 3 3 4 6 10 7", 6).damage(), 240 + 40);
}
