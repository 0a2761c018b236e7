//! Making a hero: the master's words and the hero so far, beside a card for each choice.

use rpg_master::{Master, NumberedChoice, Stage};

use super::{line, log};
use crate::window::view::prelude::*;

const STORY: Rect = Rect::new(4, 4, 216, 352);
const CHOICES: Rect = Rect::new(222, 4, 414, 352);
const HERO: Rect = Rect::new(12, 12, 200, 68);
pub const LOG: Rect = Rect::new(16, 86, 194 - log::BAR_ROOM, 259);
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

fn card(ui: &mut Ui<Action>, game: &Rpg, rect: Rect, index: usize, choice: &NumberedChoice) {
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
    let whole = with_line(choice.label.clone(), Some(choice.help.clone()));
    let is_cut = needed > room.height || text::width(&choice.label) > room.width;
    let spot = line::choice_spot(ui, game, rect, index);
    let spot = match description(words, &choice.label).or(is_cut.then_some(whole)) {
        Some(tooltip) => spot.with_tooltip(tooltip),
        None => spot.self_explanatory(),
    };
    let is_highlighted = ui.spot(spot.clone());
    art::choice_ground(ui, rect, WOOD, is_highlighted);
    widgets::focus_ring(ui, rect, is_highlighted);
    if let Some((race, place)) = face {
        art::framed_face(ui, art::hero(race), place.shifted(-15, -7), 1);
    }
    line::choice_cap(ui, &mut cap, &spot, index);
    let label = text::printable(&choice.label);
    if choice.help.is_empty() {
        let room = room.left(room.width - 16);
        let label = TextBox::new(room, label, PAPER).centered().enlarged(2);
        return ui.text(label.shadowed(INK).abridged());
    }
    let mut room = room.centered(room.width, needed.min(room.height));
    ui.text(TextBox::new(room.cut_top(LINE), label, GOLD).shadowed(INK).abridged());
    ui.text(TextBox::new(room, text::printable(&choice.help), PAPER).abridged());
}

/// What the race, job or background of this name is, and what its traits do.
fn description(words: Words, label: &str) -> Option<String> {
    let content = words.content;
    let races = content.races.iter().map(|row| (row.name, row.description, row.traits));
    let jobs = content.jobs.iter().map(|row| (row.name, row.description, row.traits));
    let pasts = content.backgrounds.iter().map(|row| (row.name, row.description, row.traits));
    let (_, about, traits) = races.chain(jobs).chain(pasts).find(|it| words.pick(it.0) == label)?;
    let traits = traits.iter().filter_map(|&id| content.traits.get(id));
    let traits =
        traits.map(|row| words.labelled(words.pick(row.name), words.pick(row.description)));
    Some(traits.fold(words.pick(about).into(), |told, line| with_line(told, Some(line))))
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
        widgets::sunken_panel(ui, rect);
        let (written, ink) = chosen.map_or((words.get(blank), STONE), |chosen| (chosen, ink));
        ui.text(TextBox::new(rect.inset_by(GAP, 0), written, ink).centered().abridged());
    }
}
