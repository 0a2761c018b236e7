//! Magic.

use super::*;

record! {
    /// # 法術
    /// A spell, or a power such as a dragonborn's breath.
    /// zh: 法術，或龍息之類的能力。
    pub struct Spell {
        #[usual(hyphens)]
        pub id: Id<Spell>,
        #[usual]
        pub name: Localized,
        /// # 職業
        /// Who can learn it. Blank means that only traits and scrolls give it.
        /// zh: 哪些職業學得會。留空表示只能來自特性或卷軸。
        #[serde(default)]
        pub jobs: List<Id<Job>>,
        /// # 等級
        /// The level at which they learn it, or can read its book.
        /// zh: 幾級時學會，或幾級起能讀懂它的書。
        #[column(range(min = 1, max = 99), default = "super::one::<u32>")]
        pub level: u32,
        /// # 須研讀
        /// Whether it is learnt only from a book.
        /// zh: 是否只能從法術書學會。
        #[serde(default)]
        pub from_book: bool,
        /// # 法力
        /// What a casting costs.
        /// zh: 每次施放消耗的法力。
        #[column(range(min = 0, max = 1000), default)]
        pub mana: u32,
        /// # 次數
        /// The most castings between rests. Blank means no limit.
        /// zh: 兩次休息之間最多施放幾次。留空表示不限。
        #[column(range(min = 1, max = 99))]
        pub uses: Option<u32>,
        /// # 目標
        /// Whom it touches.
        /// zh: 作用的對象。
        pub target: SpellTarget,
        /// # 傷害
        /// Such as 2d6, 1d6+burn or 0d1+sleep. It never misses.
        /// zh: 例如 2d6、1d6+burn 或 0d1+sleep，必定命中。
        pub damage: Option<Dice>,
        /// # 治療
        /// Hit points for the caster, who adds the WIS modifier if it is above 0.
        /// zh: 施法者恢復的生命，感知修正為正時另外加上。
        pub heals: Option<Dice>,
        /// # 每級成長
        /// Added to the damage or healing for each level of the caster past 1.
        /// zh: 施法者每超過 1 級，傷害或治療增加多少。
        #[column(range(min = 0, max = 20), default)]
        pub growth: f32,
        /// # 豁免減半
        /// Whether a save halves the damage.
        /// zh: 豁免成功時傷害是否減半。
        #[serde(default)]
        pub halved: bool,
        /// # 限不死生物
        /// Whether it touches only the undead.
        /// zh: 是否只對不死生物有效。
        #[serde(default)]
        pub undead_only: bool,
        /// # 吸血
        /// Whether the caster heals by the damage.
        /// zh: 施法者是否依傷害恢復生命。
        #[serde(default)]
        pub drains: bool,
        /// # 給予狀態
        /// A status for the caster.
        /// zh: 給予施法者的狀態。
        pub grants: Option<Status>,
        /// # 解除
        /// Statuses of the caster that it ends.
        /// zh: 解除施法者的哪些狀態。
        #[serde(default)]
        pub cures: List<Status>,
        /// # 特殊效果
        /// What else it does.
        /// zh: 其他的作用。
        pub wonder: Option<Wonder>,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
    }
}
row!(Spell in "spells", key id: Text);

choice! {
    /// # 目標
    /// Whom a spell touches.
    /// zh: 法術作用的對象。
    pub enum SpellTarget {
        /// # 自己
        /// The hero.
        /// zh: 英雄自己。
        Caster,
        /// # 一個敵人
        /// One foe.
        /// zh: 一個敵人。
        Foe,
        /// # 所有敵人
        /// Every foe.
        /// zh: 所有敵人。
        AllFoes,
    }
}

choice! {
    /// # 特殊效果
    /// What a spell does besides hurting and healing.
    /// zh: 傷害與治療以外的作用。
    pub enum Wonder {
        /// # 照明
        /// Lights dark places for a while.
        /// zh: 暫時照亮黑暗的地點。
        Light,
        /// # 脫身
        /// Flees a fight without fail.
        /// zh: 必定逃離戰鬥。
        Escape,
        /// # 返鄉
        /// Returns to the starting place. Not in a fight.
        /// zh: 回到起點。戰鬥中不能使用。
        Recall,
        /// # 顯現
        /// Finds all that is hidden in the place. Not in a fight.
        /// zh: 找出此地所有隱藏的物品。戰鬥中不能使用。
        Reveal,
    }
}
