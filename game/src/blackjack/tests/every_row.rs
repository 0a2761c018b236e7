//! Lays out every row of the workbooks in both languages.

use super::*;
use crate::blackjack::Subject;

fn inspect(player: &mut Player, subject: Subject) {
    player.hover(Action::Inspect(subject));
    player.click(Action::Inspect(subject));
    assert!(says(player, UiKey::History));
    player.press(Control::Back);
}

#[test]
fn every_general_fits_the_roster_and_the_detail_page() {
    for (general, lang) in CONTENT.generals.iter().flat_map(|row| Lang::ALL.map(|lang| (row, lang)))
    {
        let mut player =
            seated(CONTENT, lang, &Setup { generals: vec![general.id], ..Setup::default() });
        player.hover(Action::Inspect(Subject::Held(0)));
        player.click(Action::Inspect(Subject::Held(0)));
        assert!(player.shows(general.history.get(lang)));
    }
}

#[test]
fn every_general_fits_the_market() {
    for (general, lang) in CONTENT.generals.iter().flat_map(|row| Lang::ALL.map(|lang| (row, lang)))
    {
        let only = General { recruit_only: false, ..*general };
        let content = Content { generals: [only].into_iter().collect(), ..fixture(100, 0) };
        let mut player = shopping(content, lang, Setup::default());
        inspect(&mut player, Subject::Offered(0));
    }
}

#[test]
fn every_enemy_fits_the_battle_and_the_detail_page() {
    for (enemy, lang) in CONTENT.enemies.iter().flat_map(|row| Lang::ALL.map(|lang| (row, lang))) {
        let mut player =
            seated(CONTENT, lang, &Setup { enemy: Some(enemy.id), ..Setup::default() });
        let words = player.game().words;
        assert!(player.shows(&words.temperament(enemy).1));
        assert!(player.shows(&words.fill(UiKey::Threshold, &[&view(&player).threshold()])));
        inspect(&mut player, Subject::Enemy);
    }
}

#[test]
fn every_tooltip_of_the_battle_and_the_market_fits() {
    for lang in Lang::ALL {
        seated(CONTENT, lang, &Setup::default()).hover_everything();
        shopping(fixture(100, 9), lang, Setup::default()).hover_everything();
    }
}

#[test]
fn up_to_fifty_generals_are_all_on_screen() {
    let content = fixture(100, 50);
    for count in 0..=50 {
        let setup = Setup { generals: first_generals(&content, count), ..Setup::default() };
        let actions = seated(content, Lang::En, &setup).spots().into_iter().map(|spot| spot.action);
        let held = actions.filter(|it| matches!(it, Some(Action::Inspect(Subject::Held(_)))));
        assert_eq!(held.count(), count);
    }
}

#[test]
fn the_largest_numbers_fit() {
    for lang in Lang::ALL {
        let mut content = fixture(999_999_999_999_999, 9);
        let huge = |row: &General| General { effect: Effect::Multiply, value: Some(1e15), ..*row };
        content.generals = content.generals.iter().map(huge).collect();
        let generals = first_generals(&content, 4);
        let mut player = shopping(content, lang, Setup { generals, ..Setup::default() });
        player.hover_everything();
        inspect(&mut player, Subject::Enemy);
    }
}
