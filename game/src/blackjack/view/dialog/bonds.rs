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
    engine::{Rect, TextBox, Ui, palette::*, text::LINE, widgets},
};

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let page =
        page::Page::dialog(ui, 620, 320).headed(ui, words.get(UiKey::Bonds)).closable(ui, words);
    ui.text(TextBox::new(page.buttons, words.get(UiKey::BondsHelp), BAMBOO).middle());
    for (rect, &faction) in page.body.grid(2, Faction::ALL.len().div_ceil(2), GAP).zip(Faction::ALL)
    {
        widgets::well(ui, rect);
        let mut room = rect;
        let strip = room.cut_top(LINE + 4);
        picture::faction_banner(ui, strip, faction);
        let style =
            words.content.factions.find(&faction).map_or("", |row| words.pick(row.description));
        let held = scene.view.generals().filter(|general| general.faction == faction).count();
        let mut strip = strip.inset_by(3 * GAP, 0);
        picture::faction_emblem(ui, strip.cut_left(LINE).shifted(-2, 0), faction);
        ui.text(
            TextBox::new(strip, words.labelled(words.faction(faction), style), PAPER)
                .middle()
                .shadowed(INK),
        );
        ui.text(TextBox::new(strip, held.to_string(), GOLD).middle().flush_right());
        let mut room = room.inset_by(GAP, 2 * GAP);
        let marks = room.cut_left(LINE + GAP);
        for progress in scene.view.bonds().filter(|it| it.bond.faction == faction) {
            let (mark, ink) =
                if progress.is_active() { ("map_done", GOLD) } else { ("map_ahead", MIST) };
            widgets::emblem(ui, mark, Rect { y: room.y, ..marks.top(LINE) });
            page::paragraph(ui, &mut room, &words.bond(progress.bond), ink);
            room.cut_top(GAP);
        }
    }
}
