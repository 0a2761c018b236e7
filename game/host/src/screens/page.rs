//! The board on which a menu or a dialog is laid out.

use super::{Key, Words, prelude::*};
use crate::GuestAction;

pub const BUTTON_WIDTH: i32 = 96;
const HEADING_HEIGHT: i32 = 30;
/// How far a heading rises above the room on its board.
const HEADING_RISE: i32 = 20;
const AGREE_WIDTH: i32 = 124;
const MARK_WIDTH: i32 = 36;
/// The largest board.
pub const SCREEN: Rect = Rect::new(6, 16, 628, 340);

/// The room on a board, and the row for its buttons.
pub struct Page {
    pub body: Rect,
    pub buttons: Rect,
}

impl Page {
    /// A whole screen.
    pub fn screen<A>(ui: &mut Ui<A>, backdrop: Sprite) -> Self {
        ui.sprite(backdrop, CANVAS, 1);
        ui.fill(CANVAS, SHADOW);
        Self::at(ui, SCREEN)
    }

    pub fn dialog<A>(ui: &mut Ui<A>, width: i32, height: i32) -> Self {
        ui.start_dialog();
        Self::at(ui, CANVAS.centered(width, height))
    }

    pub fn at<A>(ui: &mut Ui<A>, rect: Rect) -> Self {
        let mut body = widgets::board(ui, rect).inset(2);
        let buttons = body.cut_bottom(BUTTON_HEIGHT);
        body.cut_bottom(2 * GAP);
        Self { body, buttons }
    }

    pub fn headed<A>(mut self, ui: &mut Ui<A>, heading: impl Into<String>) -> Self {
        let heading = heading.into();
        let width =
            (2 * text::width(&heading) + HEADING_HEIGHT).max(BUTTON_WIDTH).min(self.body.width);
        let top = self.body.cut_top(HEADING_HEIGHT - HEADING_RISE + 2 * GAP).top(HEADING_HEIGHT);
        widgets::plaque(ui, top.shifted(0, -HEADING_RISE).centered(width, HEADING_HEIGHT), heading);
        self
    }

    /// Adds the button that closes a dialog, as the default choice.
    pub fn closable<A: GuestAction, C>(mut self, ui: &mut Ui<A>, words: Words<C>) -> Self {
        close_button(ui, words, self.buttons.cut_right(BUTTON_WIDTH));
        self
    }

    /// Adds the button that leaves a screen, as the default choice.
    pub fn leavable<A: GuestAction, C>(mut self, ui: &mut Ui<A>, words: Words<C>, back: A) -> Self {
        let spot = HotSpot::new(self.buttons.cut_right(BUTTON_WIDTH), back).on_confirm_or_back();
        controls::button(ui, words, spot, CommonKey::Back, CommonKey::BackHelp);
        self
    }

    /// Adds the answers to a question, each with its label and help. The default changes nothing.
    pub fn asking<A: GuestAction, C, K: Key<C>>(
        mut self,
        ui: &mut Ui<A>,
        words: Words<C>,
        (action, label, help): (A, K, K),
        (decline, decline_help): (K, K),
    ) -> Self {
        let agree = HotSpot::new(self.place(AGREE_WIDTH), action).on_key('Y');
        controls::button(ui, words, agree, label, help);
        let close = HotSpot::new(self.buttons.cut_right(BUTTON_WIDTH), A::CLOSE);
        controls::button(ui, words, close.on_confirm_or_back(), decline, decline_help);
        self
    }

    /// Fills a dialog with paragraphs, each beside its picture.
    pub fn guide<A: GuestAction, C, K: Key<C> + Copy>(
        self,
        ui: &mut Ui<A>,
        words: Words<C>,
        paragraphs: &[(Sprite, K)],
    ) {
        let rows = self.closable(ui, words).body.grid(1, paragraphs.len(), 2);
        for (mut row, &(mark, key)) in rows.zip(paragraphs) {
            widgets::sunken_panel(ui, row);
            ui.sprite(mark, row.cut_left(MARK_WIDTH), 2);
            ui.text(TextBox::new(row.inset_by(GAP, 0), words.get(key), PAPER).middle());
        }
    }

    /// Takes the next place from the left of the button row.
    pub fn place(&mut self, width: i32) -> Rect {
        self.buttons.cut_left(width + GAP).left(width)
    }
}

/// Closes a dialog, as the default choice.
pub fn close_button<A: GuestAction, C>(ui: &mut Ui<A>, words: Words<C>, rect: Rect) {
    let spot = HotSpot::new(rect, A::CLOSE).on_confirm_or_back();
    controls::button(ui, words, spot, CommonKey::Close, CommonKey::BackHelp);
}

/// Writes `words` at the top of `room`, and takes what they fill from it.
pub fn paragraph<A>(ui: &mut Ui<A>, room: &mut Rect, words: &str, ink: Color) {
    let height = text::height(words, room.width).min(room.height.max(0));
    ui.text(TextBox::new(room.cut_top(height), words, ink));
}
