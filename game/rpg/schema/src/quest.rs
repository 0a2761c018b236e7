//! Quests, step by step.

use super::*;

record! {
    /// # 任務
    /// Something to get done. Its steps are in their own table.
    /// zh: 要完成的事。步驟填在步驟表。
    pub struct Quest {
        #[usual(hyphens)]
        pub id: Id<Quest>,
        #[usual]
        pub name: Localized,
        /// # 種類
        /// Its place in the story.
        /// zh: 在故事中的地位。
        pub kind: QuestKind,
        /// # 說明
        /// For the journal.
        /// zh: 任務日誌上的說明。
        pub description: Localized,
        /// # 前置任務
        /// A quest that must be done first.
        /// zh: 須先完成的任務。
        pub after: Option<Id<Quest>>,
        /// # 委託人
        /// Talking to them begins it. Blank means that it begins by itself.
        /// zh: 與此人交談就會開始。留空表示自動開始。
        pub giver: Option<Id<Npc>>,
        /// # 開場
        /// What the giver says, or what is told if there is none.
        /// zh: 委託人說的話；沒有委託人則是旁白。
        pub opening: Localized,
        /// # 結語
        /// Told when it is done.
        /// zh: 完成時的旁白。
        pub closing: Localized,
        /// # 經驗
        /// The reward in experience.
        /// zh: 獎勵的經驗。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub xp: u32,
        /// # 金幣
        /// The reward in gold.
        /// zh: 獎勵的金幣。
        #[column(range(min = 0, max = 1_000_000), default)]
        pub gold: f64,
        /// # 物品
        /// The reward in items.
        /// zh: 獎勵的物品。
        #[serde(default)]
        pub items: List<Id<Item>>,
    }
}
row!(Quest in "quests", key id: Text);

choice! {
    /// # 種類
    /// A quest's place in the story.
    /// zh: 任務在故事中的地位。
    pub enum QuestKind {
        /// # 主線
        /// Leads to the ending.
        /// zh: 通往結局。
        Main,
        /// # 支線
        /// Can be left undone.
        /// zh: 可做可不做。
        Side,
        /// # 特殊
        /// A story of its own.
        /// zh: 自成一段故事。
        Special,
    }
}

record! {
    /// # 步驟
    /// One step of a quest.
    /// zh: 任務的一個步驟。
    pub struct Step {
        #[usual(hyphens)]
        pub id: Id<Step>,
        /// # 任務
        /// The quest that it belongs to.
        /// zh: 所屬的任務。
        pub quest: Id<Quest>,
        /// # 順序
        /// Lowest first. The order of the rows does not matter.
        /// zh: 小的在前，與列的排序無關。
        #[column(range(min = 0, max = 1000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub order: u32,
        /// # 目標
        /// What to do.
        /// zh: 要做的事。
        pub goal: Goal,
        /// # 人物
        /// Whom to talk or deliver to.
        /// zh: 交談或交付的對象。
        pub npc: Option<Id<Npc>>,
        /// # 地點
        /// Where to go.
        /// zh: 要前往的地點。
        pub place: Option<Id<Place>>,
        /// # 怪物
        /// What to defeat.
        /// zh: 要擊敗的怪物。
        pub monster: Option<Id<Monster>>,
        /// # 物品
        /// What to fetch or deliver.
        /// zh: 要取得或交付的物品。
        pub item: Option<Id<Item>>,
        /// # 數量
        /// How many monsters or items. Blank means 1.
        /// zh: 怪物或物品的數量。留空表示 1。
        #[column(range(min = 1, max = 99), default = "super::one::<u32>")]
        pub count: u32,
        /// # 說明
        /// For the journal: what to do, and where.
        /// zh: 任務日誌上的說明：做什麼、去哪裡。
        pub description: Localized,
        /// # 結語
        /// What the step's person says when it is done, or what is told if it has none.
        /// zh: 完成時該人物說的話；沒有人物則是旁白。
        pub closing: Option<Localized>,
        /// # 給予物品
        /// Items for the hero when it is done.
        /// zh: 完成時英雄獲得的物品。
        #[serde(default)]
        pub gives: List<Id<Item>>,
    }
}
row!(Step in "steps", key id: Text);

choice! {
    /// # 目標
    /// What a step asks.
    /// zh: 步驟要求的事。
    pub enum Goal {
        /// # 交談
        /// Talk to someone.
        /// zh: 與某人交談。
        Talk,
        /// # 前往
        /// Stand in a place, with no foe left there.
        /// zh: 抵達某地，且當地沒有敵人。
        Go,
        /// # 擊敗
        /// Defeat monsters. Those defeated earlier count.
        /// zh: 擊敗怪物，先前擊敗的也算。
        Kill,
        /// # 取得
        /// Carry items.
        /// zh: 持有物品。
        Fetch,
        /// # 交付
        /// Talk to someone while carrying items, which are handed over.
        /// zh: 帶著物品與某人交談並交出。
        Deliver,
    }
}
