//! What a hero is made of.

use super::*;

record! {
    /// # 職業
    /// A hero's calling. The first row is the default.
    /// zh: 英雄的職業。第一列是預設值。
    pub struct Job {
        #[usual(hyphens)]
        pub id: Id<Job>,
        #[usual]
        pub name: Localized,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 生命骰
        /// Rolled for each new level, such as 1d8. Level 1 has its highest roll.
        /// zh: 每次升級擲一次，例如 1d8。1 級直接取最大值。
        pub hit_die: Dice,
        /// # 法力骰
        /// The same for mana.
        /// zh: 法力的骰子，用法同生命骰。
        pub mana_die: Dice,
        /// # 主屬性
        /// Grows with levels, and makes the job's spells harder to resist.
        /// zh: 隨等級成長，並使法術更難抵抗。
        pub prime: Ability,
        /// # 豁免
        /// The least d20 that saves.
        /// zh: d20 至少要擲出多少才算豁免成功。
        pub saves: Saves,
        /// # 專長
        /// What the job is good at.
        /// zh: 這個職業的專長。
        #[serde(default)]
        pub traits: List<Id<Trait>>,
        /// # 技能
        /// The skills that it is trained in.
        /// zh: 熟練的技能。
        #[serde(default)]
        pub skills: List<Skill>,
        /// # 起始物品
        /// Carried at the start, and worn where they can be. Repeat an id for several.
        /// zh: 一開始攜帶的物品，能裝備的會自動裝備。重複填寫表示多個。
        #[serde(default)]
        pub items: List<Id<Item>>,
    }
}
row!(Job in "jobs", key id: Text);

record! {
    /// # 種族
    /// A hero's people. The first row is the default.
    /// zh: 英雄的種族。第一列是預設值。
    pub struct Race {
        #[usual(hyphens)]
        pub id: Id<Race>,
        #[usual]
        pub name: Localized,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 加成
        /// Added to the rolled scores.
        /// zh: 加在擲出的屬性上。
        #[serde(default)]
        pub bonus: Abilities,
        /// # 特性
        /// What its members are born with.
        /// zh: 與生俱來的特性。
        #[serde(default)]
        pub traits: List<Id<Trait>>,
        /// # 頭像
        /// A PNG in game/assets/rpg/faces, such as elf.
        /// zh: game/assets/rpg/faces 裡的 PNG 檔名，例如 elf。
        pub face: Text,
    }
}
row!(Race in "races", key id: Text);

record! {
    /// # 背景
    /// What a hero did before. The first row is the default.
    /// zh: 英雄的出身。第一列是預設值。
    pub struct Background {
        #[usual(hyphens)]
        pub id: Id<Background>,
        #[usual]
        pub name: Localized,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 特性
        /// What that life taught.
        /// zh: 那段生活帶來的特性。
        #[serde(default)]
        pub traits: List<Id<Trait>>,
        /// # 技能
        /// The skills that it trains.
        /// zh: 熟練的技能。
        #[serde(default)]
        pub skills: List<Skill>,
        /// # 起始物品
        /// Carried at the start. Repeat an id for several.
        /// zh: 一開始攜帶的物品。重複填寫表示多個。
        #[serde(default)]
        pub items: List<Id<Item>>,
        /// # 起始金幣
        /// Gold at the start.
        /// zh: 一開始擁有的金幣。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub gold: f64,
    }
}
row!(Background in "backgrounds", key id: Text);

record! {
    /// # 等級
    /// A level that heroes can reach.
    /// zh: 英雄可以達到的等級。
    pub struct Level {
        /// # 等級
        /// From 1, with no gaps.
        /// zh: 從 1 起算，不可跳號。
        #[column(range(min = 1, max = 99))]
        pub level: u32,
        /// # 累計經驗
        /// The experience that it takes in all. Level 1 takes 0.
        /// zh: 累計需要的經驗。1 級填 0。
        #[column(range(min = 0, max = 100_000_000))]
        pub xp: u32,
        /// # 命中
        /// The bonus to hit at this level.
        /// zh: 這個等級的命中加值。
        #[column(range(min = 0, max = 20), default)]
        pub hit: i32,
        /// # 主屬性成長
        /// Points that the job's prime ability gains on reaching it.
        /// zh: 升到這一級時，主屬性增加的點數。
        #[column(range(min = 0, max = 5), default)]
        pub prime: i32,
    }
}
row!(Level in "levels");
