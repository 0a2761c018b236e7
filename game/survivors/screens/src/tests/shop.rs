//! What the shop shows, sells and refuses.

use survivors_schema::Card;

use super::*;
use crate::words::RowWords;

#[test]
fn pointing_at_a_card_shows_the_dps_that_buying_it_then_gives() {
    let content = gentle(RICH);
    let sharpens =
        |card: &Card| card.first.is_some_and(|it| it.stat == survivors_schema::Stat::Attack);
    let card = content.cards.iter().find(|card| sharpens(card) && card.weapon.is_none()).unwrap();
    let content = Content { cards: [*card].into_iter().collect(), ..content };
    let mut player = in_first_shop(content, Lang::En);
    assert_eq!(player.wait(0.0).music, Some("survivors_shop"));
    let (before, price) = (run(&player).dps(), run(&player).shop().unwrap().cards[0].price);
    let buy = Action::Shop(Command::BuyCard(0));
    player.hover(buy);
    let foretold = player.words();
    player.click(buy);

    let (words, after) = (player.game().words, run(&player).dps());
    assert!(after > before);
    assert!(foretold.contains(&format!("{}→{}", words.dps(before), words.dps(after))));
    assert_eq!(run(&player).player().crystals, RICH - price);
    assert!(player.spot(buy).refusal.unwrap().contains(&words.get(UiKey::RefusedSold)));
}

#[test]
fn an_empty_purse_is_told_how_much_it_lacks_and_can_still_take_a_quest() {
    let mut player = in_first_shop(gentle(0), Lang::Zh);
    let shop = run(&player).shop().unwrap();
    player.key('1');
    assert!(player.shows(&player.game().words.fill(UiKey::RefusedDear, &[&shop.cards[0].price])));
    player.key('R');
    assert_eq!(run(&player).shop().unwrap(), shop);
    player.keys("XN");
    assert_eq!(Vec::from_iter(run(&player).quests().map(|it| it.quest)), [shop.quests[1].quest]);
}

#[test]
fn a_player_who_is_still_dashing_neither_buys_nor_leaves_the_shop() {
    let mut player = Player::open(gentle(RICH), Lang::En);
    start_run(&mut player);
    for _ in 0..20 {
        player.steer(game_engine::Steering { movement: [0.0, 0.0], dash: true });
        player.press(Control::Confirm);
        player.run(0.3);
    }
    assert_eq!((run(&player).phase(), player.game().screen), (Phase::Shop, Screen::Wave));
    player.run(0.7);
    let entered = run(&player).save();
    player.confirm(3);
    assert_eq!((player.game().screen, run(&player).save()), (Screen::Shop, entered));
    player.key('Y');
    assert_eq!(run(&player).wave().number, 2);
}

#[test]
fn the_pause_lists_each_quest_with_its_goal_and_pay() {
    for lang in Lang::ALL {
        let mut player = in_first_shop(gentle(0), lang);
        player.keys("ZXCN");
        player.press(Control::Back);
        assert_eq!(run(&player).quests().count(), 3);
        for progress in run(&player).quests() {
            let goal = &player.game().words.wording().quest(progress.quest)[0];
            assert!(player.shows(goal) && player.shows_in_full(&format!("+{}", progress.pay)));
        }
        player.hover_everything();
    }
}
