//! Reads XML as a tree, and changes it as text, so that what is not touched keeps its bytes.

use std::{fmt::Write, ops::Range};

use roxmltree::{Document, Node};

use crate::{EditError, error::damaged};

pub(crate) fn parse(xml: &str) -> Result<Document<'_>, EditError> {
    Document::parse(xml).map_err(damaged)
}

pub(crate) fn children<'a, 'x>(
    parent: Node<'a, 'x>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.children().filter(move |node| node.tag_name().name() == name)
}

pub(crate) fn child<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> Option<Node<'a, 'x>> {
    children(parent, name).next()
}

/// The items of a list such as `<cols><col/><col/></cols>`.
pub(crate) fn items<'a, 'x>(
    parent: Node<'a, 'x>,
    list: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    children(parent, list).flat_map(|list| list.children()).filter(Node::is_element)
}

pub(crate) fn source<'x>(node: Node<'_, 'x>) -> &'x str {
    &node.document().input_text()[node.range()]
}

/// `x:` for `<x:row>`, and nothing for `<row>`.
pub(crate) fn prefix<'x>(element: Node<'_, 'x>) -> &'x str {
    let tag = &source(element)[1..];
    let name = tag.split([' ', '\t', '\r', '\n', '/', '>']).next().unwrap_or_default();
    &name[..name.find(':').map_or(0, |colon| colon + 1)]
}

/// An element's attributes as they are written, each after a space.
pub(crate) fn attributes_except(element: Node, left_out: &[&str]) -> String {
    let text = element.document().input_text();
    let inherited: Vec<_> = element.parent().iter().flat_map(Node::namespaces).collect();
    let declared = element.namespaces().filter(|it| !inherited.contains(it)).map(|it| {
        let name = it.name().map(|name| format!(":{name}")).unwrap_or_default();
        format!(" xmlns{name}=\"{}\"", escape(it.uri()))
    });
    let kept = element.attributes().filter(|it| !left_out.contains(&it.name()));
    declared.chain(kept.map(|it| format!(" {}", &text[it.range()]))).collect()
}

/// Replaces ranges that do not overlap.
pub(crate) fn splice(xml: &str, mut patches: Vec<(Range<usize>, String)>) -> String {
    patches.sort_by_key(|(range, _)| range.start);
    let mut patched = xml.to_owned();
    patches.into_iter().rev().for_each(|(range, text)| patched.replace_range(range, &text));
    patched
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A cell's text as XML. What XML cannot hold is written `_x001B_`, as Office does.
pub(crate) fn encode(text: &str) -> String {
    let mut encoded = String::new();
    for (at, character) in text.char_indices() {
        let is_unfit =
            matches!(character, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        if is_unfit || leading_escape(&text[at..]).is_some() {
            let _ = write!(encoded, "_x{:04X}_", u32::from(character));
        } else {
            encoded.push(character);
        }
    }
    escape(&encoded)
}

pub(crate) fn decode(mut text: &str) -> String {
    let mut decoded = String::new();
    while let Some(first) = text.chars().next() {
        let (character, length) =
            leading_escape(text).map_or((first, first.len_utf8()), |it| (it, "_x0000_".len()));
        decoded.push(character);
        text = &text[length..];
    }
    decoded
}

fn leading_escape(text: &str) -> Option<char> {
    let digits = text.strip_prefix("_x")?.get(..5)?.strip_suffix('_')?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

/// The text of a shared or inline string, without its phonetic guide.
pub(crate) fn string_of(string: Node) -> String {
    let runs = children(string, "r").flat_map(|run| children(run, "t"));
    decode(&children(string, "t").chain(runs).filter_map(|it| it.text()).collect::<String>())
}
