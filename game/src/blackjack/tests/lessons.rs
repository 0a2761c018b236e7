use super::*;

/// A pupil who is dealt 10 and 6, and would draw a queen.
fn pupil(lang: Lang) -> Player {
    let setup = Setup { deck: deck(&[13, 6, 10, 7, 12]), ..Setup::default() };
    Player::new(TempDir::new().unwrap(), fixture(100, 9), lang, |game| seat(game, &setup))
}

#[test]
fn following_the_lessons_over_hits_discards_and_wins() {
    for lang in Lang::ALL {
        let mut player = pupil(lang);
        let words = player.game().words;
        assert!(player.shows(&words.fill(UiKey::LessonGoal, &[&21, &3])));
        player.hover_everything();
        player.key('G');
        assert!(player.shows(&words.fill(UiKey::LessonOverHit, &[&21])));
        player.key('H');
        assert!(player.shows(&words.fill(UiKey::LessonTrim, &[&20])));
        player.key('2');
        for lesson in [UiKey::LessonDiscard, UiKey::LessonPlay, UiKey::LessonScore] {
            assert!(says(&player, lesson), "{lesson:?}");
            player.press(Control::Confirm);
        }
        assert!(says(&player, UiKey::LessonScout));
    }
}

#[test]
fn skipped_lessons_stay_skipped_and_change_no_card() {
    let (mut taught, mut skipping) = (pupil(Lang::En), pupil(Lang::En));
    skipping.key('K');
    taught.key('H');
    skipping.key('H');
    let mut skipping = skipping.relaunched();
    skipping.press(Control::Confirm);
    assert!(says(&taught, UiKey::GotIt) && !says(&skipping, UiKey::GotIt));
    assert_eq!(view(&taught).hand(), view(&skipping).hand());
}
