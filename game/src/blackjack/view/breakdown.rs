//! How the damage comes about, written on bamboo slips.

use sanguopai_blackjack::{Bonus, Breakdown, Phase, Source};
use sanguopai_schema::sanguopai::{
    UiKey,
    describe::{format_number, format_signed},
};

use super::{Scene, layout::GAP};
use crate::{
    blackjack::{Action, words::number},
    engine::{
        Color, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const DAMAGE_WIDTH: i32 = 116;
const CHIP_PADDING: i32 = 3;
const CHIP_ROWS: i32 = 2;
const MOST_LISTED_IN_TOOLTIP: usize = 12;

/// The score on show: a forecast during the round, and the real one after it.
pub enum Score {
    Nothing,
    Forecast { breakdown: Breakdown, is_exact: bool },
    Dealt(Breakdown),
}

impl Score {
    pub fn of(scene: Scene) -> Self {
        if scene.view.phase() != Phase::Round {
            let dealt = scene.view.result().and_then(|result| result.breakdown);
            return dealt.map_or(Self::Nothing, Self::Dealt);
        }
        scene.view.preview().map_or(Self::Nothing, |preview| Self::Forecast {
            breakdown: preview.breakdown,
            is_exact: preview.is_exact,
        })
    }

    fn breakdown(&self) -> Option<&Breakdown> {
        match self {
            Self::Nothing => None,
            Self::Forecast { breakdown, .. } | Self::Dealt(breakdown) => Some(breakdown),
        }
    }

    /// Damage that is foreseen and not yet dealt.
    pub fn pending(&self) -> u64 {
        match self {
            Self::Forecast { breakdown, .. } => breakdown.damage,
            Self::Nothing | Self::Dealt(_) => 0,
        }
    }
}

/// One general's part in the score.
struct Chip {
    label: String,
    color: Color,
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene, rect: Rect, score: &Score) {
    let words = scene.words;
    let mut room = widgets::slips(ui, rect);
    damage(ui, scene, room.cut_right(DAMAGE_WIDTH), score);
    room.cut_right(GAP);
    let first_line = room.cut_top(LINE + 1);
    let base = match score.breakdown() {
        Some(&Breakdown { total, precision, base, .. }) => {
            words.fill(UiKey::BaseDamage, &[&total, &number(precision), &total, &number(base)])
        }
        None => words.get(UiKey::NoScore),
    };
    ui.text(TextBox::new(first_line, base, INK).abridged());
    ui.note(first_line, words.get(UiKey::BaseHelp));
    if let Some(breakdown) = score.breakdown().filter(|it| !it.steps.is_empty()) {
        let last_line = room.cut_bottom(LINE);
        ui.text(TextBox::new(last_line, formula(scene, breakdown), INK).middle().abridged());
    }
    lay_out_chips(ui, scene, room, &chips(scene, score));
}

fn damage(ui: &mut Ui<Action>, scene: Scene, rect: Rect, score: &Score) {
    let amount = score.breakdown().map_or(0, |breakdown| breakdown.damage);
    let is_forecast = scene.view.phase() == Phase::Round;
    let heading = if is_forecast { UiKey::IfItWins } else { UiKey::DamageDealt };
    let remark = match *score {
        Score::Forecast { is_exact: false, .. } => Some(UiKey::Uncertain),
        Score::Forecast { .. } if amount >= scene.view.morale() => Some(UiKey::FinishingBlow),
        _ => None,
    };
    widgets::slab(ui, rect, if matches!(score, Score::Dealt(_)) { SEAL_DARK } else { WOOD_DARK });
    let mut room = rect.inset(2);
    ui.text(TextBox::new(room.cut_top(LINE + 1), scene.words.get(heading), BAMBOO).centered());
    if let Some(remark) = remark {
        ui.text(
            TextBox::new(room.cut_bottom(LINE), scene.words.get(remark), JADE_LIGHT).centered(),
        );
    }
    let ink = if amount == 0 { MIST } else { GOLD };
    ui.text(TextBox::new(room, number(amount), ink).centered().enlarged(3));
}

fn formula(scene: Scene, breakdown: &Breakdown) -> String {
    let (mut added, mut multiplier) = (0.0, 1.0);
    for step in &breakdown.steps {
        match step.bonus {
            Bonus::Add(amount) => added += amount,
            Bonus::Multiply(factor) => multiplier *= factor,
        }
    }
    let (added, multiplier) = (format_number(added), format_number(multiplier));
    scene.words.fill(UiKey::Formula, &[&number(breakdown.base), &added, &multiplier])
}

fn chips(scene: Scene, score: &Score) -> Vec<Chip> {
    let words = scene.words;
    let chip = |source: Source, gain: String, color| Chip {
        label: format!("{} {gain}", words.source(source)),
        color,
    };
    let steps = score.breakdown().into_iter().flat_map(|breakdown| &breakdown.steps);
    let steps = steps.map(|step| match step.bonus {
        Bonus::Add(amount) => chip(step.source, format_signed(amount), INDIGO),
        Bonus::Multiply(factor) => {
            chip(step.source, words.fill(UiKey::StepMultiply, &[&format_number(factor)]), SEAL)
        }
    });
    let strikes = scene.session.strikes.iter().map(|&(source, amount)| {
        chip(source, words.fill(UiKey::StepStrike, &[&number(amount)]), PLUM)
    });
    strikes.chain(steps).collect()
}

/// Flows the chips into rows. Those that do not fit are counted, and listed in a tooltip.
fn lay_out_chips(ui: &mut Ui<Action>, scene: Scene, area: Rect, chips: &[Chip]) {
    let more = |count: usize| scene.words.fill(UiKey::MoreSteps, &[&count]);
    let padded = |label: &str| text::width(label) + 2 * CHIP_PADDING;
    let mut row = area.top(LINE + 1);
    let mut rows_left = CHIP_ROWS - 1;
    for (position, chip) in chips.iter().enumerate() {
        let width = padded(&chip.label).min(area.width);
        if width > row.width && rows_left > 0 {
            row = Rect { x: area.x, width: area.width, ..row }.shifted(0, row.height + 1);
            rows_left -= 1;
        }
        let rest = &chips[position..];
        let reserve =
            if rows_left == 0 && rest.len() > 1 { padded(&more(rest.len())) + 1 } else { 0 };
        if width + reserve > row.width {
            let listed = rest.iter().take(MOST_LISTED_IN_TOOLTIP).map(|chip| chip.label.as_str());
            ui.text(TextBox::new(row, more(rest.len()), WOOD).middle().flush_right());
            return ui.note(row, listed.collect::<Vec<_>>().join("\n"));
        }
        let rect = row.cut_left(width + 1).left(width);
        ui.fill_rounded(rect, chip.color);
        ui.text(TextBox::new(rect, &chip.label, PAPER).centered().abridged());
    }
}
