//! A workbook's styles. A cell has only the number of one, which means nothing in another file.

mod compose;
mod look;

use crate::{
    EditError, Package, Relationship,
    package::{RELATIONSHIPS, spreadsheet_type},
    xml::{Document, Element},
};

/// For a workbook that has no styles of its own.
const PLAIN: &str = "<styleSheet xmlns=\"http://schemas.openxmlformats.org/spreadsheetml/2006/main\">\
    <fonts count=\"1\"><font/></fonts><fills count=\"2\"><fill><patternFill patternType=\"none\"/>\
    </fill><fill><patternFill patternType=\"gray125\"/></fill></fills><borders count=\"1\"><border/>\
    </borders><cellXfs count=\"1\"><xf/></cellXfs></styleSheet>";

/// One thing about a cell's format that a designer sets apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Property {
    Typeface,
    FontSize,
    FontColour,
    Bold,
    Italic,
    Underline,
    Strike,
    Script,
    Fill,
    Border,
    NumberFormat,
    Alignment,
    Protection,
    /// Such as a tick box.
    Control,
}

/// Where a style keeps a property.
enum Storage {
    /// These elements of its font. The first says what it is.
    Font(&'static [&'static str]),
    /// An item of this list, whose number this attribute has.
    Listed(&'static str, &'static str),
    NumberFormat,
    /// This element of its own.
    Own(&'static str),
}

impl Property {
    /// Every one.
    pub const ALL: [Self; 14] = [
        Self::Typeface,
        Self::FontSize,
        Self::FontColour,
        Self::Bold,
        Self::Italic,
        Self::Underline,
        Self::Strike,
        Self::Script,
        Self::Fill,
        Self::Border,
        Self::NumberFormat,
        Self::Alignment,
        Self::Protection,
        Self::Control,
    ];

    fn storage(self) -> Storage {
        match self {
            Self::Typeface => Storage::Font(&["name", "family", "charset", "scheme"]),
            Self::FontSize => Storage::Font(&["sz"]),
            Self::FontColour => Storage::Font(&["color"]),
            Self::Bold => Storage::Font(&["b"]),
            Self::Italic => Storage::Font(&["i"]),
            Self::Underline => Storage::Font(&["u"]),
            Self::Strike => Storage::Font(&["strike"]),
            Self::Script => Storage::Font(&["vertAlign"]),
            Self::Fill => Storage::Listed("fills", "fillId"),
            Self::Border => Storage::Listed("borders", "borderId"),
            Self::NumberFormat => Storage::NumberFormat,
            Self::Alignment => Storage::Own("alignment"),
            Self::Protection => Storage::Own("protection"),
            Self::Control => Storage::Own("extLst"),
        }
    }
}

/// The styles of one workbook.
#[derive(Clone)]
pub struct Styles {
    part: Option<String>,
    xml: Document,
    /// The theme's colours, as `RRGGBB`.
    theme: Vec<String>,
    is_changed: bool,
}

impl Styles {
    pub(crate) fn read(package: &Package, workbook_part: &str) -> Result<Self, EditError> {
        let part = package.linked(workbook_part, "styles")?.pop();
        let xml = part.as_ref().map_or_else(|| Document::parse(PLAIN), |it| package.xml(it))?;
        let theme =
            package.linked(workbook_part, "theme")?.pop().and_then(|it| package.xml(&it).ok());
        let scheme = theme.as_ref().and_then(|it| it.root.find("clrScheme"));
        let colours =
            scheme.into_iter().flat_map(Element::children).flat_map(|it| it.children().next());
        let colours = colours.filter_map(|it| it.get("lastClr").or(it.get("val")));
        Ok(Self { part, xml, theme: colours.map(str::to_uppercase).collect(), is_changed: false })
    }

    pub(crate) fn write(
        &self,
        package: &mut Package,
        workbook_part: &str,
    ) -> Result<(), EditError> {
        match &self.part {
            _ if !self.is_changed => {}
            Some(part) => package.put(part, self.xml.to_xml()),
            None => {
                let link = Relationship::new(&format!("{RELATIONSHIPS}/styles"), "xl/styles.xml");
                let root = self.xml.root.clone();
                package.add_linked(workbook_part, link, &spreadsheet_type("styles"), root)?;
            }
        }
        Ok(())
    }

    fn item(&self, list: &str, index: u32) -> Option<&Element> {
        self.xml.root.child(list)?.children().nth(index as usize)
    }

    /// The font, fill or border of a style.
    fn part_of(&self, style: u32, list: &str, attribute: &str) -> Option<&Element> {
        self.item(list, self.item("cellXfs", style)?.number(attribute).unwrap_or(0))
    }

    /// The number of a style's number format, and its code unless it is a built-in one.
    fn number_format(&self, style: u32) -> (u32, Option<&str>) {
        let id = self.item("cellXfs", style).and_then(|it| it.number("numFmtId")).unwrap_or(0);
        let own = self.xml.root.items("numFmts").find(|it| it.number("numFmtId") == Some(id));
        (id, own.and_then(|it| it.get("formatCode")))
    }

    /// The format that a condition applies.
    pub(crate) fn conditional(&self, index: u32) -> Option<&Element> {
        self.item("dxfs", index)
    }
}
