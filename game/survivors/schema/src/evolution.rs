use super::*;

record_with_effect! {
    /// # 進化
    /// What a weapon becomes once its enchantments are complete. It keeps them, and gains this effect. Its text is written from its numbers.
    /// zh: 附魔完成後武器進化成的樣子。原有的附魔都會保留，並獲得這一列的效果。說明文字由數值自動產生。
    pub struct Evolution {
        #[usual]
        pub id: Id<Evolution>,
        #[usual]
        pub name: Localized,
        /// # 簡介
        /// A line on what has changed.
        /// zh: 一句話說明有什麼不同。
        pub description: Localized,
        /// # 武器
        /// The weapon that evolves. Each has one row at most.
        /// zh: 哪一把武器會進化。每把武器最多一列。
        pub weapon: Id<Weapon>,
        /// # 附魔等級合計
        /// The enchantments are complete when they fill the slots that a run starts with, and have this many levels between them or can rise no further.
        /// zh: 附魔填滿起始的欄位，而且等級合計達到此數或都已滿級，就算完成。
        #[column(range(min = 1, max = 99))]
        pub levels: u32,
    } triggered {
        /// # 圖示
        /// A PNG in game/assets/survivors/icons, such as attack.
        /// zh: game/assets/survivors/icons 裡的 PNG 檔名，例如 attack。
        pub icon: Text,
        /// # 圖片
        /// A PNG in game/assets/survivors/shots, which takes the place of the weapon's.
        /// zh: game/assets/survivors/shots 裡的 PNG 檔名，用來取代武器原本的圖片。
        pub picture: Text,
    }
}
row!(Evolution in "evolutions", key id: Text);
