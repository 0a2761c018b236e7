use std::fs;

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
