//! The autosave, the slots, and files that cannot be used.

use game_host::{screens::CommonKey, storage::testing::assert_kept_whole};

use super::*;
use crate::saves::{Profile, SavedRun};

const SAMPLE_RUN: &str = include_str!("../saves/samples/v1/run.json");
const SAMPLE_PROFILE: &str = include_str!("../saves/samples/v1/profile.json");

#[test]
fn a_slot_brings_back_the_same_shop_and_the_same_next_reroll() {
    let mut player = in_first_shop(gentle(RICH), Lang::En);
    let entered = run(&player).save();
    player.keys("R1ZV");
    player.click(Action::Save(19));
    player.press(Control::Back);
    let saved = run(&player).save();
    assert_ne!(saved, entered);
    player.key('R');
    let rerolled = run(&player).shop();

    let mut player = player.relaunched(Some(Lang::En));
    player.click(Action::Continue);
    assert_eq!(run(&player).save(), saved);
    player.key('R');
    assert_eq!(run(&player).shop(), rerolled);
    player.click_each(&[PAUSE, Action::Open(Dialog::Load), Action::Load(SlotId::Auto)]);
    assert_eq!(run(&player).save(), entered);
}

#[test]
fn overwriting_asks_first() {
    let mut player = in_first_shop(gentle(RICH), Lang::En);
    player.keys("V1");
    let first = player.file("survivors/run-01.json");
    player.press(Control::Back);
    player.keys("RV1");
    player.press(Control::Confirm);
    assert_eq!(player.file("survivors/run-01.json"), first);
    player.keys("1Y");
    assert_ne!(player.file("survivors/run-01.json"), first);
    assert_eq!(player.game().dialogs, [Dialog::Save]);
}

#[test]
fn files_that_cannot_be_used_say_why_and_are_never_touched() {
    let lacking = SAMPLE_RUN.replacen(r#""weapon":""#, r#""weapon":"gone_"#, 1);
    let files = [
        ("survivors/run.json", "{"),
        ("survivors/run-01.json", &SAMPLE_RUN[..SAMPLE_RUN.len() / 2]),
        ("survivors/run-02.json", r#"{"version": 99}"#),
        ("survivors/run-03.json", &lacking),
    ];
    let mut player = Player::with_files(gentle(0), Lang::En, &files);
    let words = player.game().words;
    assert!(player.shows(&words.get(CommonKey::SaveDamaged)));
    player.press(Control::Confirm);
    player.click(Action::Open(Dialog::Load));
    let causes =
        [words.get(CommonKey::SaveDamaged), words.get(CommonKey::SaveNewer), "gone_".into()];
    for (index, cause) in causes.iter().enumerate() {
        let refusal = player.spot(Action::Load(SlotId::Manual(index))).refusal.unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
    player.hover_everything();
    player.press(Control::Back);

    start_run(&mut player);
    wait_out_wave(&mut player);
    player.keys("V123");
    assert_eq!(player.game().saves.runs.get(SlotId::Manual(2)).map(|it| it.run.wave), Some(1));
    for (name, text) in files {
        assert_eq!(player.file(name), text);
    }
}

#[test]
fn the_files_of_every_version_are_kept_whole() {
    assert_kept_whole::<SavedRun>(&[SAMPLE_RUN, include_str!("../saves/samples/v2/run.json")]);
    assert_kept_whole::<Profile>(&[
        SAMPLE_PROFILE,
        include_str!("../saves/samples/v2/profile.json"),
    ]);
}

#[test]
fn the_files_of_version_1_still_load() {
    let files = [("survivors/run-03.json", SAMPLE_RUN), ("survivors/profile.json", SAMPLE_PROFILE)];
    let mut player = Player::with_files(*SURVIVORS, Lang::En, &files);
    let profile = player.game().saves.profile.get().clone();
    assert_eq!((profile.runs, profile.wins), (2, 1));
    assert!(profile.progress.has_cleared(profile.picks.place.unwrap()));
    assert!(SURVIVORS.achievements.iter().any(|row| profile.progress.has_achieved(row.id)));

    player.click(Action::Continue);
    let sample: serde_json::Value = serde_json::from_str(SAMPLE_RUN).unwrap();
    let loaded = serde_json::to_value(run(&player).save()).unwrap();
    for field in ["wave", "crystals", "items", "card_offers", "quest_offers", "generator"] {
        assert!(!loaded[field].is_null(), "{field}");
        assert_eq!(loaded[field], sample["data"]["run"][field], "{field}");
    }
}

#[test]
fn a_new_run_asks_before_it_replaces_an_autosave_of_an_earlier_launch() {
    let mut player = in_first_shop(gentle(RICH), Lang::En);
    for lang in Lang::ALL {
        player = player.relaunched(Some(lang));
        player.click(Action::Show(Screen::Places));
        player.confirm(3);
        assert_eq!(player.game().dialogs, [Dialog::StartOver]);
        player.key('Y');
        assert_eq!(player.game().screen, Screen::Wave);
    }
}

#[test]
fn a_second_copy_hides_no_figure_and_later_saves_beside_what_the_first_has_won() {
    let mut first = Player::open(gentle(RICH), Lang::En);
    let mut second = first.second_copy();
    second.press(Control::Confirm);
    start_run(&mut second);
    wait_out_wave(&mut second);
    let (badges, others): (Vec<_>, Vec<_>) = second
        .spots()
        .into_iter()
        .partition(|it| it.action == Some(game_host::Request::ExplainFailedWrite.into()));
    assert!(others.iter().all(|spot| !spot.rect.overlaps(badges[0].rect)));
    let purse = Some(second.game().words.get(UiKey::CrystalsHelp));
    assert!(others.iter().any(|spot| spot.tooltip == purse));

    start_run(&mut first);
    play_to_the_end(&mut first);
    let theirs = first.game().saves.runs.get(SlotId::Auto).cloned();
    let folder = first.quit();
    second.wait(0.1);
    assert!(second.says(CommonKey::SaveSetAside) && !second.says(CommonKey::NotSaved));
    second.folder = folder;
    let player = second.relaunched(Some(Lang::En));
    let (saves, place) = (&player.game().saves, SURVIVORS.places.rows()[0].id);
    let profile = saves.profile.get();
    assert_eq!((profile.runs, profile.wins, profile.progress.has_cleared(place)), (2, 1, true));
    assert_eq!(saves.runs.get(SlotId::Manual(0)), theirs.as_ref());
    assert_eq!(saves.latest().map(|(slot, it)| (slot, it.run.wave)), Some((SlotId::Auto, 1)));
}

#[test]
fn a_run_that_was_played_on_elsewhere_while_the_game_was_left_goes_on_from_there() {
    let mut player = in_first_shop(gentle(RICH), Lang::En);
    player.click_each(&[PAUSE, Action::Show(Screen::Title)]);
    player.click(game_host::Request::PlayFirstGame.into());

    let mut other = player.second_copy();
    other.click_each(&[Action::Continue, NEXT_WAVE]);
    wait_out_wave(&mut other);
    let reached = run(&other).save();
    assert_ne!(reached, run(&player).save());
    drop(other);

    player.wait(0.1);
    player.click(Action::Continue);
    assert_eq!(run(&player).save(), reached);
}
