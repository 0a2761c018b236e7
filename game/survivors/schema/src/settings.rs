use super::*;

record! {
    /// # 設定
    /// The numbers of the basic rules. Each row of the sheet is a setting. Distances are in pixels.
    /// zh: 基本規則的各項數值。每一列是一項設定。距離的單位是像素。
    #[cfg_attr(feature = "schemars", schemars(extend("x-vertical" = { "names": "名稱", "values": "值" })))]
    pub struct Settings {
        /// # 玩家半徑
        /// The radius within which the player is hit.
        /// zh: 玩家的受擊半徑。
        #[column(range(min = 1, max = 32))]
        pub player_size: f32,
        /// # 衝刺秒數
        /// How long a dash takes. Nothing hurts during it.
        /// zh: 一次衝刺的時間，期間無敵。
        #[column(range(min = 0.02, max = 2))]
        pub dash_seconds: f32,
        /// # 暴擊傷害
        /// What a critical hit multiplies damage by, at first.
        /// zh: 暴擊的起始傷害倍率。
        #[column(range(min = 1, max = 100))]
        pub critical_damage: f32,
        /// # 附魔欄位
        /// How many different cards of its own a weapon holds at first.
        /// zh: 武器一開始可以持有幾種專屬卡。
        #[column(range(min = 0, max = 99))]
        pub enchantments: u32,
        /// # 初始魔晶
        /// Crystals at the start of a run.
        /// zh: 每局開始時的魔晶。
        #[column(range(min = 0, max = 100_000))]
        pub starting_crystals: u32,
        /// # 升級經驗
        /// Experience from level 1 to 2.
        /// zh: 從 1 級升到 2 級所需的經驗。
        #[column(range(min = 1, max = 100_000))]
        pub level_experience: f32,
        /// # 升級經驗成長
        /// How much more each later level takes.
        /// zh: 之後每一級多需要的經驗。
        #[column(range(min = 0, max = 100_000))]
        pub level_experience_growth: f32,
        /// # 升級魔晶
        /// Crystals for a level.
        /// zh: 每升一級獲得的魔晶。
        #[column(range(min = 0, max = 1000))]
        pub level_crystals: u32,
        /// # 吸取生命成長
        /// The share of health that an enemy gains by draining a level.
        /// zh: 敵人每吸走一級，生命增加的比例。
        #[column(range(min = 0, max = 10))]
        pub drain_health: f32,
        /// # 吸取體型成長
        /// The share by which it grows.
        /// zh: 敵人每吸走一級，體型增加的比例。
        #[column(range(min = 0, max = 1))]
        pub drain_size: f32,
        /// # 吸取掉落
        /// The crystals that it then drops besides.
        /// zh: 敵人每吸走一級，多掉落的魔晶。
        #[column(range(min = 0, max = 1000))]
        pub drain_crystals: f32,
        /// # 出怪最近距離
        /// Enemies appear no nearer to the player than this.
        /// zh: 敵人出現時，離玩家至少這麼遠。
        #[column(range(min = 32, max = 2000))]
        pub spawn_near: f32,
        /// # 出怪最遠距離
        /// And no farther than this.
        /// zh: 敵人出現時，離玩家至多這麼遠。
        #[column(range(min = 32, max = 2000))]
        pub spawn_far: f32,
        /// # 出怪預警秒數
        /// How long the ground is marked first.
        /// zh: 敵人出現前，地面標記顯示的時間。
        #[column(range(min = 0, max = 10))]
        pub spawn_warning: f32,
        /// # 首領登場秒數
        /// When a wave's boss, or a quest's enemy, comes.
        /// zh: 首領與任務追加的敵人在第幾秒登場。
        #[column(range(min = 0, max = 600))]
        pub boss_delay: f32,
        /// # 敵人上限
        /// No more come while this many are on the map, apart from bosses.
        /// zh: 場上敵人達到此數就不再出現，首領除外。
        #[column(range(min = 1, max = 100_000))]
        pub most_enemies: u32,
        /// # 彈體上限
        /// The most shots in flight, for each side.
        /// zh: 敵我雙方各自最多同時存在的彈體。
        #[column(range(min = 1, max = 100_000))]
        pub most_shots: u32,
        /// # 掉落物上限
        /// Beyond this many, new crystals join those on the ground.
        /// zh: 超過此數，新的魔晶會併入地上已有的魔晶。
        #[column(range(min = 1, max = 10_000))]
        pub most_pickups: u32,
        /// # 推擠強度
        /// The share of an overlap that enemies undo in each step.
        /// zh: 敵人互相重疊時，每一步推開的比例。
        #[column(range(min = 0, max = 1))]
        pub crowd_push: f32,
        /// # 擊退秒數
        /// About how long a knock-back takes.
        /// zh: 擊退大約持續的時間。
        #[column(range(min = 0.02, max = 2))]
        pub knock_back_seconds: f32,
        /// # 跳躍時間比例
        /// The share of its rhythm that a hopping enemy is in the air.
        /// zh: 跳躍的敵人在每個週期中騰空的比例。
        #[column(range(min = 0.1, max = 1))]
        pub hop_share: f32,
        /// # 瞬移預警秒數
        /// How long a blink's end is marked first.
        /// zh: 瞬移前，落點標記顯示的時間。
        #[column(range(min = 0, max = 10))]
        pub blink_warning: f32,
        /// # 敵彈存在秒數
        /// How long a hostile shot flies.
        /// zh: 敵方彈體飛行的時間。
        #[column(range(min = 0.1, max = 60))]
        pub enemy_shot_seconds: f32,
        /// # 台詞秒數
        /// How long a speech bubble stays.
        /// zh: 對話泡泡顯示的時間。
        #[column(range(min = 0, max = 60))]
        pub taunt_seconds: f32,
        /// # 台詞間隔
        /// Seconds between the taunts of the crowd.
        /// zh: 敵群每隔幾秒說一次台詞。
        #[column(range(min = 0.1, max = 600))]
        pub taunt_interval: f32,
        /// # 燃燒秒數
        /// How long burning lasts.
        /// zh: 燃燒持續的時間。
        #[column(range(min = 0.1, max = 60))]
        pub burn_seconds: f32,
        /// # 冰霜秒數
        /// How long frost lasts.
        /// zh: 冰霜持續的時間。
        #[column(range(min = 0.1, max = 60))]
        pub frost_seconds: f32,
        /// # 暈眩秒數
        /// How long a weapon's stun lasts.
        /// zh: 武器造成的暈眩持續的時間。
        #[column(range(min = 0.1, max = 60))]
        pub stun_seconds: f32,
        /// # 持續傷害間隔
        /// How often pools and burning deal their damage.
        /// zh: 水池與燃燒每隔幾秒結算一次傷害。
        #[column(range(min = 0.05, max = 5))]
        pub pulse_seconds: f32,
        /// # 爆炸半徑
        /// Of a hit that explodes.
        /// zh: 命中時爆炸的半徑。
        #[column(range(min = 1, max = 200))]
        pub explosion_size: f32,
        /// # 連鎖距離
        /// How far lightning jumps, and how far a shot looks to bounce or home.
        /// zh: 閃電跳躍的距離，也是彈體彈射與追蹤時尋找目標的距離。
        #[column(range(min = 1, max = 400))]
        pub chain_range: f32,
        /// # 連鎖傷害
        /// The share of damage that each jump keeps.
        /// zh: 每次跳躍保留的傷害比例。
        #[column(range(min = 0, max = 1))]
        pub chain_damage: f32,
        /// # 連擊間隔
        /// Seconds before a repeated attack, and between rings.
        /// zh: 連擊之前，以及多道震波之間的秒數。
        #[column(range(min = 0.02, max = 2))]
        pub volley_gap: f32,
        /// # 最小夾角
        /// The least angle between the shots of a volley.
        /// zh: 齊射時彈體之間的最小角度。
        #[column(range(min = 0, max = 90))]
        pub least_spread: f32,
        /// # 飛斧速度
        /// Of a thrown axe, in pixels a second.
        /// zh: 飛斧每秒移動的像素。
        #[column(range(min = 10, max = 2000))]
        pub axe_speed: f32,
        /// # 飛斧半徑
        /// Of a thrown axe.
        /// zh: 飛斧的半徑。
        #[column(range(min = 1, max = 100))]
        pub axe_size: f32,
        /// # 飛斧圖片
        /// A PNG in game/assets/survivors/shots.
        /// zh: game/assets/survivors/shots 裡的 PNG 檔名。
        pub axe_picture: Text,
        /// # 拾取速度
        /// How fast pickups fly to the player.
        /// zh: 掉落物飛向玩家的速度。
        #[column(range(min = 10, max = 5000))]
        pub pickup_speed: f32,
        /// # 外圍比例
        /// Map objects lie in this outer share of the way from the middle to the edge.
        /// zh: 地圖物件位於從中心到邊緣最外側的這個比例之內。
        #[column(range(min = 0.05, max = 1))]
        pub edge_share: f32,
        /// # 淨空距離
        /// Obstacles keep this far from the start and from map objects.
        /// zh: 障礙物與起點及地圖物件保持的距離。
        #[column(range(min = 0, max = 300))]
        pub clearing: f32,
        /// # 障礙物掉落率
        /// The chance that a broken obstacle leaves something.
        /// zh: 障礙物被破壞後留下東西的機率。
        #[column(range(min = 0, max = 1))]
        pub obstacle_drop_chance: f32,
        /// # 淨化衰退
        /// How fast an altar that is left loses its progress, against how fast it was gained.
        /// zh: 離開祭壇後進度倒退的速度，相對於累積的速度。
        #[column(range(min = 0, max = 100))]
        pub purify_decay: f32,
        /// # 全數淨化獎勵
        /// Crystals for purifying every altar of a wave.
        /// zh: 淨化該波所有祭壇獲得的魔晶。
        #[column(range(min = 0, max = 100_000))]
        pub all_altars_crystals: u32,
        /// # 多餘信物
        /// Tokens on the map beyond those that quests ask for.
        /// zh: 地圖上比任務要求多出的信物數。
        #[column(range(min = 0, max = 100))]
        pub spare_tokens: u32,
        /// # 寶箱遺物機率
        /// The chance that a chest holds a relic, and not a card.
        /// zh: 寶箱裡是遺物而非卡片的機率。
        #[column(range(min = 0, max = 1))]
        pub chest_relic_chance: f32,
        /// # 空寶箱魔晶
        /// What a chest gives when nothing is left to find.
        /// zh: 已經沒有東西可拿時，寶箱給的魔晶。
        #[column(range(min = 0, max = 100_000))]
        pub empty_chest_crystals: u32,
        /// # 卡片供應
        /// Cards in the shop.
        /// zh: 商店提供幾張卡片。
        #[column(range(min = 1, max = 5))]
        pub card_offers: u32,
        /// # 遺物供應
        /// Relics in the shop.
        /// zh: 商店提供幾件遺物。
        #[column(range(min = 0, max = 3))]
        pub relic_offers: u32,
        /// # 任務供應
        /// Quests in the shop.
        /// zh: 商店提供幾項任務。
        #[column(range(min = 0, max = 3))]
        pub quest_offers: u32,
        /// # 刷新價格
        /// The first reroll in a shop.
        /// zh: 每間商店第一次刷新的價格。
        #[column(range(min = 0, max = 100_000))]
        pub reroll_price: u32,
        /// # 刷新漲幅
        /// Added for each further reroll in the same shop.
        /// zh: 同一間商店每多刷新一次增加的價格。
        #[column(range(min = 0, max = 100_000))]
        pub reroll_growth: u32,
        /// # 每波漲價
        /// The share of its price that everything gains in each later shop.
        /// zh: 之後每間商店，所有商品上漲原價的多少比例。
        #[column(range(min = 0, max = 10))]
        pub wave_price_growth: f32,
        /// # 每級漲價
        /// The share by which a card costs more for each level held.
        /// zh: 每持有一級，該卡片上漲的比例。
        #[column(range(min = 0, max = 10))]
        pub level_price_growth: f32,
        /// # 相斥權重
        /// Multiplies a card's weight for each level held of a card that clashes with it.
        /// zh: 每持有一級相斥的卡，該卡片的權重就乘上此數。
        #[column(range(min = 0.01, max = 1))]
        pub clash_weight: f32,
        /// # 聖火秒數
        /// How long flames burn on the ground.
        /// zh: 地面的聖火持續的時間。
        #[column(range(min = 0.1, max = 60), default = "super::whole::<3>")]
        pub flames_seconds: f32,
        /// # 地雷秒數
        /// How long a mine waits.
        /// zh: 地雷留在地上的時間。
        #[column(range(min = 0.1, max = 600), default = "super::whole::<20>")]
        pub mine_seconds: f32,
        /// # 哨兵秒數
        /// How long a sentry stands. It fires as often as pools deal their damage.
        /// zh: 哨兵存在的時間。它射擊的頻率與持續傷害間隔相同。
        #[column(range(min = 0.1, max = 600), default = "super::whole::<8>")]
        pub sentry_seconds: f32,
        /// # 飛刃秒數
        /// How long blades circle.
        /// zh: 飛刃環繞的時間。
        #[column(range(min = 0.1, max = 60), default = "super::whole::<4>")]
        pub blade_seconds: f32,
        /// # 精靈速度
        /// In pixels a second. Shards and crescents have the axe's speed.
        /// zh: 精靈每秒移動的像素。碎片與劍氣的速度與飛斧相同。
        #[column(range(min = 10, max = 2000), default = "super::whole::<150>")]
        pub spirit_speed: f32,
        /// # 劍氣半徑
        /// Of a crescent.
        /// zh: 劍氣的半徑。
        #[column(range(min = 1, max = 100), default = "super::whole::<18>")]
        pub crescent_size: f32,
        /// # 無盡生命成長
        /// The share of health that enemies gain in each endless wave, compounding, from that of the place's last wave.
        /// zh: 無盡模式每一波敵人生命增加的比例，從該地點的最後一波起逐波連乘。
        #[column(range(min = 0, max = 10), default)]
        pub endless_health: f32,
        /// # 無盡數量成長
        /// The share by which more enemies come in each endless wave.
        /// zh: 無盡模式每一波敵人數量增加的比例。
        #[column(range(min = 0, max = 10), default)]
        pub endless_count: f32,
        /// # 無盡速度成長
        /// The share of speed that they gain in each endless wave, up to three times their own.
        /// zh: 無盡模式每一波敵人速度增加的比例，最多到原本的三倍。
        #[column(range(min = 0, max = 1), default)]
        pub endless_speed: f32,
    }
}
row!(Settings in "settings");
