//! New styles, put together from a workbook's own and those of another.

use super::{Property, Storage, Styles};
use crate::xml::Element;

const ORDER: &str = "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs tableStyles \
    colors extLst";
const FONT_ORDER: &str =
    "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme";
const FIRST_OWN_FORMAT: u32 = 164;

impl Styles {
    /// The number of a style like `own`, but with these properties of a style of `other`.
    pub fn compose(&mut self, own: u32, other: &Self, theirs: u32, taken: &[Property]) -> u32 {
        let differs = |it: &&Property| self.look(own, **it) != other.look(theirs, **it);
        let taken: Vec<_> = taken.iter().filter(differs).collect();
        if taken.is_empty() {
            return own;
        }
        let mut style = self.item("cellXfs", own).cloned().unwrap_or(self.xml.root.sibling("xf"));
        let old_font = self.part_of(own, "fonts", "fontId").cloned();
        let mut font = old_font.clone().unwrap_or(self.xml.root.sibling("font"));
        for property in taken {
            match property.storage() {
                Storage::Font(tags) => {
                    font.retain(|it| !tags.contains(&it.name()));
                    let source = other.part_of(theirs, "fonts", "fontId");
                    for tag in tags.iter().filter_map(|tag| source?.child(tag)) {
                        font.insert(self.adopted(other, tag), FONT_ORDER);
                    }
                }
                Storage::Listed(list, attribute) => {
                    let item =
                        other.part_of(theirs, list, attribute).map(|it| self.adopted(other, it));
                    style.set(attribute, item.map_or(0, |item| self.index_of(list, item)));
                    style.set(if list == "fills" { "applyFill" } else { "applyBorder" }, 1);
                }
                Storage::NumberFormat => {
                    let (id, code) = other.number_format(theirs);
                    style.set("numFmtId", code.map_or(id, |code| self.number_format_id(code)));
                    style.set("applyNumberFormat", 1);
                }
                Storage::Own(name) => {
                    style.remove(name);
                    if let Some(it) = other.item("cellXfs", theirs).and_then(|it| it.child(name)) {
                        style.insert(self.adopted(other, it), "alignment protection extLst");
                    }
                    style = style.with("applyAlignment", 1).with("applyProtection", 1);
                }
            }
        }
        if Some(&font) != old_font.as_ref() {
            // A script may have written the old font in an order of its own.
            let mut tags: Vec<_> = font.children().cloned().collect();
            tags.sort_by_key(|tag| FONT_ORDER.split(' ').position(|it| it == tag.name()));
            font.set_children(tags);
            style = style.with("fontId", self.index_of("fonts", font)).with("applyFont", 1);
        }
        self.index_of("cellXfs", style)
    }

    /// The number of a style like `own` that shows a number as it is.
    pub fn without_number_format(&mut self, own: u32) -> u32 {
        let Some(style) = self.item("cellXfs", own).cloned() else { return own };
        self.index_of("cellXfs", style.with("numFmtId", 0).with("applyNumberFormat", 1))
    }

    /// The number here of a format that a condition applies in another workbook.
    pub(crate) fn adopt_conditional(&mut self, other: &Self, index: u32) -> Option<u32> {
        let format = self.adopted(other, other.conditional(index)?);
        Some(self.index_of("dxfs", format))
    }

    fn adopted(&self, other: &Self, element: &Element) -> Element {
        let mut copy = element.detached(&other.xml.root).attached(&self.xml.root);
        copy.visit(&mut |it| {
            if let Some(colour) = other.themed(it).filter(|colour| self.themed(it) != Some(colour))
            {
                it.unset("theme");
                it.set("rgb", format!("FF{colour}"));
            }
        });
        copy
    }

    /// Adds an item to a list, unless the list has it.
    fn index_of(&mut self, list: &str, item: Element) -> u32 {
        let (index, is_new) = self.xml.root.change_child(list, ORDER, |list| {
            let known = list.children().position(|it| *it == item);
            let index = known.unwrap_or_else(|| list.children().count());
            if known.is_none() {
                list.push(item);
                list.set("count", index + 1);
            }
            (index, known.is_none())
        });
        self.is_changed |= is_new;
        index as u32
    }

    fn number_format_id(&mut self, code: &str) -> u32 {
        let formats = || self.xml.root.items("numFmts");
        let known = formats().find(|it| it.get("formatCode") == Some(code));
        if let Some(id) = known.and_then(|it| it.number("numFmtId")) {
            return id;
        }
        // Conditional formats have numbers from the same run.
        let used = self.xml.root.descendants().filter_map(|it| it.number::<u16>("numFmtId"));
        let id = used.map(|id| u32::from(id) + 1).max().unwrap_or(0).max(FIRST_OWN_FORMAT);
        let format = self.xml.root.sibling("numFmt").with("numFmtId", id).with("formatCode", code);
        self.index_of("numFmts", format);
        id
    }
}
