//! Choosing a tier and a seed, beside the first campaign's introduction.

use sanguopai_schema::{Tier, describe::tier_lines};

use crate::{SeedEdit, view::prelude::*};

const SIDE_WIDTH: i32 = 227;
const TIER_NAME_WIDTH: i32 = 108;
const SEED_HEIGHT: i32 = 92;
const FIELD_HEIGHT: i32 = 28;

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>) {
    let words = context.words;
    let mut page = Page::screen(ui, scenery::menu_backdrop()).headed(ui, words.get(UiKey::NewRun));
    let mut side = page.body.cut_right(SIDE_WIDTH);
    page.body.cut_right(2 * GAP);
    label(ui, &mut page.body, words.get(UiKey::Tier));
    let ladder = words.content.ladder();
    let chosen = context.menus.tier.or(ladder.first().map(|tier| tier.id));
    for (rect, &tier) in page.body.grid(1, ladder.len(), GAP).zip(&ladder) {
        tier_card(ui, context, rect, tier, chosen == Some(tier.id));
    }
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

fn tier_card(ui: &mut Ui<Action>, context: Context, rect: Rect, tier: &Tier, is_chosen: bool) {
    let (words, refusal) = (context.words, context.lock(tier));
    let is_open = refusal.is_none();
    let (flavour, changes) =
        (words.pick(tier.description), tier_lines(words.content, tier, words.lang));
    let whole = [&[flavour.to_owned()], &changes[..]].concat().join("\n");
    let mut room = rect;
    let plate = room.cut_left(TIER_NAME_WIDTH);
    let (name, ink) = (words.pick(tier.name), if is_chosen { INK } else { BAMBOO });
    if is_chosen {
        widgets::bamboo_panel(ui, room);
        widgets::plaque(ui, plate, name);
    } else {
        widgets::sunken_panel(ui, rect);
        widgets::raised_panel(ui, plate, if is_open { WOOD_LIGHT } else { WOOD });
        let name =
            TextBox::new(plate.inset_by(2 * GAP, 0), name, if is_open { PAPER } else { MIST });
        ui.text(name.centered().enlarged(2).shadowed(INK));
    }
    let room = room.inset_by(2 * GAP, GAP);
    let story = match &refusal {
        Some(how) => {
            widgets::emblem(ui, "lock", plate.inset(GAP).top(LINE).left(LINE));
            TextBox::new(room, how, MIST)
        }
        None if text::height(&whole, room.width) <= room.height => TextBox::new(room, &whole, ink),
        None => TextBox::new(room, changes.join("\n"), ink),
    };
    ui.text(story.middle().abridged());
    controls::choice(ui, HotSpot::new(rect, Action::ChooseTier(tier.id)).refused(refusal), whole);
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
