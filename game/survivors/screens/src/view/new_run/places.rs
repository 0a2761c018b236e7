//! Choosing a place and a difficulty.

use survivors_schema::{Difficulty, Place};

use super::Picker;
use crate::{
    action::Pick,
    view::{parts::passage, prelude::*},
};

const PLACES_A_PAGE: usize = 3;
const PICTURE_HEIGHT: i32 = 108;
const DIFFICULTY_HEIGHT: i32 = 94;

impl Picker<'_> {
    pub(super) fn places(&mut self, ui: &mut Ui<Action>, mut body: Rect) {
        let content = self.game.words.content;
        let foot = body.cut_bottom(DIFFICULTY_HEIGHT);
        body.cut_bottom(2 * GAP);
        let places = Vec::from_iter(content.places);
        for (rect, place) in self.lay_out(ui, (List::Places, &places), PLACES_A_PAGE, body) {
            self.place(ui, rect, place);
        }
        let ladder = content.ladder();
        for (at, rect) in foot.grid(ladder.len(), 1, 2 * GAP).enumerate() {
            self.difficulty(ui, rect, ladder[at], ladder[at.saturating_sub(1)]);
        }
    }

    fn place(&self, ui: &mut Ui<Action>, rect: Rect, place: &Place) {
        let (words, pick) = (self.game.words, Pick::Place(place.id));
        let progress = self.game.access().progress;
        let ladder = words.content.ladder().into_iter();
        let won = Vec::from_iter(ladder.filter(|row| progress.has_won(place.id, row.id)));
        let cleared = words.list(won.iter().map(|row| row.name));
        let cleared = cleared.map(|names| words.labelled(&words.get(UiKey::Cleared), &names));
        let story = words.pick(place.description);
        let mut room = self.card(ui, rect, pick, with_line(story.into(), cleared), None);
        let (window, picture) = (room.cut_top(PICTURE_HEIGHT), art::of(art::PLACE, place.picture));
        ui.sprite(picture.cropped_to(window), window, 1);
        let mut shelf = window.inset(2).top(art::MARK + 2);
        for _ in &won {
            let place = shelf.cut_right(art::MARK + 2);
            ui.fill(place, VEIL);
            ui.sprite(art::mark("trophy"), place, 1);
        }
        self.name(ui, &mut room, pick, words.pick(place.name));
        passage(ui, &mut room, story, BAMBOO);
    }

    fn difficulty(&self, ui: &mut Ui<Action>, rect: Rect, row: &Difficulty, easier: &Difficulty) {
        let (words, access, place) = (self.game.words, self.game.access(), self.chosen.place);
        let lock = (!access.allows(place, row)).then(|| {
            let names = [place.name, easier.name].map(|name| words.pick(name));
            let task = words.fill(UiKey::ClearFirst, &[&names[0], &names[1]]);
            words.fill(UiKey::HowToUnlock, &[&task])
        });
        let (pick, name) = (Pick::Difficulty(row.id), words.pick(row.name));
        let (lines, is_open) = (words.wording().difficulty(row), lock.is_none());
        let tooltip = [&[name.to_owned()], &lines[..]].concat().join("\n");
        let mut room = self.card(ui, rect, pick, tooltip, lock);
        let furthest = access.progress.furthest_wave(place.id, row.id);
        let record = furthest
            .map_or(words.get(UiKey::Cleared), |wave| words.fill(UiKey::EndlessRecord, &[&wave]));
        match access.progress.has_won(place.id, row.id) {
            true => self.name(ui, &mut room, pick, &words.pair(name, record)),
            false => self.name(ui, &mut room, pick, name),
        }
        if is_open {
            let has_a_line_each = lines.len() as i32 * LINE <= room.height;
            let story = if has_a_line_each { lines.join("\n") } else { words.series(lines) };
            passage(ui, &mut room, &story, BAMBOO);
        }
    }
}
