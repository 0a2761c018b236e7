//! People, and what they say.

use super::*;

record_with_gate! {
    /// # 人物
    /// Someone to talk to.
    /// zh: 可以交談的人。
    pub struct Npc {
        #[usual(hyphens)]
        pub id: Id<Npc>,
        #[usual]
        pub name: Localized,
        /// # 地點
        /// Where they are.
        /// zh: 所在的地點。
        pub place: Id<Place>,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 問候
        /// What they say first, unless a line of dialogue replaces it.
        /// zh: 開口的第一句話，可由對話表取代。
        pub greeting: Localized,
        /// # 商店
        /// The shop that they keep.
        /// zh: 經營的商店。
        pub shop: Option<Id<Shop>>,
    } gate {
        /// # 頭像
        /// A PNG in game/assets/rpg/faces, such as elder.
        /// zh: game/assets/rpg/faces 裡的 PNG 檔名，例如 elder。
        pub face: Text,
    }
}
row!(Npc in "npcs", key id: Text);

record_with_gate! {
    /// # 對話
    /// A topic and its answer. One that takes an item, or gives items, gold or experience, is heard only once.
    /// zh: 一個話題與回答。會收取物品，或給予物品、金幣、經驗的話題只能談一次。
    pub struct Line {
        #[usual(hyphens)]
        pub id: Id<Line>,
        /// # 人物
        /// Who says it.
        /// zh: 說話的人。
        pub npc: Id<Npc>,
        /// # 話題
        /// What the hero asks. Blank makes it a greeting; the lowest row that fits is used.
        /// zh: 英雄問的事。留空表示這是問候語，符合條件的以最下面一列為準。
        pub topic: Option<Localized>,
        /// # 回答
        /// What they say.
        /// zh: 對方說的話。
        pub text: Localized,
    } gate {
        /// # 任務步驟
        /// Only while this step is the one to do.
        /// zh: 只在進行這個步驟時出現。
        pub step: Option<Id<Step>>,
        /// # 接續
        /// Only once this line has been heard.
        /// zh: 聽過這段對話後才出現。
        pub follows: Option<Id<Line>>,
        /// # 限一次
        /// Whether it is gone once heard.
        /// zh: 聽過之後是否消失。
        #[serde(default)]
        pub once: bool,
        /// # 檢定技能
        /// A check to pass first. After a failure, the hero can try again the next day.
        /// zh: 須先通過的檢定。失敗後隔天可以再試。
        pub skill: Option<Skill>,
        /// # 難度
        /// What d20 and modifiers must reach: 10 is easy and 16 hard.
        /// zh: d20 加修正須達到的數字：10 容易，16 困難。
        #[column(range(min = 2, max = 25))]
        pub difficulty: Option<i32>,
        /// # 失敗回答
        /// What they say if the check fails.
        /// zh: 檢定失敗時說的話。
        pub failure: Option<Localized>,
        /// # 收取物品
        /// An item to hand over. The topic shows only while it is carried.
        /// zh: 須交出的物品，帶在身上才會出現這個話題。
        pub takes: Option<Id<Item>>,
        /// # 收取金幣
        /// Gold to pay.
        /// zh: 須支付的金幣。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub cost: f64,
        /// # 給予物品
        /// Items for the hero.
        /// zh: 送給英雄的物品。
        #[serde(default)]
        pub gives: List<Id<Item>>,
        /// # 給予金幣
        /// Gold for the hero.
        /// zh: 送給英雄的金幣。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub gold: f64,
        /// # 經驗
        /// Experience for the hero.
        /// zh: 英雄獲得的經驗。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub xp: u32,
        /// # 治療
        /// Whether it restores all hit points and ends every harmful status.
        /// zh: 是否恢復全部生命並解除負面狀態。
        #[serde(default)]
        pub heals: bool,
    }
}
row!(Line in "dialogue", key id: Text);

impl Line {
    /// Whether it is gone once heard.
    pub fn is_once(&self) -> bool {
        self.once
            || self.takes.is_some()
            || !self.gives.is_empty()
            || self.gold > 0.0
            || self.xp > 0
    }
}
