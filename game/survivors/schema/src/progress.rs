//! What lasts between runs.

use super::*;

record! {
    /// # 解鎖
    /// What a win opens. Whatever no row names is open from the start.
    /// zh: 獲勝後開放的內容。沒有列在這裡的內容一開始就開放。
    pub struct Unlock {
        #[usual]
        pub id: Id<Unlock>,
        /// # 獲勝角色
        /// Who must win.
        /// zh: 須用哪個角色獲勝。
        pub character: Id<Character>,
        /// # 獲勝武器
        /// With which weapon. Blank means any.
        /// zh: 須用哪把武器。留空表示不限。
        pub weapon: Option<Id<Weapon>>,
        /// # 開放角色
        /// The characters that it opens.
        /// zh: 開放的角色。
        #[serde(default)]
        pub characters: List<Id<Character>>,
        /// # 開放武器
        /// The weapons that it opens.
        /// zh: 開放的武器。
        #[serde(default)]
        pub weapons: List<Id<Weapon>>,
        /// # 開放遺物
        /// The relics that it opens.
        /// zh: 開放的遺物。
        #[serde(default)]
        pub relics: List<Id<Relic>>,
    }
}
row!(Unlock in "unlocks", key id: Text);

record! {
    /// # 成就
    /// A challenge within one run. It gives nothing.
    /// zh: 單局之內的挑戰，沒有獎勵。
    pub struct Achievement {
        #[usual]
        pub id: Id<Achievement>,
        #[usual]
        pub name: Localized,
        /// # 說明
        /// What to do. {number} stands for the bound.
        /// zh: 達成的方法。{number} 會代入門檻的數字。
        pub description: Localized,
        /// # 須獲勝
        /// Whether the run must be won.
        /// zh: 是否必須贏得該局。
        #[serde(default)]
        pub win: bool,
        /// # 地點
        /// Blank means any.
        /// zh: 留空表示不限。
        pub place: Option<Id<Place>>,
        /// # 最低難度
        /// This one or a harder one. Blank means any.
        /// zh: 這個難度以上。留空表示不限。
        pub difficulty: Option<Id<Difficulty>>,
        /// # 角色
        /// Blank means any.
        /// zh: 留空表示不限。
        pub character: Option<Id<Character>>,
        /// # 統計項目
        /// What is counted. Blank means nothing.
        /// zh: 要計算的項目。留空表示沒有。
        pub measure: Option<Measure>,
        /// # 至少
        /// The least that the count must be.
        /// zh: 統計項目的下限。
        #[column(range(min = 0, max = 100_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["measure"])))]
        pub at_least: Option<u32>,
        /// # 至多
        /// The most that it may be. This needs a win.
        /// zh: 統計項目的上限。須同時要求獲勝。
        #[column(range(min = 0, max = 100_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["measure"])))]
        pub at_most: Option<u32>,
        /// # 圖示
        /// A PNG in game/assets/survivors/icons, such as attack.
        /// zh: game/assets/survivors/icons 裡的 PNG 檔名，例如 attack。
        pub icon: Text,
    }
}
row!(Achievement in "achievements", key id: Text);

choice! {
    /// # 統計項目
    /// Something that a run counts.
    /// zh: 一局之中累計的項目。
    pub enum Measure {
        /// # 擊殺數
        /// Demons killed.
        /// zh: 擊殺的惡魔。
        Kills,
        /// # 首領擊殺數
        /// Bosses and mini-bosses killed.
        /// zh: 擊殺的首領與小首領。
        BossKills,
        /// # 破壞數
        /// Obstacles broken.
        /// zh: 破壞的障礙物。
        Obstacles,
        /// # 淨化數
        /// Altars purified.
        /// zh: 淨化的祭壇。
        Altars,
        /// # 寶箱數
        /// Chests opened.
        /// zh: 打開的寶箱。
        Chests,
        /// # 賭局數
        /// Gambles taken.
        /// zh: 參加的賭局。
        Gambles,
        /// # 任務數
        /// Quests fulfilled.
        /// zh: 完成的任務。
        Quests,
        /// # 魔晶收入
        /// Crystals earned.
        /// zh: 獲得的魔晶。
        Crystals,
        /// # 購買數
        /// Cards and relics bought.
        /// zh: 購買的卡片與遺物。
        Purchases,
        /// # 刷新數
        /// Rerolls in the shop.
        /// zh: 商店刷新的次數。
        Rerolls,
        /// # 衝刺數
        /// Dashes made.
        /// zh: 衝刺的次數。
        Dashes,
        /// # 失去生命
        /// Points of health lost.
        /// zh: 失去的生命點數。
        HealthLost,
        /// # 失去護盾
        /// Points of shield lost.
        /// zh: 失去的護盾點數。
        ShieldLost,
        /// # 總傷害
        /// Damage dealt to demons.
        /// zh: 對惡魔造成的傷害。
        Damage,
        /// # 通過波數
        /// Waves got through.
        /// zh: 撐過的波數。
        Waves,
        /// # 戰鬥秒數
        /// Seconds spent in waves.
        /// zh: 在各波之中度過的秒數。
        Seconds,
        /// # 等級
        /// The present level.
        /// zh: 目前的等級。
        Level,
        /// # 魅惑層數
        /// The present stacks of Charm.
        /// zh: 目前的魅惑層數。
        Charm,
        /// # 遺物數
        /// Relics held.
        /// zh: 持有的遺物。
        Relics,
    }
}
