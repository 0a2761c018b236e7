use super::*;

record! {
    /// # 台詞
    /// Something that a demon says, besides the taunt in its own row.
    /// zh: 惡魔說的話，與敵人那一列的台詞並用。
    pub struct Taunt {
        /// # 敵人
        /// Who says it.
        /// zh: 由誰來說。
        pub enemy: Id<Enemy>,
        /// # 場合
        /// When it is said. Blank means in the fight.
        /// zh: 什麼時候說。留空表示戰鬥中。
        #[serde(default)]
        pub occasion: Occasion,
        /// # 文字
        /// For its speech bubble.
        /// zh: 對話泡泡裡的台詞。
        pub text: Localized,
    }
}
row!(Taunt in "taunts");

choice! {
    /// # 場合
    /// When a demon says something.
    /// zh: 惡魔在什麼時候說話。
    #[derive(Default)]
    pub enum Occasion {
        /// # 戰鬥中
        /// Now and then. Each kind of demon goes through its lines in turn.
        /// zh: 不時說一句。每種惡魔會輪流說完自己的台詞。
        #[default]
        Fight,
        /// # 登場
        /// As a boss or mini-boss comes in.
        /// zh: 首領或小首領登場時。
        Entrance,
        /// # 倒下
        /// The last words of a boss or mini-boss.
        /// zh: 首領或小首領的遺言。
        Downfall,
    }
}

impl Content {
    /// All that an enemy may say on an occasion.
    pub fn lines_of(&self, enemy: &Enemy, occasion: Occasion) -> Vec<Localized> {
        let rows =
            self.taunts.iter().filter(|row| (row.enemy, row.occasion) == (enemy.id, occasion));
        let own = enemy.taunt.filter(|_| occasion == Occasion::Fight);
        own.into_iter().chain(rows.map(|row| row.text)).collect()
    }
}
