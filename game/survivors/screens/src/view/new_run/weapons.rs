//! Choosing a main weapon and a starting relic.

use survivors_schema::{Relic, Stat, Weapon};

use super::Picker;
use crate::{
    action::Pick,
    picks::Chosen,
    view::{
        parts::{caption, figures, passage},
        prelude::*,
    },
};

const CARDS_A_PAGE: usize = 3;
const RELICS_HEIGHT: i32 = 92;
const LARGE_ICON: i32 = 2 * art::ICON + 2 * GAP;
const FIGURES: [Stat; 5] =
    [Stat::Attack, Stat::Cooldown, Stat::Projectiles, Stat::Range, Stat::Critical];

impl Picker<'_> {
    pub(super) fn weapons(&mut self, ui: &mut Ui<Action>, mut body: Rect) {
        let (words, character) = (self.game.words, self.chosen.character);
        let relics = self.game.access().starting_relics(character);
        let mut foot = body.cut_bottom(if relics.is_empty() { 0 } else { RELICS_HEIGHT });
        body.cut_bottom(GAP);
        let weapons = words.content.weapons_of(character.id);
        for (rect, weapon) in self.lay_out(ui, (List::Weapons, &weapons), CARDS_A_PAGE, body) {
            self.weapon(ui, rect, weapon);
        }
        if !relics.is_empty() {
            caption(ui, &mut foot, words.get(UiKey::StartingRelic));
        }
        for (rect, relic) in self.lay_out(ui, (List::Relics, &relics), CARDS_A_PAGE, foot) {
            self.relic(ui, rect, relic);
        }
    }

    fn weapon(&self, ui: &mut Ui<Action>, rect: Rect, weapon: &'static Weapon) {
        let (words, pick) = (self.game.words, Pick::Weapon(weapon.id));
        let lock = self.how_to_unlock(pick);
        let is_locked = lock.is_some();
        let story = words.pick(weapon.description);
        let own = words.content.cards.iter().filter(|card| card.weapon == Some(weapon.id));
        let own = words.list(own.map(|card| card.name));
        let own = own.map(|names| words.labelled(&words.get(UiKey::Enchantments), &names));
        let evolution = words.content.evolution_of(weapon.id);
        let evolution =
            evolution.map(|row| words.fill(UiKey::EvolvesInto, &[&words.pick(row.name)]));
        let mut room =
            self.card(ui, rect, pick, with_line(with_line(story.into(), own), evolution), lock);

        let armed = Chosen { weapon, ..self.chosen };
        let stats = armed.stats(words.content, self.game.rules.settings());
        let mut head = room.cut_top(LARGE_ICON);
        let tint = if is_locked { art::DIMMED } else { UNTINTED };
        ui.tinted_sprite(art::icon(weapon.icon), head.cut_left(LARGE_ICON), 2, tint);
        head.cut_top(GAP);
        self.name(ui, &mut head, pick, words.pick(weapon.name));
        let (label, dps) = (words.get(UiKey::Dps), words.dps(stats.dps(weapon.pattern)));
        let place = head.cut_left(text::width(&label) + 2 * GAP);
        ui.text(TextBox::new(place, label, MIST).middle());
        let ink = if is_locked { MIST } else { JADE_LIGHT };
        ui.text(TextBox::new(head, dps, ink).middle().enlarged(2).shadowed(INK));
        for stat in FIGURES {
            figures::stat(ui, words, &mut room, &stats, stat);
        }
        ui.fill(room.cut_top(LINE / 2).inset_by(0, 2).top(1), BRONZE_DARK);
        if !is_locked {
            passage(ui, &mut room, story, BAMBOO);
        }
    }

    fn relic(&self, ui: &mut Ui<Action>, rect: Rect, relic: &Relic) {
        let (words, pick) = (self.game.words, Pick::Relic(relic.id));
        let lock = self.how_to_unlock(pick);
        let (scale, tint) = if lock.is_some() { (1, art::DIMMED) } else { (2, UNTINTED) };
        let mut room = self.card(ui, rect, pick, words.relic(relic), lock);
        ui.tinted_sprite(art::icon(relic.icon), room.cut_left(LARGE_ICON), scale, tint);
        self.name(ui, &mut room, pick, words.pick(relic.name));
        passage(ui, &mut room, &words.wording().effect(relic).join("\n"), BAMBOO);
    }
}
