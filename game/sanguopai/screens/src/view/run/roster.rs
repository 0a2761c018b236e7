//! The player's generals along the top. The more there are, the less of each is shown.

use game_common::Choice;
use sanguopai_rules::{Bonus, Source};
use sanguopai_schema::{EffectKind, General, HasSkill};

use super::{
    layout::ROSTER,
    lesson,
    skill_summary::{self, SkillSummary},
};
use crate::{
    animation::{Effect, Score},
    lessons::Lesson,
    view::prelude::*,
};

const CARD_WIDTH: i32 = 76;
const MOST_CARDS: usize = 8;
const MOST_STANDARDS: usize = 13;
const MOST_NAMED_TILES: usize = 16;
const MOST_FIGURED_TILES: usize = 24;
const TILE: i32 = picture::TILE + 2 * EDGE;
const NARROWEST_TILE: i32 = 18;
const NAME_HEIGHT: i32 = 14;
/// The point of a portrait that stays in view however it is cropped.
const FACE: Point = Point::new(20, 19);
const JUMP: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// A portrait at twice its size, with the name and figure on it.
    Card,
    /// A portrait with the name and figure under it.
    Standard,
    /// A face with the name and figure beside it.
    NamedTile,
    /// A face with the figure at its foot.
    FiguredTile,
    /// A face, with a strip in the figure's colour.
    Tile,
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let generals = Vec::from_iter(scene.view.generals());
    let most = 2 * (ROSTER.width / NARROWEST_TILE) as usize;
    // Empty slots are not worth a second page.
    let slots = scene.view.slots().min(most).max(generals.len());
    let (mut area, mut shown, mut places) = (ROSTER, 0..slots, slots);
    if slots > most {
        let corner = area.cut_right(PAGER_WIDTH);
        places = 2 * (area.width / NARROWEST_TILE) as usize;
        let pager = Pager { list: Paged::Roster, items: slots, per_page: places };
        shown = scene.context.paged(ui, pager, corner.centered(corner.width, BUTTON_HEIGHT));
    }
    let (style, cells) = arrange(area, places);
    let has_lesson =
        !scene.animation.is_deciding() && Lesson::due(scene.view, scene.context.profile).is_some();
    for (slot, cell) in shown.zip(cells) {
        match generals.get(slot) {
            Some(general) => held(ui, scene, (style, cell), general, slot),
            // A lesson would cut it in half.
            None if has_lesson && cell.right() > ROSTER.right() - lesson::WIDEST => {}
            None => vacant(ui, scene, picture_place(style, cell)),
        }
    }
}

fn arrange(area: Rect, places: usize) -> (Style, Vec<Rect>) {
    let columns = places.div_ceil(2);
    if places <= MOST_CARDS {
        (Style::Card, area.spread(places, CARD_WIDTH, GAP).collect())
    } else if places <= MOST_STANDARDS {
        (Style::Standard, area.grid(places, 1, 1).collect())
    } else if places <= MOST_NAMED_TILES {
        (Style::NamedTile, area.grid(columns, 2, 2).collect())
    } else if places <= MOST_FIGURED_TILES {
        (Style::FiguredTile, area.grid(columns, 2, 2).collect())
    } else {
        let block = area.centered(area.width.min(columns as i32 * (TILE + 2)), area.height);
        (Style::Tile, block.grid(columns, 2, 0).collect())
    }
}

fn picture_place(style: Style, cell: Rect) -> Rect {
    let side = picture::PORTRAIT + 2 * EDGE;
    match style {
        Style::Card => cell,
        Style::Standard => cell.top(side).centered(side, side),
        Style::NamedTile | Style::FiguredTile => cell.left(TILE).centered(TILE, TILE),
        Style::Tile => cell.centered(cell.width.min(TILE), cell.height - 1),
    }
}

fn held(
    ui: &mut Ui<Action>,
    scene: Scene,
    (style, cell): (Style, Rect),
    general: &'static General,
    slot: usize,
) {
    let (words, is_silenced) = (scene.words, scene.view.is_disabled(slot));
    let tooltip =
        with_line(words.summary(general), is_silenced.then(|| words.get(UiKey::Silenced)));
    let spot = HotSpot::new(cell, Action::inspect(Subject::Held(slot)));
    let is_highlighted = ui.spot(spot.with_tooltip(tooltip));
    let turn = scene.animation.effects.progress(&Effect::Jump(Source::General(general.id)));
    let leap = if scene.has_reduced_motion() { 0.0 } else { motion::leap(turn) };
    let rise = motion::pixels(JUMP, leap).max(i32::from(is_highlighted));
    let rest = picture_place(style, cell);
    let rect = rest.inset(-motion::pixels(2, leap)).shifted(0, -rise);
    ui.fill_rounded(rest.shifted(1, 2), SHADOW);
    if turn < 1.0 {
        ui.fill_rounded(rect.inset(-2), GOLD);
    }
    portrait(ui, rect.inset(EDGE - 1), general, if style == Style::Card { 2 } else { 1 });
    ui.fill(rect, faded(PAPER, 0.55 * leap * (1.0 - turn)));
    if is_silenced {
        ui.fill(rect, INK.with_opacity(170));
        ui.sprite(widgets::ui_picture("lock"), rect, if rect.width < TILE { 1 } else { 2 });
    }
    picture::frame(ui, rect, Pictured::General(general));
    let place = if style == Style::Card { cell.shifted(0, -rise) } else { cell };
    caption(ui, scene, (style, place), general, &figure(scene, general, is_silenced));
    widgets::focus_ring(ui, rect, is_highlighted);
}

/// As much of the portrait round its face as fills `rect`.
fn portrait(ui: &mut Ui<Action>, rect: Rect, general: &'static General, scale: i32) {
    let whole = Rect::new(0, 0, picture::PORTRAIT, picture::PORTRAIT);
    let fit = |length: i32| (length / scale).min(picture::PORTRAIT);
    let cut = Rect::new(FACE.x, FACE.y, 0, 0).centered(fit(rect.width), fit(rect.height));
    let ground = widgets::ui_picture(&format!("ground_{}", general.faction.key()));
    ui.fill(rect, INK);
    for sprite in [ground, Pictured::General(general).sprite()] {
        let place = rect.centered(cut.width * scale, cut.height * scale);
        ui.stretch(sprite.part(cut.kept_within(whole)), place, UNTINTED);
    }
}

/// What the general gives the score on show. One who could give something, and does not, is grey.
fn figure(scene: Scene, general: &'static General, is_silenced: bool) -> SkillSummary {
    let (words, skill) = (scene.words, general.skill());
    let nominal = SkillSummary::of_skill(words, skill);
    if scene.is_market() {
        return nominal;
    }
    let steps = scene.animation.score.steps().iter();
    let own = Vec::from_iter(steps.filter(|step| step.source == Source::General(general.id)));
    let (sum, product) = Score::sum_up(own.iter().copied());
    let scores = skill.effect.kind() == EffectKind::Bonus;
    match own.last().map(|step| step.bonus) {
        Some(Bonus::Add(_)) => SkillSummary::of_bonus(words, Bonus::Add(sum)),
        Some(Bonus::Multiply(_)) => SkillSummary::of_bonus(words, Bonus::Multiply(product)),
        None if scores || is_silenced => SkillSummary::plain(nominal.text, ASH),
        None => nominal,
    }
}

fn caption(
    ui: &mut Ui<Action>,
    scene: Scene,
    (style, mut room): (Style, Rect),
    general: &'static General,
    figure: &SkillSummary,
) {
    let (name, tablet) = match style {
        Style::Card => {
            let name = room.cut_bottom(NAME_HEIGHT + 1).top(NAME_HEIGHT).inset_by(1, 0);
            let width = figure.width().min(room.width);
            (name, room.cut_bottom(skill_summary::HEIGHT).cut_right(width))
        }
        Style::Standard => {
            let row = room.cut_bottom(skill_summary::HEIGHT);
            let tablet = row.centered(figure.width().min(row.width), row.height);
            (room.cut_bottom(NAME_HEIGHT), tablet)
        }
        Style::NamedTile => {
            room.cut_left(TILE);
            let mut rows = room.centered(room.width, NAME_HEIGHT + skill_summary::HEIGHT);
            (rows.cut_top(NAME_HEIGHT), rows.left(figure.width().min(rows.width)))
        }
        Style::FiguredTile => {
            let row = room.cut_bottom(skill_summary::HEIGHT);
            let beside = row.left(figure.width().min(row.width)).shifted(TILE - 2 * EDGE, 0);
            return figure.draw(ui, beside.kept_within(row));
        }
        Style::Tile => {
            let strip = picture_place(style, room).inset_by(EDGE, 0).cut_bottom(6);
            return widgets::raised_panel(ui, strip, figure.color);
        }
    };
    let label = shortened(scene.words.pick(general.name), name.width - 2);
    picture::banner(ui, name, Pictured::General(general), &label);
    figure.draw(ui, tablet);
}

/// `Zhuge Liang`, or `Z. Liang`, or `Liang`: the longest that fits.
fn shortened(name: &str, width: i32) -> String {
    let Some((family, given)) = name.split_once(' ') else { return name.into() };
    let initial = String::from_iter(family.chars().take(1));
    let forms = [name.into(), format!("{initial}. {given}")];
    forms.into_iter().find(|form| text::width(form) <= width).unwrap_or_else(|| given.into())
}

fn vacant(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    ui.fill_rounded(rect, SHADOW);
    ui.outline(rect, SHEEN);
    if rect.height == ROSTER.height {
        let label = scene.words.get(UiKey::EmptySlot);
        ui.text(TextBox::new(rect, label, faded(PAPER, 0.45)).centered());
    }
    ui.note(rect, scene.words.get(UiKey::EmptySlotHelp));
}
