use super::*;

record! {
    /// A face put together from layers, or one finished picture. Each cell names a PNG.
    #[derive(Default)]
    pub struct Portrait {
        /// # 整張圖
        /// A finished portrait, used instead of the layers. A PNG in game/assets/portraits/whole.
        /// zh: 完整的頭像，填了就不使用各圖層。填 game/assets/portraits/whole 裡的 PNG 檔名。
        pub picture: Option<Text>,
        /// # 臉
        /// The face, which layers need. A PNG in game/assets/portraits/face.
        /// zh: 使用圖層時必填。填 game/assets/portraits/face 裡的 PNG 檔名。
        pub face: Option<Text>,
        /// # 鬍鬚
        /// The beard. A PNG in game/assets/portraits/beard.
        /// zh: 填 game/assets/portraits/beard 裡的 PNG 檔名。
        pub beard: Option<Text>,
        /// # 頭飾
        /// The helmet, cap or hairstyle. A PNG in game/assets/portraits/headgear.
        /// zh: 頭盔、冠帽或髮型。填 game/assets/portraits/headgear 裡的 PNG 檔名。
        pub headgear: Option<Text>,
        /// # 衣甲
        /// The armour or robe. A PNG in game/assets/portraits/armour.
        /// zh: 填 game/assets/portraits/armour 裡的 PNG 檔名。
        pub armour: Option<Text>,
        /// # 兵器
        /// The weapon or prop. A PNG in game/assets/portraits/weapon.
        /// zh: 兵器或手持物。填 game/assets/portraits/weapon 裡的 PNG 檔名。
        pub weapon: Option<Text>,
        /// # 膚色
        /// The colour of the skin. A PNG in game/assets/portraits/colours.
        /// zh: 填 game/assets/portraits/colours 裡的 PNG 檔名。
        pub skin: Option<Text>,
        /// # 髮色
        /// The colour of hair and beard. A PNG in game/assets/portraits/colours.
        /// zh: 填 game/assets/portraits/colours 裡的 PNG 檔名。
        pub hair: Option<Text>,
        /// # 衣色
        /// The colour of the clothes. A PNG in game/assets/portraits/colours.
        /// zh: 填 game/assets/portraits/colours 裡的 PNG 檔名。
        pub cloth: Option<Text>,
        /// # 飾色
        /// The colour of metal and borders. A PNG in game/assets/portraits/colours.
        /// zh: 金屬與鑲邊的顏色。填 game/assets/portraits/colours 裡的 PNG 檔名。
        pub trim: Option<Text>,
    }
}
