//! What the places' texts mention, and how the story changes those texts.

use super::*;

record_with_gate! {
    /// # 景物
    /// Something in a place to look at, and perhaps to try. A try that gives items, gold or experience succeeds only once.
    /// zh: 地點裡可以查看、也許還能嘗試的東西。會給予物品、金幣或經驗的嘗試只能成功一次。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Scenery {
        #[usual(hyphens)]
        pub id: Id<Scenery>,
        /// # 地點
        /// Where it is.
        /// zh: 所在的地點。
        pub place: Id<Place>,
        /// # 名稱
        /// The name that players see. Several rows may share one.
        /// zh: 玩家看到的名稱。不同的列可以同名。
        #[cfg_attr(feature = "schemars", schemars(extend("x-distinct" = false)))]
        pub name: Localized,
        /// # 別稱
        /// Other words for it, with commas between them.
        /// zh: 其他叫法，以頓號或逗號分隔。
        pub words: Option<Localized>,
        /// # 描述
        /// What a closer look shows.
        /// zh: 仔細查看時見到的樣子。
        pub description: Localized,
        /// # 嘗試
        /// What the hero can try, as a choice: Ring the bell. Blank means that it is only to look at.
        /// zh: 英雄可以嘗試的事，會成為選項，例如「敲鐘」。留空表示只能查看。
        pub deed: Option<Localized>,
        /// # 動詞
        /// The verbs that players may type for it, with commas between them.
        /// zh: 玩家可以輸入哪些動詞來嘗試，以頓號或逗號分隔。
        pub verbs: Option<Localized>,
        /// # 檢定技能
        /// A check to pass. After a failure, the hero can try again the next day.
        /// zh: 須通過的檢定。失敗後隔天可以再試。
        pub skill: Option<Skill>,
        /// # 難度
        /// What d20 and modifiers must reach: 10 is easy and 16 hard.
        /// zh: d20 加修正須達到的數字：10 容易，16 困難。
        #[column(range(min = 2, max = 25))]
        pub difficulty: Option<i32>,
        /// # 結果
        /// What comes of the try.
        /// zh: 嘗試的結果。
        pub success: Option<Localized>,
        /// # 失敗結果
        /// What comes of it if the check fails.
        /// zh: 檢定失敗時的結果。
        pub failure: Option<Localized>,
        /// # 失敗傷害
        /// What a failure costs, such as 1d4. It never kills.
        /// zh: 失敗時受到的傷害，例如 1d4。不會致命。
        pub damage: Option<Dice>,
        /// # 給予物品
        /// Items for the hero.
        /// zh: 英雄獲得的物品。
        #[serde(default)]
        pub gives: List<Id<Item>>,
        /// # 給予金幣
        /// Gold for the hero.
        /// zh: 英雄獲得的金幣。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub gold: f64,
        /// # 經驗
        /// Experience for the hero.
        /// zh: 英雄獲得的經驗。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub xp: u32,
    } gate {}
}
row!(Scenery in "scenery", key id: Text);

impl Scenery {
    /// Whether a try gives anything, and so succeeds only once.
    pub fn rewards(&self) -> bool {
        !self.gives.is_empty() || self.gold > 0.0 || self.xp > 0
    }
}

record! {
    /// # 事後景象
    /// How a place reads once a quest is done, by day and by night. The lowest row that fits is used.
    /// zh: 任務完成後地點改用的描述，不分晝夜。符合條件的以最下面一列為準。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Aftermath {
        /// # 地點
        /// The place that changes.
        /// zh: 改變的地點。
        pub place: Id<Place>,
        /// # 任務完成後
        /// The quest that changes it.
        /// zh: 帶來改變的任務。
        pub after: Id<Quest>,
        /// # 描述
        /// What the hero finds there now.
        /// zh: 英雄如今在這裡見到的景象。
        pub description: Localized,
    }
}
row!(Aftermath in "aftermaths");
