use super::*;

record! {
    /// # 敵將
    /// An enemy who may hold a stage of the chronicle. Each run draws one of those who share an order.
    /// zh: 可能把守編年史某一關的敵將。順序相同的敵將，每一局抽出其中一名。
    pub struct Enemy {
        /// # 代號
        /// A unique name in lower-case letters, digits and underscores. Saved games use it, so change it with the command `rename`.
        /// zh: 不可重複，只用小寫英文字母、數字與底線。存檔以此辨認敵將，要更改請用 `rename` 指令。
        #[column(regex(pattern = "^[a-z][a-z0-9_]*$"))]
        pub id: Id<Enemy>,
        /// # 姓名
        /// The name on the card.
        /// zh: 卡牌上的姓名。
        pub name: Localized,
        /// # 戰役
        /// The campaign that the stage belongs to.
        /// zh: 關卡所屬的戰役。
        pub campaign: Id<Campaign>,
        /// # 順序
        /// The stage's place in the whole chronicle, lowest first. Gaps are fine, and the order of the rows does not matter.
        /// zh: 關卡在整部編年史中的先後，小的在前。可以跳號，與列的排序無關。
        #[column(range(max = 1_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub order: u32,
        /// # 氣勢
        /// The damage needed to win the stage.
        /// zh: 過關所需的總傷害。
        #[column(range(min = 1, max = 999_999_999_999_999_u64))]
        pub morale: u64,
        /// # 停牌點數
        /// The enemy draws while under this total, usually 17.
        /// zh: 敵將的點數低於此值就要牌，通常是 17。
        #[column(range(min = 2, max = 21))]
        pub threshold: u8,
        /// # 性格
        /// Bends how the enemy draws.
        /// zh: 改變敵將要牌的方式。
        pub temperament: Temperament,
        /// # 首領規則
        /// The rule that this enemy bends, which makes it a boss. Blank means none.
        /// zh: 這名敵將改寫的規則；有此欄就是首領。留空表示沒有。
        pub boss_rule: Option<Id<BossRule>>,
        /// # 隨機規則
        /// Boss rules, separated by commas, of which each run draws one for this enemy, beside its own.
        /// zh: 每一局從這些首領規則中抽出一項，與固定的首領規則一起生效。以逗號分隔。
        #[serde(default)]
        pub rule_pool: List<Id<BossRule>>,
        /// # 權重
        /// How often this enemy is drawn, relative to the others of the same order. Blank means 1.
        /// zh: 在順序相同的敵將中被抽中的相對機率。留空表示 1。
        #[column(range(min = 0.001, max = 1_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub weight: Option<f64>,
        /// # 獎賞
        /// What beating this enemy brings. If others of the same order have another reward, the player chooses between two.
        /// zh: 擊敗這名敵將可得的獎賞。若順序相同的敵將另有不同的獎賞，玩家可以二選一。
        pub reward: Option<Id<Reward>>,
        /// # 可收降為
        /// The general who may be offered once this enemy is beaten. Blank means none.
        /// zh: 擊敗後有機會在市集出現的武將。留空表示不能收降。
        pub recruit: Option<Id<General>>,
        /// # 生平
        /// A short history for the detail page.
        /// zh: 詳情頁上的簡短生平。
        pub history: Localized,
        /// # 頭像
        /// The portrait. Blank takes that of the general with the same id, or of the recruit.
        /// zh: 敵將的頭像。全部留空則沿用同代號武將或可收降武將的頭像。
        #[cfg_attr(feature = "schemars", schemars(extend("x-borrows" = { "table": "generals", "by": ["id", "recruit"] })))]
        pub portrait: Option<Portrait>,
    }
}
row!(Enemy in "enemies", key id: Text);

impl Enemy {
    /// Whether it has a rule, fixed or drawn.
    pub fn is_boss(&self) -> bool {
        self.boss_rule.is_some() || !self.rule_pool.is_empty()
    }
}

record_with_skill! {
    /// # 獎賞
    /// A skill that is in force in an enemy's battle and in the market after it. Most fire on battle_won.
    /// zh: 在某名敵將的戰鬥與戰後市集中生效的技能，多半在「過關時」發動。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true, "x-optional" = true)))]
    pub struct Reward {
        #[usual]
        pub id: Id<Reward>,
        #[usual]
        pub name: Localized,
    } skill {
        /// # 圖示
        /// A 16×16 PNG in game/assets/icons. Blank shows a plain one.
        /// zh: game/assets/icons 裡 16×16 的 PNG 檔名。留空則顯示通用圖示。
        pub icon: Option<Text>,
    }
}
row!(Reward in "rewards", key id: Text);

record_with_skill! {
    /// # 首領規則
    /// A skill that is in force during a boss's battle. It is written from the player's side, and fires before the player's own.
    /// zh: 與首領交戰時生效的技能。從玩家的角度填寫，並且先於玩家的技能發動。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct BossRule {
        #[usual]
        pub id: Id<BossRule>,
        #[usual]
        pub name: Localized,
    } skill {}
}
row!(BossRule in "boss_rules", key id: Text);

record! {
    /// # 戰役
    /// A chapter of the chronicle. Campaigns follow the order of their enemies.
    /// zh: 編年史的一章。戰役的先後由其敵將的順序決定。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct Campaign {
        /// # 代號
        /// A unique name in lower-case letters, digits and underscores.
        /// zh: 不可重複，只用小寫英文字母、數字與底線。
        #[column(regex(pattern = "^[a-z][a-z0-9_]*$"))]
        pub id: Id<Campaign>,
        #[usual]
        pub name: Localized,
        /// # 氣勢下限
        /// The least morale that an enemy of this campaign should have.
        /// zh: 這場戰役的敵將氣勢不應低於此值。
        #[column(range(min = 1, max = 999_999_999_999_999_u64))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub min_morale: u64,
        /// # 氣勢上限
        /// The most morale that an enemy of this campaign should have. Blank means no limit.
        /// zh: 這場戰役的敵將氣勢不應高於此值。留空表示不限。
        #[column(range(min = 1, max = 999_999_999_999_999_u64))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub max_morale: Option<u64>,
        /// # 槽位上限
        /// Slots can be bought up to this many for this campaign's battles. Blank leaves it to the settings.
        /// zh: 迎戰這場戰役時，槽位最多可以買到幾個。留空則只看設定的上限。
        #[column(range(min = 1, max = 99))]
        pub most_slots: Option<u8>,
        /// # 背景
        /// A short history of the campaign.
        /// zh: 戰役的簡短背景。
        pub history: Localized,
        /// # 場景圖
        /// A 640×360 PNG in game/assets/backdrops. Blank shows a plain wall.
        /// zh: game/assets/backdrops 裡 640×360 的 PNG 檔名。留空則顯示素面背景。
        pub backdrop: Option<Text>,
        /// # 地圖橫座標
        /// Its place on the chronicle's map, in pixels from the left.
        /// zh: 在編年史地圖上的位置，從左邊起算的像素。
        #[column(range(max = 639))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub map_x: Option<u16>,
        /// # 地圖縱座標
        /// Its place on the chronicle's map, in pixels from the top.
        /// zh: 在編年史地圖上的位置，從上緣起算的像素。
        #[column(range(max = 359))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub map_y: Option<u16>,
    }
}
row!(Campaign in "campaigns", key id: Text);

choice! {
    /// How an enemy bends the rule "draw while under the threshold".
    pub enum Temperament {
        /// # 沉穩
        /// Draws while under the threshold, and then stands.
        /// zh: 低於停牌點數就要牌，達到就停。
        Steady,
        /// # 莽撞
        /// Takes one more card after reaching the threshold, unless already `value` or more points past it.
        /// zh: 達到停牌點數後還會再要一張，除非已超出「數值」點以上。
        Reckless,
        /// # 謹慎
        /// Stands `value` points short of the threshold, unless an ace makes the next card safe.
        /// zh: 比停牌點數少「數值」點就停，除非手上的 A 讓下一張牌不會爆。
        Cautious,
        /// # 狡詐
        /// Reads the player's hand: stands as soon as ahead, and while behind raises the threshold by `value`.
        /// zh: 看著玩家的牌行事：一領先就停，落後時停牌點數提高「數值」點。
        Cunning,
        /// # 頑強
        /// Raises the threshold by `value` while an ace counts 11.
        /// zh: 手上有算作 11 點的 A 時，停牌點數提高「數值」點。
        Stubborn,
        /// # 多變
        /// Each round secretly moves the threshold by up to `value` points either way.
        /// zh: 每回合暗中把停牌點數上下移動最多「數值」點。
        Erratic,
        /// # 傲慢
        /// Draws at most `value` cards a round.
        /// zh: 每回合最多只要「數值」張牌。
        Arrogant,
    }
}

record! {
    /// # 性格
    /// The strength and wording of each temperament. Every temperament needs one row.
    /// zh: 各種性格的強度與說明文字。每種性格都要有一列。
    pub struct TemperamentRow {
        /// # 性格
        /// The temperament that the row describes.
        /// zh: 這一列描述的性格。
        pub id: Temperament,
        #[usual]
        pub name: Localized,
        /// # 數值
        /// How far the temperament bends the rule, in points or cards.
        /// zh: 性格偏離常規的程度，單位是點數或張數。
        #[column(range(max = 10))]
        pub value: u8,
        /// # 說明
        /// What players are told. `{value}` stands for the value.
        /// zh: 給玩家看的說明。{value} 會換成數值。
        pub description: Localized,
    }
}
row!(TemperamentRow in "temperaments", choice key id: Temperament);

impl TemperamentRow {
    /// The description with its value filled in.
    pub fn explain(&self, lang: game_common::Lang) -> String {
        self.description.get(lang).replace("{value}", &self.value.to_string())
    }
}
