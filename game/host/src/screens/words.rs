//! A game's content in the player's language.

use game_common::{Key, Lang, Localized, Loss, TextKey, format_number};

use super::CommonKey;
use crate::storage::{Notice, Trouble};

/// From here on a number is shortened with a unit.
const SHORTENED_FROM: u64 = 100_000;
const SIGNIFICANT_DIGITS: u32 = 4;

/// `text`, with `line` under it if there is one.
pub fn with_line(text: String, line: Option<String>) -> String {
    line.into_iter().fold(text, |text, line| format!("{text}\n{line}"))
}

/// Each game adds methods of its own for its `C`, in an extension trait.
pub struct Words<C: 'static> {
    pub content: &'static C,
    pub common: &'static game_common::Content,
    pub lang: Lang,
}

impl<C> Copy for Words<C> {}

impl<C> Clone for Words<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Words<C> {
    pub fn get(self, key: impl Key<C>) -> String {
        self.fill(key, &[])
    }

    /// `values` follow the order in which the key declares its placeholders.
    pub fn fill<K: Key<C>>(self, key: K, values: &[&dyn ToString]) -> String {
        let values: Vec<String> = values.iter().map(|value| value.to_string()).collect();
        let values = Vec::from_iter(values.iter().map(String::as_str));
        key.text(&K::texts(self.content, self.common), self.lang, &values)
    }

    pub fn pick(self, text: Localized) -> &'static str {
        text.get(self.lang)
    }

    /// The same content in the language after this one.
    pub fn in_next_language(self) -> Self {
        Self { lang: self.common.langs().after(self.lang), ..self }
    }

    /// A count as `12,345`, `123.4K` or `12.34萬`. It never rounds up, so a purse that looks too
    /// small is too small.
    pub fn number(self, count: u64) -> String {
        let row = self.common.texts.find(CommonKey::NumberUnits.id());
        let Some(units) = row.map(|row| row.text).filter(|_| count >= SHORTENED_FROM) else {
            return format_number(count as f64);
        };
        let digits_per_unit = self.common.langs().digits_per_unit(self.lang, units);
        let units = self
            .pick(units)
            .split_whitespace()
            .zip(1..)
            .map(|(unit, n)| (unit, n * digits_per_unit));
        let magnitude = count.checked_ilog10().unwrap_or(0);
        match units.take_while(|&(_, power)| power <= magnitude).last() {
            Some((unit, power)) => {
                let decimals = SIGNIFICANT_DIGITS.saturating_sub(magnitude - power + 1).min(power);
                let kept = count / 10_u64.pow(power - decimals);
                format!("{}{unit}", kept as f64 / f64::from(10_u32.pow(decimals)))
            }
            None => format_number(count as f64),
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
        self.fill(CommonKey::Labelled, &[&label, &text])
    }

    /// `None` for no names.
    pub fn list(self, names: impl Iterator<Item = Localized>) -> Option<String> {
        Some(self.series(names.map(|name| self.pick(name).to_owned()))).filter(|it| !it.is_empty())
    }

    pub fn series(self, items: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| self.fill(CommonKey::ListSeparator, &[&first, &second]);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    pub fn window_title(self, game: impl Key<C>, screen: Option<String>) -> String {
        match screen {
            Some(screen) => self.fill(CommonKey::WindowTitle, &[&self.get(game), &screen]),
            None => self.get(game),
        }
    }

    /// What is wrong with a file, and what happens to it.
    pub fn trouble(self, notice: &Notice) -> String {
        let kept = |cause: String| format!("{cause}\n{}", self.get(CommonKey::SaveKept));
        match &notice.trouble {
            Trouble::Unreadable(cause) => kept(self.fill(CommonKey::SaveUnreadable, &[cause])),
            Trouble::Damaged => kept(self.get(CommonKey::SaveDamaged)),
            Trouble::FromNewerVersion => kept(self.get(CommonKey::SaveNewer)),
            Trouble::MissingRow { table, key } => {
                kept(self.fill(CommonKey::SaveMissingRow, &[table, key]))
            }
            Trouble::Unwritable(cause) => self.fill(CommonKey::SaveUnwritable, &[cause]),
            Trouble::FolderInUse => self.get(CommonKey::SaveFolderInUse),
            Trouble::SetAside => self.get(CommonKey::SaveSetAside),
            Trouble::Retired(losses) => self.losses(losses),
        }
    }

    /// What a save goes on without. Rows that players never knew by name are not listed.
    pub fn losses(self, losses: &[Loss]) -> String {
        let gone = losses.iter().filter(|it| it.stand_in.is_none()).filter_map(|it| it.row.name);
        let gone = self.list(gone).map(|names| self.fill(CommonKey::RetiredNames, &[&names]));
        let replaced = losses.iter().filter_map(|it| it.row.name.zip(it.stand_in));
        let replaced = replaced.map(|(old, new)| {
            self.fill(CommonKey::RetiredStandIn, &[&self.pick(old), &self.pick(new)])
        });
        replaced.chain(gone).map(Some).fold(self.get(CommonKey::RetiredNote), with_line)
    }
}
