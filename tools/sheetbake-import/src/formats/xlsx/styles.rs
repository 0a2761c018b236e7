//! `styles.xml`.

use quick_xml::events::BytesStart;

use crate::{
    diagnostic::Fault,
    formats::{
        package::{Package, attribute},
        styles::Styles,
    },
};

pub(super) fn read(package: &Package, part: &str) -> Result<Styles, Fault> {
    let (mut styles, mut list, mut cell_styles) = (Styles::default(), String::new(), Vec::new());
    package.elements(part, |element| {
        let number = |name| attribute(element, name).and_then(|it| it.parse::<u32>().ok());
        match (list.as_str(), element.local_name().as_ref()) {
            // Named styles and conditional formats have fonts and formats too.
            (_, name @ ("numFmts" | "fonts" | "cellXfs" | "cellStyleXfs" | "dxfs" | "extLst")) => {
                list = name.to_owned();
            }
            ("numFmts", "numFmt") => {
                styles.codes.extend(number("numFmtId").zip(attribute(element, "formatCode")));
            }
            ("fonts", "font") => styles.struck_fonts.push(false),
            ("fonts", "strike") if let Some(font) = styles.struck_fonts.last_mut() => {
                *font = is_on(element);
            }
            ("cellXfs", "xf") => {
                cell_styles.push(["numFmtId", "fontId"].map(|name| number(name).unwrap_or(0)));
            }
            _ => {}
        }
    })?;
    cell_styles.into_iter().for_each(|[format, font]| styles.push(format, font as usize));
    Ok(styles)
}

/// A property of a font holds unless it says otherwise.
pub(super) fn is_on(property: &BytesStart) -> bool {
    !matches!(attribute(property, "val").as_deref(), Some("0" | "false"))
}
