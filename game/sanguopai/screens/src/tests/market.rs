use std::cmp::Reverse;

use game_engine::{HotSpot, text};
use sanguopai_schema::Campaign;

use super::*;
use crate::words::{RowWords, Words};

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
            // Goods that have shrunk to tokens say it when they are pointed at.
            let is_goods = |it: &HotSpot<Action>| {
                matches!(it.action, Some(Action::Rule(Command::BuyScheme(_) | Command::BuyRelic)))
            };
            let told = String::from_iter(
                player.spots().into_iter().filter(is_goods).flat_map(|it| it.tooltip),
            );
            unread.retain(|effect| !player.shows_in_full(effect) && !told.contains(effect));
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

#[test]
fn a_scheme_is_sold_in_the_market_or_in_a_battle() {
    let setup = Setup { schemes: vec![CONTENT.schemes.rows()[0].id], ..Setup::default() };
    let players = [
        shopping(fixture(100, 9), Lang::En, setup.clone()),
        in_battle(fixture(100, 9), Lang::Zh, &setup),
    ];
    for mut player in players {
        let (money, price) =
            (view(&player).money(), view(&player).scheme_sale_price(&CONTENT.schemes.rows()[0]));
        player.keys("ZS");
        assert!(price > 0);
        assert_eq!((view(&player).schemes().count(), view(&player).money()), (0, money + price));
    }
}

#[test]
fn each_kind_of_goods_appears_only_once_it_is_open_and_all_are_in_reach() {
    let newcomers = [
        Action::Rule(Command::Train(1)),
        Action::Open(Dialog::CardPicker(DeckWork::Edit(0))),
        Action::Open(Dialog::CardPicker(DeckWork::Inscription(0))),
        Action::Rule(Command::Promote(0)),
    ];
    let open = everything_open(15);
    let later = Settings {
        promotions_from: 2,
        formations_from: 2,
        edits_from: 2,
        inscriptions_from: 2,
        ..open.settings.rows()[0]
    };
    let early = rich_with(1, Content { settings: [later].into_iter().collect(), ..open });
    assert!(!newcomers.iter().any(|&action| early.offers(action)));
    for lang in Lang::ALL {
        let setup = Setup { generals: first_generals(&open, 10), ..Setup::default() };
        let mut player = shopping(open, lang, setup);
        assert!(newcomers.iter().all(|&action| player.offers(action)));
        assert!(!player.offers(Action::TurnPage(Paged::Offers, Towards::Right)));
        player.hover_everything();
    }
}

#[test]
fn a_campaign_that_allows_no_more_slots_says_so_and_shows_no_price() {
    let mut content = fixture(100, 9);
    let capped = |row: &Campaign| Campaign { most_slots: Some(6), ..*row };
    content.campaigns = content.campaigns.iter().map(capped).collect();
    let mut player = rich_with(0, content);
    player.keys("SS");
    assert_eq!(view(&player).slots(), 6);
    assert!(player.says(UiKey::NoSlotForSale) && player.shows("0/6") && !player.shows("$750"));
}

#[test]
fn wordy_generals_share_a_page_and_leave_the_goods_to_the_next() {
    let mut content = everything_open(6);
    let parts = Vec::from_iter((1..9).map(|least| format!("total >= {least}")));
    let condition = Some(sheetbake_types::Notation::parse(&parts.join("; ")).unwrap());
    content.generals = content.generals.iter().map(|&row| General { condition, ..row }).collect();
    let mut player = rich_with(0, content);
    let sells = |player: &Player, command| player.offers(Action::Rule(command));
    assert!((0..3).all(|place| sells(&player, Command::Buy(place))));
    assert!(!sells(&player, Command::BuyScheme(0)));
    player.click(Action::TurnPage(Paged::Offers, Towards::Right));
    assert!(sells(&player, Command::BuyScheme(0)) && !sells(&player, Command::Buy(2)));
    player.key('R');
    assert!(sells(&player, Command::Buy(0)));
}
