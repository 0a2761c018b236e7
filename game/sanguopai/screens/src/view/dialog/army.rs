//! What holds for the whole run: the lord, the tier's rules and the formations.

use sanguopai_rules::Training;

use crate::view::{picture::FRAMED, prelude::*};

const RULES_WIDTH: i32 = 200;
const SCROLL_SIDES: i32 = 34;
/// What the rollers, the portrait and the headings add to the height of the rules.
const RULES_TRIM: i32 = 28 + FRAMED + LINE + 3 * GAP;
const ROWS: usize = 6;
/// Of a formation: its name and two lines.
const USUAL_HEIGHT: i32 = 3 * LINE;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    ui.start_dialog();
    let mut page =
        Page::at(ui, page::SCREEN).headed(ui, words.get(UiKey::Army)).closable(ui, words);
    // Long rules take one of the formations' columns.
    let lord = view.lord().map_or(String::new(), |lord| scene.lord_now(lord));
    let written =
        text::height(&format!("{lord}\n{}", scene.tier_now()), RULES_WIDTH - SCROLL_SIDES);
    let columns = if written + RULES_TRIM <= page.body.height { 2 } else { 1 };
    let mut room = widgets::scroll(ui, page.body.cut_left((3 - columns as i32) * RULES_WIDTH));
    page.body.cut_left(GAP);
    if let Some(lord) = view.lord() {
        let mut top = room.cut_top(FRAMED + GAP).top(FRAMED);
        picture::framed(ui, top.cut_left(FRAMED), Pictured::Lord(lord, words.content));
        top.cut_left(GAP);
        ui.text(TextBox::new(top, words.pick(lord.name), INK).centered().enlarged(2));
        rules(ui, &mut room, scene.lord_now(lord));
    }
    let tier = words.labelled(&words.get(UiKey::Tier), words.pick(view.tier().name));
    page::paragraph(ui, &mut room, &tier, SEAL);
    rules(ui, &mut room, scene.tier_now());

    let mut formations = Vec::from_iter(view.trained_formations());
    let trained = formations.len();
    let is_open = view.stages_cleared() >= view.rules().settings().formations_from;
    let others = words.content.formations.iter().filter(|it| is_open && view.level_of(it.id) == 0);
    formations.extend(others.map(|formation| Training { formation, level: 0 }));
    let per_page = columns * ROWS;
    let pager = Pager { list: Paged::Formations, items: formations.len(), per_page };
    let shown =
        scene.context.paged(ui, pager, page.buttons.cut_right(PAGER_WIDTH + GAP).left(PAGER_WIDTH));
    if trained == 0 {
        ui.text(TextBox::new(page.buttons, words.get(UiKey::NoFormations), BAMBOO).centered());
    }
    if formations.is_empty() {
        widgets::sunken_panel(ui, page.body);
        ui.text(
            TextBox::new(page.body.inset(8 * GAP), words.get(UiKey::FormationsLater), MIST)
                .centered(),
        );
    }
    let shown = &formations[shown];
    let width = (page.body.width - 1) / columns as i32 - picture::ICON - GAP - 2;
    let mut needs = [USUAL_HEIGHT; ROWS];
    for (place, &training) in shown.iter().enumerate() {
        let height = LINE + text::height(&words.effect(Pictured::Formation(training)), width);
        needs[place / columns] = needs[place / columns].max(height);
    }
    let cells = page.body.rows_for(&needs, 1).into_iter().flat_map(|row| row.grid(columns, 1, 1));
    for (rect, &training) in cells.zip(shown) {
        formation(ui, words, rect, training);
    }
}

/// One that is not trained is dim, and says what its first level would give.
fn formation(ui: &mut Ui<Action>, words: Words, rect: Rect, training: Training) {
    let (mut room, pictured) = (rect, Pictured::Formation(training));
    let (heading, ink) = if training.level > 0 { (GOLD, PAPER) } else { (MIST, STONE) };
    match training.level {
        0 => widgets::sunken_panel(ui, rect),
        _ => widgets::raised_panel(ui, rect, INDIGO),
    }
    let effect = words.effect(pictured);
    // The icon is doubled where the words can spare the room.
    let is_roomy =
        LINE + text::height(&effect, room.width - 2 * picture::ICON - 2 * GAP) <= room.height;
    let scale = 1 + i32::from(is_roomy);
    let icon = room.cut_left(scale * picture::ICON + GAP);
    ui.tinted_sprite(
        pictured.sprite(),
        icon,
        scale,
        if training.level > 0 { UNTINTED } else { STONE },
    );
    let height = (LINE + text::height(&effect, room.width - 2)).min(room.height);
    let mut room = room.centered(room.width - 2, height);
    ui.text(TextBox::new(room.cut_top(LINE), words.title(pictured), heading));
    ui.text(TextBox::new(room, effect, ink).abridged());
    ui.note(rect, words.tooltip(pictured));
}

/// At the top of `room`, with a gap after it.
fn rules(ui: &mut Ui<Action>, room: &mut Rect, lines: String) {
    let place = room.cut_top(text::height(&lines, room.width).min(room.height.max(0)));
    ui.text(TextBox::new(place, lines, INK));
    room.cut_top(2 * GAP);
}
