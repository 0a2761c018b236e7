//! Tells the player what is wrong with a file, and what happens to it.

use sanguopai_schema::sanguopai::UiKey;

use crate::{
    blackjack::{
        Action,
        view::parts::{GAP, page},
        words::Words,
    },
    engine::{TextBox, Ui, palette::*, text, widgets},
    storage::{Notice, Trouble},
};

const WIDTH: i32 = 440;
const TALLEST: i32 = 320;
/// What the board, its heading and the scroll take.
const SIDE_TRIM: i32 = 50;
const END_TRIM: i32 = 96;

pub fn draw(ui: &mut Ui<Action>, words: Words, notice: &Notice) {
    let kept = |cause: String| format!("{cause}\n{}", words.get(UiKey::SaveKept));
    let story = match &notice.trouble {
        Trouble::Unreadable(cause) => kept(words.fill(UiKey::SaveUnreadable, &[cause])),
        Trouble::Damaged => kept(words.get(UiKey::SaveDamaged)),
        Trouble::FromNewerVersion => kept(words.get(UiKey::SaveNewer)),
        Trouble::MissingRow { table, key } => {
            kept(words.fill(UiKey::SaveMissingRow, &[table, key]))
        }
        Trouble::Unwritable(cause) => words.fill(UiKey::SaveUnwritable, &[cause]),
        Trouble::FolderInUse => words.get(UiKey::SaveFolderInUse),
    };
    let path = notice.path.display().to_string();
    let lines = text::height(&format!("{path}\n{story}"), WIDTH - SIDE_TRIM);
    let page = page::Page::dialog(ui, WIDTH, (lines + END_TRIM).min(TALLEST))
        .headed(ui, words.get(UiKey::SaveTrouble));
    let body = page.closable(ui, words).body;
    let mut room = widgets::scroll(ui, body);
    let height = text::height(&path, room.width).min(TALLEST / 3);
    ui.text(TextBox::new(room.cut_top(height + 2 * GAP), path, SEAL_DARK).abridged());
    ui.text(TextBox::new(room, story, INK).abridged());
}
