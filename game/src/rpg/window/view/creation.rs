//! Making a hero: the master's words and the hero so far, beside a card for each choice.

use sanguopai_master::{Choice, Master, Stage};
use sanguopai_schema::rpg::UiKey;

use super::{art, line, log};
use crate::{
    engine::{
        Attention, CANVAS, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets::{self, BUTTON_HEIGHT},
    },
    rpg::window::{Action, Rpg},
    screens::{GAP, with_line},
};

const STORY: Rect = Rect::new(4, 4, 216, 352);
const CHOICES: Rect = Rect::new(222, 4, 414, 352);
const HERO: Rect = Rect::new(12, 12, 200, 68);
pub const LOG: Rect = Rect::new(15, 88, 197 - log::BAR_ROOM, 260);
const HEADING_HEIGHT: i32 = 30;
/// More than these stand in two columns.
const IN_ONE_COLUMN: usize = 6;
const TALLEST_CARD: i32 = 68;

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, master: &Master) {
    ui.sprite(art::named("backdrop"), CANVAS, 1);
    let mut room = widgets::board(ui, CHOICES).inset(2);
    widgets::plaque(ui, room.cut_top(HEADING_HEIGHT), master.prompt());
    let row = room.cut_bottom(BUTTON_HEIGHT);
    let (room, count) = (room.inset_by(0, GAP + 1), game.choices.len());
    let columns = if count > IN_ONE_COLUMN { 2 } else { 1 };
    let rows = count.div_ceil(columns);
    let has_help = game.choices.iter().any(|choice| !choice.help.is_empty());
    let tallest = if has_help { TALLEST_CARD } else { 3 * LINE };
    let room = room.top(room.height.min(rows as i32 * (tallest + 2)));
    for (index, (rect, choice)) in room.grid(columns, rows, 2).zip(&game.choices).enumerate() {
        card(ui, game, rect, index, choice);
    }
    let hint = if master.stage() == Stage::Naming { UiKey::NameHint } else { UiKey::ChoiceHint };
    line::draw(ui, game, row, hint);

    widgets::board(ui, STORY);
    hero(ui, game, master);
    log::draw(ui, game.words, &game.log);
}

fn card(ui: &mut Ui<Action>, game: &Rpg, rect: Rect, index: usize, choice: &Choice) {
    let words = game.words;
    let race = words.content.races.iter().find(|race| words.pick(race.name) == choice.label);
    let mut room = rect.inset_by(GAP, 2);
    let mut cap = room.cut_left(16);
    let face = race.map(|race| (race, room.cut_left(art::FACE + GAP).left(art::FACE)));
    if let Some((_, place)) = face {
        // The number goes under the face, which leaves more room for the words.
        room = Rect { x: cap.x + art::FACE + 2 * GAP, width: room.width + 16 - GAP, ..room };
        cap = Rect::new(cap.x + 10, place.center().y + art::FACE / 2 - 6, 16, LINE);
    }
    let needed = LINE + text::height(&choice.help, room.width);
    let spot = line::choice_spot(ui, game, rect, index);
    let spot = match needed > room.height || text::width(&choice.label) > room.width {
        true => spot.with_tooltip(with_line(choice.label.clone(), Some(choice.help.clone()))),
        false => spot.self_explanatory(),
    };
    let attention = ui.spot(spot.clone());
    widgets::slab(ui, rect, if attention == Attention::Attended { WOOD_LIGHT } else { WOOD });
    widgets::halo(ui, rect, attention);
    if let Some((race, place)) = face {
        art::framed_face(ui, art::hero(race), place.shifted(-15, -7), 1);
    }
    line::choice_cap(ui, &mut cap, &spot, index);
    let mut room = room.centered(room.width, needed.min(room.height));
    let label = text::printable(&choice.label);
    ui.text(TextBox::new(room.cut_top(LINE), label, GOLD).shadowed(INK).abridged());
    if !choice.help.is_empty() {
        ui.text(TextBox::new(room, text::printable(&choice.help), PAPER).abridged());
    }
}

fn hero(ui: &mut Ui<Action>, game: &Rpg, master: &Master) {
    let (words, draft, mut room) = (game.words, master.draft(), HERO);
    let frame = room.cut_left(HERO.height);
    let race = draft.race.and_then(|race| words.content.races.get(race));
    match race {
        Some(race) => art::framed_face(ui, art::hero(race), frame, 2),
        None => {
            widgets::slot(ui, frame);
            ui.sprite(art::mark("die"), frame, 3);
        }
    }
    let job = draft.job.and_then(|job| words.content.jobs.get(job));
    let lines = [
        (UiKey::DraftName, draft.name.as_deref().map(text::printable), GOLD),
        (UiKey::DraftRace, race.map(|race| words.pick(race.name).into()), PAPER),
        (UiKey::DraftJob, job.map(|job| words.pick(job.name).into()), PAPER),
    ];
    room.cut_left(GAP);
    for (rect, (blank, chosen, ink)) in room.grid(1, 3, 1).zip(lines) {
        widgets::well(ui, rect);
        let (written, ink) = chosen.map_or((words.get(blank), STONE), |chosen| (chosen, ink));
        ui.text(TextBox::new(rect.inset_by(GAP, 0), written, ink).centered().abridged());
    }
}
