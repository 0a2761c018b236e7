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
    player.key('X');
    player.press(Control::Confirm);
    assert_eq!(Vec::from_iter(run(&player).quests().map(|it| it.quest)), [shop.quests[1].quest]);
}
