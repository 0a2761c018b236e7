//! Choosing a character.

use survivors_schema::{Character, Stat};

use super::Picker;
use crate::{
    action::Pick,
    picks::Chosen,
    view::{
        parts::{figures, passage},
        prelude::*,
    },
};

const CHARACTERS_A_PAGE: usize = 4;
const PORTRAIT: i32 = 64;
/// A character's strip has this many frames of standing, and then as many of walking.
const FRAMES: usize = 4;
const FIGURES: [Stat; 5] = [Stat::Health, Stat::Shield, Stat::Dashes, Stat::Speed, Stat::Damage];

impl Picker<'_> {
    pub(super) fn characters(&mut self, ui: &mut Ui<Action>, body: Rect) {
        let rows = Vec::from_iter(self.game.words.content.characters);
        for (rect, row) in self.lay_out(ui, (List::Characters, &rows), CHARACTERS_A_PAGE, body) {
            self.character(ui, rect, row);
        }
    }

    fn character(&self, ui: &mut Ui<Action>, rect: Rect, character: &'static Character) {
        let (game, words, pick) = (self.game, self.game.words, Pick::Character(character.id));
        let lock = self.how_to_unlock(pick);
        let tint = if lock.is_some() { art::DIMMED } else { UNTINTED };
        let talent = words.wording().effect(character);
        let talent = (!talent.is_empty())
            .then(|| words.pair(words.get(UiKey::Talent), words.series(talent)));
        let story = words.pick(character.description);
        let weapons = words.content.weapons_of(character.id).into_iter().map(|row| row.name);
        let tooltip = [Some(story.to_owned()), talent.clone(), words.list(weapons)];
        let tooltip = Vec::from_iter(tooltip.into_iter().flatten()).join("\n");
        let mut room = self.card(ui, rect, pick, tooltip, lock);

        let mut stage = room.cut_top(PORTRAIT + 2).inset_by(0, 1);
        let portrait = stage.cut_left(PORTRAIT);
        ui.fill(portrait.inset(-1), INK);
        ui.tinted_sprite(art::of(art::PORTRAIT, character.portrait), portrait, 1, tint);
        let seconds = if game.preferences.reduced_motion { 0.0 } else { game.clock.seconds() };
        let frame = art::frame_at(seconds) % FRAMES + if self.chosen.is(pick) { FRAMES } else { 0 };
        ui.tinted_sprite(art::of(art::CHARACTER, character.picture).frame(frame), stage, 2, tint);
        self.name(ui, &mut room, pick, words.pick(character.name));

        let weapon = words.content.weapons_of(character.id).first().copied();
        let weapon = weapon.unwrap_or(self.chosen.weapon);
        let bare = Chosen { character, weapon, relic: None, ..self.chosen };
        let stats = bare.stats(words.content, game.rules.settings());
        for stat in FIGURES {
            figures::stat(ui, words, &mut room, &stats, stat);
        }
        ui.fill(room.cut_top(LINE / 2).inset_by(0, 2).top(1), BRONZE_DARK);
        if let Some(talent) = talent {
            passage(ui, &mut room, &talent, JADE_LIGHT);
            room.cut_top(GAP);
        }
        passage(ui, &mut room, story, BAMBOO);
    }
}
