//! For generated Rust only. Serde tells variants apart by text, and a schema may use numbers.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor},
    forward_to_deserialize_any,
};

/// A text, a number or a boolean, as text.
pub struct Spelling(pub String);

impl<'de> Deserialize<'de> for Spelling {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyScalar).map(Self)
    }
}

struct AnyScalar;

macro_rules! spell {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E: Error>(self, value: $type) -> Result<String, E> {
            Ok(value.to_string())
        }
    )*};
}

impl Visitor<'_> for AnyScalar {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a choice")
    }

    spell!(visit_str: &str, visit_bool: bool, visit_i64: i64, visit_u64: u64);

    fn visit_f64<E: Error>(self, value: f64) -> Result<String, E> {
        Ok(format!("{value:?}"))
    }
}

/// Wraps the deserializer of an object, and in turn its visitor and its entries, so that the value
/// of one field arrives as its [`Spelling`].
pub struct SpeltTag<T> {
    inner: T,
    tag: &'static str,
    is_at_tag: bool,
}

impl<T> SpeltTag<T> {
    /// `tag` is the name of that field.
    pub fn new(inner: T, tag: &'static str) -> Self {
        Self { inner, tag, is_at_tag: false }
    }
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for SpeltTag<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_map(SpeltTag::new(visitor, self.tag))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for SpeltTag<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(formatter)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(SpeltTag::new(entries, self.tag))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for SpeltTag<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let Some(key) = self.inner.next_key::<String>()? else { return Ok(None) };
        self.is_at_tag = key == self.tag;
        seed.deserialize(key.into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        if self.is_at_tag {
            seed.deserialize(self.inner.next_value::<Spelling>()?.0.into_deserializer())
        } else {
            self.inner.next_value_seed(seed)
        }
    }
}
