//! One ware as a card, with the button that buys it.

use super::{arrangement::Placed, token};
use crate::view::{
    picture::{BANNER, EDGE, ICON, PORTRAIT},
    prelude::*,
    wares::Ware,
};

/// The height of a price button.
pub const PRICE: i32 = 17;
/// What a button's edges and key take from its label.
const BUTTON_TRIM: i32 = 26;
const NARROWEST_PRICE: i32 = 62;
const TEXT_MARGIN: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A portrait of this height, the name, the skill, and the price under the card.
    Upright { window: i32 },
    /// The same for goods, with an icon beside the effect.
    Low,
    /// The name and the price, over a picture and the skill.
    Wide,
    /// An icon and a name, for goods that are too many to spell out.
    Token,
}

/// How tall a card must be, with its price, to say all of `effect`. A token says only a name.
pub fn height(shape: Shape, width: i32, effect: &str) -> i32 {
    let lines = |beside: i32| text::height(effect, width - 2 * (EDGE + TEXT_MARGIN) - beside);
    2 * EDGE
        + match shape {
            Shape::Upright { window } => window + BANNER + lines(0) + 2 + PRICE,
            Shape::Low => BANNER + (lines(icon_room(width)) + 2).max(icon_room(width)) + PRICE,
            Shape::Wide => PRICE - 1 + lines(PORTRAIT).max(picture::TILE),
            Shape::Token => return token::height(width, effect),
        }
}

/// An icon is doubled where the text can spare the room.
fn icon_room(card_width: i32) -> i32 {
    if card_width >= 4 * PORTRAIT { 2 * ICON + 2 } else { ICON + 2 }
}

fn price_place(words: Words, mut rect: Rect, shape: Shape, ware: &Ware) -> Rect {
    let width = text::width(&words.money(ware.price)) + BUTTON_TRIM;
    match shape {
        Shape::Wide => rect.inset(EDGE - 1).top(PRICE).cut_right(width),
        _ => rect.cut_bottom(PRICE).centered(width.max(NARROWEST_PRICE), PRICE),
    }
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene, placed: Placed, ware: &Ware, place: usize) {
    let (words, pictured, Placed { mut rect, shape, .. }) = (scene.words, ware.pictured, placed);
    let button = price_place(words, rect, shape, ware);
    if shape != Shape::Wide {
        rect.cut_bottom(PRICE);
    }
    let mut room = rect.inset(EDGE);
    ui.fill(rect.inset(1), PAPER);
    let name = &words.title(pictured);
    match shape {
        Shape::Upright { window } => {
            portrait(ui, words, room.cut_top(window), ware);
            picture::banner(ui, room.cut_top(BANNER), pictured, name);
        }
        Shape::Low | Shape::Token => {
            picture::banner(ui, room.cut_top(BANNER), pictured, name);
            picture::window(ui, room.cut_left(icon_room(rect.width)), pictured);
        }
        Shape::Wide => {
            let strip = room.cut_top(PRICE - 1);
            let name = match ware.is_recruit {
                true => words.labelled(&words.get(UiKey::Surrendered), name),
                false => name.into(),
            };
            picture::banner(ui, strip.left(button.x - strip.x), pictured, &name);
            picture::window(ui, room.cut_left(PORTRAIT), pictured);
        }
    }
    ui.text(TextBox::new(room.inset_by(TEXT_MARGIN, 0), words.effect(pictured), INK).centered());
    picture::frame(ui, rect, pictured);
    // A little narrower than a wide card, so that the right arrow finds its button.
    let reach = if shape == Shape::Wide { rect.left(rect.width - EDGE) } else { rect };
    let spot = HotSpot::new(reach, Action::inspect(ware.subject));
    controls::choice(ui, spot, words.tooltip(pictured));
    let buy = scene.purchase(button, ware).on_digit_for(place);
    widgets::button_in(ui, ButtonStyle::Jade, explained(words, buy, ware), words.money(ware.price));
}

/// The tooltip of a price covers the ware, so it repeats it.
pub fn explained(words: Words, mut buy: HotSpot<Action>, ware: &Ware) -> HotSpot<Action> {
    let after_ware = |line: String| format!("{}\n{line}", words.tooltip(ware.pictured));
    buy.refusal = buy.refusal.map(after_ware);
    buy.with_tooltip(after_ware(words.fill(UiKey::BuyHelp, &[&words.money(ware.price)])))
}

fn portrait(ui: &mut Ui<Action>, words: Words, rect: Rect, ware: &Ware) {
    picture::window_at_most(ui, rect, ware.pictured, 2);
    if let Pictured::General(general) = ware.pictured {
        picture::badges(ui, rect, general);
    }
    if ware.is_recruit {
        let label = words.get(UiKey::Surrendered);
        let width = (text::width(&label) + 2 * GAP).min(rect.width);
        let seal = { rect }.cut_bottom(LINE + 2).left(width);
        widgets::raised_panel(ui, seal, GOLD);
        ui.text(TextBox::new(seal, label, INK).centered().abridged());
    }
}
