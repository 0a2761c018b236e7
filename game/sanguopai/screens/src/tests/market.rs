use std::cmp::Reverse;

use game_engine::text;

use super::*;
use crate::words::{RowWords, Words};

fn rich_with(held: usize, content: Content) -> Player {
    let generals = first_generals(&content, held);
    shopping(content, Lang::En, Setup { money: Some(1_000_000), generals, ..Setup::default() })
}

fn held(player: &Player) -> Vec<Id<General>> {
    view(player).generals().map(|general| general.id).collect()
}

#[test]
fn generals_are_bought_reordered_and_sold() {
    let mut player = rich_with(0, fixture(100, 9));
    player.key('1');
    player.click(Action::inspect(Subject::Offered(0)));
    player.key('B');
    let [first, second] = held(&player)[..] else { panic!("two were bought") };

    player.tab_to(Action::inspect(Subject::Held(1)));
    player.tab_to(Action::MoveGeneral(Towards::Left));
    assert_eq!(held(&player), [second, first]);
    assert!(player.spot(Action::MoveGeneral(Towards::Left)).refusal.is_some());
    player.key('X');
    assert_eq!(held(&player), [first]);
    assert!(!player.says(CommonKey::Close));
}

#[test]
fn a_full_roster_says_so_until_a_slot_is_bought() {
    let mut player = rich_with(5, fixture(100, 9));
    player.key('1');
    assert!(player.says(UiKey::NoFreeSlot));
    player.keys("S1");
    assert_eq!(held(&player).len(), 6);
}

#[test]
fn a_reroll_costs_the_price_on_its_button() {
    let mut player = rich_with(0, fixture(100, 9));
    let (money, price) = (view(&player).money(), view(&player).reroll_price());
    assert!(player.shows(&player.game().words.money(price)));
    player.click(Action::Rule(Command::Reroll));
    assert!(player.shows(&player.game().words.money(money - price)));
}

#[test]
fn paging_reaches_the_last_of_a_huge_roster() {
    let mut player = rich_with(90, fixture(100, 90));
    assert!(player.says(UiKey::SoldOut));
    player.hover_everything();
    player.click(Action::TurnPage(Paged::Roster, Towards::Right));
    player.click(Action::inspect(Subject::Held(89)));
    player.key('X');
    assert_eq!(held(&player).len(), 89);
}

#[test]
fn up_to_twelve_of_the_wordiest_wares_are_read_in_full_and_in_reach() {
    for (offers, lang) in (1..=8).flat_map(|offers| Lang::ALL.map(|lang| (offers, lang))) {
        let words = Words { common: &COMMON, content: &CONTENT, lang };
        let mut generals = CONTENT.generals.rows().to_vec();
        generals.sort_by_key(|row| Reverse(text::width(&words.skill(row))));
        generals.truncate(offers.into());
        let mut content = fixture(100, 0);
        let scheme_offers = (offers - 1).min(3);
        let relic_chance = if offers > 1 { 1.0 } else { 0.0 };
        let settings =
            Settings { offers, scheme_offers, relic_chance, ..content.settings.rows()[0] };
        content.settings = [settings].into_iter().collect();
        let on_sale = |row: &General| General { recruit_only: false, locked: false, ..*row };
        content.generals = generals.iter().map(on_sale).collect();

        let mut player =
            shopping(content, lang, Setup { money: Some(1_000_000), ..Setup::default() });
        let mut unread = Vec::from_iter(generals.iter().map(|row| words.skill(row)));
        unread.extend(view(&player).scheme_offers().map(|offer| words.scheme(offer.item)));
        unread.extend(view(&player).relic_offer().map(|offer| words.skill(offer.item)));
        for _ in 0..unread.len() {
            player.hover_everything();
            unread.retain(|effect| !player.shows_in_full(effect));
            if unread.is_empty() {
                break;
            }
            player.click(Action::TurnPage(Paged::Offers, Towards::Right));
        }
        assert_eq!(unread, [""; 0], "of {offers} offers");
    }
}

#[test]
fn a_scheme_and_a_relic_are_bought() {
    let mut player = rich_with(0, fixture(100, 9));
    player.click(Action::Rule(Command::BuyScheme(1)));
    player.click(Action::inspect(Subject::OfferedRelic));
    player.key('B');
    assert_eq!((view(&player).schemes().count(), view(&player).relics().count()), (1, 1));
}

#[test]
fn a_new_campaign_is_introduced_before_its_market() {
    let mut content = fixture(100, 0);
    let campaigns = content.enemies.iter().zip(CONTENT.campaigns);
    content.enemies = campaigns.map(|(row, it)| Enemy { campaign: it.id, ..*row }).collect();
    let player = shopping(content, Lang::En, Setup::default());
    assert!(player.shows(CONTENT.campaigns.rows()[1].history.get(Lang::En)));
}
