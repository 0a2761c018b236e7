//! A hero's six scores.

use super::*;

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
        #[column(range(min = -30, max = 30), default)]
        pub strength: i32,
        /// # 敏捷
        /// Points of dexterity.
        /// zh: 敏捷的點數。
        #[column(range(min = -30, max = 30), default)]
        pub dexterity: i32,
        /// # 體質
        /// Points of constitution.
        /// zh: 體質的點數。
        #[column(range(min = -30, max = 30), default)]
        pub constitution: i32,
        /// # 智力
        /// Points of intelligence.
        /// zh: 智力的點數。
        #[column(range(min = -30, max = 30), default)]
        pub intelligence: i32,
        /// # 感知
        /// Points of wisdom.
        /// zh: 感知的點數。
        #[column(range(min = -30, max = 30), default)]
        pub wisdom: i32,
        /// # 魅力
        /// Points of charisma.
        /// zh: 魅力的點數。
        #[column(range(min = -30, max = 30), default)]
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
        #[usual]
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
