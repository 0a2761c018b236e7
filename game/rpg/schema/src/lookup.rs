//! Questions that span tables, for the rules, the checks and the docs alike.

use super::*;

impl Content {
    /// A quest's steps, in the order in which they are done.
    pub fn steps_of(&self, quest: Id<Quest>) -> Vec<&'static Step> {
        let mut steps = Vec::from_iter(self.steps.into_iter().filter(|step| step.quest == quest));
        steps.sort_by_key(|step| (step.order, step.id));
        steps
    }

    /// What a monster may drop, as itself or by its treasure type.
    pub fn loot_of(&self, monster: &Monster) -> impl Iterator<Item = &'static Loot> + use<> {
        let monster = *monster;
        self.loot.into_iter().filter(move |loot| loot.is_of(&monster))
    }

    pub fn locks_on(
        &self,
        place: Id<Place>,
        direction: Direction,
    ) -> impl Iterator<Item = &'static Lock> + use<> {
        self.locks
            .into_iter()
            .filter(move |lock| (lock.place, lock.direction) == (place, direction))
    }

    /// How many of an item the whole story asks for: all that is handed over, and on top of that
    /// the most that must be shown by a quest that does not hand it over.
    pub fn demand(&self, item: Id<Item>) -> u32 {
        let steps = |goal| {
            self.steps.iter().filter(move |step| step.goal == goal && step.item == Some(item))
        };
        let delivered = |quest: Option<Id<Quest>>| -> u32 {
            let theirs = steps(Goal::Deliver).filter(|step| quest.is_none_or(|q| step.quest == q));
            theirs.map(|step| step.count).sum()
        };
        let shown = steps(Goal::Fetch).map(|it| it.count.saturating_sub(delivered(Some(it.quest))));
        let taken = self.dialogue.iter().filter(|line| line.takes == Some(item)).count() as u32;
        delivered(None) + taken + shown.max().unwrap_or(0)
    }

    /// A sum of gold from a sheet, in the smallest coin.
    pub fn money(&self, gold: f64) -> u64 {
        let coin = self.settings.first().and_then(|settings| self.coins.get(settings.gold_coin));
        (gold * f64::from(coin.map_or(1, |coin| coin.value))).round() as u64
    }
}
