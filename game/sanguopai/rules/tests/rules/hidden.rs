//! The preview, and what the player cannot see.

use super::*;

#[test]
fn the_preview_is_the_damage_that_a_win_then_deals() {
    let game =
        Game::new().skill("hit add 9").skill("play multiply 1.2").skill("twenty_one add 100");
    let table = game.ally(json!({ "per": "hands_left" })).deal("K Q 10 7 A").hit();
    let before = table.run.state().clone();
    let preview = table.view().preview().unwrap();
    assert_eq!((table.run.state(), preview.is_exact), (&before, true));
    assert_eq!(preview.breakdown.damage, 528);
    assert_eq!(Some(preview.breakdown), table.play().view().result().unwrap().breakdown);
}

#[test]
fn a_bust_has_no_preview_unless_a_skill_is_sure_to_save_it() {
    assert_eq!(Game::new().deal("K Q 10 7 5").hit().view().preview(), None);
    let saved = Game::new().skill("bust remove lowest_card").deal("K Q 10 7 5").hit();
    assert_eq!(saved.view().preview().unwrap().breakdown.damage, 240);
}

#[test]
fn the_preview_leaves_out_luck_and_unseen_cards_and_says_so() {
    let unknowns = [
        Game::new().ally(json!({ "chance": 0.99 })),
        Game::new().ally(json!({ "per": "margin" })),
        Game::new().ally(json!({ "condition": "enemy_bust = 0" })),
        Game::new().skill("play draw hand 1"),
    ];
    for game in unknowns {
        let preview = game.deal(WIN).view().preview().unwrap();
        assert_eq!((preview.breakdown.damage, preview.is_exact), (240, false));
    }
}

#[test]
fn nothing_shown_depends_on_the_hole_card_or_the_decks_order() {
    let game = Game::new().skill_with("round_start add 1", json!({ "per": "enemy_total" }));
    let game = game.skill("round_start transform hole_card 5").skill("play draw hand 1");
    let game = game.ally(json!({ "chance": 0.5 })).ally(json!({ "per": "enemy_total" }));
    let shown = |table: Table| {
        let view = table.view();
        let cards = (
            view.unseen_cards(),
            Vec::from_iter(view.enemy_hand()),
            Vec::from_iter(view.deck_top()),
        );
        format!("{:?}", (&table.events, cards, view.enemy_total(), view.preview(), view.result()))
    };
    let mut sights: Vec<_> = game.deal_each("K 5 9", 0..50).map(shown).collect();
    sights.dedup();
    assert_eq!(sights.len(), 1);
}
