//! Abilities, skills and saving throws: what a d20 is rolled against.

use sheetbake_types::row;

use crate::Localized;

choice! {
    /// # 屬性
    /// One of a hero's six scores.
    /// zh: 英雄的六項屬性。
    pub enum Ability {
        /// # 力量
        /// Melee hits and damage, and carrying weight.
        /// zh: 近戰命中與傷害、負重。
        Strength,
        /// # 敏捷
        /// Armour class, ranged attacks, initiative and dodging breath.
        /// zh: 護甲等級、遠程攻擊、先攻與閃避吐息。
        Dexterity,
        /// # 體質
        /// Hit points.
        /// zh: 生命上限。
        Constitution,
        /// # 智力
        /// Mana, and saves against spells.
        /// zh: 法力與法術豁免。
        Intelligence,
        /// # 感知
        /// Saves against spells, and healing when it is high.
        /// zh: 法術豁免；高於平均時增加治療量。
        Wisdom,
        /// # 魅力
        /// Prices and conversation.
        /// zh: 價格與交涉。
        Charisma,
    }
}

record! {
    /// # 屬性值
    /// A number for each ability.
    /// zh: 六項屬性各一個數字。
    #[derive(Default, Eq)]
    pub struct Abilities {
        /// # 力量
        /// Points of strength.
        /// zh: 力量的點數。
        #[cfg_attr(feature = "schemars", schemars(range(min = -30, max = 30)))]
        #[serde(default)]
        pub strength: i32,
        /// # 敏捷
        /// Points of dexterity.
        /// zh: 敏捷的點數。
        #[cfg_attr(feature = "schemars", schemars(range(min = -30, max = 30)))]
        #[serde(default)]
        pub dexterity: i32,
        /// # 體質
        /// Points of constitution.
        /// zh: 體質的點數。
        #[cfg_attr(feature = "schemars", schemars(range(min = -30, max = 30)))]
        #[serde(default)]
        pub constitution: i32,
        /// # 智力
        /// Points of intelligence.
        /// zh: 智力的點數。
        #[cfg_attr(feature = "schemars", schemars(range(min = -30, max = 30)))]
        #[serde(default)]
        pub intelligence: i32,
        /// # 感知
        /// Points of wisdom.
        /// zh: 感知的點數。
        #[cfg_attr(feature = "schemars", schemars(range(min = -30, max = 30)))]
        #[serde(default)]
        pub wisdom: i32,
        /// # 魅力
        /// Points of charisma.
        /// zh: 魅力的點數。
        #[cfg_attr(feature = "schemars", schemars(range(min = -30, max = 30)))]
        #[serde(default)]
        pub charisma: i32,
    }
}

record! {
    /// # 屬性
    /// What players read of an ability.
    /// zh: 玩家看到的屬性文字。
    pub struct AbilityRow {
        /// # 屬性
        /// Each needs one row.
        /// zh: 每一項都要有一列。
        pub id: Ability,
        /// # 名稱
        /// The name that players see.
        /// zh: 玩家看到的名稱。
        pub name: Localized,
        /// # 縮寫
        /// For the character sheet, such as STR.
        /// zh: 角色卡上的縮寫，例如「力」。
        pub short: Localized,
        /// # 說明
        /// A line or two for players.
        /// zh: 給玩家看的一兩句說明。
        pub description: Localized,
    }
}
row!(AbilityRow in "abilities", choice key id: Ability);

choice! {
    /// # 技能
    /// What a check tests.
    /// zh: 檢定考驗的本領。
    pub enum Skill {
        /// # 運動
        /// Feats of strength, and running from a fight.
        /// zh: 賣力氣的事，以及逃離戰鬥。
        Athletics,
        /// # 潛行
        /// Going unseen, and slipping away from a fight.
        /// zh: 不被發現，以及溜出戰鬥。
        Stealth,
        /// # 求生
        /// Finding a camp where nothing disturbs a rest.
        /// zh: 找到不受打擾的紮營處。
        Survival,
        /// # 學識
        /// History, runes and magic.
        /// zh: 歷史、符文與魔法。
        Lore,
        /// # 察覺
        /// Searching a place.
        /// zh: 搜索地點。
        Perception,
        /// # 醫術
        /// Binding wounds in a short rest.
        /// zh: 短休時包紮傷口。
        Medicine,
        /// # 說服
        /// Haggling, and talking people round.
        /// zh: 殺價與說服別人。
        Persuasion,
        /// # 威嚇
        /// Frightening people into helping.
        /// zh: 逼別人就範。
        Intimidation,
    }
}

record! {
    /// # 技能
    /// A skill's name, and the ability behind it.
    /// zh: 技能的名稱與所用的屬性。
    pub struct SkillRow {
        /// # 技能
        /// Each needs one row.
        /// zh: 每一項都要有一列。
        pub id: Skill,
        /// # 名稱
        /// The name that players see.
        /// zh: 玩家看到的名稱。
        pub name: Localized,
        /// # 屬性
        /// Whose modifier is added to the roll.
        /// zh: 擲骰時加上哪一項屬性的修正。
        pub ability: Ability,
    }
}
row!(SkillRow in "skills", choice key id: Skill);

choice! {
    /// # 豁免
    /// What a saving throw is made against.
    /// zh: 豁免檢定的種類。
    pub enum SaveKind {
        /// # 毒素
        /// Venom and disease.
        /// zh: 毒液與疾病。
        Poison,
        /// # 魔杖
        /// Rays and sparks.
        /// zh: 射線與電光。
        Wands,
        /// # 麻痹
        /// Whatever holds the body still.
        /// zh: 使身體動彈不得的效果。
        Paralysis,
        /// # 吐息
        /// Blasts. The DEX modifier is added.
        /// zh: 大範圍的噴吐，加上敏捷修正。
        Breath,
        /// # 法術
        /// Magic. The INT and WIS modifiers are added.
        /// zh: 魔法，加上智力與感知修正。
        Spells,
    }
}

record! {
    /// # 豁免
    /// The name of a saving throw.
    /// zh: 豁免檢定的名稱。
    pub struct SaveRow {
        /// # 豁免
        /// Each needs one row.
        /// zh: 每一項都要有一列。
        pub id: SaveKind,
        /// # 名稱
        /// The name that players see.
        /// zh: 玩家看到的名稱。
        pub name: Localized,
    }
}
row!(SaveRow in "saves", choice key id: SaveKind);

record! {
    /// # 豁免值
    /// The least d20 that saves.
    /// zh: d20 至少要擲出多少才算豁免成功。
    pub struct Saves {
        /// # 毒素
        /// Against poison.
        /// zh: 對抗毒素。
        #[cfg_attr(feature = "schemars", schemars(range(min = 2, max = 20)))]
        pub poison: i32,
        /// # 魔杖
        /// Against wands.
        /// zh: 對抗魔杖。
        #[cfg_attr(feature = "schemars", schemars(range(min = 2, max = 20)))]
        pub wands: i32,
        /// # 麻痹
        /// Against paralysis.
        /// zh: 對抗麻痹。
        #[cfg_attr(feature = "schemars", schemars(range(min = 2, max = 20)))]
        pub paralysis: i32,
        /// # 吐息
        /// Against breath.
        /// zh: 對抗吐息。
        #[cfg_attr(feature = "schemars", schemars(range(min = 2, max = 20)))]
        pub breath: i32,
        /// # 法術
        /// Against spells.
        /// zh: 對抗法術。
        #[cfg_attr(feature = "schemars", schemars(range(min = 2, max = 20)))]
        pub spells: i32,
    }
}

/// What a score adds to a roll: 9 gives −1, 10 and 11 give 0, and 18 gives 4.
pub fn modifier(score: i32) -> i32 {
    score.div_euclid(2) - 5
}

impl Abilities {
    pub fn get(mut self, ability: Ability) -> i32 {
        *self.get_mut(ability)
    }

    pub fn get_mut(&mut self, ability: Ability) -> &mut i32 {
        match ability {
            Ability::Strength => &mut self.strength,
            Ability::Dexterity => &mut self.dexterity,
            Ability::Constitution => &mut self.constitution,
            Ability::Intelligence => &mut self.intelligence,
            Ability::Wisdom => &mut self.wisdom,
            Ability::Charisma => &mut self.charisma,
        }
    }
}

impl Saves {
    pub fn get(&self, kind: SaveKind) -> i32 {
        match kind {
            SaveKind::Poison => self.poison,
            SaveKind::Wands => self.wands,
            SaveKind::Paralysis => self.paralysis,
            SaveKind::Breath => self.breath,
            SaveKind::Spells => self.spells,
        }
    }
}
