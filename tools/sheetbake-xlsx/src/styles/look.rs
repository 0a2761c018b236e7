//! Styles spelt out, so that neither their numbers nor the program that saved them matter.

use super::{Property, Storage, Styles};
use crate::{Slot, xml, xml::Element};

const BLACK: &str = "000000";
const BUILT_IN_FORMATS: [(u32, &str); 8] = [
    (0, "general"),
    (1, "0"),
    (2, "0.00"),
    (3, "#,##0"),
    (4, "#,##0.00"),
    (9, "0%"),
    (10, "0.00%"),
    (49, "@"),
];
/// What tells one run of text from another. LibreOffice changes the typeface by itself, wherever
/// Chinese meets Latin.
const EMPHASIS: [&str; 6] = ["b", "i", "u", "strike", "vertAlign", "color"];

impl Styles {
    /// One property of a style, to be compared with that of a style in any workbook.
    pub fn look(&self, style: u32, property: Property) -> String {
        let look = || match property.storage() {
            Storage::Font(tags) => {
                Some(self.font_look(self.part_of(style, "fonts", "fontId")?, tags[0]))
            }
            Storage::Listed("fills", id) => {
                let fill = self.part_of(style, "fills", id)?.children().next()?;
                match fill.get("patternType") {
                    Some("none") => None,
                    Some(pattern) => Some(pattern.to_owned() + &self.colour(fill.child("fgColor"))),
                    None => Some(fill.canonical(&[])),
                }
            }
            Storage::Listed(list, id) => Some(self.border_look(self.part_of(style, list, id)?)),
            Storage::NumberFormat => {
                let (id, own) = self.number_format(style);
                let built_in = BUILT_IN_FORMATS.iter().find(|(it, _)| *it == id).map(|it| it.1);
                let code = own.or(built_in).map(|it| it.replace(['\\', '"'], "").to_lowercase());
                // The last is what LibreOffice gives to a yes or no.
                Some(code.unwrap_or(id.to_string()))
                    .filter(|it| it != "general" && it != "true;true;false")
            }
            Storage::Own("protection") => {
                let guard = self.item("cellXfs", style)?.child("protection")?;
                let is_open = guard.get("locked").is_some() && !guard.is_on("locked");
                let flags = [("open", is_open), ("hidden", guard.is_on("hidden"))];
                Some(flags.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name).collect())
            }
            Storage::Own(name) => Some(self.item("cellXfs", style)?.child(name)?.canonical(&[])),
        };
        look().unwrap_or_default()
    }

    fn font_look(&self, font: &Element, tag: &str) -> String {
        if tag == "color" {
            return self.colour(font.child(tag));
        }
        match font.child(tag).map_or("0", |it| it.get("val").unwrap_or("1")) {
            "0" | "false" | "none" | "baseline" => String::new(),
            "1" | "true" | "single" => tag.to_owned(),
            other => other.trim_end_matches(".0").to_owned(),
        }
    }

    fn border_look(&self, border: &Element) -> String {
        let sides = border.children().filter_map(|side| {
            let line = side.get("style").filter(|it| *it != "none")?;
            Some(format!("{} {line} {};", side.name(), self.colour(side.child("color"))))
        });
        sides.collect()
    }

    pub(super) fn themed(&self, colour: &Element) -> Option<&str> {
        // The first four of a theme's colours are numbered light before dark.
        let index = colour.number::<usize>("theme").map(|it| if it < 4 { it ^ 1 } else { it })?;
        self.theme.get(index).map(String::as_str)
    }

    /// Empty for black, which is what no colour shows as.
    fn colour(&self, colour: Option<&Element>) -> String {
        let Some(colour) = colour else { return String::new() };
        let rgb = colour.get("rgb").and_then(|it| it.get(it.len().saturating_sub(6)..));
        let indexed = colour.get("indexed").filter(|it| !matches!(*it, "8" | "64"));
        let base = self.themed(colour).or(rgb).or(indexed).filter(|it| *it != BLACK);
        let tint = colour.number::<f64>("tint").filter(|tint| *tint != 0.0);
        base.unwrap_or_default().to_uppercase()
            + &tint.map(|it| format!("{it:+.2}")).unwrap_or_default()
    }

    fn emphasis(&self, font: &Element) -> String {
        EMPHASIS.map(|tag| self.font_look(font, tag)).concat()
    }

    pub(crate) fn conditional_look(&self, format: &Element) -> String {
        let fonts = format.named("font").map(|it| self.emphasis(it));
        let fills =
            format.items("fill").map(|it| format!("on {}", self.colour(it.child("bgColor"))));
        let borders = format.named("border").map(|it| self.border_look(it));
        let numbers =
            format.named("numFmt").filter_map(|it| it.get("formatCode")).map(str::to_owned);
        fonts.chain(fills).chain(borders).chain(numbers).collect()
    }

    /// How parts of a cell's text differ from the cell's own font. Empty if none does.
    pub fn runs_look(&self, slot: &Slot) -> String {
        let Some(string) = &slot.runs else { return String::new() };
        let plain = Element::default();
        let own = self.part_of(slot.style, "fonts", "fontId").unwrap_or(&plain);
        let look = |font: &Element| {
            let sized = if font.child("sz").is_some() { font } else { own };
            self.emphasis(font) + &self.font_look(sized, "sz")
        };
        // A run without a font has the cell's, which Excel and WPS spell out when they save.
        let runs = string.named("r").map(|run| {
            let differing = run.child("rPr").map(look).filter(|it| *it != look(own));
            (differing, xml::string_of(run).chars().count())
        });
        let runs: Vec<_> = runs.filter(|(_, length)| *length > 0).collect();
        if runs.iter().all(|(differing, _)| differing.is_none()) {
            return String::new();
        }
        let spans = runs.chunk_by(|a, b| a.0 == b.0);
        spans
            .map(|it| format!("{:?}{}", it[0].0, it.iter().map(|it| it.1).sum::<usize>()))
            .collect()
    }

    /// Whether a style shows a number as a date or a time.
    pub fn shows_time(&self, style: u32) -> bool {
        self.has_code(style, "ymdhs", |id| matches!(id, 14..=22 | 27..=36 | 45..=47 | 50..=58))
    }

    /// Whether a style shows a number as a day of the calendar.
    pub(crate) fn shows_day(&self, style: u32) -> bool {
        self.has_code(
            style,
            "yd",
            |id| matches!(id, 14..=17 | 22 | 27..=31 | 36 | 50..=54 | 57 | 58),
        )
    }

    fn has_code(&self, style: u32, letters: &str, is_built_in: fn(u32) -> bool) -> bool {
        let (id, Some(code)) = self.number_format(style) else {
            return is_built_in(self.number_format(style).0);
        };
        let mut characters = code.chars();
        while let Some(character) = characters.next().filter(|_| id != 0) {
            match character {
                '"' => drop(characters.find(|it| *it == '"')),
                '[' => drop(characters.find(|it| *it == ']')),
                '\\' | '_' | '*' => drop(characters.next()),
                _ if letters.contains(character.to_ascii_lowercase()) => return true,
                _ => {}
            }
        }
        false
    }
}
