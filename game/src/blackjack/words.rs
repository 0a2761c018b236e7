//! The content in the player's language.

use sanguopai_blackjack::{Opponent, Refusal, Source};
use sanguopai_schema::{
    Lang, Localized,
    sanguopai::{
        Achievement, Bond, Content, Enemy, Faction, General, HasSkill, Lockable, Scheme, UiKey,
        describe::{achievement_text, format_number, scheme_text, skill_text},
    },
};

/// From here on a number is shortened with a unit.
const SHORTENED_FROM: u64 = 100_000;
const SIGNIFICANT_DIGITS: u32 = 4;

/// `text`, with `line` under it if there is one.
pub fn with_line(text: String, line: Option<String>) -> String {
    line.into_iter().fold(text, |text, line| format!("{text}\n{line}"))
}

#[derive(Clone, Copy)]
pub struct Words {
    pub content: &'static Content,
    pub lang: Lang,
}

impl Words {
    pub fn get(self, key: UiKey) -> String {
        self.fill(key, &[])
    }

    /// `values` follow the order in which the key declares its placeholders.
    pub fn fill(self, key: UiKey, values: &[&dyn ToString]) -> String {
        let values: Vec<String> = values.iter().map(|value| value.to_string()).collect();
        key.text(&self.content.texts, self.lang, &Vec::from_iter(values.iter().map(String::as_str)))
    }

    pub fn pick(self, text: Localized) -> &'static str {
        text.get(self.lang)
    }

    /// The same content in the language after this one.
    pub fn in_next_language(self) -> Self {
        let after = Lang::ALL.into_iter().cycle().skip_while(|&lang| lang != self.lang).nth(1);
        Self { lang: after.unwrap_or(self.lang), ..self }
    }

    pub fn money(self, amount: u64) -> String {
        self.fill(UiKey::Money, &[&self.number(amount)])
    }

    /// A count as `12,345`, `123.4K` or `12.34萬`. It never rounds up, so a purse that looks too
    /// small is too small.
    pub fn number(self, count: u64) -> String {
        let digits_per_unit = match self.lang {
            Lang::Zh => 4,
            Lang::En => 3,
        };
        let units = self.get(UiKey::NumberUnits);
        let units = units.split_whitespace().zip(1..).map(|(unit, n)| (unit, n * digits_per_unit));
        let magnitude = count.checked_ilog10().unwrap_or(0);
        match units.take_while(|&(_, power)| power <= magnitude).last() {
            Some((unit, power)) if count >= SHORTENED_FROM => {
                let decimals = SIGNIFICANT_DIGITS.saturating_sub(magnitude - power + 1);
                let kept = count / 10_u64.pow(power - decimals);
                format!("{}{unit}", kept as f64 / f64::from(10_u32.pow(decimals)))
            }
            _ => format_number(count as f64),
        }
    }

    /// A bonus or multiplier, which may have decimals or be beyond any count.
    pub fn figure(self, figure: f64) -> String {
        let is_large_count = (SHORTENED_FROM as f64..u64::MAX as f64).contains(&figure);
        match figure {
            _ if is_large_count => self.number(figure as u64),
            // Products of several factors have more decimals than anyone wants to read.
            2.0..=1e6 => format_number((figure * 100.0).round() / 100.0),
            _ => format_number(figure),
        }
    }

    pub fn labelled(self, label: &str, text: &str) -> String {
        self.fill(UiKey::Labelled, &[&label, &text])
    }

    /// `None` for no names.
    pub fn list(self, names: impl Iterator<Item = Localized>) -> Option<String> {
        let names = names.map(|name| self.pick(name).to_owned());
        names.reduce(|first, second| self.fill(UiKey::ListSeparator, &[&first, &second]))
    }

    pub fn scheme(self, scheme: &Scheme) -> String {
        scheme_text(self.content, scheme, self.lang)
    }

    pub fn bond(self, bond: &Bond) -> String {
        self.fill(UiKey::BondLine, &[&bond.members, &self.pick(bond.name), &self.skill(bond)])
    }

    fn goal(self, achievement: &Achievement) -> String {
        achievement_text(self.content, achievement, self.lang)
    }

    /// An achievement's goal, and under it the reward.
    pub fn achievement(self, achievement: &Achievement) -> String {
        with_line(self.goal(achievement), self.reward(achievement))
    }

    /// What an achievement unlocks, if anything.
    pub fn reward(self, achievement: &Achievement) -> Option<String> {
        let Content { generals, schemes, tiers, .. } = *self.content;
        let tiers = achievement.tiers.iter().filter_map(|&id| Some(tiers.get(id)?.name));
        let generals = achievement.generals.iter().filter_map(|&id| Some(generals.get(id)?.name));
        let schemes = achievement.schemes.iter().filter_map(|&id| Some(schemes.get(id)?.name));
        let names = self.list(tiers.chain(generals).chain(schemes))?;
        Some(self.fill(UiKey::Unlocks, &[&names]))
    }

    pub fn how_to_unlock(self, row: &impl Lockable) -> String {
        match self.content.achievements.iter().find(|it| row.is_granted_by(it)) {
            Some(it) => self.fill(UiKey::UnlockedBy, &[&self.pick(it.name), &self.goal(it)]),
            None => self.get(UiKey::Locked),
        }
    }

    /// The heading of a boss's rule, and what it does.
    pub fn boss_rule(self, enemy: &Enemy) -> Option<(String, String)> {
        let rule = self.content.boss_rules.get(enemy.boss_rule?)?;
        Some((self.fill(UiKey::BossRule, &[&self.pick(rule.name)]), self.skill(rule)))
    }

    /// All that matters about an opponent, for a tooltip.
    pub fn briefing(self, Opponent { enemy, morale, .. }: Opponent) -> String {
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

    pub fn skill(self, row: &impl HasSkill) -> String {
        skill_text(self.content, &row.skill(), self.lang)
    }

    pub fn faction(self, faction: Faction) -> &'static str {
        self.content.factions.find(&faction).map_or("", |row| self.pick(row.name))
    }

    fn rarity(self, general: &General) -> &'static str {
        self.content.rarities.find(&general.rarity).map_or("", |row| self.pick(row.name))
    }

    /// The general's faction and rarity.
    pub fn kind(self, general: &General) -> String {
        self.fill(UiKey::Kind, &[&self.faction(general.faction), &self.rarity(general)])
    }

    /// Everything on a general's card, for when the card is too small to say it.
    pub fn summary(self, general: &General) -> String {
        let (name, skill) = (self.pick(general.name), self.skill(general));
        let values: [&dyn ToString; _] =
            [&name, &self.faction(general.faction), &self.rarity(general), &skill];
        self.fill(UiKey::GeneralSummary, &values)
    }

    pub fn campaign(self, enemy: &Enemy) -> &'static str {
        self.content.campaigns.get(enemy.campaign).map_or("", |row| self.pick(row.name))
    }

    /// The name of the enemy's temperament, and what it does.
    pub fn temperament(self, enemy: &Enemy) -> (&'static str, String) {
        let row = self.content.temperaments.find(&enemy.temperament);
        row.map(|row| (self.pick(row.name), row.explain(self.lang))).unwrap_or_default()
    }

    pub fn source(self, source: Source) -> &'static str {
        source.name(self.content).map_or("", |name| self.pick(name))
    }

    pub fn refusal(self, refusal: Refusal) -> String {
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
