//! Pictures that fill the canvas.

use game_engine::{CANVAS, Rect, Sprite, Ui, palette::*, widgets};
use sanguopai_schema::Campaign;

/// A picture of the `scenes` folder.
pub fn scene<A>(ui: &mut Ui<A>, name: &str) {
    ui.sprite(Sprite::named(&format!("scenes/{name}")), CANVAS, 1);
}

/// What stands behind the menus.
pub fn of_menus() -> Sprite {
    Sprite::named("scenes/title")
}

/// Shows a campaign's backdrop through `window`, from its centre.
pub fn campaign<A>(ui: &mut Ui<A>, window: Rect, campaign: &Campaign) {
    match campaign.backdrop {
        Some(cell) => {
            let whole = Sprite::named(&sanguopai_schema::pictures::BACKDROP.name(cell));
            ui.sprite(whole.cropped_to(window), window, 1);
        }
        None => ui.tile(widgets::ui_picture("wall"), window),
    }
}

/// Darkens the foot of a picture for the words on it, with a soft upper edge.
pub fn shade<A>(ui: &mut Ui<A>, height: i32) {
    for fade in [0, 3, 6] {
        ui.fill(CANVAS.top(height + fade).shifted(0, CANVAS.height - height - fade), SHADOW);
    }
}
