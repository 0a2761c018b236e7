use game_engine::{Flow, Sprite};
use game_host::preferences::Change;
use sanguopai_rules::Phase;

use super::*;
use crate::words::RowWords;

fn shows_alone(player: &Player, text: &str) -> bool {
    player.times_shown(text) > 0
}

fn shows_card(player: &Player, sheet: &str, rank: i32, suit: Suit) -> bool {
    let face = Sprite::named(&format!("cards/{sheet}")).cell(13, 4, suit as i32 * 13 + rank - 1);
    player.pictures().iter().any(|&(sprite, _)| sprite == face)
}

#[test]
fn four_colour_suits_come_from_their_own_sheet() {
    let player = animation::watching(1000, 0, &[Change::FourColourSuits]);
    assert!(shows_card(&player, "faces_four_colour", 10, Suit::Diamonds));
}

#[test]
fn a_general_bears_a_name_and_a_figure_while_there_is_room() {
    for (count, names) in [(5, 5), (7, 7), (10, 10), (12, 12), (16, 16), (24, 0)] {
        let player = dealt(&WINNING_DEAL, fixture(1000, count), Lang::Zh);
        let name = CONTENT.generals.rows()[0].name.get(Lang::Zh);
        assert_eq!((player.times_shown("+50"), player.times_shown(name)), (count, names));
    }
}

#[test]
fn the_forecast_is_the_damage_that_is_then_dealt() {
    let mut player = dealt(&WINNING_DEAL, fixture(1000, 1), Lang::En);
    assert!(player.says(UiKey::IfItWins) && shows_alone(&player, "290"));
    assert!(player.shows("+50"));
    player.click(PLAY);
    assert!(player.says(UiKey::OutcomeWin) && shows_alone(&player, "290"));
    assert!(player.shows("710"));
}

#[test]
fn the_hole_card_is_not_drawn_until_the_hand_is_played() {
    let mut player = dealt(&[10, 9, 8, 12], fixture(1000, 0), Lang::En);
    assert!(!shows_card(&player, "faces", 12, Suit::Clubs) && !shows_alone(&player, "18"));
    player.key('P');
    assert!(shows_card(&player, "faces", 12, Suit::Clubs) && shows_alone(&player, "18"));
}

#[test]
fn enter_does_not_play_a_bust_but_discards_the_card_that_is_picked() {
    let mut player = dealt(&[13, 6, 10, 7, 12], fixture(1000, 0), Lang::En);
    player.key('H');
    assert!(shows_alone(&player, "26") && player.says(UiKey::NoScore));
    player.press(Control::Confirm);
    assert!(player.says(UiKey::NothingSelected), "Enter must not play the bust");
    player.key('2');
    let chance = player.game().words.chance(view(&player).odds_of(20).win);
    assert!(player.shows(&player.game().words.fill(UiKey::HintKeptOdds, &[&20, &chance])));
    player.press(Control::Confirm);
    assert_eq!((view(&player).total(), view(&player).discards_left()), (20, 2));
    assert_eq!(view(&player).phase(), Phase::Round);
}

#[test]
fn a_disabled_button_does_nothing_and_says_why() {
    let mut player = dealt(&WINNING_DEAL, fixture(1000, 0), Lang::En);
    player.key('D');
    assert!(player.says(UiKey::NothingSelected));
    player.click_each(&[Action::Rule(Command::Hit); 4]);
    assert_eq!(view(&player).hand().len(), 5);
    assert!(player.says(UiKey::NoHitsLeft));
}

#[test]
fn no_tooltip_covers_what_a_click_did_until_the_pointer_has_been_away() {
    let mut player = dealt(&[2, 3, 10, 7, 4], fixture(1000, 0), Lang::En);
    player.click(Action::Rule(Command::Hit));
    player.hover(Action::Rule(Command::Hit));
    assert!(!player.says(UiKey::HitHelp));
    player.hover(PLAY);
    player.hover(Action::Rule(Command::Hit));
    assert!(player.says(UiKey::HitHelp));
}

#[test]
fn a_detail_page_keeps_input_from_the_battle_behind_it() {
    let mut player = dealt(&WINNING_DEAL, fixture(1000, 0), Lang::En);
    player.click(Action::inspect(Subject::Opponent(0)));
    assert!(player.shows(view(&player).enemy().history.en.as_str()));
    player.key('H');
    player.press(Control::Back);
    assert!(!player.says(CommonKey::Close));
    assert_eq!(view(&player).hand().len(), 2);
}

#[test]
fn the_menu_switches_language_and_resumes_the_same_hand() {
    let mut player = dealt(&WINNING_DEAL, fixture(1000, 0), Lang::En);
    player.key('H');
    player.press(Control::Back);
    player.key('L');
    player.press(Control::Confirm);
    assert!(player.shows(&UiKey::Play.text(&CONTENT.texts, Lang::Zh, &[])));
    assert_eq!(view(&player).hand().len(), 3);
    player.press(Control::Back);
    assert_eq!(player.key('Q'), Flow::Quit);
}

#[test]
fn a_skill_that_shows_the_deck_lets_a_card_be_put_on_top() {
    let mut content = fixture(1000, 1);
    let seer = General {
        trigger: Trigger::Passive,
        effect: Effect::Reorder,
        target: Some(sanguopai_schema::Target::Deck),
        value: Some(3.0),
        ..content.generals.rows()[0]
    };
    content.generals = [seer].into_iter().collect();
    let mut player = dealt(&[2, 3, 10, 7, 4, 5, 6], content, Lang::Zh);
    player.click(Action::Rule(Command::ReorderDeck { from: 2, to: 0 }));
    player.key('H');
    assert_eq!(view(&player).total(), 2 + 3 + 6);
}

#[test]
fn a_scheme_is_read_and_then_used() {
    let mut content = fixture(1000, 0);
    let scheme = sanguopai_schema::Scheme {
        effect: Effect::Add,
        value: Some(60.0),
        condition: None,
        target: None,
        per: None,
        chance: None,
        ..CONTENT.schemes.rows()[0]
    };
    content.schemes = [scheme].into_iter().collect();
    let setup = Setup { deck: deck(&WINNING_DEAL), schemes: vec![scheme.id], ..Setup::default() };
    let mut player = in_battle(content, Lang::En, &setup);
    player.key('Z');
    assert!(player.shows(scheme.history.get(Lang::En)));
    player.press(Control::Confirm);
    assert!(shows_alone(&player, "300") && view(&player).schemes().next().is_none());
}

#[test]
fn the_breakdown_lists_each_of_forty_sources_with_the_damage_so_far() {
    let breakdown =
        dealt(&WINNING_DEAL, fixture(1000, 40), Lang::En).visit(Action::Open(Dialog::Breakdown));
    for damage in ["290", "1,240", "2,240"] {
        assert!(breakdown.lines().any(|line| line == damage), "{damage}");
    }
}

#[test]
fn closing_a_page_gives_the_focus_back_to_what_opened_it() {
    let mut player = dealt(&WINNING_DEAL, fixture(1000, 1), Lang::En);
    player.tab_to(Action::inspect(Subject::Held(0)));
    player.press(Control::Back);
    player.press(Control::Confirm);
    assert!(player.says(CommonKey::Close));
}

#[test]
fn a_kill_by_a_strike_shows_the_damage_of_the_strike() {
    let striker =
        |row| General { trigger: Trigger::Hit, effect: Effect::Strike, value: Some(777.0), ..row };
    let mut player = dealt(&[2, 3, 10, 7, 4], with_general(100, striker), Lang::En);
    let on_the_general = player.times_shown("777");
    player.key('H');
    assert!(player.says(UiKey::OutcomeRouted) && player.says(UiKey::DamageDealt));
    assert_eq!(player.times_shown("777"), on_the_general + 1);
}

#[test]
fn hands_and_morale_have_different_names() {
    let player = dealt(&WINNING_DEAL, fixture(1000, 0), Lang::Zh);
    assert!(player.says(UiKey::Hands));
    assert_eq!(player.words().iter().filter(|text| text.contains("氣勢")).count(), 1);
}

#[test]
fn a_product_of_multipliers_is_rounded() {
    let twice = |row| General {
        effect: Effect::Multiply,
        value: Some(1.12),
        per: Some(sanguopai_schema::Stat::Cards),
        ..row
    };
    let mut player = dealt(&WINNING_DEAL, with_general(1000, twice), Lang::En);
    assert!(
        shows_alone(&player, "×1.25") && shows_alone(&player, "1.25") && !player.shows("1.2544")
    );
    assert!(!player.visit(Action::Open(Dialog::Breakdown)).contains("1.2544"));
}

#[test]
fn the_lord_and_the_rules_of_the_tier_are_a_key_away() {
    let (lord, tier) = (CONTENT.lords_in_order()[1], *CONTENT.ladder().last().unwrap());
    for lang in Lang::ALL {
        let setup = Setup { lord: Some(lord.id), tier: Some(tier.id), ..Setup::default() };
        let mut player = in_battle(*CONTENT, lang, &setup);
        assert!(shows_alone(&player, tier.name.get(lang)));
        player.key('A');
        let words = player.game().words;
        assert!(player.shows_in_full(&words.lord(lord)) && player.shows_in_full(&words.tier(tier)));
        assert!(player.shows(&words.skill(&CONTENT.lord_rules.rows()[0])));
    }
}
