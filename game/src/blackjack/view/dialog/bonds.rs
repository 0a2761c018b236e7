//! Every faction's bonds, and how near the player is to each.

use sanguopai_schema::{
    Choice,
    sanguopai::{Faction, UiKey},
};

use crate::{
    blackjack::{
        Action,
        view::{
            Scene,
            parts::{GAP, page, picture},
        },
    },
    engine::{TextBox, Ui, palette::*, text::LINE, widgets},
};

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let page =
        page::Page::dialog(ui, 620, 310).headed(ui, words.get(UiKey::Bonds)).closable(ui, words);
    ui.text(TextBox::new(page.buttons, words.get(UiKey::BondsHelp), BAMBOO).middle());
    for (rect, &faction) in page.body.grid(2, Faction::ALL.len().div_ceil(2), GAP).zip(Faction::ALL)
    {
        widgets::well(ui, rect);
        let mut room = rect;
        let strip = room.cut_top(LINE + 4);
        ui.fill_rounded(strip, picture::faction_color(faction));
        let style =
            words.content.factions.find(&faction).map_or("", |row| words.pick(row.description));
        let held = scene.view.generals().filter(|general| general.faction == faction).count();
        let strip = strip.inset_by(2 * GAP, 0);
        ui.text(TextBox::new(strip, words.labelled(words.faction(faction), style), PAPER).middle());
        ui.text(TextBox::new(strip, held.to_string(), GOLD).middle().flush_right());
        let mut room = room.inset_by(2 * GAP, GAP);
        for progress in scene.view.bonds().filter(|it| it.bond.faction == faction) {
            let ink = if progress.is_active() { GOLD } else { MIST };
            page::paragraph(ui, &mut room, &words.bond(progress.bond), ink);
            room.cut_top(GAP);
        }
    }
}
