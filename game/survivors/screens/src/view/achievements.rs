//! The achievements, and what wins unlock.

use survivors_schema::Unlock;

use super::parts::{page_of, passage};
use crate::view::prelude::*;

const COLUMNS: usize = 2;
const ROWS: usize = 6;
const TAB_WIDTH: i32 = 110;
const ICON_WIDTH: i32 = 38;

/// Something that a run can earn.
pub struct Prize {
    pub icon: Sprite,
    pub kind: UiKey,
    pub name: &'static str,
    pub story: String,
}

struct Entry {
    icon: Sprite,
    name: String,
    task: String,
    tooltip: String,
    is_done: bool,
}

/// What an unlock opens.
pub fn prizes(words: Words, unlock: &Unlock) -> Vec<Prize> {
    let content = words.content;
    let characters = unlock.characters.iter().filter_map(|&id| content.characters.get(id));
    let characters = characters.map(|row| Prize {
        icon: art::of(art::CHARACTER, row.picture).frame(0),
        kind: UiKey::NewCharacter,
        name: words.pick(row.name),
        story: words.pick(row.description).into(),
    });
    let weapons =
        unlock.weapons.iter().filter_map(|&id| content.weapons.get(id)).map(|row| Prize {
            icon: art::icon(row.icon),
            kind: UiKey::NewWeapon,
            name: words.pick(row.name),
            story: words.pick(row.description).into(),
        });
    let relics = unlock.relics.iter().filter_map(|&id| content.relics.get(id)).map(|row| Prize {
        icon: art::icon(row.icon),
        kind: UiKey::NewRelic,
        name: words.pick(row.name),
        story: words.series(words.wording().effect(row)),
    });
    characters.chain(weapons).chain(relics).collect()
}

pub fn draw(ui: &mut Ui<Action>, game: &Survivors) {
    let (words, profile) = (game.words, game.saves.profile.get());
    let (title, list, entries) = match game.screen {
        Screen::Unlocks => (UiKey::Unlocks, List::Unlocks, unlocks(game)),
        _ => (UiKey::Achievements, List::Achievements, achievements(game)),
    };
    let done = entries.iter().filter(|entry| entry.is_done).count();
    let share = words.fill(UiKey::Share, &[&done, &entries.len()]);
    let page = Page::screen(ui, art::named("title"));
    let mut page = page.headed(ui, format!("{} {share}", words.get(title)));
    let tabs = [
        (Screen::Achievements, 'A', UiKey::Achievements, UiKey::AchievementsHelp),
        (Screen::Unlocks, 'U', UiKey::Unlocks, UiKey::UnlocksHelp),
    ];
    for (screen, key, label, help) in tabs {
        let spot = HotSpot::new(page.place(TAB_WIDTH), Action::Show(screen)).on_key(key);
        let spot = spot.with_tooltip(words.get(help));
        controls::tab(ui, spot, screen == game.screen, words.get(label));
    }
    let shown = page_of(ui, game, (list, &entries), COLUMNS * ROWS, page.place(PAGER_WIDTH));
    for (rect, entry) in page.body.grid(COLUMNS, ROWS, GAP).zip(shown) {
        entry.draw(ui, rect);
    }
    let foot = page.leavable(ui, words, Action::Show(Screen::Title)).buttons;
    let record = words.fill(UiKey::Record, &[&profile.runs, &profile.wins]);
    ui.text(TextBox::new(foot, record, BAMBOO).centered());
}

fn achievements(game: &Survivors) -> Vec<Entry> {
    let words = game.words;
    let entries = words.content.achievements.iter().map(|row| {
        let (name, task) = (words.pick(row.name), words.wording().achievement(row));
        let (tooltip, icon) = (words.labelled(name, &task), art::icon(row.icon));
        let is_done = game.access().progress.has_achieved(row.id);
        Entry { icon, name: name.into(), task, tooltip, is_done }
    });
    entries.collect()
}

fn unlocks(game: &Survivors) -> Vec<Entry> {
    let words = game.words;
    let entries = words.content.unlocks.iter().flat_map(|unlock| {
        prizes(words, unlock).into_iter().map(move |prize| Entry {
            icon: prize.icon,
            name: words.pair(words.get(prize.kind), prize.name),
            task: words.wording().unlock(unlock),
            tooltip: words.labelled(prize.name, &prize.story),
            is_done: game.access().progress.has_met(unlock),
        })
    });
    entries.collect()
}

impl Entry {
    fn draw(&self, ui: &mut Ui<Action>, rect: Rect) {
        let mut room = rect.inset(2);
        let (tint, name_ink, ink) =
            if self.is_done { (UNTINTED, GOLD, PAPER) } else { (MIST, BAMBOO, MIST) };
        if self.is_done {
            widgets::raised_panel(ui, rect, JADE_DARK);
        } else {
            widgets::sunken_panel(ui, rect);
            ui.outline(rect, WOOD);
        }
        ui.tinted_sprite(self.icon, room.cut_left(ICON_WIDTH), 1, tint);
        let mark = art::mark(if self.is_done { "trophy" } else { "lock" });
        ui.tinted_sprite(mark, room.cut_right(2 * LINE), 1, tint);
        ui.text(TextBox::new(room.cut_top(LINE + 1), &self.name, name_ink).middle().abridged());
        passage(ui, &mut room, &self.task, ink);
        ui.note(rect, self.tooltip.clone());
    }
}
