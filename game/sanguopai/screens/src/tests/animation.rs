//! The animations, stepped a frame at a time. Every frame is proofread.

use game_engine::{CANVAS, Game, Rect, motion::numerals, widgets};
use game_host::preferences::Change;
use sanguopai_rules::{Phase, Side, Source};

use super::*;
use crate::{
    animation::{Animation, Effect as Shown},
    words::RowWords,
};

const FRAME: f32 = 0.05;
const PATIENCE: usize = 1000;

/// About to win a hand for 240, and 50 more for each general.
pub fn watching(morale: u64, generals: usize, options: &[Change]) -> Player {
    watching_deal(&WINNING_DEAL, fixture(morale, generals), options)
}

pub fn watching_deal(ranks: &[u8], content: Content, options: &[Change]) -> Player {
    let mut player = dealt(ranks, content, Lang::En);
    options.iter().for_each(|&change| _ = player.game_mut().act(Request::Prefer(change).into()));
    player.watch();
    player.wait(0.0);
    player
}

pub fn animation(player: &Player) -> &Animation {
    &session(player).animation
}

/// Calls `look` after each frame until the animation ends, and returns the sounds on the way.
pub fn run_animation(player: &mut Player, mut look: impl FnMut(&Player)) -> Vec<&'static str> {
    let mut heard = Vec::new();
    for _ in 0..PATIENCE {
        heard.extend(player.wait(FRAME).cues);
        look(player);
        if !animation(player).is_moving(session(player).selection) {
            return heard;
        }
    }
    panic!("the animation never ends");
}

pub fn assert_matches_the_run(player: &Player) {
    let (animation, view) = (animation(player), view(player));
    assert_eq!((animation.money.value(), animation.hands_left), (view.money(), view.hands_left()));
    assert_eq!((animation.morale.value(), animation.trail.value()), (view.morale(), view.morale()));
    assert_eq!(animation.table.faces(Side::Player), view.hand());
    assert_eq!(animation.table.faces(Side::Enemy), Vec::from_iter(view.enemy_hand().flatten()));
    assert_eq!(animation.table.deck_size, view.deck_size());
    let score = match view.phase() {
        Phase::Round => view.preview().map(|preview| preview.breakdown),
        _ => view.result().and_then(|result| result.breakdown),
    };
    assert_eq!(animation.score.breakdown(), score.as_ref());
    assert_eq!(animation.damage.value(), score.map_or(0, |it| it.damage));
}

#[test]
fn the_result_is_saved_at_once_and_shown_in_its_turn() {
    let mut player = watching(300, 2, &[]);
    player.click(PLAY);
    assert_eq!((view(&player).money(), view(&player).morale()), (340, 0));
    let mut story = Vec::new();
    run_animation(&mut player, |player| {
        let signs = [
            ("hole card", player.times_shown("17") > 0),
            ("verdict", player.says(UiKey::OutcomeWin)),
            ("blow", !player.shows("300 / 300")),
            ("rout", player.says(UiKey::OutcomeRouted)),
            ("way on", player.says(UiKey::Proceed)),
        ];
        assert!(signs[2].1 || player.shows("$0"), "paid before the blow");
        let news = signs.into_iter().filter(|(sign, is_seen)| *is_seen && !story.contains(sign));
        let news = Vec::from_iter(news.map(|(sign, _)| sign));
        assert!(news.len() <= 1, "{news:?} came at once");
        story.extend(news);
    });
    assert_eq!(story, ["hole card", "verdict", "blow", "rout", "way on"]);

    let mut player = watching(300, 2, &[]);
    player.click(PLAY);
    assert!(animation(&player).is_deciding());
    assert_eq!(view(&player.relaunched(None)).money(), 340);
}

#[test]
fn an_achievement_is_announced_after_the_result_and_leaves_by_itself() {
    let content = Content { achievements: CONTENT.achievements, ..fixture(100, 0) };
    let content = Content { generals: CONTENT.generals, ..content };
    let setup = Setup { deck: deck(&WINNING_DEAL), ..Setup::default() };
    let mut player = in_battle(content, Lang::Zh, &setup);
    player.watch();
    player.click(PLAY);
    let heard = run_animation(&mut player, |player| {
        assert_eq!(player.offers(Action::DismissToast), !animation(player).is_deciding());
    });
    assert_eq!(heard.last(), Some(&"achievement"));
    let first = player.game().toasts.shown();
    player.wait(3.0);
    assert_eq!(player.game().toasts.shown(), first);
    player.wait(4.0);
    assert_ne!(player.game().toasts.shown(), first);
}

#[test]
fn forty_generals_score_from_left_to_right_in_about_four_seconds() {
    let mut player = watching(10_000, 40, &[]);
    player.click(PLAY);
    let (mut jumped, mut damage, mut frames) = (Vec::new(), 0, 0);
    let heard = run_animation(&mut player, |player| {
        for (effect, _) in animation(player).effects.iter() {
            if let Shown::Jump(source) = *effect
                && !jumped.contains(&source)
            {
                jumped.push(source);
            }
        }
        if !jumped.is_empty() {
            assert!(animation(player).damage.value() >= damage, "the number fell");
            damage = animation(player).damage.value();
            frames += usize::from(jumped.len() < 40);
        }
    });
    let roster = view(&player).generals().map(|it| Source::General(it.id));
    assert_eq!((jumped, damage), (roster.collect(), 2240));
    assert!((3.0..5.0).contains(&(frames as f32 * FRAME)), "{frames} frames");
    let notes = Vec::from_iter(heard.into_iter().filter(|cue| cue.starts_with("step_")));
    assert!(notes.is_sorted());
    assert_eq!((notes[0], notes[notes.len() - 1]), ("step_0", "step_9"));
}

/// How far the morale gauge's frame strays, summed over a whole showdown.
fn shaking(morale: u64, options: &[Change]) -> i32 {
    let gauge = |player: &Player| {
        let corner = widgets::ui_picture("gauge").part(Rect::new(0, 0, 4, 4));
        player.pictures().into_iter().find(|&(sprite, _)| sprite == corner).unwrap().1
    };
    let mut player = watching(morale, 0, options);
    let (rest, mut strayed) = (gauge(&player), 0);
    player.click(PLAY);
    run_animation(&mut player, |player| {
        let now = gauge(player);
        strayed += (now.x - rest.x).abs() + (now.y - rest.y).abs();
    });
    strayed
}

#[test]
fn the_shake_grows_with_the_blow_and_is_absent_under_reduced_motion() {
    let [scratch, wound, rout] = [20_000, 600, 100].map(|morale| shaking(morale, &[]));
    assert!(scratch < wound && wound < rout, "{scratch} {wound} {rout}");
    assert_eq!(shaking(100, &[Change::ReducedMotion]), 0);
}

#[test]
fn nothing_moves_at_rest_under_reduced_motion_or_behind_a_dialog() {
    let mut calm = watching(1000, 1, &[Change::ReducedMotion]);
    calm.click(PLAY);
    assert!(calm.game().is_moving());
    run_animation(&mut calm, |_| {});
    let mut paused = watching(1000, 1, &[]);
    assert!(paused.game().is_moving());
    paused.press(Control::Back);
    for mut player in [calm, paused] {
        let before = player.pictures();
        player.wait(0.7);
        assert!(!player.game().is_moving() && player.pictures() == before);
    }
}

#[test]
fn the_speed_option_scales_the_animation() {
    let frames = |steps: &[i8]| {
        let options = Vec::from_iter(steps.iter().map(|&step| Change::Speed(step)));
        let (mut player, mut frames) = (watching(1000, 2, &options), 0_usize);
        player.click(PLAY);
        run_animation(&mut player, |player| frames += usize::from(animation(player).is_deciding()));
        assert_matches_the_run(&player);
        frames
    };
    assert!(frames(&[]).abs_diff(2 * frames(&[1])) <= 2 && frames(&[1]) > 10);
    assert_eq!(frames(&[1, 1, 1]), 0);
}

#[test]
fn every_enemy_makes_an_entrance_that_fits() {
    for (enemy, lang) in CONTENT.enemies.iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang))) {
        let mut player =
            Player::open(Content { enemies: [*enemy].into_iter().collect(), ..*CONTENT }, lang);
        player.press(Control::Confirm);
        player.watch();
        player.press(Control::Confirm);
        player.wait(0.6);
        let rule = view(&player).boss_rules().next().map(|rule| player.game().words.skill(rule));
        for text in rule.into_iter().chain([enemy.name.get(lang).into()]) {
            let times = player.times_shown(&text);
            assert_eq!(times, 2, "{text} belongs on the banner and in the panel");
        }
    }
}

#[test]
fn the_frames_of_a_crowded_boss_battle_pass_the_proofreader() {
    let boss = CONTENT.chronicle().into_iter().rfind(|enemy| enemy.boss_rule.is_some());
    for (count, lang) in [(7, Lang::En), (12, Lang::En), (16, Lang::Zh), (60, Lang::Zh)] {
        let setup = Setup {
            generals: first_generals(&CONTENT, count),
            relics: CONTENT.relics.iter().take(count / 2).map(|row| row.id).collect(),
            enemy: boss.map(|enemy| enemy.id),
            deck: deck(&WINNING_DEAL),
            ..Setup::default()
        };
        let mut player = in_battle(*CONTENT, lang, &setup);
        player.watch();
        player.click(PLAY);
        assert!((0..PATIENCE).any(|_| {
            player.wait(3.0 * FRAME);
            !animation(&player).is_moving(session(&player).selection)
        }));
        assert_matches_the_run(&player);
    }
}

#[test]
fn the_multipliers_of_neighbours_never_touch() {
    let (times, figure) = (Rect::new(144, 0, 12, 16), "×1.25");
    let times = game_engine::Sprite::named("fx/digits").part(times);
    for generals in [5, 10] {
        let base = fixture(100_000, generals);
        let multiplier = |row: &General| General {
            effect: sanguopai_schema::Effect::Multiply,
            value: Some(1.25),
            ..*row
        };
        let content = Content { generals: base.generals.iter().map(multiplier).collect(), ..base };
        let (mut player, mut most) = (watching_deal(&WINNING_DEAL, content, &[]), 0);
        player.click(PLAY);
        run_animation(&mut player, |player| {
            // The sign in the score's box, further down, is no general's.
            let signs = player
                .pictures()
                .into_iter()
                .filter(|it| it.0 == times && it.1.y < CANVAS.center().y);
            let mut spans = Vec::from_iter(signs.map(|(_, sign)| {
                (sign.x, sign.x + numerals::place(figure, sign.center(), sign.height / 16).width)
            }));
            spans.sort_unstable();
            assert!(spans.windows(2).all(|pair| pair[0].1 < pair[1].0), "{spans:?}");
            most = most.max(spans.len());
        });
        assert!(most > 1, "several are on show at once");
    }
}
