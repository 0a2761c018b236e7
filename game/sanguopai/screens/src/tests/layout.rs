//! Crowded screens stay readable, and every choice on them in reach.

use sanguopai_schema::Campaign;

use super::*;
use crate::words::{RowWords, Words};

fn inspect(player: &mut Player, subject: Subject) -> String {
    player.hover(Action::inspect(subject));
    player.click(Action::inspect(subject));
    let words = player.words().join("\n");
    player.press(Control::Back);
    words
}

#[test]
fn every_tooltip_and_dialog_of_a_run_fits_and_is_in_reach() {
    let fullest = Setup {
        generals: first_generals(&CONTENT, 5),
        relics: CONTENT.relics.iter().map(|row| row.id).collect(),
        schemes: CONTENT.schemes.iter().take(3).map(|row| row.id).collect(),
        tier: CONTENT.ladder().last().map(|row| row.id),
        ..Setup::default()
    };
    for lang in Lang::ALL {
        shopping(fixture(100, 9), lang, Setup::default()).hover_everything();
        let mut player = in_battle(*CONTENT, lang, &fullest);
        player.hover_everything();
        use Dialog::{Army, Bonds, Breakdown, Chronicle, Deck, Pause};
        for dialog in [Army, Bonds, Breakdown, Deck, Chronicle, Pause] {
            player.visit(Action::Open(dialog));
        }
        player.key('M');
        let campaigns = player.spots().into_iter().filter_map(|spot| match spot.action? {
            Action::Open(dialog @ Dialog::Campaign(_)) => Some(dialog),
            _ => None,
        });
        let visited = campaigns.map(|dialog| player.visit(Action::Open(dialog))).count();
        assert_eq!(visited, CONTENT.campaigns.len());
        player.press(Control::Back);
        player.press(Control::Back);
        player.visit(Action::Open(Dialog::HowToPlay));
        player.visit(Request::Options.into());
    }
}

#[test]
fn the_map_fits_from_every_campaign_even_when_none_has_a_place() {
    let unplaced = |row: &Campaign| Campaign { map_x: None, map_y: None, backdrop: None, ..*row };
    let blank = Content { campaigns: CONTENT.campaigns.iter().map(unplaced).collect(), ..*CONTENT };
    let mut openers = CONTENT.chronicle();
    openers.dedup_by_key(|enemy| enemy.campaign);
    for (content, lang) in
        [*CONTENT, blank].into_iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
    {
        for enemy in &openers {
            let mut player =
                in_battle(content, lang, &Setup { enemy: Some(enemy.id), ..Setup::default() });
            let stage = view(&player).stage();
            player.key('M');
            player.hover_everything();
            assert!(content.campaigns.iter().all(|row| player.shows_in_full(row.name.get(lang))));
            let page = inspect(&mut player, Subject::Opponent(stage));
            assert!(page.contains(enemy.history.get(lang)));
        }
    }
}

#[test]
fn up_to_forty_two_generals_are_all_on_screen() {
    let content = fixture(100, 42);
    for count in 0..=42 {
        let setup = Setup { generals: first_generals(&content, count), ..Setup::default() };
        let player = in_battle(content, Lang::En, &setup);
        assert!((0..count).all(|slot| player.offers(Action::inspect(Subject::Held(slot)))));
    }
}

#[test]
fn the_largest_numbers_fit() {
    for lang in Lang::ALL {
        let mut content = fixture(999_999_999_999_999, 9);
        let huge = |row: &General| General { effect: Effect::Multiply, value: Some(1e15), ..*row };
        content.generals = content.generals.iter().map(huge).collect();
        let setup = Setup { generals: first_generals(&content, 4), ..Setup::default() };
        in_battle(content, lang, &setup).visit(Action::Open(Dialog::Breakdown));
        let mut player = shopping(content, lang, setup);
        player.hover_everything();
        inspect(&mut player, Subject::Opponent(1));
    }
}

#[test]
fn large_numbers_are_shortened_and_never_rounded_up() {
    let counts = [99_999, 100_000, 1_999_999, 123_456_789, 5_000_000_000, u64::MAX];
    let read =
        |lang| counts.map(|count| Words { common: &COMMON, content: &CONTENT, lang }.number(count));
    assert_eq!(read(Lang::En), ["99,999", "100K", "1.999M", "123.4M", "5B", "18.44Qi"]);
    assert_eq!(read(Lang::Zh), ["99,999", "10萬", "199.9萬", "1.234億", "50億", "1844京"]);
}

#[cfg(feature = "live-reload")]
#[test]
fn text_that_overflows_is_traced_to_its_cell() {
    let mut generals = CONTENT.generals.rows()[..8].to_vec();
    generals[1].history.zh = Text::new("很長的生平。".repeat(99).leak());
    generals[4].name.en = Text::new("A name that no banner is wide enough for");
    let parts = (1..30).map(|least| format!("total >= {least}")).collect::<Vec<_>>().join("; ");
    generals[6].condition = Some(sheetbake_types::Notation::parse(&parts).unwrap());
    let content = Content { generals: generals.into_iter().collect(), ..fixture(100, 0) };
    let cells = game_host::live::testing::overflowing_cells::<Sanguopai>(content);
    // The long skill also leaves its history too little room.
    let expected = [
        "generals[1].history.zh",
        "generals[4].name.en",
        "generals[6].effect",
        "generals[6].history.en",
    ];
    assert_eq!(Vec::from_iter(cells), expected);
}

#[test]
fn a_wordy_bond_or_formation_takes_room_from_the_others() {
    let parts = Vec::from_iter((1..5).map(|least| format!("total >= {least}")));
    let condition = Some(sheetbake_types::Notation::parse(&parts.join("; ")).unwrap());
    let (mut bonds, mut formations) =
        (CONTENT.bonds.rows().to_vec(), CONTENT.formations.rows().to_vec());
    (bonds[0].condition, formations[0].condition) = (condition, condition);
    let (bond, formation) = (bonds[0], formations[0]);
    let (bonds, formations) = (bonds.into_iter().collect(), formations.into_iter().collect());
    let content = Content { bonds, formations, ..fixture(100, 0) };
    let mut player = in_battle(
        content,
        Lang::En,
        &Setup { formations: vec![(formation.id, 1)], ..Setup::default() },
    );
    let words = player.game().words;
    for (dialog, line) in
        [(Dialog::Bonds, words.bond(&bond)), (Dialog::Army, words.skill(&formation))]
    {
        player.click(Action::Open(dialog));
        player.move_pointer_away();
        assert!(player.shows_in_full(&line), "{line}");
        player.press(Control::Back);
    }
}
