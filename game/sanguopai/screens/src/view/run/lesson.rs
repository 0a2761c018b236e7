//! A lesson's words, and the arrows at what it speaks of.

use sanguopai_rules::Side;

use super::{battle, cards, layout, market};
use crate::{
    lessons::{Lesson, best_discard, total_without},
    view::prelude::*,
};

const BUTTON_WIDTH: i32 = 78;
pub const WIDEST: i32 = 380;
/// As wide as the breakdown is without its damage.
const NARROWEST: i32 = 266;
/// What the slips and the buttons take from the width.
const TRIM: i32 = BUTTON_WIDTH + 20;

/// Where a lesson hides no general: beside the last if there is room, or else low on the screen.
fn place(ui: &Ui<Action>, scene: Scene) -> Rect {
    let held = (0..scene.view.generals().len()).map(|slot| Action::inspect(Subject::Held(slot)));
    let taken = held.filter_map(|action| ui.place_of(action)).map(Rect::right).max().unwrap_or(0);
    let free = layout::ROSTER.right() - taken - GAP;
    if free >= NARROWEST {
        return { layout::ROSTER }.cut_right(free.min(WIDEST));
    }
    layout::BREAKDOWN.left(if scene.is_market() { layout::BREAKDOWN.width } else { NARROWEST })
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let Some(lesson) = Lesson::due(scene.view, scene.context.profile) else { return };
    let (advice, targets) = advice(scene, lesson);
    let mut rect = place(ui, scene);
    rect.height = rect.height.max(text::height(&advice, rect.width - TRIM) + 4);
    rect.y = rect.y.min(CANVAS.height - rect.height);
    ui.start_overlay(rect);
    let mut room = widgets::bamboo_panel(ui, rect).inset_by(0, -5);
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
        scenery::pointer(ui, scene.context, target);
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
            let cards = cards::places(Side::Player, view.hand().len()).enumerate();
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
