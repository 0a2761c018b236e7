//! Saving throws.

use super::*;

choice! {
    /// # 豁免
    /// What a saving throw is made against.
    /// zh: 豁免檢定的種類。
    pub enum SaveKind {
        /// # 毒素
        /// Venom and disease.
        /// zh: 毒液與疾病。
        Poison,
        /// # 魔杖
        /// Rays and sparks.
        /// zh: 射線與電光。
        Wands,
        /// # 麻痹
        /// Whatever holds the body still.
        /// zh: 使身體動彈不得的效果。
        Paralysis,
        /// # 吐息
        /// Blasts. The DEX modifier is added.
        /// zh: 大範圍的噴吐，加上敏捷修正。
        Breath,
        /// # 法術
        /// Magic. The INT and WIS modifiers are added.
        /// zh: 魔法，加上智力與感知修正。
        Spells,
    }
}

record! {
    /// # 豁免
    /// The name of a saving throw.
    /// zh: 豁免檢定的名稱。
    pub struct SaveRow {
        /// # 豁免
        /// Each needs one row.
        /// zh: 每一項都要有一列。
        pub id: SaveKind,
        #[usual]
        pub name: Localized,
    }
}
row!(SaveRow in "saves", choice key id: SaveKind);

record! {
    /// # 豁免值
    /// The least d20 that saves.
    /// zh: d20 至少要擲出多少才算豁免成功。
    pub struct Saves {
        /// # 毒素
        /// Against poison.
        /// zh: 對抗毒素。
        #[column(range(min = 2, max = 20))]
        pub poison: i32,
        /// # 魔杖
        /// Against wands.
        /// zh: 對抗魔杖。
        #[column(range(min = 2, max = 20))]
        pub wands: i32,
        /// # 麻痹
        /// Against paralysis.
        /// zh: 對抗麻痹。
        #[column(range(min = 2, max = 20))]
        pub paralysis: i32,
        /// # 吐息
        /// Against breath.
        /// zh: 對抗吐息。
        #[column(range(min = 2, max = 20))]
        pub breath: i32,
        /// # 法術
        /// Against spells.
        /// zh: 對抗法術。
        #[column(range(min = 2, max = 20))]
        pub spells: i32,
    }
}

impl Saves {
    pub fn get(&self, kind: SaveKind) -> i32 {
        match kind {
            SaveKind::Poison => self.poison,
            SaveKind::Wands => self.wands,
            SaveKind::Paralysis => self.paralysis,
            SaveKind::Breath => self.breath,
            SaveKind::Spells => self.spells,
        }
    }
}
