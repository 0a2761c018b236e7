use super::*;

record_with_effect! {
    /// # 武器
    /// A main weapon. It fires by itself. The changes give it stats that have no column, such as burning.
    /// zh: 自動攻擊的主武器。沒有專屬欄位的屬性（例如燃燒）請填在變化欄。
    pub struct Weapon {
        #[usual]
        pub id: Id<Weapon>,
        #[usual]
        pub name: Localized,
        /// # 簡介
        /// A line on how it plays.
        /// zh: 一句話說明玩法。
        pub description: Localized,
        /// # 角色
        /// Who can wield it.
        /// zh: 哪個角色可以使用。
        pub character: Id<Character>,
        /// # 攻擊方式
        /// How it attacks.
        /// zh: 武器如何攻擊。
        pub pattern: Pattern,
        /// # 瞄準
        /// Whom it aims at. Blank means the nearest.
        /// zh: 瞄準哪個敵人。留空表示最近的。
        #[serde(default)]
        pub aim: Aim,
        /// # 攻擊力
        /// The damage of one hit; for a pool, of one second.
        /// zh: 每次命中的傷害；水池則是每秒的傷害。
        #[column(range(min = 0.1, max = 100_000))]
        pub attack: f32,
        /// # 冷卻時間
        /// Seconds between attacks; for an orbit, the time of one turn.
        /// zh: 兩次攻擊之間的秒數；環繞則是轉一圈的時間。
        #[column(range(min = 0.05, max = 60))]
        pub cooldown: f32,
        /// # 射程
        /// In pixels. The screen is 640 by 360.
        /// zh: 單位是像素。畫面是 640×360。
        #[column(range(min = 8, max = 1000))]
        pub range: f32,
        /// # 彈體大小
        /// The radius of a shot, blast or pool, or half a beam's width.
        /// zh: 彈體、爆炸或水池的半徑，或光束寬度的一半。
        #[column(range(min = 1, max = 200))]
        pub size: f32,
        /// # 暴擊率
        /// The chance of a critical hit, such as 5%.
        /// zh: 造成暴擊的機率，例如 5%。
        #[column(range(min = 0, max = 1), default)]
        pub critical: f32,
        /// # 彈體數量
        /// Shots, swings or beams in one attack. Blank means 1.
        /// zh: 每次攻擊的彈體、揮擊或光束數。留空表示 1。
        #[column(range(min = 1, max = 32), default = "super::one::<u32>")]
        pub projectiles: u32,
        /// # 散射角度
        /// The width of a volley or a swing, in degrees. A lone shot strays within it.
        /// zh: 齊射或揮擊涵蓋的角度。單發彈體會在此角度內偏移。
        #[column(range(min = 0, max = 360), default)]
        pub spread: f32,
        /// # 彈速
        /// Pixels a second, for what flies or expands.
        /// zh: 飛行或擴散的速度，每秒像素。
        #[column(range(min = 0, max = 2000), default)]
        pub shot_speed: f32,
        /// # 穿透
        /// Enemies that a shot passes through.
        /// zh: 彈體可以穿過幾個敵人。
        #[column(range(min = 0, max = 99), default)]
        pub pierce: u32,
        /// # 追蹤
        /// Degrees a second by which a shot turns to its target.
        /// zh: 彈體每秒朝目標轉向的角度。
        #[column(range(min = 0, max = 3600), default)]
        pub homing: f32,
        /// # 連鎖
        /// Further enemies that lightning jumps to.
        /// zh: 閃電再跳向幾個敵人。
        #[column(range(min = 0, max = 20), default)]
        pub chain: u32,
        /// # 擊退
        /// Pixels that a hit pushes an enemy.
        /// zh: 命中時把敵人推開的像素。
        #[column(range(min = 0, max = 300), default)]
        pub knock_back: f32,
        /// # 持續時間
        /// Seconds that a pool lasts.
        /// zh: 水池持續的秒數。
        #[column(range(min = 0, max = 30), default)]
        pub duration: f32,
    } changes {
        /// # 圖示
        /// A PNG in game/assets/survivors/icons, such as attack.
        /// zh: game/assets/survivors/icons 裡的 PNG 檔名，例如 attack。
        pub icon: Text,
        /// # 圖片
        /// A PNG in game/assets/survivors/shots, such as bullet.
        /// zh: game/assets/survivors/shots 裡的 PNG 檔名，例如 bullet。
        pub picture: Text,
        /// # 音效
        /// A file in game/assets/sounds.
        /// zh: game/assets/sounds 裡的檔名。
        pub sound: Text,
    }
}
row!(Weapon in "weapons", key id: Text);

choice! {
    /// # 攻擊方式
    /// How a weapon attacks.
    /// zh: 武器如何攻擊。
    pub enum Pattern {
        /// # 射擊
        /// Shots that fly, and may pierce, bounce or home.
        /// zh: 射出彈體，可以穿透、彈射或追蹤。
        Shot,
        /// # 閃電
        /// Strikes at once, then jumps along its chain.
        /// zh: 立即擊中目標，再依連鎖數跳躍。
        Lightning,
        /// # 拋射
        /// Flies over the crowd and bursts where it lands.
        /// zh: 越過敵群，在落點爆炸。
        Lob,
        /// # 揮擊
        /// Hits all within its range and spread. More swings go to other sides.
        /// zh: 擊中射程與角度內的所有敵人。多出的揮擊朝向其他方位。
        Arc,
        /// # 迴旋
        /// Flies out and back, and hits on both ways.
        /// zh: 飛出再返回，來回各命中一次。
        Boomerang,
        /// # 光束
        /// Hits all along a line at once.
        /// zh: 立即擊中一直線上的所有敵人。
        Beam,
        /// # 環繞
        /// Circles the player at its range.
        /// zh: 以射程為半徑繞著玩家轉。
        Orbit,
        /// # 震波
        /// A ring that grows from the player to its range.
        /// zh: 從玩家向外擴散到射程的圓環。
        Ring,
        /// # 水池
        /// A thrown flask leaves a pool that keeps hurting.
        /// zh: 擲出瓶子，留下持續造成傷害的水池。
        Pool,
    }
}

impl Pattern {
    /// Whether the stat makes any difference to a weapon that attacks in this way.
    pub fn uses(self, stat: Stat) -> bool {
        (stat.properties().is_used_by)(self)
    }
}

choice! {
    /// # 瞄準
    /// Whom a weapon aims at, among the demons in range.
    /// zh: 武器瞄準射程內的哪個惡魔。
    #[derive(Default)]
    pub enum Aim {
        /// # 最近
        /// The nearest.
        /// zh: 最近的。
        #[default]
        Nearest,
        /// # 最密集
        /// The thickest of the crowd.
        /// zh: 敵群最密集之處。
        Crowd,
        /// # 最強
        /// The one with the most health.
        /// zh: 生命最多的。
        Strongest,
        /// # 隨機
        /// Any one.
        /// zh: 任意一個。
        Random,
    }
}
