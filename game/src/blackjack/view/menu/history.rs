//! Past runs, the latest first.

use sanguopai_schema::{Localized, sanguopai::UiKey};

use crate::{
    blackjack::{
        Action, Paged,
        saves::{Ending, PastRun},
        view::{
            Context,
            parts::{GAP, controls, page},
        },
        words::{Words, with_line},
    },
    engine::{Color, HotSpot, Rect, TextBox, Ui, palette::*, text::LINE, widgets},
};

const ROWS: usize = 14;
const COLUMNS: [(UiKey, i32); 6] = [
    (UiKey::Ending, 84),
    (UiKey::Tier, 84),
    (UiKey::StagesCleared, 84),
    (UiKey::LastEnemy, 130),
    (UiKey::BestBlow, 90),
    (UiKey::Seed, 130),
];

pub fn draw(ui: &mut Ui<Action>, context: Context) {
    let (words, history) = (context.words, &context.profile.history);
    let mut page =
        page::Page::screen(ui).headed(ui, words.get(UiKey::PastRuns)).leavable(ui, words);
    if history.is_empty() {
        return ui.text(TextBox::new(page.body, words.get(UiKey::NoPastRuns), BAMBOO).centered());
    }
    line(ui, page.body.cut_top(LINE + GAP), COLUMNS.map(|(key, _)| words.get(key)), MIST);
    let pager = controls::Pager { list: Paged::History, items: history.len(), per_page: ROWS };
    let shown = pager.draw(ui, context, page.place(controls::PAGER_WIDTH));
    let latest_first = history.iter().enumerate().rev().skip(shown.start);
    for (rect, (entry, past)) in page.body.grid(1, ROWS, 1).zip(latest_first) {
        widgets::well(ui, rect);
        line(ui, rect, cells(words, past), if past.ending == Ending::Won { GOLD } else { PAPER });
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
        words.get(ending),
        name(words.content.tiers.get(past.tier).map(|tier| tier.name)),
        past.stages_cleared.to_string(),
        name(words.content.enemies.get(past.enemy).map(|enemy| enemy.name)),
        words.number(past.best_damage),
        past.seed.to_string(),
    ]
}

fn line(ui: &mut Ui<Action>, rect: Rect, cells: [String; 6], ink: Color) {
    let mut room = rect.inset_by(2 * GAP, 0);
    for (cell, (_, width)) in cells.into_iter().zip(COLUMNS) {
        ui.text(TextBox::new(room.cut_left(width), cell, ink).middle());
    }
}
