//! How the damage comes about: a sum, a multiplier, their product, and the sources under them.

use game_engine::motion::numerals;
use sanguopai_rules::{Bonus, Breakdown};

use crate::{
    animation::{Effect, Score},
    view::{prelude::*, skill_summary::SkillSummary},
};

const DAMAGE_WIDTH: i32 = 124;
const MULTIPLIER_WIDTH: i32 = 104;
const SIGN_WIDTH: i32 = 16;
const SOURCES_HEIGHT: i32 = LINE + 2;
const CHIP_PADDING: i32 = 3;
const KEY: char = 'B';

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

pub fn draw(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, score) = (scene.words, &scene.animation.score);
    let mut room = rect;
    damage(ui, scene, room.cut_right(DAMAGE_WIDTH));
    room.cut_right(2);
    sources(ui, scene, room.cut_bottom(SOURCES_HEIGHT));
    room.cut_bottom(1);
    let (added, multiplier) = Score::sum_up(score.steps());
    let hand = score.breakdown().map_or(0, |breakdown| breakdown.base);
    let bonus = SkillSummary::of_bonus(words, Bonus::Add(added)).text;
    let bonus = if added == 0.0 { "" } else { &bonus };
    let heading = words.fill(UiKey::BaseAndBonus, &[&words.number(hand), &bonus]).trim().into();
    let product = [words.get(UiKey::Multiplier), words.factor(multiplier)];
    factor(ui, scene, room.cut_right(MULTIPLIER_WIDTH), product, (SEAL, Effect::MultiplierGrew));
    let sign = room.cut_right(SIGN_WIDTH).center();
    let sum = [heading, words.figure((hand as f64 + added).max(0.0))];
    factor(ui, scene, room, sum, (INDIGO, Effect::SumGrew));
    numerals::draw(ui, "×", sign, 1, PAPER);
    let help = [base(scene), words.get(UiKey::BaseHelp), words.get(UiKey::BreakdownHelp)];
    let spot = HotSpot::new(rect, Action::Open(Dialog::Breakdown)).on_key(KEY);
    controls::choice(ui, spot, help.join("\n"));
}

/// A box that swells and lights up when its number grows.
fn factor(
    ui: &mut Ui<Action>,
    scene: Scene,
    rect: Rect,
    [heading, figure]: [String; 2],
    (color, growth): (Color, Effect),
) {
    let leap = motion::leap(scene.animation.effects.progress(&growth));
    let swollen = rect.inset(-motion::pixels(2, leap));
    widgets::raised_panel(ui, swollen, color);
    ui.fill(swollen.inset(1).top(rect.y - swollen.y + LINE), SHADOW);
    ui.fill(swollen.inset(1), faded(PAPER, 0.3 * leap));
    let mut room = rect.inset_by(2, 1);
    ui.text(TextBox::new(room.cut_top(LINE), heading, BAMBOO).centered().abridged());
    let ink = if scene.animation.score.breakdown().is_some() { PAPER } else { faded(PAPER, 0.4) };
    let place = room.shifted(0, -motion::pixels(1, leap));
    ui.text(TextBox::new(place, figure, ink).centered().enlarged(2).shadowed(INK).abridged());
}

fn damage(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let Scene { words, animation, .. } = scene;
    // A round that ends with no score has dealt what its strikes did.
    let is_scoreless = animation.verdict.is_some() && animation.score == Score::Nothing;
    let strikes = scene
        .session
        .strikes
        .iter()
        .filter(|_| animation.has_caught_up() || animation.morale.target() == 0);
    let struck =
        is_scoreless.then(|| strikes.fold(0, |sum: u64, strike| sum.saturating_add(strike.1)));
    let amount = struck.unwrap_or(animation.damage.value());
    let is_lethal = amount > 0 && struck.map_or(amount, |_| 0) >= animation.morale.target();
    let heading = if animation.verdict.is_none() { UiKey::IfItWins } else { UiKey::DamageDealt };
    let remark = match animation.score {
        Score::Forecast { is_exact: false, .. } => Some(UiKey::Uncertain),
        Score::Forecast { .. } if is_lethal => Some(UiKey::FinishingBlow),
        _ => None,
    };
    match animation.score {
        Score::Dealt(_) => widgets::panel(ui, "plaque", rect, (8, 6)),
        _ => _ = widgets::board(ui, rect),
    }
    if is_lethal {
        let glow = 0.7 + 0.3 * (scene.context.clock * 6.0).cos();
        ui.outline(rect, faded(GOLD, glow));
        ui.outline(rect.inset(-1), faded(FLAME, glow));
    }
    let mut room = rect.inset(3);
    ui.text(TextBox::new(room.cut_top(LINE), words.get(heading), BAMBOO).centered());
    if let Some(remark) = remark {
        ui.text(TextBox::new(room.cut_bottom(LINE), words.get(remark), JADE_LIGHT).centered());
    }
    let ink = if amount == 0 { MIST } else { GOLD };
    // The size is that of the final number, so that it does not flicker on the way there.
    let size = TextBox::new(room, words.number(struck.unwrap_or(animation.damage.target())), ink)
        .enlarged(3)
        .scale;
    ui.text(TextBox::new(room, words.number(amount), ink).centered().enlarged(size).shadowed(INK));
}

/// The last sources that fit, so that each is named as it is counted.
fn sources(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let chips = chips(scene);
    ui.fill_rounded(rect, VEIL);
    let mut row = rect.inset(1);
    widgets::key_cap(ui, &mut row, Control::Shortcut(KEY));
    if chips.is_empty() {
        return ui.text(TextBox::new(row, base(scene), BAMBOO).centered().abridged());
    }
    let more = |count: usize| scene.words.fill(UiKey::MoreSteps, &[&count]);
    if fitting(&chips, row.width) < chips.len() {
        let corner = row.cut_right(text::width(&more(chips.len())) + CHIP_PADDING);
        let hidden = chips.len() - fitting(&chips, row.width);
        ui.text(TextBox::new(corner, more(hidden), BAMBOO).centered());
    }
    for chip in &chips[chips.len() - fitting(&chips, row.width)..] {
        let rect = row.cut_left(chip.width() + 1).left(chip.width());
        ui.fill_rounded(rect, chip.color);
        ui.text(TextBox::new(rect, chip.label(), PAPER).centered());
    }
}

/// How many of the last chips fit side by side.
fn fitting(chips: &[Chip], mut width: i32) -> usize {
    let fits = |chip: &&Chip| {
        width -= chip.width() + 1;
        width >= 0
    };
    chips.iter().rev().take_while(fits).count()
}

pub fn base(scene: Scene) -> String {
    let (words, score) = (scene.words, &scene.animation.score);
    match score.breakdown() {
        Some(&Breakdown { total, precision, base, .. }) => words.fill(
            UiKey::BaseDamage,
            &[&total, &words.number(precision), &total, &words.number(base)],
        ),
        None if *score == Score::Awaited => String::new(),
        None => words.get(UiKey::NoScore),
    }
}

pub fn formula(scene: Scene, breakdown: &Breakdown) -> String {
    let (added, multiplier) = Score::sum_up(&breakdown.steps);
    let (added, multiplier) = (scene.words.figure(added), scene.words.factor(multiplier));
    scene.words.fill(UiKey::Formula, &[&scene.words.number(breakdown.base), &added, &multiplier])
}

pub fn chips(scene: Scene) -> Vec<Chip> {
    let (words, score) = (scene.words, &scene.animation.score);
    let steps = score.steps().iter().map(|step| {
        let SkillSummary { text, color, .. } = SkillSummary::of_bonus(words, step.bonus);
        Chip { name: words.source(step.source), gain: text, color, running: Some(step.damage) }
    });
    let strikes = scene.session.strikes.iter().filter(|_| scene.animation.has_caught_up());
    let strikes = strikes.map(|&(source, amount)| {
        let gain = words.fill(UiKey::StepStrike, &[&words.number(amount)]);
        Chip { name: words.source(source), gain, color: PLUM, running: None }
    });
    strikes.chain(steps).collect()
}
