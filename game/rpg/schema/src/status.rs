//! What ails or helps a fighter for a while.

use super::*;

choice! {
    /// # 狀態
    /// Each has the figures of its row, and some have a rule of their own.
    /// zh: 每種狀態都套用該列的數值，部分另有專屬規則。
    pub enum Status {
        /// # 中毒
        /// Outlasts the fight, but never kills outside one.
        /// zh: 戰鬥結束後仍會持續，但在戰鬥外不會致死。
        Poison,
        /// # 流血
        /// Any healing stops it.
        /// zh: 受到任何治療就會止住。
        Bleed,
        /// # 燃燒
        /// Thaws a freeze.
        /// zh: 會解除冰凍。
        Burn,
        /// # 眩暈
        /// Loses turns by its chance.
        /// zh: 依機率失去回合。
        Stun,
        /// # 麻痹
        /// Every blow against it lands.
        /// zh: 受到的攻擊必定命中。
        Paralysis,
        /// # 恐懼
        /// Cannot strike more than once a turn.
        /// zh: 每回合最多攻擊一次。
        Fear,
        /// # 失明
        /// Cannot read scrolls or books.
        /// zh: 無法閱讀卷軸與書。
        Blind,
        /// # 束縛
        /// Cannot flee, hide or dodge.
        /// zh: 無法逃跑、躲藏或閃避。
        Bind,
        /// # 混亂
        /// By its chance, strikes its own side instead of acting.
        /// zh: 依機率不聽使喚，改打自己或同伴。
        Confusion,
        /// # 睡眠
        /// A blow or a spell that hurts wakes it.
        /// zh: 被攻擊或法術所傷就會醒來。
        Sleep,
        /// # 冰凍
        /// Puts out a burn. The next blow shatters the ice, for more damage.
        /// zh: 會撲滅燃燒。下一擊會打碎冰塊，造成更多傷害。
        Freeze,
        /// # 觸電
        /// Cannot cast spells.
        /// zh: 無法施法。
        Shock,
        /// # 祝福
        /// Also adds its save bonus to skill checks.
        /// zh: 豁免加值也適用於技能檢定。
        Bless,
        /// # 護盾
        /// Improves armour by its figure.
        /// zh: 依數值改善護甲。
        Shield,
        /// # 加速
        /// Strikes once more each turn.
        /// zh: 每回合多攻擊一次。
        Haste,
        /// # 隱形
        /// Wandering monsters pass by. Attacking ends it, with a blow struck unseen.
        /// zh: 不會遇上遊蕩的怪物。出手就會現形，該擊視為未被發現。
        Invisible,
        /// # 飛行
        /// Its armour counts only against melee, and fleeing always works.
        /// zh: 護甲加值只對近戰有效，逃跑必定成功。
        Fly,
        /// # 再生
        /// Heals by its dice each turn.
        /// zh: 每回合依骰子恢復生命。
        Regeneration,
    }
}

record! {
    /// # 狀態
    /// The figures of a status.
    /// zh: 狀態的各項數值。
    pub struct StatusRow {
        /// # 狀態
        /// Each needs one row.
        /// zh: 每一種都要有一列。
        pub id: Status,
        #[usual]
        pub name: Localized,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 回合數
        /// How many of its bearer's turns it lasts.
        /// zh: 持續幾個回合。
        #[column(range(min = 1, max = 100))]
        pub turns: u32,
        /// # 豁免
        /// The saving throw that keeps it off. Blank means none.
        /// zh: 可用哪種豁免抵抗。留空表示無法抵抗。
        pub save: Option<SaveKind>,
        /// # 每回合
        /// Damage each turn, or healing if the status is helpful.
        /// zh: 每回合的傷害；正面狀態則是治療量。
        pub per_turn: Option<Dice>,
        /// # 命中
        /// Added to its bearer's rolls to hit.
        /// zh: 加在命中上。
        #[column(range(min = -20, max = 20), default)]
        pub hit: i32,
        /// # 護甲
        /// Above 0, its bearer is harder to hit.
        /// zh: 大於 0 表示更難被擊中。
        #[column(range(min = -20, max = 20), default)]
        pub armour: i32,
        /// # 豁免加值
        /// Added to its bearer's saving throws.
        /// zh: 加在豁免檢定上。
        #[column(range(min = -20, max = 20), default)]
        pub saves: i32,
        /// # 失控機率
        /// How likely each turn is to be lost, such as 100% for sleep.
        /// zh: 每回合無法行動的機率，例如睡眠是 100%。
        #[column(range(min = 0, max = 1), default)]
        pub chance: f32,
    }
}
row!(StatusRow in "statuses", choice key id: Status);

impl Status {
    pub fn is_helpful(self) -> bool {
        use Status::*;
        match self {
            Bless | Shield | Haste | Invisible | Fly | Regeneration => true,
            Poison | Bleed | Burn | Stun | Paralysis | Fear | Blind | Bind | Confusion | Sleep
            | Freeze | Shock => false,
        }
    }
}
