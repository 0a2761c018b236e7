//! What players call things, besides their names.

use super::*;

record! {
    /// # 別稱
    /// Other words for people and things, such as "the old woman". Names, and parts of them, need no row.
    /// zh: 人物與事物的其他叫法，例如「老闆」。名稱本身與名稱的一部分不必填。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
    pub struct Nickname {
        /// # 叫法
        /// Words and phrases, with commas between them.
        /// zh: 詞語，以頓號或逗號分隔。
        pub words: Localized,
        /// # 人物
        /// The people that they may mean. Whoever is at hand is taken.
        /// zh: 可能指的人物，以在場的為準。
        #[serde(default)]
        pub npcs: List<Id<Npc>>,
        /// # 地點
        /// The places that they may mean.
        /// zh: 可能指的地點。
        #[serde(default)]
        pub places: List<Id<Place>>,
        /// # 物品
        /// The items that they may mean.
        /// zh: 可能指的物品。
        #[serde(default)]
        pub items: List<Id<Item>>,
        /// # 物品種類
        /// They may mean any item of these kinds.
        /// zh: 可能指這些種類的任何物品。
        #[serde(default)]
        pub kinds: List<ItemKind>,
        /// # 怪物
        /// The monsters that they may mean.
        /// zh: 可能指的怪物。
        #[serde(default)]
        pub monsters: List<Id<Monster>>,
        /// # 法術
        /// The spells that they may mean.
        /// zh: 可能指的法術。
        #[serde(default)]
        pub spells: List<Id<Spell>>,
    }
}
row!(Nickname in "nicknames");

/// The words of a cell that lists them, in every language.
pub fn listed_words(cell: Localized) -> impl Iterator<Item = &'static str> {
    let words = cell.texts().flat_map(|text| text.split([',', '，', '、', '\n']));
    words.map(str::trim).filter(|word| !word.is_empty())
}
