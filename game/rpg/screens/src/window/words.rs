//! The short facts of the panels and dialogs, in the player's language.

use easy_ext::ext;
use rpg_rules::{Clock, Effect, FoeTag, QuestProgress, Sheet};
use rpg_schema::{Coin, Dice, QuestKind, UiKey};

use crate::Words;

#[ext(WindowWords)]
pub(super) impl Words {
    fn share(self, now: impl ToString, most: impl ToString) -> String {
        self.fill(UiKey::Share, &[&now, &most])
    }

    fn pair(self, first: impl ToString, second: impl ToString) -> String {
        self.fill(UiKey::Pair, &[&first, &second])
    }

    /// A name, and how many there are if that is more than one.
    fn several(self, name: &str, count: u32) -> String {
        if count > 1 { self.fill(UiKey::Several, &[&name, &count]) } else { name.into() }
    }

    fn hero_line(self, sheet: &Sheet) -> String {
        let [race, job] = [sheet.race.name, sheet.job.name].map(|name| self.pick(name));
        self.fill(UiKey::HeroLine, &[&sheet.level, &race, &job])
    }

    fn coins(self, coins: &[(&Coin, u64)]) -> String {
        let heap = |&(coin, count): &(&Coin, u64)| self.number(count) + self.pick(coin.short);
        Vec::from_iter(coins.iter().map(heap)).join(" ")
    }

    /// A status is named, not given by its key.
    fn dice(self, dice: Dice) -> String {
        let plain = Dice { status: None, ..dice }.to_string();
        let status = dice.status.and_then(|status| self.content.statuses.find(&status));
        status.map_or(plain.clone(), |row| self.pair(plain, self.pick(row.name)))
    }

    fn burden(self, sheet: &Sheet) -> String {
        self.share(sheet.weight.ceil(), sheet.capacity.floor())
    }

    fn time(self, clock: Clock) -> String {
        self.fill(UiKey::Clock, &[&clock.day, &format!("{:02}:{:02}", clock.hour, clock.minute)])
    }

    fn foe(self, tag: FoeTag) -> String {
        let name = self.pick(tag.monster.name);
        tag.ordinal.map_or(name.into(), |ordinal| format!("{name} {ordinal}"))
    }

    fn effect_name(self, effect: Effect) -> &'static str {
        self.content.statuses.find(&effect.status).map_or("", |row| self.pick(row.name))
    }

    fn effect(self, effect: Effect) -> String {
        let row = self.content.statuses.find(&effect.status);
        let heading = self.fill(UiKey::StatusLeft, &[&self.effect_name(effect), &effect.turns]);
        self.labelled(&heading, row.map_or("", |row| self.pick(row.description)))
    }

    /// The thing to do next, with how far it has come if it counts.
    fn next_step(self, progress: QuestProgress) -> Option<String> {
        let step = progress.step?;
        let task = self.pick(step.description);
        let counted = || format!("{task} {}", self.share(progress.count, step.count));
        Some(if step.count > 1 { counted() } else { task.into() })
    }

    fn standing(self, progress: QuestProgress) -> String {
        self.get(match progress.quest.kind {
            _ if progress.step.is_none() => UiKey::QuestDone,
            QuestKind::Main => UiKey::QuestMain,
            QuestKind::Side => UiKey::QuestSide,
            QuestKind::Special => UiKey::QuestSpecial,
        })
    }
}
