use super::{Clause, Condition, Effect, Stat, Target, Trigger};

record! {
    /// A further effect of a skill.
    pub struct Also {
        /// # 觸發時機
        /// When this effect fires. Blank means on the skill's own trigger, after the effect before it.
        /// zh: 這項效果在何時發動。留空表示與技能的觸發時機相同，排在前一項效果之後。
        pub trigger: Option<Trigger>,
        /// # 條件
        /// Its own condition. Blank means always; `fired = 1` means only if the effect before it has fired.
        /// zh: 這項效果自己的條件。留空表示沒有條件；「前項發動 = 1」表示前一項效果發動了才發動。
        pub condition: Option<Condition>,
        /// # 效果
        /// What it does.
        /// zh: 這項效果做什麼。
        pub effect: Effect,
        /// # 對象
        /// What it acts on. Damage bonuses need none.
        /// zh: 效果作用的對象。傷害加成與倍率不必填。
        pub target: Option<Target>,
        /// # 數值
        /// How strong it is: 50 for +50 damage, 1.2 for ×1.2, -20% for a discount.
        /// zh: 效果的強度：+50 傷害填 50，×1.2 倍率填 1.2，八折填 -20%。
        #[column(range(min = -1e15, max = 1e15))]
        pub value: Option<f64>,
        /// # 每單位
        /// Applies the value once for each of these, such as each card in hand.
        /// zh: 每有一個單位就套用一次數值，例如每張手牌一次。
        pub per: Option<Stat>,
        /// # 機率
        /// How likely it is to fire, such as 25%. Blank means always.
        /// zh: 這項效果發動的機率，例如 25%。留空表示必定發動。
        #[column(range(min = 0, max = 1))]
        pub chance: Option<f64>,
    }
}

impl Also {
    /// As a clause of the skill that starts with `first`.
    pub(super) fn after(&self, first: &Clause) -> Clause {
        let Self { effect, target, value, per, chance, .. } = *self;
        let (trigger, condition) =
            (self.trigger.unwrap_or(first.trigger), self.condition.unwrap_or_default());
        let limit = first.limit.filter(|_| trigger == first.trigger);
        Clause { trigger, condition, effect, target, value, per, chance, limit }
    }
}
