//! The numbers of the basic rules.

use super::*;

record! {
    /// # 設定
    /// The numbers of the basic rules. Each row of the sheet is a setting.
    /// zh: 基本規則的各項數值。每一列是一項設定。
    #[cfg_attr(feature = "schemars", schemars(extend("x-vertical" = { "names": "名稱", "values": "值" })))]
    pub struct Settings {
        /// # 起點
        /// Where every adventure begins.
        /// zh: 冒險開始的地點。
        pub start: Id<Place>,
        /// # 最終任務
        /// Finishing it brings the ending. The hero may play on.
        /// zh: 完成後進入結局，之後仍可繼續遊玩。
        pub final_quest: Id<Quest>,
        /// # 金幣
        /// The coin in which the sheets give prices.
        /// zh: 各表的價格以哪種錢幣計算。
        pub gold_coin: Id<Coin>,
        /// # 序章
        /// Told as an adventure begins.
        /// zh: 冒險開始時的旁白。
        pub prologue: Localized,
        /// # 結局
        /// Told when the final quest is done.
        /// zh: 完成最終任務時的旁白。
        pub ending: Localized,
        /// # 屬性骰數
        /// Six-sided dice rolled for a score, of which the best three count.
        /// zh: 每項屬性擲幾顆六面骰，取最高的三顆。
        #[column(range(min = 3, max = 8))]
        pub ability_dice: u32,
        /// # 額外生命
        /// Hit points at level 1, besides the hit die.
        /// zh: 1 級時在生命骰之外多給的生命。
        #[column(range(min = 0, max = 1000))]
        pub starting_health: u32,
        /// # 額外法力
        /// Mana at level 1, besides the mana die.
        /// zh: 1 級時在法力骰之外多給的法力。
        #[column(range(min = 0, max = 1000))]
        pub starting_mana: u32,
        /// # 基礎護甲等級
        /// Of a hero with no armour.
        /// zh: 英雄沒有護甲時的護甲等級。
        #[column(range(min = 0, max = 20))]
        pub base_ac: i32,
        /// # 命中基數
        /// A roll to hit must reach this, less the armour class.
        /// zh: 命中須達到此數減去護甲等級。
        #[column(range(min = 10, max = 30))]
        pub hit_base: i32,
        /// # 必中點數
        /// A d20 of this or more always hits.
        /// zh: d20 擲出此數以上必定命中。
        #[column(range(min = 2, max = 20))]
        pub sure_hit: u32,
        /// # 必失點數
        /// A d20 of this or less always misses.
        /// zh: d20 擲出此數以下必定落空。
        #[column(range(min = 0, max = 10))]
        pub sure_miss: u32,
        /// # 徒手傷害
        /// Damage with no weapon.
        /// zh: 沒有武器時的傷害。
        pub unarmed: Dice,
        /// # 怪物豁免
        /// A monster saves on this, less its level.
        /// zh: 怪物的豁免值是此數減去牠的等級。
        #[column(range(min = 2, max = 40))]
        pub monster_save: i32,
        /// # 碎冰倍率
        /// Multiplies the blow that ends a freeze.
        /// zh: 打碎冰凍的那一擊，傷害乘上此數。
        #[column(range(min = 1, max = 10))]
        pub shatter: u32,
        /// # 連續失控上限
        /// After losing this many turns in a row, a fighter shakes off the cause.
        /// zh: 連續失去這麼多回合後，必定掙脫。
        #[column(range(min = 1, max = 10))]
        pub most_lost_turns: u32,
        /// # 熟練加值
        /// Added to checks of a trained skill.
        /// zh: 熟練的技能在檢定時加上此數。
        #[column(range(min = 0, max = 10))]
        pub skill_bonus: i32,
        /// # 逃跑難度
        /// Of fleeing, plus the strongest foe's level, less the hero's.
        /// zh: 逃跑的難度，另加最強敵人與英雄的等級差。
        #[column(range(min = 0, max = 25))]
        pub flee_difficulty: i32,
        /// # 潛行難度
        /// Of going unseen, plus the strongest foe's level, less the hero's.
        /// zh: 潛行的難度，另加最強敵人與英雄的等級差。
        #[column(range(min = 0, max = 25))]
        pub stealth_difficulty: i32,
        /// # 偷襲命中
        /// Added to hit for a blow struck unseen.
        /// zh: 未被發現時出手的命中加值。
        #[column(range(min = 0, max = 20))]
        pub unseen_hit: i32,
        /// # 防禦護甲
        /// How much harder a hero who defends is to hit, until their next turn.
        /// zh: 防禦時，到下一回合之前英雄難被命中幾點。
        #[column(range(min = 0, max = 20), default = "super::four")]
        pub defend_armour: i32,
        /// # 反擊命中
        /// Added to hit in the turn after defending.
        /// zh: 防禦後下一回合的命中加值。
        #[column(range(min = 0, max = 20), default = "super::four")]
        pub defend_hit: i32,
        /// # 動搖加值
        /// Added to a parley once the foes have lost half of their hit points.
        /// zh: 敵人損失一半生命後，談判的加值。
        #[column(range(min = 0, max = 20), default = "super::four")]
        pub parley_bonus: i32,
        /// # 談判經驗
        /// The share of their experience that foes who give up are worth.
        /// zh: 罷手的敵人值幾成經驗。
        #[column(range(min = 0, max = 1), default = "super::half")]
        pub parley_xp: f64,
        /// # 搜索難度
        /// Of finding what is hidden.
        /// zh: 找到隱藏物品的難度。
        #[column(range(min = 0, max = 20))]
        pub search_difficulty: i32,
        /// # 紮營難度
        /// Of the survival check that keeps wandering monsters from a rest.
        /// zh: 休息時以求生檢定避開遊蕩怪物的難度。
        #[column(range(min = 0, max = 25))]
        pub camp_difficulty: i32,
        /// # 黑暗減值
        /// Taken from rolls to hit and searches in the dark.
        /// zh: 在黑暗中，命中與搜索減去此數。
        #[column(range(min = 0, max = 10))]
        pub dark_penalty: i32,
        /// # 照明分鐘
        /// How long a spell of light lasts.
        /// zh: 照明法術持續幾分鐘。
        #[column(range(min = 1, max = 10_000))]
        pub light_minutes: u32,
        /// # 基礎負重
        /// Pounds that anyone can carry.
        /// zh: 任何人都背得動的磅數。
        #[column(range(min = 0, max = 10_000))]
        pub carry_base: f32,
        /// # 每點力量負重
        /// More pounds for each point of STR.
        /// zh: 每點力量增加的磅數。
        #[column(range(min = 0, max = 1000))]
        pub carry_per_strength: f32,
        /// # 超重減值
        /// Taken from an overloaded hero's rolls to hit and flee. Walking takes two turns.
        /// zh: 超重時，命中與逃跑減去此數，走路則要兩回合。
        #[column(range(min = 0, max = 10))]
        pub overload_penalty: i32,
        /// # 經驗換金幣
        /// Gold for each point of experience, from a monster with no treasure.
        /// zh: 沒有寶藏的怪物，每點經驗掉落的金幣。
        #[column(range(min = 0, max = 100))]
        pub gold_per_xp: f64,
        /// # 收購比例
        /// The share of the list price that shops pay.
        /// zh: 商店以標價的幾成收購。
        #[column(range(min = 0, max = 1))]
        pub sell_share: f64,
        /// # 魅力折扣
        /// Off a shop's price for each point of CHA modifier.
        /// zh: 每點魅力修正的折扣。
        #[column(range(min = 0, max = 0.2))]
        pub charisma_discount: f64,
        /// # 殺價折扣
        /// Off a shop's prices for the day, after haggling well.
        /// zh: 殺價成功後，該店當天的折扣。
        #[column(range(min = 0, max = 0.9))]
        pub haggle_discount: f64,
        /// # 殺價難度
        /// Of haggling, which each shop allows once a day.
        /// zh: 殺價的難度。每間店每天可試一次。
        #[column(range(min = 0, max = 25))]
        pub haggle_difficulty: i32,
        /// # 回合分鐘
        /// The length of a turn.
        /// zh: 一回合幾分鐘。
        #[column(range(min = 1, max = 60))]
        pub turn_minutes: u32,
        /// # 短休分鐘
        /// The length of a short rest, which gives back a hit die and a mana die.
        /// zh: 短休幾分鐘，可恢復一顆生命骰與一顆法力骰。
        #[column(range(min = 1, max = 1440))]
        pub short_rest_minutes: u32,
        /// # 長休分鐘
        /// The length of a long rest, which gives back everything.
        /// zh: 長休幾分鐘，可完全恢復。
        #[column(range(min = 1, max = 1440))]
        pub long_rest_minutes: u32,
        /// # 開始時刻
        /// The hour at which an adventure begins.
        /// zh: 冒險從幾點開始。
        #[column(range(min = 0, max = 23))]
        pub start_hour: u32,
        /// # 天亮時刻
        /// The hour at which night ends.
        /// zh: 幾點天亮。
        #[column(range(min = 0, max = 23))]
        pub dawn_hour: u32,
        /// # 天黑時刻
        /// The hour at which night begins.
        /// zh: 幾點天黑。
        #[column(range(min = 0, max = 23))]
        pub dusk_hour: u32,
        /// # 夜晚命中
        /// Added to monsters' rolls to hit at night.
        /// zh: 夜晚怪物的命中加值。
        #[column(range(min = 0, max = 10))]
        pub night_hit: i32,
        /// # 夜晚傷害
        /// Added to monsters' damage at night.
        /// zh: 夜晚怪物的傷害加值。
        #[column(range(min = 0, max = 10))]
        pub night_damage: i32,
        /// # 自動存檔回合
        /// The turns between automatic saves.
        /// zh: 每隔幾回合自動存檔。
        #[column(range(min = 1, max = 1000))]
        pub autosave_turns: u32,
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
row!(Settings in "settings");
