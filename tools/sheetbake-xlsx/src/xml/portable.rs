//! Elements that move from one document to another, where prefixes are declared differently.

use std::collections::BTreeSet;

use super::Element;

/// Marks of revision and of screen layout. They are valid only where a root says to ignore them.
const DISPENSABLE: [&str; 5] = ["xr", "xr2", "xr3", "xr9", "x14ac"];

fn prefix_of(name: &str) -> Option<&str> {
    name.split_once(':').map(|(prefix, _)| prefix)
}

impl Element {
    /// A copy that needs nothing of the document with this root, and lacks that root's prefix.
    pub fn detached(&self, root: &Self) -> Self {
        let (mut copy, mut used) = (self.clone(), BTreeSet::new());
        copy.visit(&mut |it| {
            let count = it.attributes.len();
            it.attributes.retain(|(name, _)| !DISPENSABLE.contains(&prefix_of(name).unwrap_or("")));
            let is_prefixed = !root.prefix().is_empty() && it.prefix() == root.prefix();
            if is_prefixed {
                it.tag = it.name().to_owned();
            }
            if is_prefixed || it.attributes.len() != count {
                it.written = None;
            }
            let names = it.attributes.iter().map(|(name, _)| name).chain([&it.tag]);
            used.extend(names.filter_map(|name| prefix_of(name)).map(str::to_owned));
            used.extend(
                it.get("Requires").into_iter().flat_map(|it| it.split(' ')).map(String::from),
            );
        });
        for declaration in used.iter().map(|prefix| format!("xmlns:{prefix}")) {
            if let (Some(namespace), None) = (root.get(&declaration), copy.get(&declaration)) {
                copy.set(&declaration, namespace);
            }
        }
        copy
    }

    /// Gives a detached element the prefix of the root that it will stand under.
    pub fn attached(mut self, root: &Self) -> Self {
        if !root.prefix().is_empty() {
            self.visit(&mut |it| {
                if it.prefix().is_empty() {
                    (it.tag, it.written) = (format!("{}{}", root.prefix(), it.tag), None);
                }
            });
        }
        self
    }

    /// Declares the prefixes that another element declares, to take in that one's children.
    pub fn declare_like(&mut self, other: &Self) {
        for (name, namespace) in
            other.attributes.iter().filter(|(name, _)| name.starts_with("xmlns:"))
        {
            self.set(name, namespace);
        }
    }

    /// Changes the attributes that name a link of the part, such as `r:id` and `r:embed`.
    pub fn change_links(&mut self, mut change: impl FnMut(&str) -> Option<String>) {
        self.visit(&mut |it| {
            for (name, value) in &mut it.attributes {
                if let Some(new) = is_link(name).then(|| change(value)).flatten() {
                    (*value, it.written) = (new, None);
                }
            }
        });
    }

    /// The links that it and the elements within it name.
    pub fn links(&self) -> impl Iterator<Item = &str> {
        let attributes = self.descendants().flat_map(|it| &it.attributes);
        attributes.filter(|(name, _)| is_link(name)).map(|(_, id)| id.as_str())
    }
}

pub(super) fn is_link(attribute: &str) -> bool {
    attribute.split_once(':').is_some_and(|(prefix, name)| {
        prefix == "r" || (prefix != "xmlns" && matches!(name, "id" | "embed" | "link"))
    })
}
