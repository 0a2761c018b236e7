//! Past runs, the latest first.

use game_common::{Localized, retired};
use game_host::screens::date;

use crate::{
    saves::{Ending, PastRun},
    view::{picture::TILE, prelude::*},
};

const ROWS: usize = 8;
const COLUMNS: [(UiKey, i32); 6] = [
    (UiKey::LastEnemy, 104),
    (UiKey::Ending, 88),
    (UiKey::LordAndTier, 96),
    (UiKey::StagesCleared, 80),
    (UiKey::BestBlow, 74),
    (UiKey::Seed, 126),
];

pub fn draw(ui: &mut Ui<Action>, context: Context) {
    let (words, history) = (context.words, &context.profile.history);
    let mut page = Page::screen(ui, scenery::menu_backdrop())
        .headed(ui, words.get(UiKey::PastRuns))
        .leavable(ui, words, Action::Show(Screen::Title));
    if history.is_empty() {
        let room = widgets::scroll(ui, page.body.centered(240, 70));
        return ui.text(TextBox::new(room, words.get(UiKey::NoPastRuns), INK).centered());
    }
    line(ui, page.body.cut_top(LINE + GAP), COLUMNS.map(|(key, _)| words.get(key)), MIST);
    let pager = Pager { list: Paged::History, items: history.len(), per_page: ROWS };
    let shown = context.paged(ui, pager, page.place(PAGER_WIDTH));
    let latest_first = history.iter().enumerate().rev().skip(shown.start);
    for (rect, (entry, past)) in page.body.grid(1, ROWS, 2).zip(latest_first) {
        widgets::sunken_panel(ui, rect);
        if let Some(enemy) = words.content.enemies.get(past.enemy) {
            let place = rect.left(rect.height).centered(TILE, TILE);
            picture::draw(ui, place, Pictured::Enemy(enemy, words.content));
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
    let content = words.content;
    let enemy = content.enemies.get(past.enemy).map(|enemy| enemy.name);
    let tier = content.tiers.get(past.tier).map(|tier| tier.name);
    let tier = name(tier.or_else(|| retired(content.id_changes, past.tier)?.0.name));
    let lord = past.lord.and_then(|id| content.lords.get(id)).map(|lord| words.pick(lord.name));
    [
        name(enemy.or_else(|| retired(content.id_changes, past.enemy)?.0.name)),
        with_line(words.get(ending), date::day(past.started_at)),
        lord.map_or(tier.clone(), |lord| format!("{lord}\n{tier}")),
        past.stages_cleared.to_string(),
        words.number(past.best_damage),
        past.seed.to_string(),
    ]
}

fn line(ui: &mut Ui<Action>, rect: Rect, cells: [String; 6], ink: Color) {
    let mut room = rect;
    room.cut_left(TILE + 4 * GAP);
    for (cell, (_, width)) in cells.into_iter().zip(COLUMNS) {
        ui.text(TextBox::new(room.cut_left(width), cell, ink).middle());
    }
}
