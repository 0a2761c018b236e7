//! The content in the player's language.

use easy_ext::ext;
use game_host::screens::{self, CommonKey, with_line};
use sanguopai_rules::{Opponent, Refusal, Source};
use sanguopai_schema::{
    Achievement, Bond, Content, Enemy, Faction, General, HasSkill, Lockable, Scheme, UiKey,
    describe::{achievement_text, scheme_text, skill_text},
};

pub type Words = screens::Words<Content>;

#[ext(RowWords)]
pub impl Words {
    fn money(self, amount: u64) -> String {
        self.fill(UiKey::Money, &[&self.number(amount)])
    }

    fn scheme(self, scheme: &Scheme) -> String {
        scheme_text(self.content, scheme, self.lang)
    }

    fn bond(self, bond: &Bond) -> String {
        self.fill(UiKey::BondLine, &[&bond.members, &self.pick(bond.name), &self.skill(bond)])
    }

    fn goal(self, achievement: &Achievement) -> String {
        achievement_text(self.content, achievement, self.lang)
    }

    /// An achievement's goal, and under it the reward.
    fn achievement(self, achievement: &Achievement) -> String {
        with_line(self.goal(achievement), self.reward(achievement))
    }

    /// What an achievement unlocks, if anything.
    fn reward(self, achievement: &Achievement) -> Option<String> {
        let Content { generals, schemes, tiers, .. } = *self.content;
        let tiers = achievement.tiers.iter().filter_map(|&id| Some(tiers.get(id)?.name));
        let generals = achievement.generals.iter().filter_map(|&id| Some(generals.get(id)?.name));
        let schemes = achievement.schemes.iter().filter_map(|&id| Some(schemes.get(id)?.name));
        let names = self.list(tiers.chain(generals).chain(schemes))?;
        Some(self.fill(UiKey::Unlocks, &[&names]))
    }

    fn how_to_unlock(self, row: &impl Lockable) -> String {
        match self.content.achievements.iter().find(|it| row.is_granted_by(it)) {
            Some(it) => self.fill(UiKey::UnlockedBy, &[&self.pick(it.name), &self.goal(it)]),
            None => self.get(CommonKey::Locked),
        }
    }

    /// The heading of a boss's rule, and what it does.
    fn boss_rule(self, enemy: &Enemy) -> Option<(String, String)> {
        let rule = self.content.boss_rules.get(enemy.boss_rule?)?;
        Some((self.fill(UiKey::BossRule, &[&self.pick(rule.name)]), self.skill(rule)))
    }

    /// All that matters about an opponent, for a tooltip.
    fn briefing(self, Opponent { enemy, morale, .. }: Opponent) -> String {
        let (temperament, habit) = self.temperament(enemy);
        let mut lines = vec![
            self.pick(enemy.name).to_owned(),
            self.fill(UiKey::Morale, &[&self.number(morale)]),
            self.fill(UiKey::Threshold, &[&enemy.threshold]),
            self.labelled(temperament, &habit),
        ];
        lines.extend(self.boss_rule(enemy).into_iter().flat_map(<[String; 2]>::from));
        lines.join("\n")
    }

    fn skill(self, row: &impl HasSkill) -> String {
        skill_text(self.content, &row.skill(), self.lang)
    }

    fn faction(self, faction: Faction) -> &'static str {
        self.content.factions.find(&faction).map_or("", |row| self.pick(row.name))
    }

    fn rarity(self, general: &General) -> &'static str {
        self.content.rarities.find(&general.rarity).map_or("", |row| self.pick(row.name))
    }

    /// The general's faction and rarity.
    fn kind(self, general: &General) -> String {
        self.fill(UiKey::Kind, &[&self.faction(general.faction), &self.rarity(general)])
    }

    /// Everything on a general's card, for when the card is too small to say it.
    fn summary(self, general: &General) -> String {
        let (name, skill) = (self.pick(general.name), self.skill(general));
        let values: [&dyn ToString; _] =
            [&name, &self.faction(general.faction), &self.rarity(general), &skill];
        self.fill(UiKey::GeneralSummary, &values)
    }

    fn campaign(self, enemy: &Enemy) -> &'static str {
        self.content.campaigns.get(enemy.campaign).map_or("", |row| self.pick(row.name))
    }

    /// The name of the enemy's temperament, and what it does.
    fn temperament(self, enemy: &Enemy) -> (&'static str, String) {
        let row = self.content.temperaments.find(&enemy.temperament);
        row.map(|row| (self.pick(row.name), row.explain(self.lang))).unwrap_or_default()
    }

    fn source(self, source: Source) -> &'static str {
        source.name(self.content).map_or("", |name| self.pick(name))
    }

    fn refusal(self, refusal: Refusal) -> String {
        self.get(match refusal {
            Refusal::WrongPhase => UiKey::WrongPhase,
            Refusal::NoHitsLeft => UiKey::NoHitsLeft,
            Refusal::DeckEmpty => UiKey::DeckEmpty,
            Refusal::NoDiscardsLeft => UiKey::NoDiscardsLeft,
            Refusal::NothingSelected => UiKey::NothingSelected,
            Refusal::MustKeepACard => UiKey::MustKeepACard,
            Refusal::EmptyHand => UiKey::EmptyHand,
            Refusal::NotEnoughMoney => UiKey::NotEnoughMoney,
            Refusal::NoFreeSlot => UiKey::NoFreeSlot,
            Refusal::NoRoomForScheme => UiKey::NoRoomForScheme,
            Refusal::SchemeHasNoEffect => UiKey::SchemeHasNoEffect,
            Refusal::NothingToOffer => UiKey::NothingToOffer,
            Refusal::NoSuchPlace => UiKey::NoSuchPlace,
        })
    }
}
