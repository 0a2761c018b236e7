use super::*;
use crate::lessons::Lesson;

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

#[test]
fn a_boss_a_scheme_and_hiring_are_explained_when_they_come_up() {
    let boss = CONTENT.enemies.iter().find(|enemy| enemy.boss_rule.is_some()).map(|row| row.id);
    let schemes = vec![CONTENT.schemes.rows()[0].id];
    for lang in Lang::ALL {
        let meets = |content, setup: Setup, commands: &[Command], lesson| {
            let mut player = Player::new(TempDir::new().unwrap(), content, lang, |game| {
                seat(game, &setup);
                game.carry_out(Action::FinishLesson(Lesson::Goal));
            });
            for &command in commands {
                player.click(Action::Rule(command));
            }
            assert!(says(&player, lesson), "{lesson:?}");
        };
        let usual = Setup { deck: deck(&WINNING_DEAL), money: Some(5000), ..Setup::default() };
        meets(*CONTENT, Setup { enemy: boss, ..usual.clone() }, &[], UiKey::LessonBoss);
        meets(
            fixture(100, 9),
            Setup { schemes: schemes.clone(), ..usual.clone() },
            &[],
            UiKey::LessonScheme,
        );
        meets(fixture(100, 9), usual, &[Command::Play, Command::Continue], UiKey::LessonHire);
    }
}

#[test]
fn a_lesson_hides_no_general() {
    for count in 0..=8 {
        let content = fixture(100, 9);
        let setup = Setup { generals: first_generals(&content, count), ..Setup::default() };
        let player =
            Player::new(TempDir::new().unwrap(), content, Lang::En, |game| seat(game, &setup));
        assert!(says(&player, UiKey::GotIt));
        // What floats over a spot takes it off the screen.
        let inspects = |slot| Some(Action::inspect(Subject::Held(slot)));
        assert!((0..count).all(|slot| player.spots().iter().any(|it| it.action == inspects(slot))));
    }
}
