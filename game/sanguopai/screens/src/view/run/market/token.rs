//! One of many goods, as a small card. Its tooltip and its page say what it does.

use sanguopai_rules::Training;
use sanguopai_schema::HasSkill;

use super::card::PRICE;
use crate::view::{
    picture::ICON,
    prelude::*,
    skill_summary::{self, SkillSummary},
    wares::Ware,
};

const WINDOW: i32 = 2 * ICON + 2;
const MOST_NAME_LINES: i32 = 3;
pub const NARROWEST: i32 = 55;
pub const WIDEST: i32 = 84;

/// A formation's level is left out until it has been trained.
pub fn name(words: Words, pictured: Pictured) -> String {
    match pictured {
        Pictured::Formation(Training { formation, level: level @ 2.. }) => {
            format!("{}\n{}", words.pick(formation.name), words.fill(UiKey::Level, &[&level]))
        }
        _ => words.pick(pictured.name()).into(),
    }
}

/// With its price.
pub fn height(width: i32, name: &str) -> i32 {
    2 + WINDOW + text::height(name, width - 2).min(MOST_NAME_LINES * LINE) + 2 + PRICE
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene, mut rect: Rect, ware: &Ware, place: usize) {
    let (words, pictured, button) = (scene.words, ware.pictured, rect.cut_bottom(PRICE));
    widgets::raised_panel(ui, rect, pictured.color());
    let mut room = rect.inset(1);
    let window = room.cut_top(WINDOW);
    picture::icon(ui, window.centered(2 * ICON, 2 * ICON), pictured);
    ui.fill(room, PAPER);
    ui.text(TextBox::new(room, name(words, pictured), INK).centered().abridged());
    if let Some(figure) = figure(words, pictured).filter(|it| it.width() <= window.width) {
        figure.draw(ui, { window }.cut_bottom(skill_summary::HEIGHT).cut_right(figure.width()));
    }
    let spot = HotSpot::new(rect, Action::inspect(ware.subject));
    controls::choice(ui, spot, words.tooltip(pictured));
    let (price, buy) = (words.money(ware.price), scene.purchase(button, ware).on_digit_for(place));
    for &key in &buy.controls {
        widgets::key_cap(ui, &mut window.top(LINE).left(LINE - 2), key);
    }
    let ink = if buy.refusal.is_some() { MIST } else { PAPER };
    let face =
        widgets::blank_button(ui, ButtonStyle::Jade, super::card::explained(words, buy, ware));
    ui.text(
        TextBox::new(face.inset_by(-GAP, 0), price, ink).centered().shadowed(SHADOW).abridged(),
    );
}

fn figure(words: Words, pictured: Pictured) -> Option<SkillSummary> {
    let skill = match pictured {
        Pictured::Scheme(row) => row.skill(),
        Pictured::Relic(row) => row.skill(),
        Pictured::Formation(it) => it.formation.skill_at(it.level),
        Pictured::Inscription(row) => row.skill(),
        _ => return None,
    };
    // A word would hide the icon, and a figure alone would make a gamble look sure.
    let clause = skill_summary::headline(skill);
    let has_figure = clause.damage_gain().is_some() && clause.chance.is_none();
    has_figure.then(|| SkillSummary::of_skill(words, skill))
}
