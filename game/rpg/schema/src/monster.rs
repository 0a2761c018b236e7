//! Monsters, and what they leave behind.

use super::*;

record! {
    /// # 怪物
    /// Something to fight.
    /// zh: 戰鬥的對手。
    pub struct Monster {
        #[usual(hyphens)]
        pub id: Id<Monster>,
        #[usual]
        pub name: Localized,
        /// # 等級
        /// Each level over an attacker's makes it 1 harder to hit.
        /// zh: 每比攻擊者高一級，就難命中 1 點。
        #[column(range(min = 1, max = 99))]
        pub level: u32,
        /// # 護甲等級
        /// Armour class: 9 is bare skin, and lower is better.
        /// zh: 9 是毫無防護，越低越難命中。
        #[column(range(min = -10, max = 9))]
        pub ac: i32,
        /// # 生命骰
        /// Its hit points, such as 2d8 or 0d8+15. Always at least 1.
        /// zh: 生命，例如 2d8 或 0d8+15。至少為 1。
        pub hp: Dice,
        /// # 攻擊
        /// It uses one at random each turn. Repeat an id to make it likelier.
        /// zh: 每回合隨機使用一種。重複填寫可提高機率。
        #[column(length(min = 1))]
        pub attacks: List<Id<Attack>>,
        /// # 經驗
        /// For defeating it.
        /// zh: 擊敗後獲得的經驗。
        #[column(range(min = 0, max = 1_000_000))]
        pub xp: u32,
        /// # 寶藏類型
        /// Blank means a share of its experience in gold.
        /// zh: 留空表示依經驗的比例掉落金幣。
        pub treasure: Option<Id<Treasure>>,
        /// # 先攻
        /// Added to its initiative roll.
        /// zh: 加在先攻上。
        #[column(range(min = -10, max = 10), default)]
        pub initiative: i32,
        /// # 不死生物
        /// Whether holy power hurts it more.
        /// zh: 是否懼怕神聖的力量。
        #[serde(default)]
        pub undead: bool,
        /// # 免疫
        /// Statuses that it never suffers.
        /// zh: 不會陷入的狀態。
        #[serde(default)]
        pub immune: List<Status>,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 圖片
        /// A PNG in game/assets/rpg/monsters, such as goblin.
        /// zh: game/assets/rpg/monsters 裡的 PNG 檔名，例如 goblin。
        pub picture: Text,
        /// # 談判難度
        /// Of talking it into giving up, plus its level, less the hero's. Blank means that it will not talk.
        /// zh: 說服牠罷手的難度，另加牠與英雄的等級差。留空表示無法談判。
        #[column(range(min = 2, max = 30))]
        pub parley: Option<i32>,
        /// # 罷手描述
        /// Told when it gives up, if it is the hardest of its group to talk round.
        /// zh: 牠罷手時的描述。一群怪物以最難說服的為準。
        pub yielding: Option<Localized>,
    }
}
row!(Monster in "monsters", key id: Text);

record! {
    /// # 攻擊
    /// One way in which a monster hurts.
    /// zh: 怪物的一種攻擊方式。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct Attack {
        #[usual(hyphens)]
        pub id: Id<Attack>,
        /// # 名稱
        /// The name that players see. Attacks of different strengths may share one.
        /// zh: 玩家看到的名稱。強弱不同的攻擊可以同名。
        #[cfg_attr(feature = "schemars", schemars(extend("x-distinct" = false)))]
        pub name: Localized,
        /// # 傷害
        /// Such as 1d6, or 1d3+poison to bring a status too.
        /// zh: 例如 1d6；寫成 1d3+poison 則附帶狀態。
        pub damage: Dice,
        /// # 豁免
        /// With one, it never misses, but a save halves it and keeps its status off.
        /// zh: 有填則必定命中，但豁免成功時傷害減半且不附帶狀態。
        pub save: Option<SaveKind>,
        /// # 遠程
        /// Whether it reaches a flying hero as easily as any.
        /// zh: 是否不受飛行影響。
        #[serde(default)]
        pub ranged: bool,
        /// # 吸血
        /// Whether the monster heals by the damage.
        /// zh: 怪物是否依傷害恢復生命。
        #[serde(default)]
        pub drains: bool,
    }
}
row!(Attack in "attacks", key id: Text);

record! {
    /// # 寶藏類型
    /// The coins that a kind of monster carries. Its items are in the loot table.
    /// zh: 某類怪物身上的錢。物品填在戰利品表。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct Treasure {
        /// # 代號
        /// A unique name, such as R.
        /// zh: 不可重複，例如 R。
        #[column(regex(pattern = "^[A-Za-z][A-Za-z0-9_]*$"))]
        pub id: Id<Treasure>,
        #[usual]
        pub name: Localized,
        /// # 枚數
        /// How many coins. Blank means a share of the monster's experience in gold.
        /// zh: 掉落幾枚。留空表示依怪物經驗的比例掉落金幣。
        pub coins: Option<Dice>,
        /// # 幣別
        /// Which coin. Blank means gold.
        /// zh: 哪一種錢幣。留空表示金幣。
        pub coin: Option<Id<Coin>>,
    }
}
row!(Treasure in "treasures", key id: Text);

record! {
    /// # 戰利品
    /// An item that may drop. Fill in either the treasure type or the monster.
    /// zh: 可能掉落的物品。寶藏類型與怪物擇一填寫。
    pub struct Loot {
        /// # 寶藏類型
        /// Every monster of this type may drop it.
        /// zh: 這個類型的怪物都可能掉落。
        pub treasure: Option<Id<Treasure>>,
        /// # 怪物
        /// This monster may drop it.
        /// zh: 這種怪物可能掉落。
        pub monster: Option<Id<Monster>>,
        /// # 物品
        /// What drops. A quest item stops dropping once enough have been found.
        /// zh: 掉落的物品。任務物品湊齊後就不再掉落。
        pub item: Id<Item>,
        /// # 機率
        /// Such as 25%. Blank means always.
        /// zh: 例如 25%。留空表示必定掉落。
        #[column(range(min = 0.01, max = 1), default = "super::one::<f32>")]
        pub chance: f32,
    }
}
row!(Loot in "loot");

impl Loot {
    /// Whether a monster may drop it, as itself or by its treasure type.
    pub fn is_of(&self, monster: &Monster) -> bool {
        self.monster == Some(monster.id)
            || (self.treasure.is_some() && self.treasure == monster.treasure)
    }
}
