//! The collection: what the player has seen and earned, and what is still to find.

use sanguopai_schema::{
    Localized,
    sanguopai::{Achievement, UiKey},
};

use crate::{
    blackjack::{
        Action, Paged, Shelf, Subject,
        view::{
            Context,
            parts::{
                GAP, art, controls, page,
                picture::{self, Likeness},
            },
        },
        words::Words,
    },
    engine::{
        HotSpot, Rect, TextBox, Ui,
        palette::*,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const COLUMNS: usize = 6;
const ROWS: usize = 6;
const ACHIEVEMENT_COLUMNS: usize = 2;
const ACHIEVEMENT_ROWS: usize = 5;
const SHELVES: [(Shelf, UiKey); 5] = [
    (Shelf::Generals, UiKey::Slots),
    (Shelf::Enemies, UiKey::Enemies),
    (Shelf::Schemes, UiKey::Schemes),
    (Shelf::Relics, UiKey::Relics),
    (Shelf::Achievements, UiKey::Achievements),
];

enum Entry {
    Seen(Likeness, Subject),
    Unseen,
    /// With what unlocks it.
    Locked(Localized, String),
    Achievement(&'static Achievement, bool),
}

impl Entry {
    fn is_found(&self) -> bool {
        matches!(self, Self::Seen(..) | Self::Achievement(_, true))
    }
}

pub fn draw(ui: &mut Ui<Action>, context: Context) {
    let (words, shelf) = (context.words, context.menus.shelf);
    let mut page = page::Page::screen(ui).leavable(ui, words);
    let tabs = page.body.cut_top(BUTTON_HEIGHT + 2 * GAP).top(BUTTON_HEIGHT);
    for (place, (rect, tab)) in tabs.grid(SHELVES.len(), 1, GAP).zip(SHELVES).enumerate() {
        let spot = HotSpot::new(rect, Action::ChooseShelf(tab.0)).on_digit_for(place);
        controls::button(ui, words, spot, tab.1, UiKey::CollectionHelp);
        if tab.0 == shelf {
            ui.outline(rect, GOLD);
            ui.fill(rect.shifted(0, rect.height).top(2), GOLD);
        }
    }
    let entries = entries(context, shelf);
    let (columns, rows) = match shelf {
        Shelf::Achievements => (ACHIEVEMENT_COLUMNS, ACHIEVEMENT_ROWS),
        _ => (COLUMNS, ROWS),
    };
    let found = entries.iter().filter(|entry| entry.is_found()).count();
    let progress = words.fill(UiKey::ShelfHelp, &[&found, &entries.len()]);
    let pager = controls::Pager {
        list: Paged::Shelf(shelf),
        items: entries.len(),
        per_page: columns * rows,
    };
    let shown =
        pager.draw(ui, context, page.buttons.centered(controls::PAGER_WIDTH, BUTTON_HEIGHT));
    ui.text(TextBox::new(page.buttons, progress, BAMBOO).middle());
    for (rect, entry) in page.body.grid(columns, rows, GAP).zip(&entries[shown]) {
        draw_entry(ui, words, rect, entry);
    }
}

fn entries(Context { words, profile, .. }: Context, shelf: Shelf) -> Vec<Entry> {
    let (content, seen) = (words.content, &profile.seen);
    let open = |is_seen, likeness, subject| match is_seen {
        true => Entry::Seen(likeness, subject),
        false => Entry::Unseen,
    };
    match shelf {
        Shelf::Generals => {
            let mut generals = Vec::from_iter(content.generals);
            generals.sort_by_key(|row| (row.faction, row.rarity));
            Vec::from_iter(generals.into_iter().map(
                |row| match profile.has_unlocked(content, row) {
                    true => open(
                        seen.generals.contains(&row.id),
                        Likeness::General(row),
                        Subject::General(row.id),
                    ),
                    false => Entry::Locked(row.name, words.how_to_unlock(row)),
                },
            ))
        }
        Shelf::Enemies => Vec::from_iter(content.chronicle().into_iter().map(|row| {
            open(seen.enemies.contains(&row.id), Likeness::Enemy(row), Subject::Enemy(row.id))
        })),
        Shelf::Schemes => {
            Vec::from_iter(content.schemes.iter().map(
                |row| match profile.has_unlocked(content, row) {
                    true => open(
                        seen.schemes.contains(&row.id),
                        Likeness::Scheme(row),
                        Subject::Scheme(row.id),
                    ),
                    false => Entry::Locked(row.name, words.how_to_unlock(row)),
                },
            ))
        }
        Shelf::Relics => Vec::from_iter(content.relics.iter().map(|row| {
            open(seen.relics.contains(&row.id), Likeness::Relic(row), Subject::Relic(row.id))
        })),
        Shelf::Achievements => {
            let entry = |row: &'static Achievement| {
                Entry::Achievement(row, profile.achievements.contains(&row.id))
            };
            content.achievements.iter().map(entry).collect()
        }
    }
}

fn draw_entry(ui: &mut Ui<Action>, words: Words, rect: Rect, entry: &Entry) {
    match entry {
        &Entry::Seen(likeness, subject) => {
            picture::tag(ui, rect, likeness, picture::PORTRAIT, words.pick(likeness.name()));
            controls::choice(
                ui,
                HotSpot::new(rect, Action::inspect(subject)),
                words.tooltip(likeness),
            );
        }
        Entry::Unseen => {
            widgets::well(ui, rect);
            ui.text(TextBox::new(rect, words.get(UiKey::Unknown), ASH).centered());
            ui.note(rect, words.get(UiKey::UnseenHelp));
        }
        Entry::Locked(name, how) => {
            widgets::well(ui, rect);
            let mut room = rect;
            ui.stamp(art::PADLOCK, room.cut_left(picture::TILE), 2, ASH);
            ui.text(TextBox::new(room, words.pick(*name), MIST).centered().abridged());
            ui.note(rect, how.clone());
        }
        &Entry::Achievement(achievement, is_earned) => {
            let (face, heading, ink) =
                if is_earned { (SEAL_DARK, GOLD, PAPER) } else { (WOOD_DARK, BAMBOO, MIST) };
            widgets::slab(ui, rect, face);
            let mut room = rect.inset_by(2 * GAP, 1);
            let mark = if is_earned { art::COIN } else { art::PADLOCK };
            ui.stamp(
                mark,
                room.cut_left(picture::TILE).shifted(-GAP, 0),
                2,
                if is_earned { GOLD } else { ASH },
            );
            let story = words.achievement(achievement);
            page::paragraph(ui, &mut room, words.pick(achievement.name), heading);
            ui.text(TextBox::new(room, &story, ink).abridged());
            ui.note(rect, story);
        }
    }
}
