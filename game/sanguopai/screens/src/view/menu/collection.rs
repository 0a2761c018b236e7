//! The collection: what the player has seen and earned, and what is still to find.

use sanguopai_rules::Training;
use sanguopai_schema::Achievement;

use crate::{
    CollectionTab,
    view::{picture::FRAMED, prelude::*},
};

const PROGRESS_WIDTH: i32 = 170;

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
    let (words, open_tab) = (context.words, context.menus.tab);
    let page = Page::screen(ui, scenery::menu_backdrop());
    let mut page = page.leavable(ui, words, Action::Show(Screen::Title));
    // The tabs straddle the board's upper edge.
    let mut tabs = page
        .body
        .cut_top(GAP + 2)
        .top(BUTTON_HEIGHT)
        .shifted(0, 2 - BUTTON_HEIGHT)
        .inset_by(2 * GAP, 0);
    let mut shelves = Vec::from(CollectionTab::ALL.map(|(tab, label)| (tab, words.get(label))));
    shelves.retain(|&(tab, _)| tab == open_tab || !entries(context, tab).is_empty());
    let written: i32 = shelves.iter().map(|(_, label)| text::width(label)).sum();
    let margin = (tabs.width - written) / shelves.len().max(1) as i32;
    for (place, (tab, label)) in shelves.into_iter().enumerate() {
        let rect = tabs.cut_left(text::width(&label) + margin).inset_by(1, 0);
        let spot = HotSpot::new(rect, Action::ChooseTab(tab)).on_digit_for(place);
        controls::tab(
            ui,
            spot.with_tooltip(words.get(UiKey::CollectionHelp)),
            tab == open_tab,
            label,
        );
    }
    let entries = entries(context, open_tab);
    let (columns, rows, gap) = match open_tab {
        CollectionTab::Generals => (13, 6, 1),
        CollectionTab::Enemies => (6, 6, 2),
        CollectionTab::Lords => (4, 2, GAP),
        CollectionTab::Schemes | CollectionTab::Relics | CollectionTab::Formations => (4, 6, GAP),
        CollectionTab::Deck => (5, 6, GAP),
        CollectionTab::Achievements => (2, 5, GAP),
    };
    let found = entries.iter().filter(|entry| entry.is_found()).count();
    let progress = words.fill(UiKey::ShelfHelp, &[&found, &entries.len()]);
    let list = Paged::CollectionTab(open_tab);
    let pager = Pager { list, items: entries.len(), per_page: columns * rows };
    let arrows = page.body.centered(PAGER_WIDTH, BUTTON_HEIGHT);
    let shown = context.paged(ui, pager, Rect { y: page.buttons.y, ..arrows });
    let meter = page.place(PROGRESS_WIDTH).inset_by(0, 1);
    widgets::sunken_panel(ui, meter);
    widgets::gauge(ui, meter.inset(2), found as f64 / entries.len().max(1) as f64, JADE);
    ui.text(TextBox::new(meter, progress, PAPER).centered().shadowed(INK));
    for (rect, entry) in page.body.grid(columns, rows, gap).zip(&entries[shown]) {
        draw_entry(ui, words, rect, entry);
    }
}

fn entries(context: Context, open_tab: CollectionTab) -> Vec<Entry> {
    let (content, profile, seen) = (context.words.content, context.profile, &context.profile.seen);
    let entry = |pictured, subject, is_seen, lock: Option<String>| match lock {
        Some(how) => Entry::Locked(pictured, how),
        None if is_seen => Entry::Seen(pictured, subject),
        None => Entry::Unseen(pictured),
    };
    match open_tab {
        CollectionTab::Generals => {
            let mut generals = Vec::from_iter(content.generals);
            generals.sort_by_key(|row| (row.faction, row.rarity));
            Vec::from_iter(generals.into_iter().map(|row| {
                let is_seen = seen.generals.contains(&row.id);
                entry(Pictured::General(row), Subject::General(row.id), is_seen, context.lock(row))
            }))
        }
        CollectionTab::Enemies => Vec::from_iter(content.chronicle().into_iter().map(|row| {
            let is_seen = seen.enemies.contains(&row.id);
            entry(Pictured::Enemy(row, content), Subject::Enemy(row.id), is_seen, None)
        })),
        CollectionTab::Schemes => Vec::from_iter(content.schemes.iter().map(|row| {
            let is_seen = seen.schemes.contains(&row.id);
            entry(Pictured::Scheme(row), Subject::Scheme(row.id), is_seen, context.lock(row))
        })),
        CollectionTab::Relics => Vec::from_iter(content.relics.iter().map(|row| {
            entry(Pictured::Relic(row), Subject::Relic(row.id), seen.relics.contains(&row.id), None)
        })),
        CollectionTab::Lords => Vec::from_iter(content.lords_in_order().into_iter().map(|row| {
            entry(Pictured::Lord(row, content), Subject::Lord(row.id), true, context.lock(row))
        })),
        CollectionTab::Formations => Vec::from_iter(content.formations.iter().map(|formation| {
            let (id, pictured) =
                (formation.id, Pictured::Formation(Training { formation, level: 1 }));
            entry(pictured, Subject::Formation(id), seen.formations.contains(&id), None)
        })),
        CollectionTab::Deck => {
            let edits = content.edits.iter().map(|row| {
                entry(
                    Pictured::Edit(row),
                    Subject::Edit(row.id),
                    seen.edits.contains(&row.id),
                    None,
                )
            });
            let inscriptions = content.inscriptions.iter().map(|row| {
                let is_seen = seen.inscriptions.contains(&row.id);
                entry(Pictured::Inscription(row), Subject::Inscription(row.id), is_seen, None)
            });
            edits.chain(inscriptions).collect()
        }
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
            let place = cell(ui, rect, words.pick(pictured.name()), PAPER);
            picture::framed(ui, place, pictured);
            let spot = HotSpot::new(rect, Action::inspect(subject));
            controls::choice(ui, spot, words.tooltip(pictured));
        }
        &Entry::Unseen(pictured) => {
            let place = cell(ui, rect, &words.get(UiKey::Unknown), ASH);
            picture::silhouette(ui, place.inset(EDGE), pictured);
            ui.note(rect, words.get(UiKey::UnseenHelp));
        }
        Entry::Locked(pictured, how) => {
            let name = words.pick(pictured.name());
            let place = cell(ui, rect, name, MIST);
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

/// Returns the place for a picture, with `name` under or beside it if there is room.
fn cell(ui: &mut Ui<Action>, mut rect: Rect, name: &str, ink: Color) -> Rect {
    widgets::sunken_panel(ui, rect);
    let large = picture::LARGE_PORTRAIT + 2 * EDGE;
    if rect.height >= large + 2 * LINE {
        let under = TextBox::new(rect.cut_bottom(3 * LINE).inset_by(2, 0), name, ink);
        ui.text(under.centered().enlarged(2).abridged());
        return rect.centered(large, large);
    }
    if rect.width >= 2 * FRAMED {
        let beside = rect.cut_right(rect.width - rect.height).inset_by(2, 0);
        ui.text(TextBox::new(beside, name, ink).centered().abridged());
    }
    rect.centered(FRAMED, FRAMED)
}
