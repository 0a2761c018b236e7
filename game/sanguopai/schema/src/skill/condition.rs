use sheetbake_types::List;

use super::Stat;

record! {
    /// Comparisons that must all hold. Designers write them in one cell: `total >= 17; suits = 1`.
    #[derive(Default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-cell" = "condition")))]
    pub struct Condition {
        pub all: List<Comparison>,
        /// The parts of the cell that have an "or".
        #[serde(default)]
        pub any: List<AnyOf>,
    }
}

record! {
    /// Comparisons of which one must hold: `total = 20 or total = 21`.
    pub struct AnyOf {
        pub of: List<Comparison>,
    }
}

record! {
    /// A stat set against a number, or against another stat.
    pub struct Comparison {
        pub stat: Stat,
        pub comparator: Comparator,
        /// The right-hand side, unless `other` is given.
        #[serde(default)]
        pub number: i64,
        /// The right-hand side, when that is a stat.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub other: Option<Stat>,
    }
}

choice! {
    /// How the two sides of a comparison must stand.
    pub enum Comparator {
        /// # 等於
        Equal,
        /// # 不等於
        NotEqual,
        /// # 小於
        Less,
        /// # 小於等於
        AtMost,
        /// # 大於
        Greater,
        /// # 大於等於
        AtLeast,
    }
}

impl Comparator {
    /// The sign as designers type it.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }

    /// Whether `left` and `right` stand this way.
    #[inline]
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

impl Comparison {
    #[inline(always)]
    fn holds(&self, read: impl Fn(Stat) -> i64) -> bool {
        let right = self.other.map_or(self.number, &read);
        self.comparator.holds(read(self.stat), right)
    }
}

impl Condition {
    /// One with no "or". It leaks the comparisons, as a [`List`] does.
    pub fn all_of(comparisons: impl IntoIterator<Item = Comparison>) -> Self {
        Self { all: comparisons.into_iter().collect(), any: List::default() }
    }

    /// Whether it compares nothing, and so always holds.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && self.any.is_empty()
    }

    /// Whether it holds, given a way to read stats.
    #[inline]
    pub fn holds(&self, read: impl Fn(Stat) -> i64) -> bool {
        self.all.iter().all(|comparison| comparison.holds(&read))
            && self.any.iter().all(|any| any.of.iter().any(|comparison| comparison.holds(&read)))
    }

    /// Every stat that the comparisons read.
    pub fn stats(&self) -> impl Iterator<Item = Stat> + use<> {
        let comparisons = self.all.into_iter().chain(self.any.into_iter().flat_map(|it| it.of));
        comparisons.flat_map(|each| [Some(each.stat), each.other]).flatten()
    }
}
