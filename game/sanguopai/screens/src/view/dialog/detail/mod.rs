//! The page about one person or thing, and what can be done with it.

mod facts;

use self::facts::Details;
use crate::{Towards, session::Session, view::prelude::*};

const WIDTH: i32 = 480;
/// What the board and its buttons add to the height.
const PAGE_TRIM: i32 = 43;
/// What the scroll's rollers and the name add.
const SCROLL_TRIM: i32 = 62;
const STORY_WIDTH: i32 = WIDTH - SIDE_WIDTH - 56;
const SIDE_WIDTH: i32 = 132;
const MOVE_BUTTON_WIDTH: i32 = 70;
const PRICED_BUTTON_WIDTH: i32 = 130;

impl Details {
    /// What the taller of the two columns needs.
    fn height(&self, words: Words) -> i32 {
        let facts = self.facts.iter().map(|fact| text::height(fact, SIDE_WIDTH - 4 * GAP));
        let facts = facts.reduce(|above, fact| above + fact).map_or(0, |all| all + 4 * GAP);
        let section = |story: &str| LINE + text::height(story, STORY_WIDTH) + 2 * GAP;
        let skill_lines: i32 = self.skill_lines.iter().map(|(_, figures)| section(figures)).sum();
        let story = SCROLL_TRIM + skill_lines + section(words.pick(self.history.1));
        story.max(SIDE_WIDTH - 2 * GAP + BANNER + facts)
    }
}

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>, subject: Subject) {
    let words = context.words;
    let details = facts::of(words, run, subject);
    let height = details.as_ref().map_or(0, |it| it.height(words));
    let promotion = match (subject, run) {
        (Subject::Held(slot), Some(scene)) if scene.is_market() => {
            scene.view.promotion_price(slot).map(|price| (scene, slot, price))
        }
        _ => None,
    };
    let height = height + promotion.map_or(0, |_| BUTTON_HEIGHT + GAP);
    let mut page = Page::dialog(ui, WIDTH, (height + PAGE_TRIM).min(CANVAS.height));
    if let Some(details) = details {
        let mut column = page.body.cut_left(SIDE_WIDTH);
        column.cut_right(2 * GAP);
        if let Some((scene, slot, price)) = promotion {
            promote(ui, scene, column.cut_bottom(BUTTON_HEIGHT), slot, price);
            column.cut_bottom(GAP);
        }
        side(ui, words, column, &details);
        scroll(ui, words, page.body, &details);
    }
    match (subject, run) {
        (Subject::HeldScheme(place), Some(scene)) => return use_or_close(ui, scene, page, place),
        (Subject::Held(slot), Some(scene)) => manage(ui, scene, &mut page, slot),
        (_, Some(scene)) => buy(ui, scene, &mut page, subject),
        (_, None) => {}
    }
    page.closable(ui, words);
}

fn side(ui: &mut Ui<Action>, words: Words, mut room: Rect, details: &Details) {
    let pictured = details.pictured;
    let card = room.cut_top(room.width + BANNER);
    let mut window = card.inset(EDGE);
    let strip = window.cut_bottom(BANNER);
    picture::window(ui, window, pictured);
    if let Pictured::General(general) = pictured {
        picture::badges(ui, window, general);
    }
    picture::banner(ui, strip, pictured, &words.sort(pictured));
    picture::frame(ui, card, pictured);
    room.cut_top(GAP);
    if !details.facts.is_empty() {
        widgets::sunken_panel(ui, room);
        ui.text(TextBox::new(room.inset(GAP), details.facts.join("\n"), BAMBOO).centered());
    }
}

fn scroll(ui: &mut Ui<Action>, words: Words, rect: Rect, details: &Details) {
    let mut room = widgets::scroll(ui, rect).inset_by(GAP, 1);
    let name = words.pick(details.pictured.name());
    ui.text(TextBox::new(room.cut_top(2 * LINE + GAP), name, INK).enlarged(2));
    for (name, figures) in &details.skill_lines {
        page::paragraph(ui, &mut room, name, SEAL);
        page::paragraph(ui, &mut room, figures, INK);
        room.cut_top(2 * GAP);
    }
    ui.fill(room.cut_top(GAP).top(1).shifted(0, -2), BAMBOO_DARK);
    page::paragraph(ui, &mut room, &words.get(details.history.0), SEAL);
    let history = TextBox::new(room, words.pick(details.history.1), WOOD);
    ui.text(if details.has_grown { history.abridged() } else { history });
}

fn buy(ui: &mut Ui<Action>, scene: Scene, page: &mut Page, subject: Subject) {
    let Some(ware) = scene.ware(subject) else { return };
    let (words, price) = (scene.words, scene.words.money(ware.price));
    let label = if matches!(subject, Subject::Offered(_)) { UiKey::Buy } else { UiKey::Purchase };
    let buy = scene.purchase(page.place(PRICED_BUTTON_WIDTH), &ware).on_key('B');
    let buy = buy.with_tooltip(words.fill(UiKey::BuyHelp, &[&price]));
    widgets::button_in(ui, ButtonStyle::Jade, buy, words.fill(label, &[&price]));
}

fn promote(ui: &mut Ui<Action>, scene: Scene, rect: Rect, slot: usize, price: u64) {
    let (words, price) = (scene.words, scene.words.money(price));
    let spot = scene.command(rect, Command::Promote(slot)).on_key('P');
    let spot = spot.with_tooltip(words.fill(UiKey::BuyHelp, &[&price]));
    widgets::button_in(ui, ButtonStyle::Jade, spot, words.fill(UiKey::Promote, &[&price]));
}

fn manage(ui: &mut Ui<Action>, scene: Scene, page: &mut Page, slot: usize) {
    let Scene { words, view, .. } = scene;
    let moves = [(Towards::Left, 'L', UiKey::MoveLeft), (Towards::Right, 'R', UiKey::MoveRight)];
    for (towards, key, label) in moves {
        let spot =
            HotSpot::new(page.place(MOVE_BUTTON_WIDTH), Action::MoveGeneral(towards)).on_key(key);
        let refusal = scene.refusal(Session::move_general(slot, towards));
        controls::button(ui, words, spot.refused(refusal), label, UiKey::MoveHelp);
    }
    let price = view.generals().nth(slot).map_or(0, |general| view.sale_price(general));
    let sell = scene.command(page.place(PRICED_BUTTON_WIDTH), Command::Sell(slot)).on_key('X');
    let sell = sell.with_tooltip(words.get(UiKey::SellHelp));
    widgets::button(ui, sell, words.fill(UiKey::Sell, &[&words.money(price)]));
}

/// Using the scheme is the default whenever it can be used.
fn use_or_close(ui: &mut Ui<Action>, scene: Scene, mut page: Page, place: usize) {
    let words = scene.words;
    let spot = scene.command(page.place(PRICED_BUTTON_WIDTH), Command::UseScheme(place));
    let price = scene.view.schemes().nth(place).map_or(0, |it| scene.view.scheme_sale_price(it));
    let sell =
        scene.command(page.place(PRICED_BUTTON_WIDTH), Command::SellScheme(place)).on_key('S');
    let sell = sell.with_tooltip(words.get(UiKey::SellSchemeHelp));
    widgets::button(ui, sell, words.fill(UiKey::Sell, &[&words.money(price)]));
    if spot.refusal.is_some() {
        controls::button(ui, words, spot, UiKey::UseScheme, UiKey::SchemeHelp);
        page.closable(ui, words);
    } else {
        controls::button(ui, words, spot.on(Control::Confirm), UiKey::UseScheme, UiKey::SchemeHelp);
        let close = HotSpot::new(page.buttons.cut_right(BUTTON_WIDTH), Action::Close);
        controls::button(ui, words, close.on(Control::Back), CommonKey::Close, CommonKey::BackHelp);
    }
}
