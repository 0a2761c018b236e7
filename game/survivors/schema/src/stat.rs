//! The numbers that effects can change.

choice! {
    /// # 屬性
    /// A number of the character or the weapon.
    /// zh: 角色或武器的一項數值。
    pub enum Stat {
        /// # 生命上限
        /// Points of health.
        /// zh: 生命的點數。
        Health,
        /// # 生命回復
        /// Health regained in a minute.
        /// zh: 每分鐘回復的生命。
        Regeneration,
        /// # 護盾上限
        /// Points of shield. A fraction blocks nothing, but recovery starts from it.
        /// zh: 護盾的點數。不足一點的部分擋不了傷害，但回復會從那裡算起。
        Shield,
        /// # 護盾回復
        /// Shield regained in a minute.
        /// zh: 每分鐘回復的護盾。
        ShieldRecovery,
        /// # 衝刺次數
        /// Dashes that can be stored.
        /// zh: 可以儲存幾次衝刺。
        Dashes,
        /// # 衝刺距離
        /// In pixels.
        /// zh: 單位是像素。
        DashDistance,
        /// # 衝刺冷卻
        /// Seconds to regain one dash.
        /// zh: 回復一次衝刺的秒數。
        DashCooldown,
        /// # 傷害
        /// Multiplies all damage dealt. It starts at 100%.
        /// zh: 所有傷害的倍率，起始為 100%。
        Damage,
        /// # 移動速度
        /// Pixels a second.
        /// zh: 每秒移動的像素。
        Speed,
        /// # 拾取範圍
        /// In pixels.
        /// zh: 單位是像素。
        PickupRange,
        /// # 淨化時間
        /// Seconds to purify an altar.
        /// zh: 淨化一座祭壇的秒數。
        PurifyTime,
        /// # 淨化獎勵
        /// Crystals for each altar.
        /// zh: 每座祭壇給的魔晶。
        PurifyReward,
        /// # 受傷無敵時間
        /// Seconds of safety after losing health.
        /// zh: 失去生命後的無敵秒數。
        HealthInvulnerability,
        /// # 護盾無敵時間
        /// Seconds of safety after losing only shield.
        /// zh: 只失去護盾後的無敵秒數。
        ShieldInvulnerability,
        /// # 魔晶獲得量
        /// Multiplies the crystals picked up. It starts at 100%.
        /// zh: 拾取魔晶的倍率，起始為 100%。
        CrystalGain,
        /// # 擊殺魔晶
        /// Extra crystals that a kill drops, on average.
        /// zh: 每次擊殺平均多掉落的魔晶。
        KillCrystals,
        /// # 經驗獲得量
        /// Multiplies experience. It starts at 100%.
        /// zh: 經驗的倍率，起始為 100%。
        ExperienceGain,
        /// # 幸運
        /// Multiplies the odds of rare offers, drops and good gambles. It starts at 100%.
        /// zh: 稀有商品、掉落物與好運的機率倍率，起始為 100%。
        Luck,
        /// # 折扣
        /// The share taken off prices.
        /// zh: 商店價格減免的比例。
        Discount,
        /// # 附魔欄位
        /// How many different cards of its own the weapon holds.
        /// zh: 武器可以持有幾種專屬卡。
        Enchantments,
        /// # 攻擊力
        /// The damage of one hit.
        /// zh: 每次命中的傷害。
        Attack,
        /// # 冷卻時間
        /// Seconds between attacks.
        /// zh: 兩次攻擊之間的秒數。
        Cooldown,
        /// # 射程
        /// In pixels.
        /// zh: 單位是像素。
        Range,
        /// # 彈體大小
        /// The radius of a shot, blast or pool, or half a beam's width.
        /// zh: 彈體、爆炸或水池的半徑，或光束寬度的一半。
        Size,
        /// # 暴擊率
        /// The chance of a critical hit.
        /// zh: 造成暴擊的機率。
        Critical,
        /// # 暴擊傷害
        /// What a critical hit multiplies damage by.
        /// zh: 暴擊時的傷害倍率。
        CriticalDamage,
        /// # 彈體數量
        /// Shots, swings or beams in one attack.
        /// zh: 每次攻擊的彈體、揮擊或光束數。
        Projectiles,
        /// # 散射角度
        /// The width of a volley or a swing, in degrees.
        /// zh: 齊射或揮擊涵蓋的角度。
        Spread,
        /// # 彈速
        /// Pixels a second.
        /// zh: 彈體每秒移動的像素。
        ShotSpeed,
        /// # 穿透
        /// Enemies that a shot passes through.
        /// zh: 彈體可以穿過幾個敵人。
        Pierce,
        /// # 彈射
        /// Times that a spent shot turns to another enemy.
        /// zh: 彈體用盡穿透後，可以轉向其他敵人幾次。
        Bounce,
        /// # 追蹤
        /// Degrees a second by which a shot turns to its target.
        /// zh: 彈體每秒朝目標轉向的角度。
        Homing,
        /// # 連鎖
        /// Further enemies that lightning jumps to from a hit.
        /// zh: 命中後，閃電再跳向幾個敵人。
        Chain,
        /// # 擊退
        /// Pixels that a hit pushes an enemy.
        /// zh: 命中時把敵人推開的像素。
        KnockBack,
        /// # 持續時間
        /// Seconds that a pool lasts.
        /// zh: 水池持續的秒數。
        Duration,
        /// # 燃燒
        /// The share of a hit's damage that is dealt again each second, for a while.
        /// zh: 命中後一段時間內，每秒再造成該次傷害的多少比例。
        Burn,
        /// # 冰霜
        /// The share of speed that a hit takes away, for a while.
        /// zh: 命中後一段時間內，敵人減速的比例。
        Frost,
        /// # 暈眩率
        /// The chance that a hit stuns. Bosses are immune.
        /// zh: 命中時使敵人暈眩的機率。首領免疫。
        Stun,
        /// # 爆炸
        /// The share of a hit's damage that is dealt to the enemies around.
        /// zh: 命中時對周圍敵人造成該次傷害的多少比例。
        Explode,
        /// # 連擊率
        /// The chance that an attack is repeated at once.
        /// zh: 攻擊後立刻再攻擊一次的機率。
        Echo,
        /// # 處決
        /// A hit kills fodder and elites that it leaves under this share of their health.
        /// zh: 命中後生命低於此比例的雜兵與精英直接死亡。
        Execute,
        /// # 對強敵傷害
        /// Multiplies damage to elites and bosses. It starts at 100%.
        /// zh: 對精英與首領的傷害倍率，起始為 100%。
        EliteDamage,
    }
}
