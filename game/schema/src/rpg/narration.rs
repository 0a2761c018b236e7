//! What the dungeon master says.

use sheetbake_types::{Id, Text, row};

use crate::Localized;

record! {
    /// # 旁白
    /// Something that the dungeon master says.
    /// zh: 地下城主說的一句話。
    pub struct Narration {
        /// # 代號
        /// The name by which the game asks for the words. Do not change it.
        /// zh: 遊戲用來取得這句話的名稱，請勿更改。
        pub id: Id<Narration>,
        /// # 文字
        /// Each line of the cell (Alt+Enter) is one way to say it. Keep each name in curly brackets: the game fills it in.
        /// zh: 儲存格裡每一行（Alt+Enter 換行）是一種說法。大括號裡的名稱由遊戲代入，請保留。
        pub text: Localized,
        /// # 備註
        /// When it is said. Players never see this.
        /// zh: 說明何時會說這句話。玩家看不到。
        pub note: Option<Text>,
    }
}
row!(Narration in "narration", key id: Text);

/// The ways in which one cell of narration says its piece.
pub fn variants(cell: &str) -> Vec<&str> {
    cell.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

ui_keys! {
    // Menus
    Back,
}
