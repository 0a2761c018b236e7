use super::*;

record_with_skill! {
    /// # 羈絆
    /// A skill that is in force while the player holds enough generals of one faction. A faction's bonds add up.
    /// zh: 持有足夠的同陣營武將時生效的技能。同一陣營的各級羈絆可以並存。
    pub struct Bond {
        #[usual]
        pub id: Id<Bond>,
        #[usual]
        pub name: Localized,
        /// # 陣營
        /// The faction whose generals count.
        /// zh: 計算哪個陣營的武將。
        pub faction: Faction,
        /// # 人數
        /// How many of them it takes.
        /// zh: 需要幾名該陣營的武將。
        #[column(range(min = 1, max = 99))]
        pub members: u32,
    } skill {}
}
row!(Bond in "bonds", key id: Text);
