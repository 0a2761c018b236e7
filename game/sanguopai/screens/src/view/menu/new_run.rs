//! Choosing a lord, a tier and a seed, beside the first campaign's introduction.

use sanguopai_schema::describe::tier_lines;

use crate::{
    SeedEdit,
    view::{picture::FRAMED, prelude::*},
};

const SIDE_WIDTH: i32 = 227;
const LORD_HEIGHT: i32 = 7 * LINE + 12;
const SEED_HEIGHT: i32 = 92;
const FIELD_HEIGHT: i32 = 28;

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>) {
    let words = context.words;
    let mut page = Page::screen(ui, scenery::menu_backdrop()).headed(ui, words.get(UiKey::NewRun));
    let mut side = page.body.cut_right(SIDE_WIDTH);
    page.body.cut_right(2 * GAP);
    lords(ui, context, &mut page.body);
    tiers(ui, context, page.body);
    seed(ui, context, side.cut_top(SEED_HEIGHT));
    side.cut_top(2 * GAP);
    prologue(ui, words, side);

    let back = HotSpot::new(page.place(BUTTON_WIDTH), Action::Show(Screen::Title));
    controls::button(ui, words, back.on(Control::Back), CommonKey::Back, CommonKey::BackHelp);
    let would_abandon = run.is_some_and(|scene| !scene.session.is_over());
    let start = if would_abandon { Action::Open(Dialog::Abandon) } else { Action::Start };
    let start = HotSpot::new(page.buttons.cut_right(SIDE_WIDTH), start).on(Control::Confirm);
    controls::button(ui, words, start, UiKey::Start, UiKey::StartHelp);
}

fn label(ui: &mut Ui<Action>, room: &mut Rect, label: String) {
    ui.text(TextBox::new(room.cut_top(LINE + GAP), label, BAMBOO));
}

/// Takes its room from the top of `room`. A game may have no lords.
fn lords(ui: &mut Ui<Action>, context: Context, room: &mut Rect) {
    let (words, lords) = (context.words, context.words.content.lords_in_order());
    let chosen = context.menus.lord.and_then(|id| words.content.lords.get(id));
    let Some(chosen) = chosen.or(lords.first().copied()) else { return };
    let row = room.cut_top(FRAMED + GAP).top(FRAMED);
    for (rect, &lord) in row.spread(lords.len(), FRAMED, 1).zip(&lords) {
        let (pictured, lock) = (Pictured::Lord(lord, words.content), context.lock(lord));
        if lock.is_some() {
            widgets::sunken_panel(ui, rect);
            picture::silhouette(ui, rect.inset(EDGE), pictured);
            widgets::emblem(ui, "lock", rect);
        } else {
            picture::framed(ui, rect, pictured);
            if lord.id == chosen.id {
                scenery::pointer(ui, context, rect.shifted(0, 2));
            } else {
                ui.fill(rect, SHADOW);
            }
        }
        let refusal = lock.map(|how| format!("{}\n{how}", words.pick(lord.name)));
        let spot = HotSpot::new(rect, Action::ChooseLord(lord.id)).refused(refusal);
        controls::choice(ui, spot, words.pick(lord.name).into());
    }
    let mut panel = room.cut_top(LORD_HEIGHT);
    let portrait = panel.cut_left(picture::LARGE_PORTRAIT + 2 * EDGE);
    let (mut window, pictured) = (portrait.inset(EDGE), Pictured::Lord(chosen, words.content));
    picture::banner(ui, window.cut_bottom(BANNER), pictured, &words.get(UiKey::Lord));
    picture::window(ui, window, pictured);
    picture::frame(ui, portrait, pictured);
    room.cut_top(2 * GAP);
    slips(ui, panel, words.pick(chosen.name), &words.lord(chosen), words.pick(chosen.history));
}

fn tiers(ui: &mut Ui<Action>, context: Context, mut room: Rect) {
    let (words, ladder) = (context.words, context.words.content.ladder());
    let chosen = context.menus.tier.and_then(|id| words.content.tiers.get(id));
    let Some(chosen) = chosen.or(ladder.first().copied()) else { return };
    let row = room.cut_top(BUTTON_HEIGHT + GAP).top(BUTTON_HEIGHT);
    for (rect, &tier) in row.grid(ladder.len(), 1, GAP).zip(&ladder) {
        let (lock, name) = (context.lock(tier), words.pick(tier.name));
        let (is_locked, spot) = (lock.is_some(), HotSpot::new(rect, Action::ChooseTier(tier.id)));
        let spot = spot.refused(lock).with_tooltip(words.pick(tier.description).into());
        controls::tab(ui, spot, tier.id == chosen.id, name.into());
        if is_locked {
            widgets::emblem(ui, "lock", Rect::new(rect.x + GAP, rect.y + GAP, 0, 0));
        }
    }
    let heading = words.labelled(&words.get(UiKey::Tier), words.pick(chosen.name));
    let rules = tier_lines(words.content, chosen, words.lang).join("\n");
    slips(ui, room, &heading, &rules, words.pick(chosen.description));
}

/// The rules are never cut short. The flavour follows them if there is room for all of it.
fn slips(ui: &mut Ui<Action>, rect: Rect, heading: &str, rules: &str, flavour: &str) {
    let mut room = widgets::bamboo_panel(ui, rect).inset_by(GAP, -1);
    page::paragraph(ui, &mut room, heading, SEAL);
    let fits = |words: &str, room: Rect| text::height(words, room.width) <= room.height;
    if !rules.is_empty() {
        let rules = if fits(rules, room) { rules.into() } else { rules.replace('\n', " / ") };
        page::paragraph(ui, &mut room, &rules, INK);
    }
    if fits(flavour, room) {
        page::paragraph(ui, &mut room, flavour, WOOD_LIGHT);
    }
}

fn seed(ui: &mut Ui<Action>, context: Context, mut room: Rect) {
    let (words, seed) = (context.words, context.menus.seed);
    label(ui, &mut room, words.get(UiKey::Seed));
    let field = room.cut_top(FIELD_HEIGHT + GAP).top(FIELD_HEIGHT);
    widgets::sunken_panel(ui, field);
    let ink = if seed.is_typed { GOLD } else { PAPER };
    ui.text(TextBox::new(field, seed.value.to_string(), ink).centered().enlarged(2));
    ui.note(field, words.get(UiKey::SeedHelp));
    let spot = |rect, edit| {
        let refusal = seed.after(edit).is_none().then(|| words.get(UiKey::SeedTooLong));
        HotSpot::new(rect, Action::EditSeed(edit)).refused(refusal)
    };
    let mut tools = room.cut_bottom(BUTTON_HEIGHT);
    room.cut_bottom(GAP);
    for (rect, digit) in room.grid(10, 1, 2).zip((1..=9).chain([0])) {
        let key = char::from(b'0' + digit);
        let spot = spot(rect, SeedEdit::Digit(digit)).on_key(key);
        let spot = spot.with_tooltip(words.get(UiKey::SeedHelp));
        let face = widgets::blank_button(ui, ButtonStyle::Wood, spot);
        ui.text(TextBox::new(face, key, PAPER).centered());
    }
    let random = spot(tools.cut_left((tools.width - GAP) / 2), SeedEdit::Randomize).on_key('R');
    controls::button(ui, words, random, UiKey::RandomSeed, UiKey::RandomSeedHelp);
    tools.cut_left(GAP);
    let erase = spot(tools, SeedEdit::Erase).on(Control::Erase);
    controls::button(ui, words, erase, UiKey::Erase, UiKey::EraseHelp);
}

fn prologue(ui: &mut Ui<Action>, words: Words, rect: Rect) {
    let first = words.content.chronicle().first().map(|enemy| enemy.campaign);
    let Some(campaign) = first.and_then(|id| words.content.campaigns.get(id)) else { return };
    let (name, history) = (words.pick(campaign.name), words.pick(campaign.history));
    let mut window = rect;
    let height = text::height(&format!("{name}\n{history}"), rect.width - 14) + 14;
    let mut room = widgets::bamboo_panel(ui, window.cut_bottom(height.min(rect.height - LINE)));
    ui.fill(window, INK);
    scenery::campaign(ui, window.inset(1), campaign);
    page::paragraph(ui, &mut room, name, SEAL);
    ui.text(TextBox::new(room, history, INK).abridged());
}
