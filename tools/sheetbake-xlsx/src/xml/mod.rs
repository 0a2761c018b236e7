//! XML as a tree that can be changed. What is not changed is written back byte for byte.
//!
//! Elements and attributes go by their local names, since programs choose their own prefixes.

mod canonical;
mod children;
mod parse;
mod portable;
mod text;

use std::str::FromStr;

pub(crate) use parse::{Parser, attribute_of};
pub(crate) use text::{decode, encode, escape, string_of};

#[derive(Clone, Debug)]
pub(crate) struct Document {
    prolog: String,
    pub root: Element,
    epilog: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Element {
    /// With its prefix.
    tag: String,
    attributes: Vec<(String, String)>,
    nodes: Vec<Node>,
    /// The start tag as it was read, until an attribute changes.
    written: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
enum Node {
    Element(Element),
    /// Text as it reads, and as it is written. A comment reads as nothing.
    Text(String, String),
}

fn local(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, local)| local)
}

impl Document {
    pub fn new(root: Element) -> Self {
        let prolog = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n".to_owned();
        Self { prolog, root, epilog: String::new() }
    }

    pub fn to_xml(&self) -> String {
        let mut xml = self.prolog.clone();
        self.root.write(&mut xml);
        xml + &self.epilog
    }
}

impl Element {
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.to_owned(), ..Self::default() }
    }

    /// An empty element with the same prefix as this one.
    pub fn sibling(&self, name: &str) -> Self {
        Self::new(&format!("{}{name}", self.prefix()))
    }

    pub fn name(&self) -> &str {
        local(&self.tag)
    }

    /// `x:` for `<x:row>`, and nothing for `<row>`.
    pub fn prefix(&self) -> &str {
        &self.tag[..self.tag.len() - self.name().len()]
    }

    fn position(&self, name: &str) -> Option<usize> {
        let is_meant = |key: &str| key == name || (local(key) == name && !key.starts_with("xmlns"));
        self.attributes.iter().position(|(key, _)| is_meant(key))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.position(name).map(|at| self.attributes[at].1.as_str())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn is_on(&self, name: &str) -> bool {
        matches!(self.get(name), Some("1" | "true"))
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        match self.position(name) {
            Some(at) if self.attributes[at].1 == value => return,
            Some(at) => self.attributes[at].1 = value,
            None => self.attributes.push((name.to_owned(), value)),
        }
        self.written = None;
    }

    pub fn set_or_unset(&mut self, name: &str, value: Option<impl ToString>) {
        match value {
            Some(value) => self.set(name, value),
            None => self.unset(name),
        }
    }

    pub fn unset(&mut self, name: &str) {
        if let Some(at) = self.position(name) {
            self.attributes.remove(at);
            self.written = None;
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn with_child(mut self, child: Self) -> Self {
        self.push(child);
        self
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.set_text(text);
        self
    }

    /// Its own text, without that of the elements within.
    pub fn text(&self) -> String {
        let texts = self.nodes.iter().filter_map(|node| match node {
            Node::Text(text, _) => Some(text.as_str()),
            Node::Element(_) => None,
        });
        texts.collect()
    }

    pub fn set_text(&mut self, text: &str) {
        if self.text() != text {
            self.nodes = vec![Node::Text(text.to_owned(), escape(text))];
        }
    }

    /// Puts XML that is already written in the place of its contents.
    pub fn set_written_contents(&mut self, xml: String) {
        self.nodes = vec![Node::Text(String::new(), xml)];
    }

    pub fn write(&self, xml: &mut String) {
        match &self.written {
            Some(tag) if self.nodes.is_empty() && tag.ends_with("/>") => return xml.push_str(tag),
            Some(tag) if !tag.ends_with("/>") => xml.push_str(tag),
            _ => {
                xml.extend(["<", &self.tag]);
                for (name, value) in &self.attributes {
                    // A line break in an attribute would be read back as a space.
                    let value = escape(value).replace('\n', "&#10;").replace('\t', "&#9;");
                    xml.extend([" ", name, "=\"", &value, "\""]);
                }
                if self.nodes.is_empty() {
                    return xml.push_str("/>");
                }
                xml.push('>');
            }
        }
        for node in &self.nodes {
            match node {
                Node::Element(child) => child.write(xml),
                Node::Text(_, written) => xml.push_str(written),
            }
        }
        xml.extend(["</", &self.tag, ">"]);
    }
}
