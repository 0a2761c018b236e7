//! What lasts from one run to the next: tiers, and the achievements that unlock things.

use super::*;

record! {
    /// # 難度
    /// A level of difficulty. The one with the lowest order is the usual game.
    /// zh: 難度階梯的一級。順序最小的是一般遊戲。
    pub struct Tier {
        #[usual]
        pub id: Id<Tier>,
        #[usual]
        pub name: Localized,
        /// # 順序
        /// Its place among the tiers, easiest first.
        /// zh: 難度的先後，最容易的在前。
        #[column(range(max = 1_000_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub order: u32,
        /// # 氣勢倍率
        /// Every enemy's morale is multiplied by this.
        /// zh: 所有敵將的氣勢都乘以此數。
        #[column(range(min = 0.01, max = 1_000_000))]
        pub morale_factor: f64,
        /// # 獎金上限
        /// A battle's damage pays at most this many times the enemy's morale. Blank means no limit.
        /// zh: 一場戰鬥的傷害最多換得敵將氣勢幾倍的金錢。留空表示不限。
        #[column(range(min = 0, max = 1_000_000))]
        pub payout_cap: Option<f64>,
        /// # 物價基準
        /// Once the last beaten enemy's morale passes this, generals and slots cost more in proportion. Blank means fixed prices.
        /// zh: 剛擊敗的敵將氣勢超過此值後，武將與槽位的價格按比例上漲。留空表示價格固定。
        #[column(range(min = 1, max = 999_999_999_999_999_u64))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub price_base: Option<u64>,
        /// # 附加規則
        /// Rows of tier_rules that are in force for the whole run, separated by commas.
        /// zh: 整局生效的規則，填 tier_rules 的代號，以逗號分隔。
        #[serde(default)]
        pub rules: List<Id<TierRule>>,
        /// # 需解鎖
        /// If yes, it is closed to the player until an achievement unlocks it.
        /// zh: 填「是」則要先由某項成就解鎖。
        #[serde(default)]
        pub locked: bool,
        /// # 說明
        /// A line of flavour. The figures above are put into words by the game.
        /// zh: 一句簡介。前面各欄的數值由遊戲自動說明。
        pub description: Localized,
        /// # 目標勝率下限
        /// The least share of runs that the expert bot should win, such as 45%. Only `balance` and `tune` read it.
        /// zh: 高手機器人至少該有的勝率，例如 45%。只有 `balance` 和 `tune` 會讀取。
        #[column(range(min = 0, max = 1))]
        pub min_win_rate: Option<f64>,
        /// # 目標勝率上限
        /// The greatest share of runs that the expert bot should win, such as 65%.
        /// zh: 高手機器人最多該有的勝率，例如 65%。
        #[column(range(min = 0, max = 1))]
        pub max_win_rate: Option<f64>,
    }
}
row!(Tier in "tiers", key id: Text);

record_with_skill! {
    /// # 難度規則
    /// A handicap that tiers can name. It is written from the player's side.
    /// zh: 可由各難度引用的不利規則，從玩家的角度填寫。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct TierRule {
        #[usual]
        pub id: Id<TierRule>,
        #[usual]
        pub name: Localized,
    } skill {}
}
row!(TierRule in "tier_rules", key id: Text);

record! {
    /// # 成就
    /// A feat that is remembered between runs, and what it unlocks. Its text is generated from the row.
    /// zh: 跨局保留的成就，以及它解鎖的內容。說明文字由各欄自動產生。
    pub struct Achievement {
        #[usual]
        pub id: Id<Achievement>,
        #[usual]
        pub name: Localized,
        /// # 觸發時機
        /// When the condition is looked at.
        /// zh: 在何時檢查條件。
        pub trigger: Trigger,
        /// # 條件
        /// Comparisons that must all hold then. Counts "since recruitment" run from the start of the run.
        /// zh: 當時必須全部成立的比較。各種「累計」從該局開始起算。
        pub condition: Option<Condition>,
        /// # 難度
        /// The tier, or any harder one, on which it must be done. Blank means any.
        /// zh: 必須在此難度或更高難度達成。留空表示不限。
        pub tier: Option<Id<Tier>>,
        /// # 解鎖武將
        /// The generals that it unlocks, separated by commas.
        /// zh: 解鎖哪些武將，以逗號分隔。
        #[serde(default)]
        pub generals: List<Id<General>>,
        /// # 解鎖錦囊
        /// The schemes that it unlocks, separated by commas.
        /// zh: 解鎖哪些錦囊，以逗號分隔。
        #[serde(default)]
        pub schemes: List<Id<Scheme>>,
        /// # 解鎖難度
        /// The tiers that it unlocks, separated by commas.
        /// zh: 解鎖哪些難度，以逗號分隔。
        #[serde(default)]
        pub tiers: List<Id<Tier>>,
        /// # 解鎖主公
        /// The lords that it unlocks, separated by commas.
        /// zh: 解鎖哪些主公，以逗號分隔。
        #[serde(default)]
        pub lords: List<Id<Lord>>,
    }
}
row!(Achievement in "achievements", key id: Text);

/// A row that may be closed to the player until an achievement unlocks it.
pub trait Lockable: sheetbake_types::Row<Key = Text> {
    /// Whether it takes an achievement at all.
    fn is_locked(&self) -> bool;

    /// The rows of this table that `achievement` unlocks.
    fn granted_by(achievement: &Achievement) -> List<Id<Self>>;

    /// Whether `achievement` unlocks this row.
    fn is_granted_by(&self, achievement: &Achievement) -> bool {
        Self::granted_by(achievement).contains(&Id::new(self.key()))
    }

    /// Whether a player with these achievements has it.
    fn is_open<'a>(&self, earned: impl IntoIterator<Item = &'a Achievement>) -> bool {
        !self.is_locked() || earned.into_iter().any(|achievement| self.is_granted_by(achievement))
    }
}

macro_rules! lockable {
    ($($row:ident by $column:ident),*) => {$(
        impl Lockable for $row {
            fn is_locked(&self) -> bool {
                self.locked
            }

            fn granted_by(achievement: &Achievement) -> List<Id<Self>> {
                achievement.$column
            }
        }
    )*};
}
lockable!(General by generals, Scheme by schemes, Tier by tiers, Lord by lords);
