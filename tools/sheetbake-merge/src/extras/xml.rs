//! XML without the differences in how programs write it.

use roxmltree::{Document, Node};
use sheetbake_xlsx::EditError;

/// Attributes that say nothing of what a designer chose.
const IGNORED: &[&str] = &[
    "count",
    "uid",
    "sqref",
    "dxfId",
    "priority",
    "header",
    "footer",
    "horizontalDpi",
    "verticalDpi",
    "gridLinesSet",
    "codeName",
];

/// What one program spells out and another leaves unsaid, besides `0` and `false`.
const DEFAULTS: &[(&str, &str)] = &[
    ("operator", "between"),
    ("errorStyle", "stop"),
    ("type", "none"),
    ("paperSize", "1"),
    ("paperSize", "9"),
    ("scale", "100"),
    ("fitToWidth", "1"),
    ("fitToHeight", "1"),
    ("pageOrder", "downThenOver"),
    ("orientation", "portrait"),
    ("cellComments", "none"),
    ("copies", "1"),
    ("horizontal", "general"),
    ("vertical", "bottom"),
    ("summaryBelow", "1"),
    ("summaryRight", "1"),
    ("firstPageNumber", "1"),
];

pub(super) fn parse(text: &str) -> Result<Document<'_>, EditError> {
    Document::parse(text).map_err(|cause| EditError::Damaged(cause.to_string()))
}

pub(super) fn children<'a, 'x>(
    node: Node<'a, 'x>,
    name: &'a str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.tag_name().name() == name)
}

/// The elements within the child of this name.
pub(super) fn items<'a, 'x>(
    node: Node<'a, 'x>,
    list: &'a str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    children(node, list).flat_map(|list| list.children()).filter(Node::is_element)
}

pub(super) fn number<T: std::str::FromStr>(node: Node, attribute: &str) -> Option<T> {
    node.attribute(attribute)?.parse().ok()
}

pub(super) fn is_on(node: Node, attribute: &str) -> bool {
    matches!(node.attribute(attribute), Some("1" | "true"))
}

pub(super) fn link_id<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attributes().find(|it| it.name() == "id").map(|it| it.value())
}

/// The text of a string or a comment, however it is split into runs.
pub(super) fn text_within(node: Node) -> String {
    let texts = node.descendants().filter(|it| it.tag_name().name() == "t");
    texts.filter_map(|it| it.text()).collect::<String>().replace('\r', "")
}

/// An element's contents. Empty if it holds only defaults.
pub(super) fn canonical(node: Node) -> String {
    let attributes = node.attributes().filter_map(|it| {
        let (name, value) = (it.name(), if it.value() == "true" { "1" } else { it.value() });
        let is_link = name == "id" && it.namespace().is_some();
        let is_default = matches!(value, "" | "0" | "false") || DEFAULTS.contains(&(name, value));
        let value = value.parse::<f64>().map_or_else(|_| value.to_owned(), |it| format!("{it:.3}"));
        (!is_link && !is_default && !IGNORED.contains(&name)).then(|| format!("{name}={value};"))
    });
    let mut parts: Vec<_> = attributes.collect();
    parts.sort();
    parts.extend(node.children().filter_map(|child| {
        let name = child.tag_name().name();
        let inner = match child.is_element() {
            true => canonical(child),
            false => child.text()?.trim().to_owned(),
        };
        let is_default =
            inner.is_empty() || (matches!(name, "formula1" | "formula2") && inner == "(0)");
        (!is_default).then(|| format!("{name}({inner})"))
    }));
    parts.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defaults_that_libre_office_spells_out_are_no_difference() {
        let of = |text| canonical(parse(text).unwrap().root_element());
        let spelt_out = r#"<v type="none" operator="between" showDropDown="false" prompt="a"
            allowBlank="true"><formula1>0</formula1><formula2>0</formula2></v>"#;
        assert_eq!(of(spelt_out), of(r#"<v allowBlank="1" prompt="a"/>"#));
        assert_ne!(of(spelt_out), of(r#"<v allowBlank="1" prompt="b"/>"#));
    }
}
