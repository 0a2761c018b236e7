//! The game's rows, in the player's language.

use easy_ext::ext;
use game_common::Localized;
use game_engine::{
    Color,
    palette::{JADE_LIGHT, MIST, PAPER},
};
use game_host::screens::{self, date, with_line};
use survivors_rules::{QuestProgress, Run};
use survivors_schema::{Card, Content, Evolution, Rarity, Relic, UiKey, Unlock, describe::Wording};

use super::saves::SavedRun;

pub type Words = screens::Words<Content>;

#[ext(RowWords)]
pub impl Words {
    fn wording(self) -> Wording<'static> {
        Wording::new(self.content, self.lang)
    }

    fn pair(self, first: impl ToString, second: impl ToString) -> String {
        self.fill(UiKey::Pair, &[&first, &second])
    }

    fn wave(self, number: u32) -> String {
        self.fill(UiKey::SlotWave, &[&number])
    }

    fn setting(self, run: &Run) -> String {
        self.pair(self.pick(run.place().name), self.pick(run.difficulty().name))
    }

    /// The weapon's name, or that of what it has become.
    fn weapon_name(self, run: &Run) -> &'static str {
        self.pick(run.evolution().map_or(run.weapon().name, |row| row.name))
    }

    fn evolution(self, row: &Evolution) -> String {
        [vec![self.pick(row.name).to_owned()], self.wording().effect(row)].concat().join("\n")
    }

    fn dps(self, dps: f32) -> String {
        self.figure((f64::from(dps) * 10.0).round() / 10.0)
    }

    fn rarity(self, rarity: Rarity) -> &'static str {
        self.content.rarities.find(&rarity).map_or("", |row| self.pick(row.name))
    }

    fn how_to_unlock(self, unlock: &Unlock) -> String {
        self.fill(UiKey::HowToUnlock, &[&self.wording().unlock(unlock)])
    }

    /// `level` is the line that says how much of it is held or on offer.
    fn card(self, card: &Card, level: String) -> String {
        let mut lines = vec![self.pair(self.pick(card.name), self.rarity(card.rarity)), level];
        lines.extend((card.levels > 1).then(|| self.get(UiKey::EachLevel)));
        lines.extend(self.wording().effect(card));
        lines.join("\n")
    }

    fn relic(self, relic: &Relic) -> String {
        let kind = self.pair(self.get(UiKey::Relic), self.rarity(relic.rarity));
        let heading = vec![self.pick(relic.name).to_owned(), kind];
        let lore = relic.lore.map(|lore| self.pick(lore).to_owned());
        with_line([heading, self.wording().effect(relic)].concat().join("\n"), lore)
    }

    /// How a quest stands, and the ink for that.
    fn quest_state(
        self,
        QuestProgress { done, needed, has_failed, .. }: QuestProgress,
    ) -> (String, Color) {
        match needed {
            _ if has_failed => (self.get(UiKey::HudQuestFailed), MIST),
            0 => (String::new(), PAPER),
            _ if done >= needed => (self.get(UiKey::HudQuestDone), JADE_LIGHT),
            _ => (format!("{done}/{needed}"), PAPER),
        }
    }

    /// A save's place; its character and difficulty; its wave and time.
    fn saved(self, SavedRun { saved_at, run }: &SavedRun) -> [String; 3] {
        let content = self.content;
        let name = |name: Option<Localized>| name.map_or("", |name| self.pick(name));
        let place = name(content.places.get(run.place).map(|row| row.name));
        let who = name(content.characters.get(run.character).map(|row| row.name));
        let how = name(content.difficulties.get(run.difficulty).map(|row| row.name));
        [place.into(), self.pair(who, how), self.pair(self.wave(run.wave), date::local(*saved_at))]
    }

    fn saved_in_full(self, saved: &SavedRun) -> String {
        let run = &saved.run;
        let weapon = self.content.weapons.get(run.weapon);
        let mut lines = Vec::from(self.saved(saved));
        lines.extend(weapon.map(|row| self.pick(row.name).to_owned()));
        lines.push(
            self.fill(UiKey::SlotFacts, &[&run.health, &run.level, &run.charm, &run.crystals]),
        );
        lines.join("\n")
    }
}
