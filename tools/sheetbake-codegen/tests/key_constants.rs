//! Whatever the keys are, each has a name of its own, which the order of the rows does not change.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};
use serde_json::json;
use sheetbake_codegen::Generator;
use sheetbake_model::{Schema, Snapshot};

/// Few enough pieces that many keys come close to one another.
const PIECES: &[&str] = &[
    "a", "A", "ａ", "а", "_", " ", "-", "1", "61", "+", "plus", "士", "土", "u58eb", "力", "ß",
    "ss", "\u{301}", "😀", "\"",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..3).prop_map(|pieces| pieces.concat())
}

/// Each constant's name, and the rest of its line.
fn constants<'a>(rows: impl Iterator<Item = &'a (String, String)>) -> BTreeMap<String, String> {
    let text = json!({ "type": "string" });
    let schema = json!({ "x-key": ["a", "b"], "properties": { "a": text, "b": text } });
    let (schema, mut snapshot) = (Schema::new("items", schema).unwrap(), Snapshot::default());
    rows.for_each(|(a, b)| snapshot.push(&json!({ "a": a, "b": b })));
    let rust = Generator::new().generate([(&schema, &snapshot)]).unwrap();
    let (_, module) = rust.split_once("pub mod items").unwrap();
    let lines =
        module.lines().filter_map(|it| it.trim().strip_prefix("pub const ")?.split_once(':'));
    lines.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_key_has_a_name_of_its_own(keys in btree_set((text(), text()), 0..60)) {
        let named = constants(keys.iter());
        prop_assert_eq!(BTreeSet::from_iter(named.values()).len(), keys.len());
        prop_assert!(named.keys().all(|name| syn::parse_str::<syn::Ident>(name).is_ok()));
        prop_assert_eq!(named, constants(keys.iter().rev()));
    }
}
