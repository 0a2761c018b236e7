//! What the weapon has just become.

use survivors_rules::Run;

use super::parts::{field, passage};
use crate::view::prelude::*;

const STAGE_HEIGHT: i32 = 3 * art::ICON + 4 * GAP;

pub fn draw(ui: &mut Ui<Action>, words: Words, run: &Run) {
    let Some(row) = run.evolution() else { return };
    let page = Page::dialog(ui, 360, 280).headed(ui, words.get(UiKey::Evolved));
    let body = page.closable(ui, words).body;
    let mut room = field(ui, body);
    let stage = room.cut_top(STAGE_HEIGHT);
    for radius in [24, 32, 40] {
        ui.disc(stage.center(), radius, GOLD.with_opacity(30));
    }
    ui.sprite(art::icon(row.icon), stage, 3);
    ui.tinted_sprite(art::icon(run.weapon().icon), stage.shifted(-112, 0), 2, MIST);
    ui.sprite(art::mark("dash"), stage.shifted(-64, 0), 2);
    let name = TextBox::new(room.cut_top(2 * LINE + GAP), words.pick(row.name), GOLD);
    ui.text(name.centered().enlarged(2).abridged());
    passage(ui, &mut room, words.pick(row.description), BAMBOO);
    room.cut_top(GAP);
    passage(ui, &mut room, &words.wording().effect(row).join("\n"), JADE_LIGHT);
}
