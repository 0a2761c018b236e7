//! Fills the narration's templates, in one language.

use std::cell::Cell;

use game_common::{Lang, Languages, Localized, TextKey, fill, format_number, format_signed};
use rpg_rules::{Clock, Effect, Foe, FoeTag, Roll, Rules};
use rpg_schema::{
    Ability, Coin, Content, Direction, Item, SaveKind, Saying, Skill, Status, modifier, variants,
};

/// What can stand in a placeholder.
pub(crate) trait Value {
    fn shown(&self, lang: Lang) -> String;
}

impl Value for Localized {
    fn shown(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

impl Value for Option<Localized> {
    fn shown(&self, lang: Lang) -> String {
        self.map(|text| text.shown(lang)).unwrap_or_default()
    }
}

impl Value for String {
    fn shown(&self, _: Lang) -> String {
        self.clone()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Value for $number {
            fn shown(&self, _: Lang) -> String {
                format_number(*self as f64)
            }
        }
    )*};
}
numbers!(u32, i32, u64, usize, f32);

pub(crate) fn signed(number: i32) -> String {
    format_signed(number.into())
}

pub(crate) struct Narrator {
    pub rules: Rules,
    pub lang: Lang,
    /// Those that the player may switch to.
    pub languages: Languages,
    /// Which variant comes next. With none, it is always the first.
    variety: Option<Cell<usize>>,
}

impl Narrator {
    pub fn new(rules: &Rules, lang: Lang, variety: Option<usize>) -> Self {
        Self {
            rules: rules.clone(),
            lang,
            languages: Languages::default(),
            variety: variety.map(Cell::new),
        }
    }

    pub fn among(self, languages: Languages) -> Self {
        Self { languages, ..self }
    }

    pub fn content(&self) -> &Content {
        self.rules.content()
    }

    pub fn variants(&self, saying: Saying) -> Vec<&'static str> {
        let row = self.content().narration.find(saying.id());
        row.map_or_else(Vec::new, |row| variants(row.text.get(self.lang)))
    }

    /// `values` stand in the order in which the saying declares its placeholders.
    pub fn say(&self, saying: Saying, values: &[&dyn Value]) -> String {
        debug_assert_eq!(values.len(), saying.placeholders().len(), "values for {saying:?}");
        let variants = self.variants(saying);
        let turn = match &self.variety {
            Some(next) if variants.len() > 1 => next.replace(next.get() + 1) % variants.len(),
            _ => 0,
        };
        let values = Vec::from_iter(values.iter().map(|value| value.shown(self.lang)));
        let named = saying.placeholders().iter().copied().zip(values.iter().map(String::as_str));
        fill(variants.get(turn).unwrap_or(&saying.id()), &Vec::from_iter(named))
    }

    pub fn text(&self, text: impl Value) -> String {
        text.shown(self.lang)
    }

    /// Those of the sayings that hold.
    pub fn flags<const N: usize>(
        &self,
        flags: [(bool, Saying); N],
    ) -> impl Iterator<Item = String> {
        flags.into_iter().filter(|&(holds, _)| holds).map(|(_, saying)| self.say(saying, &[]))
    }

    fn joined(&self, joint: Saying, parts: impl IntoIterator<Item = String>) -> String {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.reduce(|first, second| self.say(joint, &[&first, &second])).unwrap_or_default()
    }

    pub fn list(&self, things: impl IntoIterator<Item = String>) -> String {
        self.joined(Saying::List, things)
    }

    pub fn facts(&self, facts: impl IntoIterator<Item = String>) -> String {
        self.joined(Saying::Facts, facts)
    }

    /// A name with a note, if there is one.
    pub fn noted(&self, name: impl Value, note: String) -> String {
        if note.is_empty() { self.text(name) } else { self.say(Saying::Noted, &[&name, &note]) }
    }

    pub fn counted(&self, name: impl Value, count: u32) -> String {
        if count == 1 { self.text(name) } else { self.say(Saying::Several, &[&name, &count]) }
    }

    /// As a sentence names it: "ball of wool". A title, such as "Sunrise Blade", keeps its capitals.
    pub fn mention(&self, item: &Item, count: u32) -> String {
        let mut name = self.text(item.name);
        let is_title =
            name.split(' ').nth(1).is_some_and(|word| word.starts_with(char::is_uppercase));
        if let Some(first) = name.get_mut(..1).filter(|_| !is_title) {
            first.make_ascii_lowercase();
        }
        self.counted(name, count)
    }

    /// Each name once, with its count.
    pub fn tally(&self, names: impl IntoIterator<Item = Localized>) -> String {
        let mut counts: Vec<(Localized, u32)> = Vec::new();
        for name in names {
            match counts.iter_mut().find(|(seen, _)| *seen == name) {
                Some((_, count)) => *count += 1,
                None => counts.push((name, 1)),
            }
        }
        self.list(counts.into_iter().map(|(name, count)| self.counted(name, count)))
    }

    pub fn price(&self, money: u64) -> String {
        self.coins(self.rules.quote(money))
    }

    pub fn coins(&self, coins: Vec<(&Coin, u64)>) -> String {
        let sum = |(coin, count): (&Coin, u64)| self.say(Saying::Coins, &[&count, &coin.short]);
        Vec::from_iter(coins.into_iter().map(sum)).join(" ")
    }

    pub fn span(&self, minutes: u32) -> String {
        let parts = [(minutes / 60, Saying::Hours), (minutes % 60, Saying::Minutes)];
        let parts = parts.into_iter().filter(|&(count, _)| count > 0);
        Vec::from_iter(parts.map(|(count, unit)| self.say(unit, &[&count]))).join(" ")
    }

    pub fn time(&self, clock: Clock) -> String {
        let saying = if clock.is_night { Saying::TimeAtNight } else { Saying::Time };
        self.say(saying, &[&clock.day, &format!("{:02}:{:02}", clock.hour, clock.minute)])
    }

    /// As a sentence names it: "the Wolf", or "Goblin 2".
    pub fn foe(&self, foe: FoeTag) -> String {
        match foe.ordinal {
            Some(ordinal) => self.say(Saying::FoeOfSeveral, &[&foe.monster.name, &ordinal]),
            None => self.say(Saying::FoeAlone, &[&foe.monster.name]),
        }
    }

    pub fn foe_condition(&self, foe: &Foe) -> String {
        let health = self.say(Saying::Health, &[&foe.health, &foe.max_health]);
        self.facts([health, self.effects(&foe.effects)])
    }

    pub fn effects(&self, effects: &[Effect]) -> String {
        self.list(effects.iter().map(|effect| self.status(effect.status)))
    }

    /// Such as "d20 14+3 = 17, needing 14".
    pub fn roll(&self, roll: Roll) -> String {
        let sum = match roll.modifier {
            0 => roll.die.to_string(),
            modifier => format!("{}{modifier:+} = {}", roll.die, roll.total()),
        };
        let figures = self.say(Saying::RollFigures, &[&sum, &roll.target]);
        let is_natural = roll.success != (roll.total() >= roll.target);
        let luck = roll.rerolled.map(|face| self.say(Saying::Rerolled, &[&face]));
        let notes = self.flags([(is_natural, Saying::Natural)]).chain(luck);
        self.facts([figures].into_iter().chain(notes))
    }

    pub fn score(&self, ability: Ability, score: i32) -> String {
        self.say(Saying::Score, &[&self.ability(ability), &score, &signed(modifier(score))])
    }

    pub fn ability(&self, ability: Ability) -> String {
        self.text(self.content().abilities.find(&ability).map(|row| row.short))
    }

    pub fn direction(&self, direction: Direction) -> String {
        self.text(self.content().directions.find(&direction).map(|row| row.name))
    }

    pub fn save(&self, kind: SaveKind) -> String {
        self.text(self.content().saves.find(&kind).map(|row| row.name))
    }

    pub fn skills(&self, skills: &[Skill]) -> String {
        self.list(skills.iter().map(|&skill| self.text(self.rules.skill(skill).name)))
    }

    /// In lower case, as it stands in a sentence: "you are poisoned".
    pub fn status(&self, status: Status) -> String {
        self.text(self.rules.status(status).name).to_lowercase()
    }
}
