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

#[test]
fn an_achievement_hides_neither_the_scoring_lesson_nor_a_slot() {
    let content = Content {
        achievements: CONTENT.achievements,
        generals: CONTENT.generals,
        ..fixture(100, 0)
    };
    let mut player = in_first_battle(
        content,
        Lang::En,
        &Setup { deck: deck(&WINNING_DEAL), ..Setup::default() },
    );
    player.click(PLAY);
    assert!(player.offers(Action::DismissToast) && player.says(UiKey::LessonScore));
    assert_eq!(player.times_shown(&player.game().words.get(UiKey::EmptySlot)), 5);
}

#[test]
fn a_bust_that_trims_only_to_17_is_told_to_hit_on_while_it_can() {
    let setup = Setup { deck: deck(&[13, 7, 10, 7, 5, 4]), ..Setup::default() };
    let mut player = in_first_battle(fixture(100, 9), Lang::En, &setup);
    let words = player.game().words;
    player.keys("GH");
    assert!(player.shows(&words.fill(UiKey::LessonHitOn, &[&17])));
    player.key('H');
    assert!(player.shows(&words.fill(UiKey::LessonTrim, &[&21])));
}

#[test]
fn each_system_has_a_lesson_when_it_opens_that_hides_nothing_to_buy() {
    use UiKey::{LessonEdit, LessonFormation, LessonInscription, LessonOrder, LessonPromotion};
    for lang in Lang::ALL {
        let content = everything_open(12);
        let setup =
            Setup { generals: first_generals(&content, 8), money: Some(9000), ..Setup::default() };
        let mut player = shopping(content, lang, setup);
        let choices = Vec::from_iter(player.spots().into_iter().filter_map(|spot| spot.action));
        player.game_mut().carry_out(Action::RestartLessons);
        player.key('G');
        for lesson in [LessonFormation, LessonEdit, LessonPromotion, LessonInscription, LessonOrder]
        {
            assert!(player.says(lesson), "{lesson:?}");
            assert!(choices.iter().all(|&action| player.offers(action)));
            player.key('G');
        }
        assert!(!player.says(UiKey::GotIt));
    }
}

#[test]
fn what_the_player_has_already_done_is_not_taught() {
    let mut player = rich_with(8, everything_open(12));
    player.game_mut().carry_out(Action::RestartLessons);
    player.key('G');
    player.click(Action::Rule(Command::Promote(0)));
    for lesson in [UiKey::LessonFormation, UiKey::LessonEdit, UiKey::LessonInscription] {
        assert!(player.says(lesson), "{lesson:?}");
        player.key('G');
    }
}
