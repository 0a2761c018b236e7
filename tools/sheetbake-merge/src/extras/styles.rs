//! Cell formats, spelt out so that their numbers in the file do not matter.

use std::collections::BTreeMap;

use roxmltree::Node;
use sheetbake_xlsx::EditError;

use super::xml;

/// Each property of a format, such as `fill`.
pub(super) type Style = BTreeMap<&'static str, String>;

pub(super) const FONT_NAME: &str = "font";
pub(super) const NUMBER_FORMAT: &str = "number format";

const BLACK: &str = "000000";
const BUILT_IN_FORMATS: [(&str, &str); 8] = [
    ("0", "General"),
    ("1", "0"),
    ("2", "0.00"),
    ("3", "#,##0"),
    ("4", "#,##0.00"),
    ("9", "0%"),
    ("10", "0.00%"),
    ("49", "@"),
];

#[derive(Default)]
pub(super) struct Styles {
    theme: Vec<String>,
    cells: Vec<Style>,
    /// The formats that conditions apply.
    pub conditional: Vec<String>,
    /// The formatting within each shared string.
    pub runs: Vec<String>,
    none: Style,
}

impl Styles {
    pub fn read(styles: &str, theme: &str, strings: &str) -> Result<Self, EditError> {
        let (styles, theme, strings) =
            (xml::parse(styles)?, xml::parse(theme)?, xml::parse(strings)?);
        let scheme = theme.descendants().find(|it| it.tag_name().name() == "clrScheme");
        let colours =
            scheme.iter().flat_map(Node::children).filter_map(|it| it.first_element_child());
        let colours = colours.filter_map(|it| it.attribute("lastClr").or(it.attribute("val")));
        let mut read = Self { theme: colours.map(str::to_uppercase).collect(), ..Self::default() };
        let root = styles.root_element();
        read.cells = xml::items(root, "cellXfs").map(|format| read.style(root, format)).collect();
        read.conditional = xml::items(root, "dxfs").map(|it| read.conditional_style(it)).collect();
        read.runs =
            xml::children(strings.root_element(), "si").map(|it| read.runs_of(it)).collect();
        Ok(read)
    }

    pub fn get(&self, index: usize) -> &Style {
        self.cells.get(index).unwrap_or(&self.none)
    }

    fn style(&self, root: Node, format: Node) -> Style {
        let item = |list, id| xml::items(root, list).nth(xml::number(format, id).unwrap_or(0));
        let mut style = item("fonts", "fontId").map(|font| self.font(font)).unwrap_or_default();
        let id = format.attribute("numFmtId").unwrap_or("0");
        let own = xml::items(root, "numFmts").find(|it| it.attribute("numFmtId") == Some(id));
        let built_in = BUILT_IN_FORMATS.iter().find(|(it, _)| *it == id).map(|(_, code)| *code);
        let code = own.and_then(|it| it.attribute("formatCode")).or(built_in).unwrap_or(id);
        style.insert(NUMBER_FORMAT, code.replace(['\\', '"'], "").to_lowercase());
        let fill = item("fills", "fillId").and_then(|fill| fill.first_element_child());
        let fill = fill.map(|fill| match fill.attribute("patternType") {
            Some("none") => String::new(),
            Some(pattern) => pattern.to_owned() + &self.colour(fill, "fgColor"),
            None => xml::canonical(fill),
        });
        style.insert("fill", fill.unwrap_or_default());
        let sides = item("borders", "borderId").into_iter().flat_map(|border| border.children());
        let sides = sides.filter_map(|side| {
            let (name, line) = (side.tag_name().name(), side.attribute("style")?);
            (line != "none").then(|| format!("{name} {line} {};", self.colour(side, "color")))
        });
        style.insert("border", sides.collect());
        style.insert("alignment", xml::children(format, "alignment").map(xml::canonical).collect());
        let guard = xml::children(format, "protection").next();
        let is_open =
            guard.is_some_and(|it| it.has_attribute("locked") && !xml::is_on(it, "locked"));
        let is_hidden = guard.is_some_and(|it| xml::is_on(it, "hidden"));
        style.insert("protection", format!("{is_open} {is_hidden}"));
        style
    }

    fn font(&self, font: Node) -> Style {
        let value =
            |name| xml::children(font, name).next().map(|it| it.attribute("val").unwrap_or("1"));
        let effects = ["b", "i", "u", "strike", "vertAlign"].into_iter().filter_map(|name| {
            match value(name)? {
                "0" | "false" | "none" | "baseline" => None,
                "1" | "true" | "single" => Some(format!("{name};")),
                other => Some(format!("{name} {other};")),
            }
        });
        Style::from([
            (FONT_NAME, value("name").unwrap_or_default().to_owned()),
            ("font size", value("sz").unwrap_or_default().trim_end_matches(".0").to_owned()),
            ("font style", effects.collect()),
            ("font colour", self.colour(font, "color")),
        ])
    }

    fn colour(&self, parent: Node, name: &str) -> String {
        let Some(colour) = xml::children(parent, name).next() else { return BLACK.to_owned() };
        // The first four of a theme's colours are numbered light before dark.
        let themed =
            xml::number::<usize>(colour, "theme").map(|it| if it < 4 { it ^ 1 } else { it });
        let themed = themed.and_then(|it| self.theme.get(it)).map(String::as_str);
        let rgb = colour.attribute("rgb").and_then(|it| it.get(it.len().saturating_sub(6)..));
        let indexed = colour.attribute("indexed").filter(|it| !matches!(*it, "8" | "64"));
        let base = themed.or(rgb).or(indexed).unwrap_or(BLACK).to_uppercase();
        let tint = xml::number::<f64>(colour, "tint").filter(|tint| *tint != 0.0);
        tint.map_or_else(|| base.clone(), |tint| format!("{base}{tint:+.2}"))
    }

    fn conditional_style(&self, format: Node) -> String {
        let mut fonts = xml::children(format, "font").map(|it| self.emphasis(it));
        let fills = xml::items(format, "fill").map(|it| self.colour(it, "bgColor"));
        let lines = xml::items(format, "border").filter_map(|side| side.attribute("style"));
        let numbers = xml::children(format, "numFmt").filter_map(|it| it.attribute("formatCode"));
        let rest = String::from_iter(lines.chain(numbers));
        fonts.next().unwrap_or_else(|| BLACK.to_owned()) + &String::from_iter(fills) + &rest
    }

    fn emphasis(&self, font: Node) -> String {
        let font = self.font(font);
        font["font style"].clone() + &font["font colour"]
    }

    /// Empty unless parts of the text differ in more than their typeface, which LibreOffice
    /// changes wherever Chinese meets Latin.
    pub fn runs_of(&self, string: Node) -> String {
        let look = |run: Node| {
            let font = xml::children(run, "rPr").next();
            font.map(|it| self.emphasis(it) + &self.font(it)["font size"]).unwrap_or_default()
        };
        let runs: Vec<_> =
            xml::children(string, "r").map(|it| (look(it), xml::text_within(it))).collect();
        let spans: Vec<_> = runs.chunk_by(|a, b| a.0 == b.0).collect();
        let spelt = spans.iter().map(|span| {
            format!("{} {};", span[0].0, span.iter().map(|(_, text)| text.len()).sum::<usize>())
        });
        if spans.len() > 1 { spelt.collect() } else { String::new() }
    }
}
