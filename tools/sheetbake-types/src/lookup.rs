use std::{borrow::Borrow, collections::BTreeMap};

/// The rows of a table by the values of one column, as `x-index` asks for.
///
/// ```
/// use sheetbake_types::{Lookup, Text};
///
/// struct Hero { name: &'static str, side: Text }
/// const SHU: Text = Text::new("shu");
/// const WEI: Text = Text::new("wei");
/// static HEROES: [Hero; 3] = [
///     Hero { name: "Guan Yu", side: SHU },
///     Hero { name: "Xu Chu", side: WEI },
///     Hero { name: "Ma Chao", side: SHU },
/// ];
///
/// static BY_SIDE: Lookup<Text, Hero> = Lookup::sorted(&HEROES, &[(SHU, &[0, 2]), (WEI, &[1])]);
/// assert!(BY_SIDE.get("shu").map(|hero| hero.name).eq(["Guan Yu", "Ma Chao"]));
/// assert_eq!(BY_SIDE.get("wu").len(), 0);
///
/// let reloaded = Lookup::build(&HEROES, |hero| [hero.side]);
/// assert!(reloaded.values().eq(BY_SIDE.values()));
/// assert_eq!(reloaded.positions("shu"), [0, 2]);
/// ```
#[derive(Debug)]
pub struct Lookup<V: 'static, T: 'static> {
    rows: &'static [T],
    groups: &'static [(V, &'static [u32])],
    is_sorted: bool,
}

impl<V, T> Lookup<V, T> {
    /// Each group is a value, and the positions of the rows that hold it. A look-up compares the
    /// values in turn, which suits an enum: it has few, and only the type knows their order.
    pub const fn new(rows: &'static [T], groups: &'static [(V, &'static [u32])]) -> Self {
        Self { rows, groups, is_sorted: false }
    }

    /// The same with binary search, for groups in order of value.
    pub const fn sorted(rows: &'static [T], groups: &'static [(V, &'static [u32])]) -> Self {
        Self { rows, groups, is_sorted: true }
    }

    /// Groups rows that were read at run time. It leaks the groups, as deserializing does the rows.
    pub fn build<I: IntoIterator<Item = V>>(rows: &'static [T], values: impl Fn(&T) -> I) -> Self
    where
        V: Ord,
    {
        let mut groups = BTreeMap::<V, Vec<u32>>::new();
        for (position, row) in (0..).zip(rows) {
            values(row).into_iter().for_each(|it| groups.entry(it).or_default().push(position));
        }
        let groups = groups.into_iter().map(|(value, mut positions)| {
            positions.dedup();
            (value, &*positions.leak())
        });
        Self::sorted(rows, Vec::from_iter(groups).leak())
    }

    /// The rows that hold this value, such as `"rebel"` or `&Faction::Shu`, in sheet order.
    pub fn get<Q: Ord + ?Sized>(
        &self,
        value: &Q,
    ) -> impl ExactSizeIterator<Item = &'static T> + DoubleEndedIterator + Clone + use<V, T, Q>
    where
        V: Borrow<Q>,
    {
        let rows = self.rows;
        self.positions(value).iter().map(move |&position| &rows[position as usize])
    }

    /// Where in the table those rows stand.
    pub fn positions<Q: Ord + ?Sized>(&self, value: &Q) -> &'static [u32]
    where
        V: Borrow<Q>,
    {
        let found = if self.is_sorted {
            self.groups.binary_search_by(|(own, _)| own.borrow().cmp(value)).ok()
        } else {
            self.groups.iter().position(|(own, _)| own.borrow() == value)
        };
        found.map_or(&[], |found| self.groups[found].1)
    }

    /// Each value that some row holds, once.
    pub fn values(&self) -> impl ExactSizeIterator<Item = &'static V> + Clone + use<V, T> {
        self.groups.iter().map(|(value, _)| value)
    }
}

impl<V, T> Clone for Lookup<V, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V, T> Copy for Lookup<V, T> {}
