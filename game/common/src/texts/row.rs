use sheetbake_types::{Id, Text, row};

use crate::Localized;

record! {
    /// # 介面文字
    /// A piece of text on the game's screens.
    /// zh: 遊戲畫面上的一段文字。
    #[cfg_attr(feature = "schemars", schemars(extend("x-fixed-keys" = true)))]
    pub struct TextRow {
        /// # 代號
        /// The name by which the game asks for the text. Do not change it.
        /// zh: 遊戲用來取得這段文字的名稱，請勿更改。
        pub id: Id<TextRow>,
        /// # 文字
        /// The wording. Keep each name in curly brackets: the game fills it in.
        /// zh: 顯示的文字。大括號裡的名稱由遊戲代入，請保留。
        pub text: Localized,
        /// # 備註
        /// Where the text appears. Players never see this.
        /// zh: 說明文字出現在哪裡。玩家看不到。
        pub note: Option<Text>,
    }
}
row!(TextRow in "texts", key id: Text);
