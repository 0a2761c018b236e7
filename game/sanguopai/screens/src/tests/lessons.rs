use super::*;
use crate::lessons::Lesson;

/// A beginner who is dealt 10 and 6, and would draw a queen.
fn beginner(lang: Lang) -> Player {
    let setup = Setup { deck: deck(&[13, 6, 10, 7, 12]), ..Setup::default() };
    in_first_battle(fixture(100, 9), lang, &setup)
}

#[test]
fn following_the_lessons_over_hits_discards_and_wins() {
    for lang in Lang::ALL {
        let mut player = beginner(lang);
        let words = player.game().words;
        assert!(player.shows(&words.fill(UiKey::LessonGoal, &[&21, &3])));
        player.hover_everything();
        player.key('G');
        assert!(player.shows(&words.fill(UiKey::LessonOverHit, &[&21])));
        player.key('H');
        assert!(player.shows(&words.fill(UiKey::LessonTrim, &[&20])));
        player.key('2');
        for lesson in [UiKey::LessonDiscard, UiKey::LessonPlay, UiKey::LessonScore] {
            assert!(player.says(lesson), "{lesson:?}");
            player.press(Control::Confirm);
        }
        assert!(player.says(UiKey::LessonScout));
    }
}

#[test]
fn skipped_lessons_stay_skipped_and_change_no_card() {
    let (mut taught, mut skipping) = (beginner(Lang::En), beginner(Lang::En));
    skipping.keys("KH");
    taught.key('H');
    let mut skipping = skipping.relaunched(None);
    skipping.press(Control::Confirm);
    assert!(taught.says(UiKey::GotIt) && !skipping.says(UiKey::GotIt));
    assert_eq!(view(&taught).hand(), view(&skipping).hand());
}

#[test]
fn a_boss_a_scheme_and_hiring_are_explained_when_they_come_up() {
    let boss = CONTENT.enemies.iter().find(|enemy| enemy.boss_rule.is_some()).map(|row| row.id);
    let schemes = vec![CONTENT.schemes.rows()[0].id];
    for lang in Lang::ALL {
        let meets = |content, setup: Setup, commands: &[Command], lesson| {
            let mut player = in_first_battle(content, lang, &setup);
            player.game_mut().carry_out(Action::FinishLesson(Lesson::Goal));
            player.move_pointer_away();
            for &command in commands {
                player.click(Action::Rule(command));
            }
            assert!(player.says(lesson), "{lesson:?}");
        };
        let usual = Setup { deck: deck(&WINNING_DEAL), money: Some(5000), ..Setup::default() };
        meets(*CONTENT, Setup { enemy: boss, ..usual.clone() }, &[], UiKey::LessonBoss);
        let with_scheme = Setup { schemes: schemes.clone(), ..usual.clone() };
        meets(fixture(100, 9), with_scheme, &[], UiKey::LessonScheme);
        meets(fixture(100, 9), usual, &[Command::Play, Command::Continue], UiKey::LessonHire);
    }
}

#[test]
fn a_lesson_hides_no_general() {
    for count in 0..=8 {
        let content = fixture(100, 9);
        let setup = Setup { generals: first_generals(&content, count), ..Setup::default() };
        let player = in_first_battle(content, Lang::En, &setup);
        assert!(player.says(UiKey::GotIt));
        // What floats over a spot takes it off the screen.
        assert!((0..count).all(|slot| player.offers(Action::inspect(Subject::Held(slot)))));
    }
}
