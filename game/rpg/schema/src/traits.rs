//! What races, jobs, backgrounds and gear do for a hero.

use super::*;

record! {
    /// # 特性
    /// One talent of a race, a job, a background or an item. Amounts of the same effect add up.
    /// zh: 種族、職業、背景或物品的一項特性。相同效果的數值會相加。
    #[cfg_attr(feature = "schemars", schemars(extend("x-referenced" = true)))]
    pub struct Trait {
        #[usual(hyphens)]
        pub id: Id<Trait>,
        #[usual]
        pub name: Localized,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
        /// # 效果
        /// What it does.
        /// zh: 這項特性的作用。
        pub effect: TraitEffect,
        /// # 數值
        /// The effect's figure.
        /// zh: 效果的數值。
        #[column(range(min = 0, max = 1000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = ["effect"])))]
        pub amount: i32,
        /// # 生效等級
        /// The hero's level from which it works. Blank means 1.
        /// zh: 英雄幾級起生效。留空表示 1。
        #[column(range(min = 1, max = 99), default = "super::one::<u32>")]
        pub level: u32,
        /// # 狀態
        /// What an immunity keeps off.
        /// zh: 「免疫」擋下的狀態。
        #[serde(default)]
        pub statuses: List<Status>,
        /// # 豁免
        /// The saves that a save bonus helps. Blank means all.
        /// zh: 「豁免加值」適用的種類。留空表示全部。
        #[serde(default)]
        pub saves: List<SaveKind>,
        /// # 法術
        /// What an inborn spell casts.
        /// zh: 「天生法術」給予的法術。
        pub spell: Option<Id<Spell>>,
    }
}
row!(Trait in "traits", key id: Text);

choice! {
    /// # 效果
    /// What a trait does.
    /// zh: 特性的作用。
    pub enum TraitEffect {
        /// # 黑暗視覺
        /// Sees in dark places.
        /// zh: 在黑暗的地點也看得見。
        DarkVision,
        /// # 額外技能
        /// Is trained in this many more skills: those with the best abilities.
        /// zh: 多熟練幾項技能，從屬性最高的選起。
        ExtraSkills,
        /// # 免疫
        /// Never suffers the listed statuses.
        /// zh: 不會陷入所列的狀態。
        Immunity,
        /// # 豁免加值
        /// Adds to saving throws.
        /// zh: 豁免檢定加上數值。
        SaveBonus,
        /// # 幸運
        /// Rolls a d20 again, once, when it shows the amount or less.
        /// zh: d20 擲出數值以下時重擲一次。
        Luck,
        /// # 殘暴
        /// Rolls a weapon's damage twice over when the d20 shows the amount or more.
        /// zh: d20 擲出數值以上時，武器傷害多擲一次。
        Savage,
        /// # 岩石親和
        /// Adds to hit, armour and searching underground.
        /// zh: 在地底時，命中、護甲與搜索加上數值。
        Stonecunning,
        /// # 天生法術
        /// Knows a spell, such as a breath.
        /// zh: 天生就會一個法術，例如龍息。
        InbornSpell,
        /// # 命中加值
        /// Adds to hit.
        /// zh: 命中加上數值。
        Hit,
        /// # 傷害加值
        /// Adds to a weapon's damage.
        /// zh: 武器傷害加上數值。
        Damage,
        /// # 護甲加值
        /// Improves armour class.
        /// zh: 護甲等級改善數值。
        Armour,
        /// # 每級生命
        /// More hit points for each level.
        /// zh: 每一級增加的生命上限。
        Health,
        /// # 每級法力
        /// More mana for each level.
        /// zh: 每一級增加的法力上限。
        Mana,
        /// # 負重
        /// Carries this much more weight.
        /// zh: 負重上限加上數值。
        Carrying,
        /// # 經驗加成
        /// Gains this many percent more experience.
        /// zh: 獲得的經驗增加百分之幾。
        Learning,
        /// # 先攻加值
        /// Adds to initiative and fleeing.
        /// zh: 先攻與逃跑加上數值。
        Initiative,
        /// # 潛行
        /// May creep up on foes and hide in a fight, adding the amount to the check.
        /// zh: 可以悄悄接近敵人、在戰鬥中躲藏，檢定加上數值。
        Stealth,
        /// # 偷襲
        /// Multiplies the damage of a blow struck unseen.
        /// zh: 未被發現時出手，傷害乘上數值。
        Backstab,
        /// # 額外攻擊
        /// Strikes this many more times a turn.
        /// zh: 每回合多攻擊幾次。
        ExtraAttacks,
        /// # 法術威力
        /// Adds to the damage of spells.
        /// zh: 法術傷害加上數值。
        SpellPower,
        /// # 治療加值
        /// Adds to all healing from spells, items and short rests.
        /// zh: 法術、物品與短休的治療量加上數值。
        Healing,
        /// # 破邪
        /// Adds to all damage against the undead.
        /// zh: 對不死生物的傷害加上數值。
        Smite,
        /// # 議價
        /// Pays this many percent less in shops.
        /// zh: 購物時少付百分之幾。
        Bargaining,
    }
}
