use std::{
    borrow::Borrow,
    fmt,
    marker::PhantomData,
    ops::{Deref, Index},
    slice,
};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
};

/// The entries of a map column, in sheet order. It dereferences to a slice of pairs.
///
/// A map holds what one row has to say, so a look-up compares the keys in turn.
///
/// ```
/// use sheetbake_types::{Map, Text};
///
/// const STATS: Map<Text, i32> = Map::new(&[(Text::new("speed"), -1), (Text::new("attack"), 5)]);
/// assert_eq!((STATS["attack"], STATS.get("luck")), (5, None));
/// assert!(STATS.contains_key("speed") && STATS.keys().eq(&["speed", "attack"]));
/// assert_eq!(STATS.values().sum::<i32>(), 4);
///
/// let json = serde_json::to_string(&STATS).unwrap();
/// assert_eq!(json, r#"{"speed":-1,"attack":5}"#);
/// assert_eq!(serde_json::from_str::<Map<Text, i32>>(&json).unwrap(), STATS);
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Map<K: 'static, V: 'static>(&'static [(K, V)]);

impl<K, V> Map<K, V> {
    /// Wraps a static slice of entries.
    pub const fn new(entries: &'static [(K, V)]) -> Self {
        Self(entries)
    }

    /// The entries, with their full lifetime.
    pub const fn as_slice(self) -> &'static [(K, V)] {
        self.0
    }

    /// The value under this key, such as `"attack"` or `&Stat::Attack`.
    pub fn get<Q: Eq + ?Sized>(self, key: &Q) -> Option<&'static V>
    where
        K: Borrow<Q>,
    {
        self.0.iter().find(|(own, _)| own.borrow() == key).map(|(_, value)| value)
    }

    /// Whether it has this key.
    pub fn contains_key<Q: Eq + ?Sized>(self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.get(key).is_some()
    }

    /// The keys, in sheet order.
    pub fn keys(self) -> impl ExactSizeIterator<Item = &'static K> + Clone {
        self.0.iter().map(|(key, _)| key)
    }

    /// The values, in sheet order.
    pub fn values(self) -> impl ExactSizeIterator<Item = &'static V> + Clone {
        self.0.iter().map(|(_, value)| value)
    }
}

/// # Panics
///
/// If it lacks the key. Use [`Map::get`] for a key that a designer may leave out.
impl<K: Borrow<Q>, V, Q: Eq + fmt::Debug + ?Sized> Index<&Q> for Map<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).unwrap_or_else(|| panic!("{key:?} is not a key of the map"))
    }
}

impl<K, V> Clone for Map<K, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K, V> Copy for Map<K, V> {}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self(&[])
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Map<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.keys().zip(self.values())).finish()
    }
}

impl<K, V> Deref for Map<K, V> {
    type Target = [(K, V)];

    fn deref(&self) -> &[(K, V)] {
        self.0
    }
}

impl<K, V> IntoIterator for Map<K, V> {
    type Item = &'static (K, V);
    type IntoIter = slice::Iter<'static, (K, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// Leaks the entries, as deserializing does.
impl<K, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        Self(Vec::from_iter(entries).leak())
    }
}

impl<K: Serialize, V: Serialize> Serialize for Map<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.keys().zip(self.values()))
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Map<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> Visitor<'de> for Entries<K, V>
where
    K: Deserialize<'de> + 'static,
    V: Deserialize<'de> + 'static,
{
    type Value = Map<K, V>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect()
    }
}
