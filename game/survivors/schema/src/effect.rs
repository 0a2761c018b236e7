//! The one model of what cards, relics, characters, quests and things on the map do.

use super::*;

/// A row's effect columns, gathered.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effect {
    pub changes: [Option<Change>; 3],
    pub duration: Option<f32>,
    pub action: Option<Action>,
    pub amount: Option<f32>,
    pub radius: Option<f32>,
    pub count: Option<u32>,
    pub trigger: Trigger,
    pub chance: Option<f32>,
    pub interval: Option<f32>,
    pub stacks: Option<u32>,
    pub limit: Option<u32>,
    /// Whether it is set off once and never held, so that its changes end with the wave at the latest.
    pub is_boon: bool,
}

impl Effect {
    /// The changes that are filled in.
    pub fn changes(&self) -> impl Iterator<Item = Change> + use<> {
        self.changes.into_iter().flatten()
    }

    /// Whether a held row's changes are in force all the time.
    pub fn changes_are_permanent(&self) -> bool {
        !self.is_boon && self.duration.is_none() && !self.trigger.is_state()
    }

    /// Whether all that it gives comes down to crystals or to better offers in later shops.
    pub fn only_pays(&self) -> bool {
        use Stat::{CrystalGain, ExperienceGain, KillCrystals, Luck, PickupRange, PurifyReward};
        let paying = [CrystalGain, ExperienceGain, KillCrystals, Luck, PickupRange, PurifyReward];
        let is_gain = |change: &Change| match (change.how, change.stat.properties().better) {
            (Operation::Fix, _) => false,
            (_, Better::More) => change.value > 0.0,
            (_, Better::Less) => change.value < 0.0,
            (_, Better::Either) => true,
        };
        let gains = self.changes().filter(is_gain).map(|change| paying.contains(&change.stat));
        let pays = Vec::from_iter(gains.chain(self.action.map(|it| it == Action::Crystals)));
        !pays.is_empty() && !pays.contains(&false)
    }
}

/// A row with effect columns.
pub trait HasEffect {
    fn effect(&self) -> Effect;
}

record! {
    /// # 屬性變化
    /// A change to one stat.
    /// zh: 一項屬性的變化。
    pub struct Change {
        /// # 屬性
        /// The stat that changes.
        /// zh: 要改變的屬性。
        pub stat: Stat,
        /// # 方式
        /// How the value applies. Blank means that it is added.
        /// zh: 數值如何套用。留空表示加減。
        #[serde(default)]
        pub how: Operation,
        /// # 數值
        /// Such as 1, 15% or -10%. A card applies it once for each level.
        /// zh: 例如 1、15% 或 -10%。卡片每一級套用一次。
        #[column(range(min = -10_000, max = 10_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["stat", "how"])))]
        pub value: f32,
    }
}

choice! {
    /// # 方式
    /// How a change applies.
    /// zh: 屬性變化如何套用。
    #[derive(Default)]
    pub enum Operation {
        /// # 加減
        /// Adds the value.
        /// zh: 直接加上數值。
        #[default]
        Add,
        /// # 百分比
        /// Raises or lowers by a share, after additions. Gains add up; losses compound, so they never reach zero.
        /// zh: 在加減之後依比例增減。增加的比例相加，減少的比例連乘，所以不會歸零。
        Percent,
        /// # 固定為
        /// Sets the stat, whatever else changes it.
        /// zh: 不論其他變化，屬性固定為此數值。
        Fix,
    }
}

choice! {
    /// # 時機
    /// When an effect works: always, while a state holds, or at a moment.
    /// zh: 效果何時生效：常駐、處於某種狀態時，或某件事發生時。
    #[derive(Default)]
    pub enum Trigger {
        /// # 常駐
        /// All the time.
        /// zh: 一直有效。
        #[default]
        Always,
        /// # 生命剩一點時
        /// While health is 1.
        /// zh: 生命為 1 的期間。
        AtLastHealth,
        /// # 生命全滿時
        /// While health is full.
        /// zh: 生命全滿的期間。
        AtFullHealth,
        /// # 有護盾時
        /// While a whole point of shield is left.
        /// zh: 至少有一點護盾的期間。
        WhileShielded,
        /// # 靜止時
        /// While standing still.
        /// zh: 站著不動的期間。
        WhileStill,
        /// # 移動時
        /// While moving.
        /// zh: 移動的期間。
        WhileMoving,
        /// # 淨化中
        /// While purifying an altar.
        /// zh: 正在淨化祭壇的期間。
        WhilePurifying,
        /// # 每波開始時
        /// When a wave starts.
        /// zh: 每一波開始時。
        WaveStart,
        /// # 定時
        /// Each time that the interval has passed. Its wording takes {seconds}.
        /// zh: 每隔一段間隔秒數。用語須包含 {seconds}。
        Timer,
        /// # 擊殺時
        /// On killing a demon.
        /// zh: 擊殺惡魔時。
        Kill,
        /// # 暴擊時
        /// On a critical hit.
        /// zh: 造成暴擊時。
        CriticalHit,
        /// # 被擊中時
        /// On losing health or shield.
        /// zh: 失去生命或護盾時。
        Hit,
        /// # 受傷時
        /// On losing health.
        /// zh: 失去生命時。
        HealthHit,
        /// # 護盾受擊時
        /// On losing shield.
        /// zh: 失去護盾時。
        ShieldHit,
        /// # 衝刺時
        /// On starting a dash.
        /// zh: 開始衝刺時。
        Dash,
        /// # 淨化完成時
        /// On purifying an altar.
        /// zh: 淨化一座祭壇時。
        Purify,
        /// # 升級時
        /// On gaining a level.
        /// zh: 等級提升時。
        LevelUp,
        /// # 拾取魔晶時
        /// On picking up a crystal.
        /// zh: 拾取魔晶時。
        Collect,
        /// # 破壞障礙物時
        /// On breaking an obstacle.
        /// zh: 破壞障礙物時。
        Break,
        /// # 瀕死時
        /// When health reaches 0. Healing now saves the run.
        /// zh: 生命歸零時。此時回復生命即可復活。
        Death,
        /// # 攻擊時
        /// Each time that the weapon attacks.
        /// zh: 武器每次攻擊時。
        Attack,
    }
}

impl Trigger {
    /// Whether it holds for a while, and not at a moment.
    fn is_state(self) -> bool {
        use Trigger::*;
        match self {
            AtLastHealth | AtFullHealth | WhileShielded | WhileStill | WhileMoving
            | WhilePurifying => true,
            Always | WaveStart | Timer | Kill | CriticalHit | Hit | HealthHit | ShieldHit
            | Dash | Purify | LevelUp | Collect | Break | Death | Attack => false,
        }
    }

    /// Whether it can set off an action.
    pub fn is_moment(self) -> bool {
        self != Self::Always && !self.is_state()
    }
}

choice! {
    /// # 動作
    /// What an effect does at once. Its wording takes {amount}, and {count} if it makes several things. "The spot" is the enemy that was attacked, hit, killed or broken, and otherwise the player.
    /// zh: 效果立即做的事。用語須包含 {amount}，會產生多個東西的還須包含 {count}。「發生處」是被攻擊、暴擊、擊殺或破壞的敵人所在，其他時機則是玩家所在。
    pub enum Action {
        /// # 回復生命
        /// Restores this much health.
        /// zh: 回復這麼多點生命。
        Heal,
        /// # 回復護盾
        /// Restores this much shield, up to its most.
        /// zh: 回復這麼多點護盾，不超過上限。
        RestoreShield,
        /// # 臨時護盾
        /// Gives shield that is spent first and lasts for the wave. It works for every character.
        /// zh: 給予優先消耗、只維持該波的護盾。任何角色都能使用。
        TemporaryShield,
        /// # 移除魅惑
        /// Removes this many stacks of Charm.
        /// zh: 移除這麼多層魅惑。
        Cleanse,
        /// # 獲得魔晶
        /// Gives this many crystals.
        /// zh: 獲得這麼多魔晶。
        Crystals,
        /// # 無敵
        /// Gives this many seconds of safety.
        /// zh: 無敵這麼多秒。
        Invulnerable,
        /// # 回復衝刺
        /// Restores this many dashes.
        /// zh: 回復這麼多次衝刺。
        RestoreDash,
        /// # 爆炸
        /// Deals this much damage within the radius.
        /// zh: 對範圍內的敵人造成這麼多傷害。
        Blast,
        /// # 投擲飛斧
        /// Throws a piercing axe of this much damage, as far as the radius.
        /// zh: 擲出造成這麼多傷害的穿透飛斧，飛行距離為動作範圍。
        Throw,
        /// # 驅退
        /// Makes demons within the radius flee for this many seconds. Bosses are immune.
        /// zh: 範圍內的惡魔逃離這麼多秒。首領免疫。
        Repel,
        /// # 定身
        /// Stuns demons within the radius for this many seconds. Bosses are immune.
        /// zh: 範圍內的惡魔暈眩這麼多秒。首領免疫。
        Freeze,
        /// # 受到魅惑
        /// Adds this many stacks of Charm.
        /// zh: 增加這麼多層魅惑。
        Charm,
        /// # 失去生命
        /// Takes this much health, but never the last point.
        /// zh: 失去這麼多點生命，但至少留下一點。
        Hurt,
        /// # 失去魔晶
        /// Takes this many crystals.
        /// zh: 失去這麼多魔晶。
        LoseCrystals,
        /// # 伏兵
        /// Calls this many of the wave's fodder, in a ring.
        /// zh: 召來這麼多該波的雜兵，圍成一圈。
        Ambush,
        /// # 引爆
        /// Deals this much damage within the radius of the spot.
        /// zh: 對發生處範圍內的敵人造成這麼多傷害。
        Burst,
        /// # 碎片
        /// Piercing shards of this much damage fly from the spot to every side, as far as the radius.
        /// zh: 從發生處向四周射出造成這麼多傷害的穿透碎片，飛行距離為動作範圍。
        Shards,
        /// # 精靈
        /// Spirits rise from the spot, and each seeks a demon for this much damage. They fly as far as the radius.
        /// zh: 從發生處放出精靈，各自追擊一個惡魔並造成這麼多傷害，飛行距離為動作範圍。
        Spirits,
        /// # 落雷
        /// Bolts of this much damage strike different demons within the radius of the spot.
        /// zh: 落雷擊中發生處範圍內不同的惡魔，各造成這麼多傷害。
        Smite,
        /// # 聖火
        /// Sets the ground within the radius of the spot alight, for this much damage a second.
        /// zh: 點燃發生處範圍內的地面，每秒造成這麼多傷害。
        Flames,
        /// # 地雷
        /// Lays a mine at the spot. A demon's touch sets it off, for this much damage within the radius.
        /// zh: 在發生處埋下地雷，惡魔碰到時對範圍內造成這麼多傷害。
        Mine,
        /// # 哨兵
        /// Sets a sentry at the spot, which fires shards of this much damage at demons within the radius.
        /// zh: 在發生處設置哨兵，朝範圍內的惡魔射出造成這麼多傷害的碎片。
        Sentry,
        /// # 飛刃
        /// Blades of this much damage circle the player at the radius for a while.
        /// zh: 造成這麼多傷害的飛刃以動作範圍為半徑，繞著玩家轉一段時間。
        Blades,
        /// # 劍氣
        /// Wide crescents of this much damage fly at the nearest demon, as far as the radius.
        /// zh: 朝最近的惡魔揮出造成這麼多傷害的寬大劍氣，飛行距離為動作範圍。
        Crescents,
        /// # 漩渦
        /// Drags demons within the radius this many pixels toward the spot, unless they ignore knock-back.
        /// zh: 把範圍內的惡魔朝發生處拉近這麼多像素。免疫擊退的不受影響。
        Pull,
        /// # 震開
        /// Throws demons within the radius this many pixels away from the player, unless they ignore knock-back.
        /// zh: 把玩家周圍範圍內的惡魔推開這麼多像素。免疫擊退的不受影響。
        Shove,
        /// # 消除敵彈
        /// Wipes out this many hostile shots within the radius of the player, the nearest first.
        /// zh: 消除玩家周圍範圍內這麼多發敵彈，由近而遠。
        Dispel,
    }
}

impl Action {
    /// Whether the action reaches out over the field.
    pub fn needs_radius(self) -> bool {
        use Action::*;
        match self {
            Blast | Throw | Repel | Freeze | Burst | Shards | Spirits | Smite | Flames | Mine
            | Sentry | Blades | Crescents | Pull | Shove | Dispel => true,
            Heal | RestoreShield | TemporaryShield | Cleanse | Crystals | Invulnerable
            | RestoreDash | Charm | Hurt | LoseCrystals | Ambush => false,
        }
    }

    /// Whether its amount must be a whole number.
    pub fn counts_points(self) -> bool {
        use Action::*;
        match self {
            Heal | TemporaryShield | Cleanse | Crystals | Charm | Hurt | LoseCrystals | Ambush
            | Dispel => true,
            RestoreShield | Invulnerable | RestoreDash | Blast | Throw | Repel | Freeze | Burst
            | Shards | Spirits | Smite | Flames | Mine | Sentry | Blades | Crescents | Pull
            | Shove => false,
        }
    }

    /// Whether the effect's count says how many things it makes.
    pub fn makes_several(self) -> bool {
        matches!(self, Self::Shards | Self::Spirits | Self::Smite | Self::Blades | Self::Crescents)
    }
}
