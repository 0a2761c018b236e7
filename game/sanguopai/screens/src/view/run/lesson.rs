//! A lesson's words, and the arrows at what it speaks of.

use sanguopai_rules::Side;

use super::{battle, cards, layout, roster};
use crate::{
    DeckWork,
    lessons::{Lesson, best_discard, first_hire, should_hit, total_without},
    view::prelude::*,
};

const BUTTON_WIDTH: i32 = 78;
const WIDEST: i32 = 380;
/// As wide as the breakdown is without its damage.
const NARROWEST: i32 = 266;
/// What the slips and the buttons take from the width.
const TRIM: i32 = BUTTON_WIDTH + 20;

/// Where a lesson hides no general, nor what it speaks of.
fn place(scene: Scene) -> Rect {
    let free = layout::ROSTER.right() - roster::reach(scene) - GAP;
    if free >= NARROWEST {
        { layout::ROSTER }.cut_right(free.min(WIDEST))
    } else if scene.is_market() {
        layout::STALLS.top(layout::BREAKDOWN.height)
    } else {
        layout::BREAKDOWN.left(NARROWEST)
    }
}

/// What the lesson that is on show covers.
pub fn covered(scene: Scene) -> Option<Rect> {
    let lesson = Lesson::due(scene.view, scene.context.profile);
    lesson.filter(|_| !scene.animation.is_deciding()).map(|_| place(scene))
}

/// A toast that is on show has the key that would otherwise finish the lesson.
pub fn draw(ui: &mut Ui<Action>, scene: Scene, has_toast: bool) {
    let words = scene.words;
    let Some(lesson) = Lesson::due(scene.view, scene.context.profile) else { return };
    let (advice, targets) = advice(ui, scene, lesson);
    let mut rect = place(scene);
    rect.height = rect.height.max(text::height(&advice, rect.width - TRIM) + 4);
    rect.y = rect.y.min(CANVAS.height - rect.height);
    ui.start_overlay(rect);
    let mut room = widgets::bamboo_panel(ui, rect).inset_by(0, -5);
    ring(ui, rect);
    let choices = [
        (Action::FinishLesson(lesson), (!has_toast).then_some('G'), UiKey::GotIt, UiKey::GotItHelp),
        (Action::SkipLessons, Some('K'), UiKey::SkipLessons, UiKey::SkipLessonsHelp),
    ];
    let buttons = room
        .cut_right(BUTTON_WIDTH)
        .centered(BUTTON_WIDTH, 2 * widgets::BUTTON_HEIGHT + GAP)
        .grid(1, choices.len(), GAP);
    for (rect, (action, key, label, help)) in buttons.zip(choices) {
        let spot = key.into_iter().fold(HotSpot::new(rect, action), HotSpot::on_key);
        controls::button(ui, words, spot, label, help);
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

fn advice(ui: &Ui<Action>, scene: Scene, lesson: Lesson) -> (String, Vec<Rect>) {
    let Scene { words, view, session, .. } = scene;
    let [hit, discard, play] = battle::button_places();
    let plain = |key, target| (words.get(key), vec![target]);
    let at = |key, action| (words.get(key), Vec::from_iter(ui.place_of(action)));
    let work = |key, work| at(key, Action::inspect(Subject::OfferedWork(work)));
    let is_trimmed = total_without(view, session.selection) <= view.bust_line();
    match lesson {
        Lesson::Goal => (
            words.fill(UiKey::LessonGoal, &[&view.bust_line(), &view.hands_left()]),
            vec![layout::MORALE],
        ),
        Lesson::OverHit => (words.fill(UiKey::LessonOverHit, &[&view.bust_line()]), vec![hit]),
        Lesson::Trim if is_trimmed => plain(UiKey::LessonDiscard, discard),
        Lesson::Trim if should_hit(view) => {
            (words.fill(UiKey::LessonHitOn, &[&total_without(view, best_discard(view))]), vec![hit])
        }
        Lesson::Trim => {
            let best = best_discard(view);
            let cards = cards::places(Side::Player, view.hand().len()).enumerate();
            let cards = cards.filter_map(|(place, rect)| best.contains(place).then_some(rect));
            (words.fill(UiKey::LessonTrim, &[&total_without(view, best)]), cards.collect())
        }
        Lesson::Play => plain(UiKey::LessonPlay, play),
        Lesson::Score => plain(UiKey::LessonScore, layout::BREAKDOWN),
        Lesson::Hire => {
            at(UiKey::LessonHire, Action::Rule(first_hire(view).unwrap_or(Command::Buy(0))))
        }
        Lesson::Scout => plain(UiKey::LessonScout, layout::RIGHT_COLUMN),
        Lesson::Boss => plain(UiKey::LessonBoss, layout::RIGHT_COLUMN),
        Lesson::Scheme => plain(UiKey::LessonScheme, layout::SCHEMES),
        Lesson::Odds => plain(UiKey::LessonOdds, layout::DECK),
        Lesson::Order => at(UiKey::LessonOrder, Action::inspect(Subject::Held(0))),
        Lesson::Formation => {
            at(UiKey::LessonFormation, Action::inspect(Subject::OfferedTraining(0)))
        }
        Lesson::Edit => work(UiKey::LessonEdit, DeckWork::Edit(0)),
        Lesson::Inscription => work(UiKey::LessonInscription, DeckWork::Inscription(0)),
        Lesson::Route => plain(UiKey::LessonRoute, layout::RIGHT_COLUMN),
        Lesson::Promotion => at(UiKey::LessonPromotion, Action::Rule(Command::Promote(0))),
    }
}
