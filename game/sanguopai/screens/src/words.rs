//! The content in the player's language.

use easy_ext::ext;
use game_engine::text::learn_terms;
use game_host::screens::{self, CommonKey, with_line};
use sanguopai_rules::{Refusal, Source, Training};
use sanguopai_schema::{
    Achievement, Bond, BossRule, Content, Enemy, Faction, General, HasSkill, Inscription, Lockable,
    Lord, Reward, Scheme, Skill, Tier, UiKey,
    describe::{
        achievement_text, format_factor, inscribed_text, lord_lines, scheme_text, skill_text,
        tier_lines,
    },
};

pub type Words = screens::Words<Content>;

#[ext(RowWords)]
pub impl Words {
    /// Has lines break around the game's own terms and names, and not within them.
    fn keep_terms_whole(self) {
        let Content { texts, phrases, trigger_phrases, target_phrases, stat_phrases, .. } =
            *self.content;
        let Content { generals, enemies, lords, formations, .. } = *self.content;
        let all = (texts.iter().map(|row| row.text))
            .chain(phrases.iter().map(|row| row.text))
            .chain(trigger_phrases.iter().map(|row| row.text))
            .chain(target_phrases.iter().map(|row| row.name))
            .chain(stat_phrases.iter().flat_map(|row| [row.name, row.per, row.condition]))
            .chain(generals.iter().map(|row| row.name))
            .chain(enemies.iter().map(|row| row.name))
            .chain(lords.iter().map(|row| row.name))
            .chain(formations.iter().map(|row| row.name));
        learn_terms(all.map(|text| self.pick(text)));
    }

    fn money(self, amount: u64) -> String {
        self.fill(UiKey::Money, &[&self.number(amount)])
    }

    /// A multiplier, without the many decimals of a product.
    fn factor(self, factor: f64) -> String {
        match (factor * 100.0).round() / 100.0 {
            // Two decimals would hide so slight a change.
            1.0 => format_factor(factor),
            rounded @ ..2.0 => self.figure(rounded),
            100.0.. => self.figure(factor.round()),
            _ => self.figure(factor),
        }
    }

    /// What can happen never reads as 0%, nor what can fail as 100%.
    fn chance(self, chance: f64) -> String {
        const SURE: f64 = 1e-9;
        let percent = (chance * 100.0).round();
        let is_sure = !(SURE..1.0 - SURE).contains(&chance);
        format!("{}%", if is_sure { percent.abs() } else { percent.clamp(1.0, 99.0) })
    }

    fn becomes(self, before: &str, after: &str) -> String {
        self.fill(UiKey::Becomes, &[&before, &after])
    }

    fn training(self, Training { formation, level }: Training) -> String {
        self.fill(UiKey::AtLevel, &[&self.pick(formation.name), &level])
    }

    /// What a card with this inscription does.
    fn inscribed(self, inscription: &Inscription) -> String {
        let skill = inscribed_text(self.content, inscription, self.lang);
        self.labelled(self.pick(inscription.name), &skill)
    }

    /// The lord's deck and rules, a line for each.
    fn lord(self, lord: &Lord) -> String {
        lord_lines(self.content, lord, self.lang).join("\n")
    }

    /// How the tier differs from the plain rules, a line for each way, or else its description.
    fn tier(self, tier: &Tier) -> String {
        match tier_lines(self.content, tier, self.lang).join("\n") {
            lines if lines.is_empty() => self.pick(tier.description).into(),
            lines => lines,
        }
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
        let Content { generals, schemes, tiers, lords, .. } = *self.content;
        let tiers = achievement.tiers.iter().filter_map(|&id| Some(tiers.get(id)?.name));
        let generals = achievement.generals.iter().filter_map(|&id| Some(generals.get(id)?.name));
        let schemes = achievement.schemes.iter().filter_map(|&id| Some(schemes.get(id)?.name));
        let lords = achievement.lords.iter().filter_map(|&id| Some(lords.get(id)?.name));
        let names = self.list(tiers.chain(lords).chain(generals).chain(schemes))?;
        Some(self.fill(UiKey::Unlocks, &[&names]))
    }

    fn how_to_unlock(self, row: &impl Lockable) -> String {
        match self.content.achievements.iter().find(|it| row.is_granted_by(it)) {
            Some(it) => self.fill(UiKey::UnlockedBy, &[&self.pick(it.name), &self.goal(it)]),
            None => self.get(CommonKey::Locked),
        }
    }

    /// The heading of a boss's rule, and what it does.
    fn boss_rule(self, rule: &BossRule) -> (String, String) {
        (self.fill(UiKey::BossRule, &[&self.pick(rule.name)]), self.skill(rule))
    }

    /// The heading of what beating an enemy brings, and what that is.
    fn prize(self, reward: &Reward) -> (String, String) {
        (self.labelled(&self.get(UiKey::Reward), self.pick(reward.name)), self.skill(reward))
    }

    fn skill(self, row: &impl HasSkill) -> String {
        self.skill_text(row.skill())
    }

    fn skill_text(self, skill: Skill) -> String {
        skill_text(self.content, &skill, self.lang)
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
    fn summary(self, general: &General, skill: Skill) -> String {
        let (name, skill) = (self.pick(general.name), self.skill_text(skill));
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
            Refusal::NoSlotForSale => UiKey::NoSlotForSale,
            Refusal::NoPromotion => UiKey::NoPromotion,
            Refusal::DeckUnchanged => UiKey::DeckUnchanged,
            Refusal::DeckTooSmall => UiKey::DeckTooSmall,
            Refusal::DeckTooLarge => UiKey::DeckTooLarge,
            Refusal::NoRoomForScheme => UiKey::NoRoomForScheme,
            Refusal::SchemeHasNoEffect => UiKey::SchemeHasNoEffect,
            Refusal::NothingToOffer => UiKey::NothingToOffer,
            Refusal::NoSuchPlace => UiKey::NoSuchPlace,
        })
    }
}
