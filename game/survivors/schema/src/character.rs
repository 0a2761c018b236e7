use super::*;

record_with_effect! {
    /// # 角色
    /// Someone to play as, with an optional talent.
    /// zh: 可以操作的角色，可以帶有一項天賦。
    pub struct Character {
        #[usual]
        pub id: Id<Character>,
        #[usual]
        pub name: Localized,
        /// # 簡介
        /// A line for the picker.
        /// zh: 選角畫面上的一句介紹。
        pub description: Localized,
        /// # 生命
        /// Points of health, usually 5.
        /// zh: 生命點數，通常是 5。
        #[column(range(min = 1, max = 99))]
        pub health: u32,
        /// # 生命回復
        /// Health regained in a minute.
        /// zh: 每分鐘回復的生命。
        #[column(range(min = 0, max = 600))]
        pub regeneration: f32,
        /// # 護盾
        /// Points of shield. A character with 0 never has one, and is offered no shield cards.
        /// zh: 護盾點數。填 0 的角色沒有護盾，也不會遇到護盾卡。
        #[column(range(min = 0, max = 99), default)]
        pub shield: f32,
        /// # 護盾回復
        /// Shield regained in a minute, usually 0.
        /// zh: 每分鐘回復的護盾，通常是 0。
        #[column(range(min = 0, max = 600), default)]
        pub shield_recovery: f32,
        /// # 衝刺次數
        /// A character with 0 never dashes, and is offered no dash cards.
        /// zh: 填 0 的角色不能衝刺，也不會遇到衝刺卡。
        #[column(range(min = 0, max = 9), default)]
        pub dashes: u32,
        /// # 衝刺距離
        /// In pixels.
        /// zh: 單位是像素。
        #[column(range(min = 0, max = 600), default)]
        pub dash_distance: f32,
        /// # 衝刺冷卻
        /// Seconds to regain one dash.
        /// zh: 回復一次衝刺的秒數。
        #[column(range(min = 0, max = 60), default)]
        pub dash_cooldown: f32,
        /// # 傷害倍率
        /// Multiplies all damage dealt. Blank means 100%.
        /// zh: 所有傷害的倍率。留空表示 100%。
        #[column(range(min = 0.01, max = 100), default = "super::one::<f32>")]
        pub damage: f32,
        /// # 移動速度
        /// Pixels a second. The screen is 640 wide.
        /// zh: 每秒移動的像素。畫面寬 640。
        #[column(range(min = 1, max = 600))]
        pub speed: f32,
        /// # 拾取範圍
        /// In pixels.
        /// zh: 單位是像素。
        #[column(range(min = 0, max = 2000))]
        pub pickup_range: f32,
        /// # 淨化時間
        /// Seconds to purify an altar.
        /// zh: 淨化一座祭壇的秒數。
        #[column(range(min = 0.1, max = 60))]
        pub purify_time: f32,
        /// # 淨化獎勵
        /// Crystals for each altar.
        /// zh: 每座祭壇給的魔晶。
        #[column(range(min = 0, max = 10_000))]
        pub purify_reward: f32,
        /// # 受傷無敵時間
        /// Seconds of safety after losing health.
        /// zh: 失去生命後的無敵秒數。
        #[column(range(min = 0.05, max = 10))]
        pub health_invulnerability: f32,
        /// # 護盾無敵時間
        /// Seconds of safety after losing only shield.
        /// zh: 只失去護盾後的無敵秒數。
        #[column(range(min = 0.05, max = 10))]
        pub shield_invulnerability: f32,
        /// # 起始遺物
        /// The relics from which the player picks one to start with.
        /// zh: 玩家可以從中挑選一件起始遺物。
        #[serde(default)]
        pub relics: List<Id<Relic>>,
    } triggered {
        /// # 圖片
        /// A PNG in game/assets/survivors/characters, such as mage.
        /// zh: game/assets/survivors/characters 裡的 PNG 檔名，例如 mage。
        pub picture: Text,
        /// # 頭像
        /// A PNG in game/assets/survivors/portraits.
        /// zh: game/assets/survivors/portraits 裡的 PNG 檔名。
        pub portrait: Text,
    }
}
row!(Character in "characters", key id: Text);
