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
    Action, Paged, Screen, Shelf, Subject,
    view::{
        Context,
        parts::{
            backdrop,
            picture::{self, EDGE, FRAMED, Likeness, Pictures},
        },
    },
    words::{RowWords, Words},
};

const PROGRESS_WIDTH: i32 = 170;
const SHELVES: [(Shelf, UiKey); 5] = [
    (Shelf::Generals, UiKey::Slots),
    (Shelf::Enemies, UiKey::Enemies),
    (Shelf::Schemes, UiKey::Schemes),
    (Shelf::Relics, UiKey::Relics),
    (Shelf::Achievements, UiKey::Achievements),
];

enum Entry {
    Seen(Likeness, Subject),
    Unseen(Likeness),
    /// With what unlocks it.
    Locked(Likeness, String),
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
        Shelf::Generals => (13, 6, 1),
        Shelf::Enemies => (6, 6, 2),
        Shelf::Schemes | Shelf::Relics => (4, 6, GAP),
        Shelf::Achievements => (2, 5, GAP),
    };
    let found = entries.iter().filter(|entry| entry.is_found()).count();
    let progress = words.fill(UiKey::ShelfHelp, &[&found, &entries.len()]);
    let pager =
        paging::Pager { list: Paged::Shelf(shelf), items: entries.len(), per_page: columns * rows };
    let shown = context.paged(
        ui,
        pager,
        Rect { y: page.buttons.y, ..page.body.centered(paging::PAGER_WIDTH, BUTTON_HEIGHT) },
    );
    let meter = page.place(PROGRESS_WIDTH).inset_by(0, 1);
    widgets::well(ui, meter);
    widgets::gauge(ui, meter.inset(2), found as f64 / entries.len().max(1) as f64, JADE);
    ui.text(TextBox::new(meter, progress, PAPER).centered().shadowed(INK));
    for (rect, entry) in page.body.grid(columns, rows, gap).zip(&entries[shown]) {
        draw_entry(ui, words, rect, entry);
    }
}

fn entries(Context { words, profile, .. }: Context, shelf: Shelf) -> Vec<Entry> {
    let (content, seen) = (words.content, &profile.seen);
    let open = |is_seen, likeness, subject| match is_seen {
        true => Entry::Seen(likeness, subject),
        false => Entry::Unseen(likeness),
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
                    false => Entry::Locked(Likeness::General(row), words.how_to_unlock(row)),
                },
            ))
        }
        Shelf::Enemies => Vec::from_iter(content.chronicle().into_iter().map(|row| {
            open(
                seen.enemies.contains(&row.id),
                Likeness::Enemy(row, content),
                Subject::Enemy(row.id),
            )
        })),
        Shelf::Schemes => {
            Vec::from_iter(content.schemes.iter().map(
                |row| match profile.has_unlocked(content, row) {
                    true => open(
                        seen.schemes.contains(&row.id),
                        Likeness::Scheme(row),
                        Subject::Scheme(row.id),
                    ),
                    false => Entry::Locked(Likeness::Scheme(row), words.how_to_unlock(row)),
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
            let place = exhibit(ui, rect, words.pick(likeness.name()), PAPER);
            picture::framed(ui, place, likeness);
            let spot = HotSpot::new(rect, Action::inspect(subject));
            controls::choice(ui, spot, words.tooltip(likeness));
        }
        &Entry::Unseen(likeness) => {
            let place = exhibit(ui, rect, &words.get(UiKey::Unknown), ASH);
            picture::silhouette(ui, place.inset(EDGE), likeness);
            ui.note(rect, words.get(UiKey::UnseenHelp));
        }
        Entry::Locked(likeness, how) => {
            let name = words.pick(likeness.name());
            let place = exhibit(ui, rect, name, MIST);
            picture::silhouette(ui, place.inset(EDGE), *likeness);
            widgets::emblem(ui, "lock", place);
            ui.note(rect, format!("{name}\n{how}"));
        }
        &Entry::Achievement(row, is_earned) => {
            let (mark, heading, ink) = if is_earned {
                widgets::slips(ui, rect);
                ("trophy", SEAL, INK)
            } else {
                widgets::well(ui, rect);
                ("trophy_locked", BAMBOO, MIST)
            };
            let mut room = rect.inset_by(GAP, 2);
            ui.sprite(widgets::kit(mark), room.cut_left(picture::PORTRAIT), 2);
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
    widgets::well(ui, rect);
    if rect.width >= 2 * FRAMED {
        ui.text(
            TextBox::new(rect.cut_right(rect.width - rect.height).inset_by(2, 0), name, ink)
                .centered()
                .abridged(),
        );
    }
    rect.centered(FRAMED, FRAMED)
}
