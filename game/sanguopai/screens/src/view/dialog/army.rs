//! What holds for the whole run: the lord, the tier's rules and the formations trained.

use crate::view::{picture::FRAMED, prelude::*};

const RULES_WIDTH: i32 = 250;
const FORMATIONS_A_PAGE: usize = 6;
const ICON_WIDTH: i32 = 2 * picture::ICON + 2 * GAP;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let mut page =
        Page::dialog(ui, 620, 324).headed(ui, words.get(UiKey::Army)).closable(ui, words);
    let mut room = widgets::scroll(ui, page.body.cut_left(RULES_WIDTH));
    page.body.cut_left(GAP);
    if let Some(lord) = view.lord() {
        let mut top = room.cut_top(FRAMED + GAP).top(FRAMED);
        picture::framed(ui, top.cut_left(FRAMED), Pictured::Lord(lord, words.content));
        ui.text(
            TextBox::new(top.inset_by(2 * GAP, 0), words.pick(lord.name), INK).middle().enlarged(2),
        );
        rules(ui, &mut room, words.lord(lord));
    }
    let tier = words.labelled(&words.get(UiKey::Tier), words.pick(view.tier().name));
    page::paragraph(ui, &mut room, &tier, SEAL);
    rules(ui, &mut room, words.tier(view.tier()));

    let trained = Vec::from_iter(view.trained_formations());
    if trained.is_empty() {
        widgets::sunken_panel(ui, page.body);
        let story =
            format!("{}\n{}", words.get(UiKey::NoFormations), words.get(UiKey::FormationHelp));
        return ui.text(TextBox::new(page.body.inset(8 * GAP), story, MIST).centered());
    }
    let pager =
        Pager { list: Paged::Formations, items: trained.len(), per_page: FORMATIONS_A_PAGE };
    let shown = scene.context.paged(ui, pager, page.place(PAGER_WIDTH));
    for (rect, &training) in page.body.grid(1, FORMATIONS_A_PAGE, 1).zip(&trained[shown]) {
        let (mut room, pictured) = (rect, Pictured::Formation(training));
        widgets::sunken_panel(ui, rect);
        picture::icon(ui, room.cut_left(ICON_WIDTH), pictured);
        let effect = words.effect(pictured);
        let height = (LINE + text::height(&effect, room.width - GAP)).min(room.height);
        let mut room = room.centered(room.width - GAP, height);
        ui.text(TextBox::new(room.cut_top(LINE), words.title(pictured), GOLD));
        ui.text(TextBox::new(room, effect, PAPER).abridged());
        ui.note(rect, words.tooltip(pictured));
    }
}

/// At the top of `room`, with a gap after it.
fn rules(ui: &mut Ui<Action>, room: &mut Rect, lines: String) {
    let place = room.cut_top(text::height(&lines, room.width).min(room.height.max(0)));
    ui.text(TextBox::new(place, lines, INK));
    room.cut_top(2 * GAP);
}
