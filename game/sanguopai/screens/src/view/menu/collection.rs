//! The collection: what the player has seen and earned, and what is still to find.

use game_engine::{
    Color, HotSpot, Rect, TextBox, Ui,
    palette::*,
    text::{self, LINE},
    widgets::{self, BUTTON_HEIGHT},
};
use game_host::screens::{GAP, controls, page, paging};
use sanguopai_schema::{Achievement, UiKey};

use crate::{
    Action, CollectionTab, Paged, Screen, Subject,
    view::{
        Context,
        parts::{
            backdrop,
            picture::{self, EDGE, FRAMED, Pictured, Pictures},
        },
    },
    words::{RowWords, Words},
};

const PROGRESS_WIDTH: i32 = 170;
const SHELVES: [(CollectionTab, UiKey); 5] = [
    (CollectionTab::Generals, UiKey::Slots),
    (CollectionTab::Enemies, UiKey::Enemies),
    (CollectionTab::Schemes, UiKey::Schemes),
    (CollectionTab::Relics, UiKey::Relics),
    (CollectionTab::Achievements, UiKey::Achievements),
];

enum Entry {
    Seen(Pictured, Subject),
    Unseen(Pictured),
    /// With what unlocks it.
    Locked(Pictured, String),
    Achievement(&'static Achievement, bool),
}

impl Entry {
    fn is_found(&self) -> bool {
        matches!(self, Self::Seen(..) | Self::Achievement(_, true))
    }
}

pub fn draw(ui: &mut Ui<Action>, context: Context) {
    let (words, shelf) = (context.words, context.menus.shelf);
    let mut page = page::Page::screen(ui, backdrop::of_menus()).leavable(
        ui,
        words,
        Action::Show(Screen::Title),
    );
    // The tabs straddle the board's upper edge.
    let tabs =
        page.body.cut_top(GAP + 2).top(BUTTON_HEIGHT).shifted(0, 2 - BUTTON_HEIGHT).inset_by(20, 0);
    for (place, (rect, (tab, label))) in tabs.grid(SHELVES.len(), 1, GAP).zip(SHELVES).enumerate() {
        let spot = HotSpot::new(rect, Action::ChooseShelf(tab)).on_digit_for(place);

        let spot = spot.with_tooltip(words.get(UiKey::CollectionHelp));
        controls::tab(ui, spot, tab == shelf, words.get(label));
    }
    let entries = entries(context, shelf);
    let (columns, rows, gap) = match shelf {
        CollectionTab::Generals => (13, 6, 1),
        CollectionTab::Enemies => (6, 6, 2),
        CollectionTab::Schemes | CollectionTab::Relics => (4, 6, GAP),
        CollectionTab::Achievements => (2, 5, GAP),
    };
    let found = entries.iter().filter(|entry| entry.is_found()).count();
    let progress = words.fill(UiKey::ShelfHelp, &[&found, &entries.len()]);
    let pager = paging::Pager {
        list: Paged::CollectionTab(shelf),
        items: entries.len(),
        per_page: columns * rows,
    };
    let shown = context.paged(
        ui,
        pager,
        Rect { y: page.buttons.y, ..page.body.centered(paging::PAGER_WIDTH, BUTTON_HEIGHT) },
    );
    let meter = page.place(PROGRESS_WIDTH).inset_by(0, 1);
    widgets::sunken_panel(ui, meter);
    widgets::gauge(ui, meter.inset(2), found as f64 / entries.len().max(1) as f64, JADE);
    ui.text(TextBox::new(meter, progress, PAPER).centered().shadowed(INK));
    for (rect, entry) in page.body.grid(columns, rows, gap).zip(&entries[shown]) {
        draw_entry(ui, words, rect, entry);
    }
}

fn entries(Context { words, profile, .. }: Context, shelf: CollectionTab) -> Vec<Entry> {
    let (content, seen) = (words.content, &profile.seen);
    let open = |is_seen, pictured, subject| match is_seen {
        true => Entry::Seen(pictured, subject),
        false => Entry::Unseen(pictured),
    };
    match shelf {
        CollectionTab::Generals => {
            let mut generals = Vec::from_iter(content.generals);
            generals.sort_by_key(|row| (row.faction, row.rarity));
            Vec::from_iter(generals.into_iter().map(
                |row| match profile.has_unlocked(content, row) {
                    true => open(
                        seen.generals.contains(&row.id),
                        Pictured::General(row),
                        Subject::General(row.id),
                    ),
                    false => Entry::Locked(Pictured::General(row), words.how_to_unlock(row)),
                },
            ))
        }
        CollectionTab::Enemies => Vec::from_iter(content.chronicle().into_iter().map(|row| {
            open(
                seen.enemies.contains(&row.id),
                Pictured::Enemy(row, content),
                Subject::Enemy(row.id),
            )
        })),
        CollectionTab::Schemes => {
            Vec::from_iter(content.schemes.iter().map(
                |row| match profile.has_unlocked(content, row) {
                    true => open(
                        seen.schemes.contains(&row.id),
                        Pictured::Scheme(row),
                        Subject::Scheme(row.id),
                    ),
                    false => Entry::Locked(Pictured::Scheme(row), words.how_to_unlock(row)),
                },
            ))
        }
        CollectionTab::Relics => Vec::from_iter(content.relics.iter().map(|row| {
            open(seen.relics.contains(&row.id), Pictured::Relic(row), Subject::Relic(row.id))
        })),
        CollectionTab::Achievements => {
            let entry = |row: &'static Achievement| {
                Entry::Achievement(row, profile.achievements.contains(&row.id))
            };
            content.achievements.iter().map(entry).collect()
        }
    }
}

fn draw_entry(ui: &mut Ui<Action>, words: Words, rect: Rect, entry: &Entry) {
    match entry {
        &Entry::Seen(pictured, subject) => {
            let place = exhibit(ui, rect, words.pick(pictured.name()), PAPER);
            picture::framed(ui, place, pictured);
            let spot = HotSpot::new(rect, Action::inspect(subject));
            controls::choice(ui, spot, words.tooltip(pictured));
        }
        &Entry::Unseen(pictured) => {
            let place = exhibit(ui, rect, &words.get(UiKey::Unknown), ASH);
            picture::silhouette(ui, place.inset(EDGE), pictured);
            ui.note(rect, words.get(UiKey::UnseenHelp));
        }
        Entry::Locked(pictured, how) => {
            let name = words.pick(pictured.name());
            let place = exhibit(ui, rect, name, MIST);
            picture::silhouette(ui, place.inset(EDGE), *pictured);
            widgets::emblem(ui, "lock", place);
            ui.note(rect, format!("{name}\n{how}"));
        }
        &Entry::Achievement(row, is_earned) => {
            let (mark, heading, ink) = if is_earned {
                widgets::bamboo_panel(ui, rect);
                ("trophy", SEAL, INK)
            } else {
                widgets::sunken_panel(ui, rect);
                ("trophy_locked", BAMBOO, MIST)
            };
            let mut room = rect.inset_by(GAP, 2);
            ui.sprite(widgets::ui_picture(mark), room.cut_left(picture::PORTRAIT), 2);
            let story = words.achievement(row);
            let height = (text::height(&story, room.width) + LINE).min(room.height);
            let mut room = room.centered(room.width, height);
            page::paragraph(ui, &mut room, words.pick(row.name), heading);
            ui.text(TextBox::new(room, &story, ink).abridged());
            ui.note(rect, story);
        }
    }
}

/// Returns the place for a picture, with `name` beside it if there is room.
fn exhibit(ui: &mut Ui<Action>, mut rect: Rect, name: &str, ink: Color) -> Rect {
    widgets::sunken_panel(ui, rect);
    if rect.width >= 2 * FRAMED {
        ui.text(
            TextBox::new(rect.cut_right(rect.width - rect.height).inset_by(2, 0), name, ink)
                .centered()
                .abridged(),
        );
    }
    rect.centered(FRAMED, FRAMED)
}
