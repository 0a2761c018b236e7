use super::*;

record! {
    /// # 陳設
    /// A part of a place's plan: a picture on its floor or walls, or an obstacle that stands there in every wave. It may be repeated in a grid.
    /// zh: 地點平面圖的一部分：畫在地板或牆上的圖片，或每一波都擺在那裡的障礙物。可以排成行列重複。
    pub struct Furnishing {
        /// # 地點
        /// Where it is.
        /// zh: 屬於哪個地點。
        pub place: Id<Place>,
        /// # 圖片
        /// A PNG in game/assets/survivors/scenery, which blocks nothing. Blank if it is an obstacle.
        /// zh: game/assets/survivors/scenery 裡的 PNG 檔名，不會擋路。障礙物則留空。
        pub picture: Option<Text>,
        /// # 障礙物
        /// An obstacle. It is left out where it would crowd the start or a map object, and its kind is no longer scattered at random.
        /// zh: 要擺的障礙物。太靠近起點或地圖物件的會被略過，而且這種障礙物不再隨機散落。
        pub obstacle: Option<Id<Enemy>>,
        /// # 橫座標
        /// Of the first one's centre, in pixels from the map's left edge.
        /// zh: 第一個的中心離地圖左緣幾像素。
        #[column(range(min = -256, max = 20_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub x: f32,
        /// # 縱座標
        /// From the map's top edge. The wall above it has 72 pixels on screen.
        /// zh: 離地圖上緣幾像素。上方的牆有 72 像素看得到。
        #[column(range(min = -256, max = 20_000))]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub y: f32,
        /// # 橫向個數
        /// How many stand side by side. Blank means 1.
        /// zh: 橫向排幾個。留空表示 1。
        #[column(range(min = 1, max = 64), default = "super::one::<u32>")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub columns: u32,
        /// # 縱向個數
        /// How many rows of them there are. Blank means 1.
        /// zh: 縱向排幾個。留空表示 1。
        #[column(range(min = 1, max = 64), default = "super::one::<u32>")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub rows: u32,
        /// # 橫向間距
        /// From one centre to the next, to the right.
        /// zh: 往右每隔幾像素擺一個。
        #[column(range(min = 0, max = 20_000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub across: f32,
        /// # 縱向間距
        /// From one centre to the next, downward.
        /// zh: 往下每隔幾像素擺一個。
        #[column(range(min = 0, max = 20_000), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub down: f32,
        /// # 圖層
        /// A picture covers those of lower layers.
        /// zh: 圖層較高的圖片會蓋住較低的。
        #[column(range(min = 0, max = 99), default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-outliers" = false)))]
        pub layer: u32,
    }
}
row!(Furnishing in "furnishings");

impl Furnishing {
    /// The centre of each copy, row by row.
    pub fn spots(&self) -> impl Iterator<Item = [f32; 2]> + use<> {
        let Self { x, y, columns, rows, across, down, .. } = *self;
        (0..rows * columns)
            .map(move |n| [x + (n % columns) as f32 * across, y + (n / columns) as f32 * down])
    }
}
