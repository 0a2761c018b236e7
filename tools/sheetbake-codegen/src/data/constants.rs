//! A module for each table with a constant for each key, so that code cannot name a row that is gone.
//!
//! Designers choose the keys and need not know Rust, so no key is refused.

use std::{
    collections::HashSet,
    fmt::{self, Write},
};

use super::{key::Key, lookalikes};
use crate::{
    names,
    shape::{RustName, Shapes, TableShape},
};

/// Holds the modules. They come out of it by a glob, which gives way to a game's own `mod items`.
const HOLDER: &str = "sheetbake_keys";
/// What the generated file, or the code around it, means by these names.
const RESERVED: &[&str] =
    &["alloc", "clippy", "core", "rustfmt", "serde", "sheetbake_types", "std", HOLDER];
const LINTS: &str =
    "dead_code, missing_docs, non_snake_case, non_upper_case_globals, unused_imports, clippy::all";

/// `keys` has those of each table, in the order of its rows.
pub(crate) fn write_constants(
    out: &mut String,
    shapes: &Shapes,
    keys: &[Vec<Key>],
    bundle: Option<&str>,
) -> fmt::Result {
    let tables = shapes.tables.iter().zip(keys);
    let tables = Vec::from_iter(tables.filter(|(table, _)| !table.schema.key.is_empty()));
    if tables.is_empty() {
        return Ok(());
    }
    let mut names = Vec::from_iter(tables.iter().map(|(table, keys)| plain_names(table, keys)));
    let fixed = Vec::from_iter(shapes.identifiers().map(ToString::to_string));
    lookalikes::spell_out(names.iter_mut().flatten(), &fixed);

    let paths = shapes.type_names().map(|name| name.text.as_str()).chain(bundle);
    let starts = paths.filter_map(|path| path.trim_start_matches("self::").split("::").next());
    let mut taken: HashSet<_> = starts.chain(RESERVED.iter().copied()).map(str::to_owned).collect();
    writeln!(out, "\n#[allow(unused_imports)]\npub use self::{HOLDER}::*;")?;
    writeln!(out, "\n#[rustfmt::skip]\n#[allow({LINTS})]\npub mod {HOLDER} {{")?;
    for ((table, keys), mut names) in tables.into_iter().zip(names) {
        let mut module = names::field(&table.schema.name).to_string();
        while !taken.insert(module.clone()) {
            module.push('_');
        }
        tell_apart(&mut names, table, keys);
        writeln!(out, "    pub mod {module} {{\n        use super::super::*;")?;
        let (row, shapes) = (from_module(&table.row.name), table.key_shapes());
        for (name, key) in names.into_iter().zip(keys) {
            write!(out, "        pub const {name}: Id<{row}> = Id::new(")?;
            key.write(out, &shapes, from_module)?;
            out.push_str(");\n");
        }
        out.push_str("    }\n");
    }
    out.write_str("}\n")
}

fn plain_names(table: &TableShape, keys: &[Key]) -> Vec<String> {
    let shapes = table.key_shapes();
    let name = |key: &Key| {
        let mut parts = key.texts(&shapes).into_iter().map(|it| names::key_constant(&it));
        let first = parts.next().unwrap_or_default();
        parts.fold(first, |name, part| name + "_" + part.trim_start_matches('_'))
    };
    keys.iter().map(name).collect()
}

/// Adds its bytes to each key that shares a name. None keeps the name and none is numbered, or a new
/// row or a sorted sheet could make code mean another row.
fn tell_apart(names: &mut [String], table: &TableShape, keys: &[Key]) {
    let shapes = table.key_shapes();
    let mut order = Vec::from_iter(0..keys.len());
    order.sort_by_key(|&at| &names[at]);
    let alike = order.chunk_by(|&a, &b| names[a] == names[b]).filter(|it| it.len() > 1);
    for at in Vec::from_iter(alike.flatten().copied()) {
        for text in keys[at].texts(&shapes) {
            names[at].push_str("__");
            names[at].extend(text.bytes().map(|byte| format!("{byte:02X}")));
        }
    }
}

/// A type's path from within a table's module.
fn from_module(name: &RustName) -> String {
    match name.text.split_once("::") {
        Some(("self", rest)) => format!("super::super::{rest}"),
        Some(("super", _)) => format!("super::super::{}", name.text),
        _ => name.text.clone(),
    }
}
