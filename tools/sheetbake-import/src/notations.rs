//! The notations that a game hands to the pipeline.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sheetbake_spelling::{Simplifier, traditional};
use sheetbake_types::{Message, Notation, message};

pub(crate) type Parse = fn(&str) -> Result<Value, Message>;
pub(crate) type Write = fn(&Value) -> Option<String>;

/// A game's notations, by the name that `x-cell` gives them.
///
/// ```
/// use sheetbake_types::{Message, Notation};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Stars(usize);
///
/// impl Notation for Stars {
///     const NAME: &'static str = "stars";
///
///     fn parse(cell: &str) -> Result<Self, Message> {
///         Ok(Self(cell.matches('★').count()))
///     }
///
///     fn write(&self) -> String {
///         "★".repeat(self.0)
///     }
/// }
///
/// let mut notations = sheetbake_import::Notations::default();
/// notations.add::<Stars>();
/// assert_eq!(notations.write("stars", &3.into()).unwrap(), "★★★");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Notations(BTreeMap<&'static str, (Parse, Write)>);

impl Notations {
    /// Adds one.
    pub fn add<N: Notation + Serialize + DeserializeOwned>(&mut self) {
        let parse: Parse = |cell| {
            serde_json::to_value(in_either_script::<N>(cell)?)
                .map_err(|_| message!("this value cannot be stored", "這個值無法儲存"))
        };
        let write: Write = |value| N::deserialize(value).ok().map(|parsed| parsed.write());
        self.0.insert(N::NAME, (parse, write));
    }

    /// A value as its cell would hold it.
    pub fn write(&self, name: &str, value: &Value) -> Option<String> {
        self.0.get(name).and_then(|(_, write)| write(value))
    }

    pub(crate) fn get(&self, name: &str) -> Result<(Parse, Write), Message> {
        self.0.get(name).copied().ok_or_else(|| {
            message!(
                "`x-cell` names the notation \"{name}\", which this program does not have; \
                 a game adds its notations through the sheetbake library",
                "`x-cell` 提到的記法「{name}」不在這個程式裡；遊戲需透過 sheetbake 程式庫加入自己的記法"
            )
        })
    }
}

/// A notation need only know its words in one Chinese script. A fault is that of the cell as typed.
fn in_either_script<N: Notation>(cell: &str) -> Result<N, Message> {
    N::parse(cell).or_else(|fault| match cell.is_ascii() {
        true => Err(fault),
        false => N::parse(&Simplifier::new([]).convert(cell))
            .or_else(|_| N::parse(&traditional(cell)))
            .map_err(|_| fault),
    })
}
