choice! {
    /// # 句型
    /// A template from which text is put together.
    /// zh: 用來組成說明文字的句型。
    pub enum Phrase {
        /// # 屬性變化
        /// Such as `{stat} {value}`.
        /// zh: 例如「{stat} {value}」。
        Change,
        /// # 屬性固定
        /// Such as `{stat} fixed at {value}`.
        /// zh: 例如「{stat}固定為 {value}」。
        Fixed,
        /// # 秒數
        /// Such as `{value}s`.
        /// zh: 例如「{value} 秒」。
        Seconds,
        /// # 每分鐘
        /// Such as `{value}/min`.
        /// zh: 例如「{value}／分」。
        PerMinute,
        /// # 角度
        /// Such as `{value}°`.
        /// zh: 例如「{value}°」。
        Degrees,
        /// # 並列
        /// Such as `{first}, {second}`.
        /// zh: 例如「{first}，{second}」。
        List,
        /// # 時機
        /// Such as `{trigger}: {effect}`.
        /// zh: 例如「{trigger}：{effect}」。
        When,
        /// # 持續
        /// Such as `{effect} for {seconds}s`.
        /// zh: 例如「{effect}，持續 {seconds} 秒」。
        Lasting,
        /// # 持續整波
        /// Such as `{effect} for this wave`.
        /// zh: 例如「{effect}，持續到本波結束」。
        ForTheWave,
        /// # 疊加
        /// Such as `{effect} (stacks {count} times)`.
        /// zh: 例如「{effect}（可疊 {count} 層）」。
        Stacking,
        /// # 機率
        /// Such as `{effect} ({chance} chance)`.
        /// zh: 例如「{effect}（機率 {chance}）」。
        Chance,
        /// # 冷卻
        /// Such as `{effect} (once in {seconds}s)`.
        /// zh: 例如「{effect}（冷卻 {seconds} 秒）」。
        Cooldown,
        /// # 次數
        /// Such as `{effect} ({count} per run)`.
        /// zh: 例如「{effect}（每局 {count} 次）」。
        Limit,
        /// # 敵人增加
        /// Such as `Enemies {value}`.
        /// zh: 例如「敵人數量 {value}」。
        MoreEnemies,
        /// # 敵人生命
        /// Such as `Enemy health {value}`.
        /// zh: 例如「敵人生命 {value}」。
        TougherEnemies,
        /// # 敵人速度
        /// Such as `Enemy speed {value}`.
        /// zh: 例如「敵人速度 {value}」。
        FasterEnemies,
        /// # 追加敵人
        /// Such as `{enemy} ×{count} joins`.
        /// zh: 例如「追加{enemy} ×{count}」。
        ExtraEnemies,
        /// # 魅惑減攻擊
        /// Such as `Attack {value} per Charm`.
        /// zh: 例如「每層魅惑攻擊 {value}」。
        CharmAttack,
        /// # 魅惑減速度
        /// Such as `Speed {value} per Charm`.
        /// zh: 例如「每層魅惑速度 {value}」。
        CharmSpeed,
        /// # 不回滿
        /// Such as `Health does not refill between waves`.
        /// zh: 例如「每波之間不回滿生命」。
        NoRefill,
        /// # 角色獲勝
        /// Such as `Win as {character}`.
        /// zh: 例如「以{character}獲勝」。
        WinAs,
        /// # 武器獲勝
        /// Such as `Win as {character} with {weapon}`.
        /// zh: 例如「以{character}使用{weapon}獲勝」。
        WinWith,
    }
}

impl Phrase {
    /// The names that the game fills in.
    pub fn placeholders(self) -> &'static [&'static str] {
        use Phrase::*;
        match self {
            Change | Fixed => &["stat", "value"],
            Seconds | PerMinute | Degrees | MoreEnemies | TougherEnemies | FasterEnemies
            | CharmAttack | CharmSpeed => &["value"],
            List => &["first", "second"],
            When => &["trigger", "effect"],
            Lasting | Cooldown => &["effect", "seconds"],
            ForTheWave => &["effect"],
            Stacking | Limit => &["effect", "count"],
            Chance => &["effect", "chance"],
            ExtraEnemies => &["enemy", "count"],
            NoRefill => &[],
            WinAs => &["character"],
            WinWith => &["character", "weapon"],
        }
    }
}
