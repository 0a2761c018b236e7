//! A lesson's words, and the arrows at what it speaks of.

use sanguopai_schema::sanguopai::UiKey;

use super::{battle, layout, market, table};
use crate::{
    blackjack::{
        Action,
        lessons::{Lesson, best_discard, total_without},
        view::{
            Scene,
            parts::{GAP, art, controls},
        },
    },
    engine::{HotSpot, Rect, TextBox, Ui, palette::*, widgets},
};

const BUTTON_WIDTH: i32 = 78;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let Some(lesson) = Lesson::due(scene.view, scene.context.profile) else { return };
    let (advice, targets) = advice(scene, lesson);
    ui.start_overlay(layout::LESSON);
    widgets::slab(ui, layout::LESSON, PAPER);
    ring(ui, layout::LESSON.inset(1));
    let mut room = layout::LESSON.inset(3 * GAP);
    let choices = [
        (Action::FinishLesson(lesson), 'G', UiKey::GotIt, UiKey::GotItHelp),
        (Action::SkipLessons, 'K', UiKey::SkipLessons, UiKey::SkipLessonsHelp),
    ];
    let buttons = room.cut_right(BUTTON_WIDTH).grid(1, choices.len(), GAP);
    for (rect, (action, key, label, help)) in buttons.zip(choices) {
        controls::button(ui, words, HotSpot::new(rect, action).on_key(key), label, help);
    }
    room.cut_right(2 * GAP);
    ui.text(TextBox::new(room, advice, INK).middle());
    for target in targets {
        ring(ui, target);
        let above = target.top(art::ARROW_DOWN.height()).shifted(0, -art::ARROW_DOWN.height() - 2);
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            ui.stamp(art::ARROW_DOWN, above.shifted(right, down), 1, INK);
        }
        ui.stamp(art::ARROW_DOWN, above, 1, GOLD);
    }
}

fn ring(ui: &mut Ui<Action>, rect: Rect) {
    ui.outline(rect, GOLD);
    ui.outline(rect.inset(-1), GOLD);
}

fn advice(scene: Scene, lesson: Lesson) -> (String, Vec<Rect>) {
    let Scene { words, view, session, .. } = scene;
    let [hit, discard, play] = battle::button_places();
    let plain = |key, target| (words.get(key), vec![target]);
    let is_trimmed = total_without(view, session.selection) <= view.bust_line();
    match lesson {
        Lesson::Goal => (
            words.fill(UiKey::LessonGoal, &[&view.bust_line(), &view.hands_left()]),
            vec![layout::MORALE],
        ),
        Lesson::OverHit => (words.fill(UiKey::LessonOverHit, &[&view.bust_line()]), vec![hit]),
        Lesson::Trim if is_trimmed => plain(UiKey::LessonDiscard, discard),
        Lesson::Trim => {
            let best = best_discard(view);
            let cards = table::hand_places(view.hand().len()).enumerate();
            let cards = cards.filter_map(|(place, rect)| best.contains(place).then_some(rect));
            (words.fill(UiKey::LessonTrim, &[&total_without(view, best)]), cards.collect())
        }
        Lesson::Play => plain(UiKey::LessonPlay, play),
        Lesson::Score => plain(UiKey::LessonScore, layout::BREAKDOWN),
        Lesson::Hire => (words.get(UiKey::LessonHire), market::cells().take(1).collect()),
        Lesson::Scout => plain(UiKey::LessonScout, layout::RIGHT_COLUMN),
        Lesson::Boss => plain(UiKey::LessonBoss, layout::RIGHT_COLUMN),
        Lesson::Scheme => plain(UiKey::LessonScheme, layout::SCHEMES),
    }
}
