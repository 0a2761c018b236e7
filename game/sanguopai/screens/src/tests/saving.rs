use std::fs;

use sanguopai_rules::Phase;

use super::*;

#[test]
fn a_relaunch_shows_the_same_screen_in_the_same_language() {
    let mut player = shopping(fixture(100, 9), Lang::En, Setup::default());
    player.press(Control::Back);
    player.key('L');
    player.press(Control::Back);
    let before = player.words();
    let mut player = player.relaunched(None);
    player.press(Control::Confirm);
    assert_eq!(player.words(), before);
}

#[test]
fn a_bad_save_is_explained_and_outlasts_a_new_run() {
    let files = [("{", CommonKey::SaveDamaged), (r#"{"version":99}"#, CommonKey::SaveNewer)];
    for ((contents, explanation), lang) in files.into_iter().zip(Lang::ALL) {
        let mut player = Player::with_files(*CONTENT, lang, &[("run.json", contents)]);
        assert!(player.says(explanation) && player.shows("run.json"));
        player.confirm(3);
        assert!(player.spot(PLAY).refusal.is_none());
        assert_eq!(player.file("run.json"), contents);
    }
}

#[test]
fn a_failed_write_is_told_once_and_flagged_until_one_succeeds() {
    for lang in Lang::ALL {
        let mut player = dealt(&WINNING_DEAL, fixture(1000, 0), lang);
        let obstacle = player.folder.path().join("run.draft");
        fs::create_dir(&obstacle).unwrap();
        player.key('H');
        assert!(player.says(CommonKey::SaveTrouble));
        player.press(Control::Confirm);
        player.key('H');
        assert!(player.says(CommonKey::NotSaved) && !player.says(CommonKey::SaveTrouble));
        fs::remove_dir(obstacle).unwrap();
        player.key('H');
        assert!(!player.says(CommonKey::NotSaved));
        assert_eq!(view(&player).hand().len(), 5);
    }
}

#[test]
fn a_first_release_save_with_thirty_generals_opens_whole_and_is_played_on() {
    let sample = include_str!("../saves/samples/v1-battle/run.json");
    let mut save: serde_json::Value = serde_json::from_str(sample).unwrap();
    let (state, generals) = (&mut save["data"]["state"], first_generals(&CONTENT, 30));
    let mut member = state["roster"][0].clone();
    state["roster"] = generals
        .iter()
        .map(|id| {
            member["id"] = id.to_string().into();
            member.clone()
        })
        .collect();
    state["slots_bought"] = 25.into();
    let capped = Settings { most_slots: Some(10), ..everything_open(0).settings.rows()[0] };
    let content = Content { settings: [capped].into_iter().collect(), ..*CONTENT };
    let mut player = Player::with_files(content, Lang::En, &[("run.json", &save.to_string())]);
    player.press(Control::Confirm);
    player.key('K');
    assert_eq!(
        (held(&player), view(&player).slots(), view(&player).lord()),
        (generals.clone(), 30, None)
    );
    player.hover_everything();
    player.visit(Action::Open(Dialog::Army));
    while !player.says(UiKey::Market) {
        assert!(!session(&player).is_over());
        let is_low = view(&player).total() < 15 && view(&player).check(Command::Hit).is_ok();
        player.press(if is_low { Control::Shortcut('H') } else { Control::Confirm });
    }
    player.hover_everything();
    player.tab_to(Action::inspect(Subject::Held(29)));
    player.keys("PL");
    player.press(Control::Back);
    player.click(Action::Rule(Command::Continue));
    let player = player.relaunched(None);
    assert_eq!((held(&player).len(), held(&player)[28]), (30, generals[29]));
    assert!(view(&player).rank(28).is_some());
    assert_eq!(view(&player).phase(), Phase::Round);
}
