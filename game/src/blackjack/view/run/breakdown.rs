//! How the damage comes about, written on bamboo slips.

use sanguopai_blackjack::{Bonus, Breakdown, Phase};
use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{
        Action, Dialog,
        view::{Scene, parts::controls},
    },
    engine::{
        Color, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const DAMAGE_WIDTH: i32 = 116;
const CHIP_PADDING: i32 = 3;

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

    pub fn breakdown(&self) -> Option<&Breakdown> {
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

/// One source's part in the score.
pub struct Chip {
    pub name: &'static str,
    pub gain: String,
    pub color: Color,
    /// The hand's damage once this is counted. A strike stands apart from it.
    pub running: Option<u64>,
}

impl Chip {
    fn label(&self) -> String {
        format!("{} {}", self.name, self.gain)
    }

    fn width(&self) -> i32 {
        text::width(&self.label()) + 2 * CHIP_PADDING
    }
}

/// Two rows of chips if they hold every source; otherwise one, and the sum of them all.
pub fn draw(ui: &mut Ui<Action>, scene: Scene, rect: Rect, score: &Score) {
    let (words, chips) = (scene.words, chips(scene, score));
    let mut paper = rect;
    damage(ui, scene, paper.cut_right(DAMAGE_WIDTH), score);
    paper.cut_right(1);
    let mut room = widgets::slips(ui, paper).inset_by(-2, 0);
    ui.text(TextBox::new(room.cut_top(LINE + 1), base(scene, score), INK).abridged());
    let (mut first, second) = (room.cut_top(LINE + 1).top(LINE), room.top(LINE));
    let in_first = fitting(&chips, first.width);
    let rest = &chips[in_first..];
    if !rest.is_empty() && fitting(rest, second.width) == rest.len() {
        chip_row(ui, first, &chips[..in_first]);
        chip_row(ui, second, rest);
    } else {
        let more = |count: usize| words.fill(UiKey::MoreSteps, &[&count]);
        let reserve = if rest.is_empty() { 0 } else { text::width(&more(chips.len())) };
        let corner = first.cut_right(reserve);
        let shown = fitting(&chips, first.width);
        chip_row(ui, first, &chips[..shown]);
        if !rest.is_empty() {
            ui.text(TextBox::new(corner, more(chips.len() - shown), WOOD).flush_right());
        }
        if let Some(breakdown) = score.breakdown().filter(|it| !it.steps.is_empty()) {
            ui.text(TextBox::new(second, formula(scene, breakdown), INK).abridged());
        }
    }
    let tooltip = format!("{}\n{}", words.get(UiKey::BaseHelp), words.get(UiKey::BreakdownHelp));
    controls::choice(ui, HotSpot::new(rect, Action::Open(Dialog::Breakdown)).on_key('B'), tooltip);
}

pub fn base(Scene { words, .. }: Scene, score: &Score) -> String {
    match score.breakdown() {
        Some(&Breakdown { total, precision, base, .. }) => words.fill(
            UiKey::BaseDamage,
            &[&total, &words.number(precision), &total, &words.number(base)],
        ),
        None => words.get(UiKey::NoScore),
    }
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
    ui.text(TextBox::new(room, scene.words.number(amount), ink).centered().enlarged(3));
}

pub fn formula(scene: Scene, breakdown: &Breakdown) -> String {
    let (mut added, mut multiplier) = (0.0, 1.0);
    for step in &breakdown.steps {
        match step.bonus {
            Bonus::Add(amount) => added += amount,
            Bonus::Multiply(factor) => multiplier *= factor,
        }
    }
    let (added, multiplier) = (scene.words.figure(added), scene.words.figure(multiplier));
    scene.words.fill(UiKey::Formula, &[&scene.words.number(breakdown.base), &added, &multiplier])
}

pub fn chips(scene: Scene, score: &Score) -> Vec<Chip> {
    let words = scene.words;
    let steps = score.breakdown().into_iter().flat_map(|breakdown| &breakdown.steps);
    let steps = steps.map(|step| {
        let (gain, color) = match step.bonus {
            Bonus::Add(amount) if amount < 0.0 => (words.figure(amount), ASH),
            Bonus::Add(amount) => (format!("+{}", words.figure(amount)), INDIGO),
            Bonus::Multiply(factor) => {
                (words.fill(UiKey::StepMultiply, &[&words.figure(factor)]), SEAL)
            }
        };
        Chip { name: words.source(step.source), gain, color, running: Some(step.damage) }
    });
    let strikes = scene.session.strikes.iter().map(|&(source, amount)| {
        let gain = words.fill(UiKey::StepStrike, &[&words.number(amount)]);
        Chip { name: words.source(source), gain, color: PLUM, running: None }
    });
    strikes.chain(steps).collect()
}

/// How many of the first chips fit side by side.
fn fitting(chips: &[Chip], mut width: i32) -> usize {
    let fits = |chip: &&Chip| {
        width -= chip.width() + 1;
        width >= 0
    };
    chips.iter().take_while(fits).count()
}

fn chip_row(ui: &mut Ui<Action>, mut row: Rect, chips: &[Chip]) {
    for chip in chips {
        let rect = row.cut_left(chip.width() + 1).left(chip.width());
        ui.fill_rounded(rect, chip.color);
        ui.text(TextBox::new(rect, chip.label(), PAPER).centered());
    }
}
