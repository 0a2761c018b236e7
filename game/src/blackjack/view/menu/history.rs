//! Past runs, the latest first.

use chrono::{DateTime, Local};
use sanguopai_schema::{Localized, sanguopai::UiKey};

use crate::{
    blackjack::{
        Action, Paged,
        saves::{Ending, PastRun},
        view::{
            Context,
            parts::{
                GAP, controls, page,
                picture::{self, Likeness, TILE},
            },
        },
        words::{Words, with_line},
    },
    engine::{Color, HotSpot, Rect, TextBox, Ui, palette::*, text::LINE, widgets},
};

const ROWS: usize = 8;
const COLUMNS: [(UiKey, i32); 6] = [
    (UiKey::LastEnemy, 112),
    (UiKey::Ending, 96),
    (UiKey::Tier, 80),
    (UiKey::StagesCleared, 80),
    (UiKey::BestBlow, 74),
    (UiKey::Seed, 126),
];

pub fn draw(ui: &mut Ui<Action>, context: Context) {
    let (words, history) = (context.words, &context.profile.history);
    let mut page =
        page::Page::screen(ui).headed(ui, words.get(UiKey::PastRuns)).leavable(ui, words);
    if history.is_empty() {
        let room = widgets::scroll(ui, page.body.centered(240, 70));
        return ui.text(TextBox::new(room, words.get(UiKey::NoPastRuns), INK).centered());
    }
    line(ui, page.body.cut_top(LINE + GAP), COLUMNS.map(|(key, _)| words.get(key)), MIST);
    let pager = controls::Pager { list: Paged::History, items: history.len(), per_page: ROWS };
    let shown = pager.draw(ui, context, page.place(controls::PAGER_WIDTH));
    let latest_first = history.iter().enumerate().rev().skip(shown.start);
    for (rect, (entry, past)) in page.body.grid(1, ROWS, 2).zip(latest_first) {
        widgets::well(ui, rect);
        if let Some(enemy) = words.content.enemies.get(past.enemy) {
            picture::draw(
                ui,
                rect.left(rect.height).centered(TILE, TILE),
                Likeness::Enemy(enemy, words.content),
            );
        }
        let ink = match past.ending {
            Ending::Won => GOLD,
            Ending::Lost => PAPER,
            Ending::Abandoned => MIST,
        };
        line(ui, rect, cells(words, past), ink);
        let generals =
            past.generals.iter().filter_map(|&id| Some(words.content.generals.get(id)?.name));
        let tooltip = with_line(words.get(UiKey::ReplayHelp), words.list(generals));
        controls::choice(ui, HotSpot::new(rect, Action::Replay(entry)), tooltip);
    }
}

fn cells(words: Words, past: &PastRun) -> [String; 6] {
    let name = |name: Option<Localized>| {
        name.map_or(words.get(UiKey::Unknown), |it| words.pick(it).into())
    };
    let ending = match past.ending {
        Ending::Won => UiKey::Victory,
        Ending::Lost => UiKey::Defeat,
        Ending::Abandoned => UiKey::Abandoned,
    };
    [
        name(words.content.enemies.get(past.enemy).map(|enemy| enemy.name)),
        with_line(words.get(ending), date(past.started_at)),
        name(words.content.tiers.get(past.tier).map(|tier| tier.name)),
        past.stages_cleared.to_string(),
        words.number(past.best_damage),
        past.seed.to_string(),
    ]
}

/// The day by the player's own clock, as `2026-03-01`.
fn date(seconds: u64) -> Option<String> {
    let moment = DateTime::from_timestamp(seconds.try_into().ok()?, 0)?;
    Some(moment.with_timezone(&Local).date_naive().to_string())
}

fn line(ui: &mut Ui<Action>, rect: Rect, cells: [String; 6], ink: Color) {
    let mut room = rect;
    room.cut_left(TILE + 4 * GAP);
    for (cell, (_, width)) in cells.into_iter().zip(COLUMNS) {
        ui.text(TextBox::new(room.cut_left(width), cell, ink).middle());
    }
}

#[test]
fn a_date_is_that_day_in_any_time_zone_and_an_absurd_one_is_left_out() {
    let noon_in_london = date(1_772_971_200).unwrap();
    assert!(["2026-03-08", "2026-03-09"].contains(&noon_in_london.as_str()), "{noon_in_london}");
    assert_eq!(date(u64::MAX), None);
}
