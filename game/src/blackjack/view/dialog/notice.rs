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
    let page = page::Page::dialog(ui, 440, 190).headed(ui, words.get(UiKey::SaveTrouble));
    let body = page.closable(ui, words).body;
    let mut room = widgets::scroll(ui, body);
    let path = notice.path.display().to_string();
    let height = text::height(&path, room.width).min(room.height / 2);
    ui.text(TextBox::new(room.cut_top(height + 2 * GAP), path, SEAL_DARK).abridged());
    ui.text(TextBox::new(room, story, INK).abridged());
}
