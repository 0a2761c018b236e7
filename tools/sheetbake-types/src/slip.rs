macro_rules! slips {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $label:literal;)*) => {
        /// A kind of value that is allowed, but is probably not what its designer meant.
        ///
        /// A slip is a warning that fails no check. A designer silences it for one row by writing
        /// its name or label in that row's column `#meant`.
        ///
        /// ```
        /// use sheetbake_types::Slip;
        ///
        /// assert_eq!((Slip::SameName.name(), Slip::SameName.label()), ("same-name", "同名"));
        /// assert!(Slip::ALL.contains(&Slip::SameName));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Slip { $($(#[$doc])* $variant,)* }

        impl Slip {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The code of its warnings.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// Its name in Chinese.
            pub const fn label(self) -> &'static str {
                match self { $(Self::$variant => $label,)* }
            }
        }
    };
}

slips! {
    /// A factor or a share looks a hundred times too large or too small.
    Hundredfold = "hundredfold", "差百倍";
    /// A value changes nothing.
    NoEffect = "no-effect", "沒有效果";
    /// A value takes away all that there is.
    TakesAll = "takes-all", "全部拿走";
    /// A fraction is rounded away, or is too small to be felt.
    StrayFraction = "stray-fraction", "零頭";
    /// Nothing in the game can meet a condition.
    NeverHolds = "never-holds", "無法成立";
    /// A row waits for itself.
    NeverStarts = "never-starts", "無法開始";
    /// Something is stronger than what should top it.
    OutOfOrder = "out-of-order", "強弱顛倒";
    /// A number is far from those of the other rows.
    Outlier = "outlier", "數值懸殊";
    /// Two rows have one name.
    SameName = "same-name", "同名";
    /// A text does not fit where it is shown.
    CutOff = "cut-off", "放不下";
    /// Nothing brings a row into the game.
    UnusedRow = "unused-row", "沒有用到";
    /// A number counts rows, and their number has changed.
    StaleCount = "stale-count", "數目過時";
}
