use super::*;

record! {
    /// # 設定
    /// The numbers of the basic rules. Each row of the sheet is a setting.
    /// zh: 基本規則的各項數值。每一列是一項設定。
    #[cfg_attr(feature = "schemars", schemars(extend("x-vertical" = { "names": "名稱", "values": "值" })))]
    pub struct Settings {
        /// # 出牌次數
        /// Hands that the player has in each battle.
        /// zh: 每場戰鬥可以出牌幾次。
        #[column(range(min = 1, max = 99))]
        pub hands: u8,
        /// # 棄牌次數
        /// Discards that the player has in each battle.
        /// zh: 每場戰鬥可以棄牌幾次。
        #[column(range(max = 99))]
        pub discards: u8,
        /// # 要牌次數
        /// Hits that the player has in each round.
        /// zh: 每回合可以要牌幾次。
        #[column(range(max = 20))]
        pub hits: u8,
        /// # 爆牌線
        /// The highest total that is not a bust.
        /// zh: 不算爆牌的最高點數。
        #[column(range(min = 11, max = 40))]
        pub bust_line: u8,
        /// # 基礎倍率
        /// What the total is multiplied by on a win at the bust line. Each point under the line adds 1.
        /// zh: 剛好以爆牌線點數獲勝時的倍率。每少 1 點，倍率加 1。
        #[column(range(min = 1, max = 1_000_000))]
        pub base_multiplier: u32,
        /// # 初始金錢
        /// Money at the start of a run.
        /// zh: 每局開始時的金錢。
        #[column(range(max = 999_999_999_999_999_u64))]
        pub starting_money: u64,
        /// # 初始槽位
        /// How many generals the player can hold at first.
        /// zh: 一開始可以攜帶幾名武將。
        #[column(range(min = 1, max = 99))]
        pub starting_slots: u8,
        /// # 槽位價格
        /// The price of the first extra slot.
        /// zh: 第一個額外槽位的價格。
        #[column(range(max = 999_999_999_999_999_u64))]
        pub slot_price: u64,
        /// # 槽位漲幅
        /// Each further slot costs this many times the last.
        /// zh: 之後每個槽位的價格是前一個的幾倍。
        #[column(range(min = 1, max = 100))]
        pub slot_price_growth: f64,
        /// # 出售比例
        /// The share of a general's price that a sale pays.
        /// zh: 出售武將可取回招募價格的多少比例。
        #[column(range(min = 0, max = 1))]
        pub sale_share: f64,
        /// # 招募人數
        /// How many generals the market offers.
        /// zh: 市集每次提供幾名武將。
        #[column(range(min = 1, max = 6))]
        pub offers: u8,
        /// # 收降機率
        /// How likely a beaten enemy who can be recruited is to be an extra offer.
        /// zh: 可收降的敵將被擊敗後，額外出現在市集的機率。
        #[column(range(min = 0, max = 1))]
        pub recruit_chance: f64,
        /// # 刷新價格比例
        /// The first reroll in a market costs this share of the beaten enemy's morale.
        /// zh: 每次進入市集，第一次刷新的價格是剛擊敗敵將氣勢的多少比例。
        #[column(range(min = 0, max = 100))]
        pub reroll_share: f64,
        /// # 刷新漲幅
        /// Each further reroll in the same market costs this many times the last.
        /// zh: 同一次市集中，之後每次刷新的價格是前一次的幾倍。
        #[column(range(min = 1, max = 100))]
        pub reroll_growth: f64,
        /// # 錦囊槽位
        /// How many schemes the player can hold.
        /// zh: 最多可以攜帶幾個錦囊。
        #[column(range(max = 5))]
        pub scheme_slots: u8,
        /// # 錦囊供應
        /// How many schemes the market offers.
        /// zh: 市集每次提供幾個錦囊。
        #[column(range(max = 3))]
        pub scheme_offers: u8,
        /// # 寶物機率
        /// How likely the market is to offer a relic.
        /// zh: 市集出現一件寶物的機率。
        #[column(range(min = 0, max = 1))]
        pub relic_chance: f64,
        /// # 無盡漲幅
        /// In endless play, each stage's morale is this many times the last.
        /// zh: 無盡模式中，每一關的氣勢是前一關的幾倍。
        #[column(range(min = 1, max = 1000))]
        pub endless_growth: f64,
        /// # 槽位上限
        /// No purchase or skill takes the slots past this. Blank means no limit.
        /// zh: 購買與技能都不能讓槽位超過此數。留空表示不限。
        #[column(range(min = 1, max = 99))]
        pub most_slots: Option<u8>,
        /// # 晉升開放
        /// Generals can be promoted once this many stages are won.
        /// zh: 通過幾關之後可以晉升武將。
        #[column(range(max = 999), default)]
        pub promotions_from: u32,
        /// # 晉升退款比例
        /// The share of a general's promotions that a sale pays back.
        /// zh: 出售武將可取回晉升花費的多少比例。
        #[column(range(min = 0, max = 1), default)]
        pub promotion_refund: f64,
        /// # 操練開放
        /// The market offers training in formations once this many stages are won.
        /// zh: 通過幾關之後，市集開始提供陣法操練。
        #[column(range(max = 999), default)]
        pub formations_from: u32,
        /// # 操練供應
        /// How many formations the market offers to train.
        /// zh: 市集每次提供幾種陣法可以操練。
        #[column(range(max = 2), default)]
        pub formation_offers: u8,
        /// # 改牌開放
        /// The market offers deck edits once this many stages are won.
        /// zh: 通過幾關之後，市集開始提供改牌。
        #[column(range(max = 999), default)]
        pub edits_from: u32,
        /// # 改牌供應
        /// How many deck edits the market offers.
        /// zh: 市集每次提供幾種改牌。
        #[column(range(max = 2), default)]
        pub edit_offers: u8,
        /// # 銘文開放
        /// The market offers inscriptions once this many stages are won.
        /// zh: 通過幾關之後，市集開始提供銘文。
        #[column(range(max = 999), default)]
        pub inscriptions_from: u32,
        /// # 銘文供應
        /// How many inscriptions the market offers.
        /// zh: 市集每次提供幾種銘文。
        #[column(range(max = 2), default)]
        pub inscription_offers: u8,
        /// # 牌堆下限
        /// No edit or skill leaves the deck with fewer cards than this. It always keeps 8.
        /// zh: 改牌與技能都不能讓整副牌少於此張數。無論如何至少保留 8 張。
        #[column(range(max = 52), default)]
        pub fewest_cards: u8,
    }
}
row!(Settings in "settings");
