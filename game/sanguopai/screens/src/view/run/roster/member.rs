//! One general of the row: portrait, name, figure, rank and counter.

use sanguopai_rules::{Bonus, Source};
use sanguopai_schema::{General, HasSkill};

use super::{Style, TILE, picture_place};
use crate::{
    animation::{Effect, Member, Score},
    view::{
        prelude::*,
        run::standing::Standing,
        skill_summary::{self, SkillSummary},
    },
};

const NAME_HEIGHT: i32 = 14;
const JUMP: i32 = 4;
const PROMOTE: (i32, i32) = (20, 17);
const PIP: i32 = 5;

/// While a general `is_dragged`, the row adds the spots itself.
pub fn draw(
    ui: &mut Ui<Action>,
    scene: Scene,
    (style, cell): (Style, Rect),
    member: Member,
    is_dragged: bool,
) {
    let Member { general, slot, has_left } = member;
    let (standing, source) =
        (slot.and_then(|slot| Standing::of(scene, slot)), Source::General(general.id));
    let going =
        if has_left { scene.animation.effects.progress(&Effect::Depart(source)) } else { 0.0 };
    if going >= 1.0 {
        return;
    }
    let answering = standing.filter(|_| !is_dragged);
    let is_highlighted = answering
        .is_some_and(|it| ui.spot(super::spot(cell, it.slot).with_tooltip(tooltip(scene, it))));
    let turn = scene.animation.effects.progress(&Effect::Jump(source));
    let leap = if scene.has_reduced_motion() { 0.0 } else { motion::leap(turn) };
    let rise = motion::pixels(JUMP, leap).max(i32::from(is_highlighted));
    let rest = picture_place(style, cell);
    let rect = rest.inset(-motion::pixels(2, leap)).shifted(0, -rise);
    ui.fill_rounded(rest.shifted(1, 2), SHADOW);
    if turn < 1.0 {
        ui.fill_rounded(rect.inset(-2), GOLD);
    }
    let scale = if style == Style::Card { 2 } else { 1 };
    picture::face(ui, rect.inset(EDGE - 1), Pictured::General(general), scale);
    ui.fill(rect, faded(PAPER, 0.55 * leap * (1.0 - turn)));
    if slot.is_some_and(|slot| scene.view.is_disabled(slot)) {
        ui.fill(rect, INK.with_opacity(170));
        ui.sprite(widgets::ui_picture("lock"), rect, if rect.width < TILE { 1 } else { 2 });
    }
    picture::frame(ui, rect, Pictured::General(general));
    let place = if style == Style::Card { cell.shifted(0, -rise) } else { cell };
    let figure = figure(scene, general, standing);
    caption(ui, scene, (style, place), general, &figure);
    if let Some(standing) = standing {
        pips(ui, rect, scene.view.ranks_of(standing.slot).len());
    }
    if let Some(aside) = standing.and_then(Standing::aside).filter(|_| style == Style::Card) {
        // Beside the figure, where it hides no face, or else above it.
        let mut row = place.shifted(0, -NAME_HEIGHT - 1).cut_bottom(skill_summary::HEIGHT);
        let width = aside.width().min(row.width);
        let is_beside = width + figure.width() <= row.width + 2;
        aside.draw(
            ui,
            if is_beside {
                row.left(width)
            } else {
                row.cut_right(width).shifted(0, 1 - row.height)
            },
        );
    }
    ui.fill(cell, faded(INK, going));
    widgets::focus_ring(ui, rect, is_highlighted);
    if let Some(standing) = answering.filter(|_| style == Style::Card && scene.is_market()) {
        promote_button(ui, scene, cell, standing);
    }
}

fn tooltip(scene: Scene, standing: Standing) -> String {
    let summary = scene.words.summary(standing.general, standing.skill);
    standing.facts().into_iter().map(Some).fold(summary, with_line)
}

/// A stud for each rank, down the left edge.
fn pips(ui: &mut Ui<Action>, portrait: Rect, ranks: usize) {
    let shown = (ranks as i32).min((portrait.height * 3 / 5) / (PIP + 1));
    if shown > 0 {
        let mut ribbon =
            Rect::new(portrait.x + EDGE, portrait.y + 1, PIP + 4, shown * (PIP + 1) + 4);
        widgets::raised_panel(ui, ribbon, SEAL_DARK);
        ribbon.cut_top(2);
        for _ in 0..shown {
            let pip = ribbon.cut_top(PIP + 1).centered(PIP, PIP);
            for (width, height) in [(PIP, 1), (3, 3), (1, PIP)] {
                ui.fill(pip.centered(width, height), GOLD);
            }
        }
    }
}

fn promote_button(ui: &mut Ui<Action>, scene: Scene, cell: Rect, standing: Standing) {
    let words = scene.words;
    let offer = scene.view.promotion_price(standing.slot).zip(standing.promotion());
    let Some(((price, change), promoted)) = offer.zip(standing.promoted()) else { return };
    // It juts out a little, so that the right arrow finds it.
    let rect = { cell }.cut_right(PROMOTE.0).top(PROMOTE.1).shifted(1, -1);
    let cost = words.fill(UiKey::BuyHelp, &[&words.money(price)]);
    let mut spot = scene.command(rect, Command::Promote(standing.slot));
    spot.refusal = spot.refusal.map(|why| format!("{change}\n{cost}\n{why}"));
    let ink = if spot.refusal.is_some() { MIST } else { GOLD };
    let help = [change, words.skill_text(promoted), cost].join("\n");
    let face = widgets::blank_button(ui, ButtonStyle::Jade, spot.with_tooltip(help));
    ui.text(TextBox::new(face.inset_by(-2, 0), "▲", ink).centered());
}

/// What the general gives the score on show. One who could give something, and does not, is grey.
fn figure(scene: Scene, general: &'static General, standing: Option<Standing>) -> SkillSummary {
    let words = scene.words;
    let nominal =
        standing.map_or_else(|| SkillSummary::of_skill(words, general.skill()), Standing::figure);
    if scene.is_market() {
        return nominal;
    }
    let steps = scene.animation.score.steps().iter();
    let own = Vec::from_iter(steps.filter(|step| step.source == Source::General(general.id)));
    let (sum, product) = Score::sum_up(own.iter().copied());
    let is_idle = standing.is_none_or(|it| it.scores() || scene.view.is_disabled(it.slot));
    match own.last().map(|step| step.bonus) {
        Some(Bonus::Add(_)) => SkillSummary::of_bonus(words, Bonus::Add(sum)),
        Some(Bonus::Multiply(_)) => SkillSummary::of_bonus(words, Bonus::Multiply(product)),
        None if is_idle => SkillSummary::plain(nominal.text, ASH),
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
    let label = shortened(scene.words.pick(general.name), name.width);
    picture::banner(ui, name, Pictured::General(general), &label);
    figure.draw(ui, tablet);
}

/// `Xiahou Yuan`, or `Xiahou Y.`, or `Xiahou`: the longest that fits. The surname comes first.
fn shortened(name: &str, width: i32) -> String {
    let Some((family, given)) = name.split_once(' ') else { return name.into() };
    let initial = String::from_iter(given.chars().take(1));
    let forms = [name.into(), format!("{family} {initial}.")];
    forms.into_iter().find(|form| text::width(form) <= width).unwrap_or_else(|| family.into())
}
