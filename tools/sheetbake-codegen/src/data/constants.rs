//! A module for each table with a constant for each key, so that code cannot name a row that is gone.
//!
//! Designers choose the keys and need not know Rust, so no key is refused.

use std::{
    collections::HashSet,
    fmt::{self, Write},
    mem,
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

/// The modules of one file. Each is written again only if its keys or their names may have changed.
pub(crate) struct Constants {
    /// One for each table.
    modules: Vec<Module>,
    /// The identifiers that come from the schemas.
    fixed: Vec<String>,
}

#[derive(Default)]
struct Module {
    /// `None` for a table with no key.
    name: Option<String>,
    keys: Vec<Key>,
    /// Names that are not ASCII are settled among those of all tables.
    is_entangled: bool,
    text: Option<String>,
}

impl Constants {
    pub fn new(shapes: &Shapes, bundle: Option<&str>) -> Self {
        let paths = shapes.type_names().map(|name| name.text.as_str()).chain(bundle);
        let starts = paths.filter_map(|path| path.trim_start_matches("self::").split("::").next());
        let mut taken: HashSet<_> =
            starts.chain(RESERVED.iter().copied()).map(str::to_owned).collect();
        let mut name_of = |table: &TableShape| {
            let mut name = names::field(&table.schema.name).to_string();
            while !taken.insert(name.clone()) {
                name.push('_');
            }
            name
        };
        let names = shapes.tables.iter().map(|it| (!it.schema.key.is_empty()).then(|| name_of(it)));
        Self {
            modules: names.map(|name| Module { name, ..Module::default() }).collect(),
            fixed: shapes.identifiers().map(ToString::to_string).collect(),
        }
    }

    /// Takes the keys of the table at this position, in the order of its rows.
    pub fn set_keys(&mut self, table: usize, keys: Vec<Key>) {
        let module = &mut self.modules[table];
        if module.keys != keys {
            (module.keys, module.text) = (keys, None);
        }
    }

    pub fn write(&mut self, out: &mut String, shapes: &Shapes) -> fmt::Result {
        if self.modules.iter().all(|module| module.name.is_none()) {
            return Ok(());
        }
        for (at, names) in self.new_names(shapes) {
            self.modules[at].write(&shapes.tables[at], names)?;
        }
        writeln!(out, "\n#[allow(unused_imports)]\npub use self::{HOLDER}::*;")?;
        writeln!(out, "\n#[rustfmt::skip]\n#[allow({LINTS})]\npub mod {HOLDER} {{")?;
        out.extend(self.modules.iter().filter_map(|module| module.text.as_deref()));
        out.write_str("}\n")
    }

    /// The position of each module that has to be written, and the names of its constants.
    fn new_names(&mut self, shapes: &Shapes) -> Vec<(usize, Vec<String>)> {
        let (mut all, mut affects_others) = (Vec::new(), false);
        for (at, module) in self.modules.iter_mut().enumerate().filter(|it| it.1.text.is_none()) {
            let names = plain_names(&shapes.tables[at], &module.keys);
            let is_entangled = names.iter().any(|name| !name.is_ascii());
            affects_others |= mem::replace(&mut module.is_entangled, is_entangled) || is_entangled;
            all.push((at, names));
        }
        if affects_others {
            let others = self
                .modules
                .iter()
                .enumerate()
                .filter(|(_, it)| it.is_entangled && it.text.is_some());
            all.extend(others.map(|(at, it)| (at, plain_names(&shapes.tables[at], &it.keys))));
            lookalikes::spell_out(all.iter_mut().flat_map(|(_, names)| names), &self.fixed);
        }
        all
    }
}

impl Module {
    fn write(&mut self, table: &TableShape, mut names: Vec<String>) -> fmt::Result {
        let out = self.text.insert(String::new());
        let Some(module) = &self.name else { return Ok(()) };
        tell_apart(&mut names, table, &self.keys);
        writeln!(out, "    pub mod {module} {{\n        use super::super::*;")?;
        let (row, shapes) = (from_module(&table.row.name), table.key_shapes());
        for (name, key) in names.into_iter().zip(&self.keys) {
            write!(out, "        pub const {name}: Id<{row}> = Id::new(")?;
            key.write(out, &shapes, from_module)?;
            out.push_str(");\n");
        }
        out.write_str("    }\n")
    }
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
