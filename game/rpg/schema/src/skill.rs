//! What a check tests.

use super::*;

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
        #[usual]
        pub name: Localized,
        /// # 屬性
        /// Whose modifier is added to the roll.
        /// zh: 擲骰時加上哪一項屬性的修正。
        pub ability: Ability,
    }
}
row!(SkillRow in "skills", choice key id: Skill);
