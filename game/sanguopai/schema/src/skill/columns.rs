//! The columns in which a row spells out its skill.

/// Declares a row with the skill's columns between its own, and makes it [`HasSkill`](super::HasSkill).
macro_rules! record_with_skill {
    ($(#[$attribute:meta])* pub struct $name:ident { $($before:tt)* } skill { $($after:tt)* }) => {
        record! {
            $(#[$attribute])*
            pub struct $name {
                $($before)*
                /// # 觸發時機
                /// When the skill fires.
                /// zh: 技能在何時發動。
                pub trigger: $crate::Trigger,
                /// # 條件
                /// Comparisons that must all hold, such as `total >= 17; suits = 1 or aces >= 1`. Blank means always.
                /// zh: 必須全部成立的比較，例如「點數 >= 17; 花色數 = 1 或 A張數 >= 1」。留空表示沒有條件。
                pub condition: Option<$crate::Condition>,
                /// # 效果
                /// What the skill does.
                /// zh: 技能做什麼。
                pub effect: $crate::Effect,
                /// # 對象
                /// What the effect acts on. Damage bonuses need none.
                /// zh: 效果作用的對象。傷害加成與倍率不必填。
                pub target: Option<$crate::Target>,
                /// # 數值
                /// How strong the effect is: 50 for +50 damage, 1.2 for ×1.2, -20% for a discount.
                /// zh: 效果的強度：+50 傷害填 50，×1.2 倍率填 1.2，八折填 -20%。
                #[column(range(min = -1e15, max = 1e15))]
                #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["effect", "target", "per"])))]
                pub value: Option<f64>,
                /// # 每單位
                /// Applies the value once for each of these, such as each card in hand.
                /// zh: 每有一個單位就套用一次數值，例如每張手牌一次。
                pub per: Option<$crate::Stat>,
                /// # 機率
                /// How likely the skill is to fire, such as 25%. Blank means always.
                /// zh: 技能發動的機率，例如 25%。留空表示必定發動。
                #[column(range(min = 0, max = 1))]
                pub chance: Option<f64>,
                /// # 次數上限
                /// The most times that the skill fires. Blank means no limit.
                /// zh: 技能最多發動幾次。留空表示不限。
                #[column(range(min = 1, max = 999))]
                pub limit: Option<u32>,
                /// # 上限週期
                /// How long the limit lasts before it starts again. Blank means each battle.
                /// zh: 次數上限多久重新計算。留空表示每場戰鬥。
                pub limit_per: Option<$crate::Span>,
                /// # 起始標記
                /// What the skill's own counter starts at. Blank means 0.
                /// zh: 技能自己的標記從多少開始。留空表示 0。
                #[column(range(max = 1_000_000_000))]
                #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
                pub counter: Option<u32>,
                /// # 追加
                /// Further effects, each with its own condition and chance.
                /// zh: 技能的其他效果，各有自己的條件與機率。
                #[column(length(max = 3), default)]
                pub also: sheetbake_types::List<$crate::Also>,
                $($after)*
            }
        }

        impl $crate::HasSkill for $name {
            fn skill(&self) -> $crate::Skill {
                let span = self.limit_per.unwrap_or($crate::Span::Battle);
                let first = $crate::Clause {
                    trigger: self.trigger,
                    condition: self.condition.unwrap_or_default(),
                    effect: self.effect,
                    target: self.target,
                    value: self.value,
                    per: self.per,
                    chance: self.chance,
                    limit: self.limit.map(|times| $crate::Limit { times, span }),
                };
                $crate::Skill::new(first, self.also, self.counter.unwrap_or(0))
            }

            fn has_span_without_limit(&self) -> bool {
                self.limit_per.is_some() && self.limit.is_none()
            }
        }
    };
}
