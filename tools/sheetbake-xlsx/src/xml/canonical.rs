//! XML without the differences in how programs write it.

use super::{Element, local, portable::is_link};

/// Attributes that say nothing of what a designer chose.
const IGNORED: &[&str] = &[
    "count",
    "uid",
    "Ignorable",
    "header",
    "footer",
    "horizontalDpi",
    "verticalDpi",
    "gridLinesSet",
    "codeName",
    "filterMode",
    "space",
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

/// Elements that say something by being there.
const FLAGS: &[&str] = &["b", "i", "u", "strike"];

impl Element {
    /// Its contents, less the attributes and elements of these names. Empty if all is default.
    pub fn canonical(&self, left_out: &[&str]) -> String {
        let attributes = self.attributes.iter().filter_map(|(key, value)| {
            let (name, value) = (local(key), if value == "true" { "1" } else { value });
            let is_default =
                matches!(value, "" | "0" | "false") || DEFAULTS.contains(&(name, value));
            let is_ignored = IGNORED.contains(&name) || left_out.contains(&name);
            let number = value.parse::<f64>().ok().filter(|_| value.contains('.'));
            let rounded = number.map(|it| ((it * 1000.0).round() / 1000.0).to_string());
            (!is_default && !is_ignored && !is_link(key) && !key.starts_with("xmlns"))
                .then(|| format!("{name}={};", rounded.as_deref().unwrap_or(value)))
        });
        let mut parts: Vec<_> = attributes.collect();
        parts.sort();
        parts.push(self.text().trim().to_owned());
        for child in self.children().filter(|it| !left_out.contains(&it.name())) {
            let inner = child.canonical(left_out);
            if !inner.is_empty() || (FLAGS.contains(&child.name()) && child.attributes.is_empty()) {
                parts.push(format!("{}({inner})", child.name()));
            }
        }
        parts.concat()
    }
}

#[cfg(test)]
mod tests {
    use crate::xml::Document;

    #[test]
    fn defaults_that_libre_office_spells_out_are_no_difference() {
        let of = |text| Document::parse(text).unwrap().root.canonical(&[]);
        let spelt_out = r#"<v type="none" operator="between" showDropDown="false" prompt="a"
            allowBlank="true"/>"#;
        assert_eq!(of(spelt_out), of(r#"<v allowBlank="1" prompt="a"/>"#));
        assert_ne!(of(spelt_out), of(r#"<v allowBlank="1" prompt="b"/>"#));
    }
}
