//! Paths inside a workbook's zip archive. The empty path stands for the archive itself.

/// The part that lists the links which start at `part`.
///
/// ```
/// use sheetbake_model::workbook::relationships_part;
///
/// assert_eq!(relationships_part("xl/workbook.xml"), "xl/_rels/workbook.xml.rels");
/// assert_eq!(relationships_part(""), "_rels/.rels");
/// ```
pub fn relationships_part(part: &str) -> String {
    let (folder, name) = split(part);
    format!("{folder}_rels/{name}.rels")
}

/// The part that a link from `source` leads to. Some programs write its `target` with backslashes.
///
/// ```
/// use sheetbake_model::workbook::linked_part;
///
/// for target in ["../comments1.xml", r"..\comments1.xml", "/xl/comments1.xml"] {
///     assert_eq!(linked_part("xl/worksheets/sheet1.xml", target), "xl/comments1.xml");
/// }
/// ```
pub fn linked_part(source: &str, target: &str) -> String {
    let base = if target.starts_with('/') { "" } else { split(source).0 };
    let mut path = Vec::new();
    for segment in base.split('/').chain(target.split(['/', '\\'])) {
        match segment {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(segment),
        }
    }
    path.join("/")
}

fn split(part: &str) -> (&str, &str) {
    part.split_at(part.rfind('/').map_or(0, |slash| slash + 1))
}
