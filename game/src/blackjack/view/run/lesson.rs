//! A lesson's words, and the arrows at what it speaks of.

use sanguopai_schema::sanguopai::UiKey;

use super::{battle, layout, market, table};
use crate::{
    blackjack::{
        Action,
        lessons::{Lesson, best_discard, total_without},
        view::{
            Scene,
            parts::{GAP, controls},
        },
    },
    engine::{HotSpot, Rect, TextBox, Ui, palette::*, widgets},
};

const BUTTON_WIDTH: i32 = 78;
const WIDTH: i32 = 380;
const HEIGHT: i32 = 56;
/// The roster has at least this many places.
const ROSTER_PLACES: usize = 5;

/// Where a notice hides no general: over empty slots if there are enough, or else low on the screen.
pub fn notice_place(scene: Scene, width: i32) -> Rect {
    let mut roster = layout::ROSTER;
    let (held, slots) = (scene.view.generals().len(), scene.view.slots());
    let taken = roster.width * held as i32 / ROSTER_PLACES as i32;
    if slots <= ROSTER_PLACES && taken + width <= roster.width {
        return roster.cut_right(width);
    }
    // In a battle it keeps left of the damage; in the market, right of the buttons.
    let left = if scene.is_market() { layout::STALLS.x } else { layout::LEFT_PANEL.x };
    Rect::new(left, layout::SCHEMES.y - HEIGHT - 2, width, HEIGHT)
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let Some(lesson) = Lesson::due(scene.view, scene.context.profile) else { return };
    let (advice, targets) = advice(scene, lesson);
    let rect = notice_place(scene, WIDTH);
    ui.start_overlay(rect);
    let mut room = widgets::slips(ui, rect).inset_by(0, -5);
    ring(ui, rect);
    let choices = [
        (Action::FinishLesson(lesson), 'G', UiKey::GotIt, UiKey::GotItHelp),
        (Action::SkipLessons, 'K', UiKey::SkipLessons, UiKey::SkipLessonsHelp),
    ];
    let buttons = room
        .cut_right(BUTTON_WIDTH)
        .centered(BUTTON_WIDTH, 2 * widgets::BUTTON_HEIGHT + GAP)
        .grid(1, choices.len(), GAP);
    for (rect, (action, key, label, help)) in buttons.zip(choices) {
        controls::button(ui, words, HotSpot::new(rect, action).on_key(key), label, help);
    }
    room.cut_right(2 * GAP);
    ui.text(TextBox::new(room, advice, INK).middle());
    for target in targets {
        ring(ui, target);
        controls::pointer(ui, scene.context, target);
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
        Lesson::Hire => (words.get(UiKey::LessonHire), Vec::from_iter(market::first_price(scene))),
        Lesson::Scout => plain(UiKey::LessonScout, layout::RIGHT_COLUMN),
        Lesson::Boss => plain(UiKey::LessonBoss, layout::RIGHT_COLUMN),
        Lesson::Scheme => plain(UiKey::LessonScheme, layout::SCHEMES),
    }
}
