//! The columns in which a row spells out its effect.

/// Declares a row with an effect's columns between its own, and makes it
/// [`HasEffect`](super::HasEffect). `changes` are in force while the row is, a `boon` is set off
/// once by the game, and a `triggered` effect names its own moment.
macro_rules! record_with_effect {
    ($(#[$meta:meta])* pub struct $name:ident { $($before:tt)* } changes { $($after:tt)* }) => {
        record_with_effect!(@changes [$(#[$meta])*] $name [$($before)*] [$($after)*] [] false);
    };
    ($(#[$meta:meta])* pub struct $name:ident { $($before:tt)* } boon { $($after:tt)* }) => {
        record_with_effect!(@boon [$(#[$meta])*] $name [$($before)*] [$($after)*] [] true);
    };
    ($(#[$meta:meta])* pub struct $name:ident { $($before:tt)* } triggered { $($after:tt)* }) => {
        record_with_effect!(@boon [$(#[$meta])*] $name [$($before)*] [
            /// # 時機
            /// When the effect works. Blank means always.
            /// zh: 效果何時生效。留空表示常駐。
            #[serde(default)]
            pub trigger: $crate::Trigger,
            /// # 機率
            /// How likely the trigger is to set it off, such as 25%. Blank means always.
            /// zh: 時機到來時發動的機率，例如 25%。留空表示必定發動。
            #[column(range(min = 0, max = 1))]
            pub chance: Option<f32>,
            /// # 間隔秒數
            /// The least time between two uses. A timed effect needs it.
            /// zh: 兩次發動之間至少相隔幾秒。「定時」必須填寫。
            #[column(range(min = 0.1, max = 600))]
            pub interval: Option<f32>,
            /// # 疊加上限
            /// How many times the lasting changes can pile up. Blank means once.
            /// zh: 有持續時間的變化最多疊加幾層。留空表示不疊加。
            #[column(range(min = 1, max = 100))]
            pub stacks: Option<u32>,
            /// # 每局次數
            /// The most uses in a run. Blank means no limit.
            /// zh: 每局最多發動幾次。留空表示不限。
            #[column(range(min = 1, max = 999))]
            pub limit: Option<u32>,
            $($after)*
        ] [trigger chance interval stacks limit] false);
    };
    (@boon $meta:tt $name:ident $before:tt [$($after:tt)*] [$($field:ident)*] $is_boon:literal) => {
        record_with_effect!(@changes $meta $name $before [
            /// # 持續秒數
            /// How long the changes last once set off. Blank means all the time on a card, relic or character, and the rest of the wave on anything else.
            /// zh: 屬性變化發動後持續幾秒。留空時，卡片、遺物與角色是一直有效，其他則到該波結束。
            #[column(range(min = 0.1, max = 600))]
            pub duration: Option<f32>,
            /// # 動作
            /// What happens at once. Blank means nothing.
            /// zh: 立即發生的事。留空表示沒有。
            pub action: Option<$crate::Action>,
            /// # 動作數值
            /// The action's points, damage or seconds.
            /// zh: 動作的點數、傷害或秒數。
            #[column(range(min = 0, max = 100_000))]
            #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["action"])))]
            pub amount: Option<f32>,
            /// # 動作範圍
            /// How far the action reaches, in pixels.
            /// zh: 動作影響的距離，單位是像素。
            #[column(range(min = 1, max = 1000))]
            pub radius: Option<f32>,
            /// # 動作個數
            /// How many shards, spirits, bolts, blades or crescents the action makes. Blank means 1.
            /// zh: 動作產生幾個碎片、精靈、落雷、飛刃或劍氣。留空表示 1。
            #[column(range(min = 1, max = 32))]
            #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
            pub count: Option<u32>,
            $($after)*
        ] [duration action amount radius count $($field)*] $is_boon);
    };
    (@changes [$($meta:tt)*] $name:ident [$($before:tt)*] [$($after:tt)*] [$($field:ident)*] $is_boon:literal) => {
        record! { $($meta)* pub struct $name {
            $($before)*
            /// # 變化一
            /// A change to one stat. Blank means none.
            /// zh: 一項屬性的變化。留空表示沒有。
            pub first: Option<$crate::Change>,
            /// # 變化二
            /// A second change.
            /// zh: 第二項變化。
            pub second: Option<$crate::Change>,
            /// # 變化三
            /// A third change.
            /// zh: 第三項變化。
            pub third: Option<$crate::Change>,
            $($after)*
        } }

        impl $crate::HasEffect for $name {
            fn effect(&self) -> $crate::Effect {
                let mut effect = $crate::Effect::default();
                effect.changes = [self.first, self.second, self.third];
                effect.is_boon = $is_boon;
                $(effect.$field = self.$field;)*
                effect
            }
        }
    };
}
