//! Copies shared definitions into a table's schema, so that all that comes after sees one document.

use std::collections::HashSet;

use serde_json::{Map, Value, json};
use sheetbake_spelling::nearest;
use sheetbake_types::{Message, message};

use super::{
    Documents, add_new,
    address::{Address, decoded},
    name_of,
};
use crate::{Schema, SchemaError, SchemaFolder};

/// No sound schema has a longer chain of definitions, and following one takes stack.
const MAX_CHAIN: usize = 64;

pub(super) struct Bundle {
    pub json: Value,
    /// Each comes after those that it refers to.
    copied: Vec<Address>,
}

struct Copier<'a> {
    documents: &'a mut Documents,
    table_file: &'a str,
    /// The definitions that are being copied, the outermost first.
    chain: Vec<Address>,
    met: HashSet<Address>,
    copies: Vec<(Address, Value)>,
    faults: Vec<SchemaError>,
}

impl Bundle {
    pub fn of(documents: &mut Documents, table_file: &str) -> Result<Self, Vec<SchemaError>> {
        let mut json = Value::clone(&*documents.get(table_file).map_err(|fault| vec![fault])?);
        let (chain, met, copies, faults) = Default::default();
        let mut copier = Copier { documents, table_file, chain, met, copies, faults };
        copier.redirect(&mut json, &mut Vec::new());
        if !copier.faults.is_empty() {
            return Err(copier.faults);
        }
        let mut copied = Vec::new();
        for (address, copy) in copier.copies {
            let steps = ["$defs", &address.file, address.section, &address.name];
            *steps.into_iter().fold(&mut json, member) = copy;
            copied.push(address);
        }
        Ok(Self { json, copied })
    }

    /// Moves each of a table's faults that a shared definition has by itself to that one's file.
    pub fn blame(&self, faults: Vec<SchemaError>) -> Vec<SchemaError> {
        let alone = |address: &Address| {
            let properties = json!({ &address.name: { "$ref": address.to_copy("") } });
            let row = json!({ "properties": properties, "$defs": self.json["$defs"] });
            Schema::new(name_of(&address.file), row).err().unwrap_or_default()
        };
        let shared = Vec::from_iter(self.copied.iter().flat_map(alone));
        let is_same = |shared: &SchemaError, fault: &SchemaError| {
            let within = shared.column.split_once('.').map_or("", |(_, within)| within);
            shared.message == fault.message && fault.column.ends_with(within)
        };
        let moved = faults
            .into_iter()
            .map(|fault| shared.iter().find(|it| is_same(it, &fault)).cloned().unwrap_or(fault));
        let mut faults = Vec::new();
        add_new(&mut faults, moved);
        faults
    }
}

fn member<'a>(node: &'a mut Value, name: &str) -> &'a mut Value {
    if !node.is_object() {
        *node = Map::new().into();
    }
    &mut node[name]
}

impl Copier<'_> {
    /// Points each `$ref` that leaves the table's file at a copy. `column` is the way to `node`.
    fn redirect(&mut self, node: &mut Value, column: &mut Vec<String>) {
        if let Some(Value::String(reference)) = node.get_mut("$ref")
            && !(reference.starts_with('#') && self.chain.is_empty())
        {
            let from = self.chain.last().map_or(self.table_file, |it| &it.file).to_owned();
            match self.follow(reference, &from) {
                Ok(to_copy) => *reference = to_copy,
                Err(why) => {
                    let written = decoded(reference);
                    let message = message!(
                        "`$ref` \"{written}\" cannot be followed: {why}",
                        "無法使用 `$ref` \"{written}\"：{why}"; why
                    );
                    let fault = SchemaError::new(name_of(&from), &column.join("."), message);
                    self.faults.push(fault);
                }
            }
        }
        for item in node.as_array_mut().into_iter().flatten() {
            self.redirect(item, column);
        }
        for (keyword, value) in node.as_object_mut().into_iter().flatten() {
            match (keyword.as_str(), value) {
                ("properties" | "$defs" | "definitions", Value::Object(named)) => {
                    for (name, inner) in named {
                        column.push(name.clone());
                        self.redirect(inner, column);
                        column.pop();
                    }
                }
                ("default" | "examples" | "const" | "enum", _) => {}
                (_, value) => self.redirect(value, column),
            }
        }
    }

    fn follow(&mut self, reference: &str, from: &str) -> Result<String, Message> {
        let (address, within) = Address::parse(reference, from)?;
        if let Some(start) = self.chain.iter().position(|it| *it == address) {
            return Err(circle(&self.chain[start..]));
        }
        if self.chain.len() >= MAX_CHAIN {
            return Err(message!(
                "over {MAX_CHAIN} definitions lead one to the next",
                "一個接著一個參照的定義超過 {MAX_CHAIN} 個"
            ));
        }
        if !self.documents.has(&address.file) {
            return Err(self.no_file(&address.file));
        }
        match self.documents.get(&address.file) {
            Ok(document) => {
                let found = document[address.section].get(&address.name);
                let found = found.filter(|it| it.pointer(&within).is_some());
                let found = found.ok_or_else(|| no_definition(&address, &document))?;
                if self.met.insert(address.clone()) {
                    self.copy(&address, found.clone());
                }
            }
            Err(fault) => add_new(&mut self.faults, [fault]),
        }
        Ok(address.to_copy(&within))
    }

    fn copy(&mut self, address: &Address, mut definition: Value) {
        // A validator would look for the definition's references under its `$id`.
        definition.as_object_mut().map(|keywords| keywords.shift_remove("$id"));
        self.chain.push(address.clone());
        self.redirect(&mut definition, &mut vec![address.name.clone()]);
        self.copies.extend(self.chain.pop().map(|address| (address, definition)));
    }

    fn no_file(&self, file: &str) -> Message {
        let files = SchemaFolder::files(&self.documents.folder);
        let names = files.iter().filter_map(|it| it.file_name()?.to_str());
        let missing =
            message!("the schemas folder has no file {file}", "結構描述的資料夾裡沒有 {file}");
        with_guess(missing, nearest(name_of(file), names.map(|it| (name_of(it), it))))
    }
}

fn no_definition(Address { file, section, name }: &Address, document: &Value) -> Message {
    let names = document[section].as_object().into_iter().flat_map(Map::keys);
    let meant = nearest(name, names.map(|it| (it.as_str(), it.as_str()))).filter(|it| it != name);
    with_guess(message!("{file} has no such definition", "{file} 裡沒有這個定義"), meant)
}

fn with_guess(fault: Message, meant: Option<&str>) -> Message {
    let Some(meant) = meant else { return fault };
    message!("{fault}; did you mean `{meant}`?", "{fault}；是不是要寫 `{meant}`？"; fault)
}

fn circle(chain: &[Address]) -> Message {
    let steps = chain.iter().chain(chain.first()).map(Address::to_string);
    let steps = Vec::from_iter(steps).join(" → ");
    message!("a definition refers to itself: {steps}", "定義參照了自己：{steps}")
}
