//! From text to a tree.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{Document, Element, Node};
use crate::{EditError, error::damaged};

/// Far deeper than any workbook nests, and shallow enough for the stack.
const MAX_DEPTH: usize = 128;

/// Gives each event with the text that it was read from.
pub(crate) struct Parser<'a> {
    reader: Reader<&'a [u8]>,
    xml: &'a str,
}

impl<'a> Parser<'a> {
    pub fn new(xml: &'a str) -> Self {
        let xml = xml.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(xml);
        // Excel leaves `<br>` open in the old drawing format that holds comments' boxes.
        reader.config_mut().check_end_names = false;
        Self { reader, xml }
    }

    pub fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    pub fn next(&mut self) -> Result<(Event<'a>, &'a str), EditError> {
        let start = self.position();
        match self.reader.read_event().map_err(damaged)? {
            Event::Eof => Err(damaged("a part ends too early")),
            event => Ok((event, self.xml.get(start..self.position()).unwrap_or_default())),
        }
    }

    /// The text up to the end of an element that holds no other.
    pub fn text(&mut self) -> Result<Cow<'a, str>, EditError> {
        let mut whole = Cow::Borrowed("");
        loop {
            match self.next()? {
                (Event::End(_), _) => return Ok(whole),
                (event, written) if whole.is_empty() => whole = text_of(event, written),
                (event, written) => whole.to_mut().push_str(&text_of(event, written)),
            }
        }
    }

    /// The element whose start tag has just been read.
    pub fn element(&mut self, start: &BytesStart, written: &str) -> Result<Element, EditError> {
        self.nested(start, written, 0, &mut |_, _| Ok(false))
    }

    fn nested(
        &mut self,
        start: &BytesStart,
        written: &str,
        depth: usize,
        read_apart: &mut impl FnMut(&mut Self, &Element) -> Result<bool, EditError>,
    ) -> Result<Element, EditError> {
        let mut element = Element::start(start, written)?;
        if depth > MAX_DEPTH {
            return Err(damaged("a part is nested too deeply"));
        }
        if written.ends_with("/>") || (depth == 1 && read_apart(self, &element)?) {
            return Ok(element);
        }
        loop {
            element.nodes.push(match self.next()? {
                (Event::End(end), _) if end.name().as_ref() == element.tag => return Ok(element),
                (Event::End(end), _) if end.name().as_ref() != "br" => {
                    return Err(damaged(format!("{} is not closed", element.tag)));
                }
                (Event::Start(child) | Event::Empty(child), written) if written != "<br>" => {
                    Node::Element(self.nested(&child, written, depth + 1, read_apart)?)
                }
                (event, written) => Node::Text(text_of(event, written).into(), written.into()),
            });
        }
    }

    /// `read_apart` may read a child of the root up to its end itself, and leave it empty here.
    pub fn document(
        mut self,
        mut read_apart: impl FnMut(&mut Self, &Element) -> Result<bool, EditError>,
    ) -> Result<Document, EditError> {
        let mut prolog = String::new();
        loop {
            match self.next()? {
                (Event::Start(start) | Event::Empty(start), written) => {
                    let root = self.nested(&start, written, 0, &mut read_apart)?;
                    let epilog = self.xml.get(self.position()..).unwrap_or_default().to_owned();
                    return Ok(Document { prolog, root, epilog });
                }
                (_, written) => prolog.push_str(written),
            }
        }
    }
}

fn text_of<'a>(event: Event<'a>, written: &'a str) -> Cow<'a, str> {
    match event {
        Event::Text(text) => text.xml10_content(),
        Event::CData(text) => text.xml10_content(),
        Event::GeneralRef(_) => unescape(written).unwrap_or(Cow::Borrowed(written)),
        _ => Cow::Borrowed(""),
    }
}

/// An attribute of a start tag, whatever its namespace.
pub(crate) fn attribute_of<'a>(start: &'a BytesStart, name: &str) -> Option<Cow<'a, str>> {
    let mut attributes = start.attributes();
    attributes.with_checks(false);
    let found = attributes.flatten().find(|it| it.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok()
}

impl Element {
    /// An element with only what its start tag says.
    pub fn start(start: &BytesStart, written: &str) -> Result<Self, EditError> {
        let mut element = Self::new(start.name().as_ref());
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
            element.attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        element.written = Some(written.to_owned());
        Ok(element)
    }
}

impl Document {
    pub fn parse(xml: &str) -> Result<Self, EditError> {
        Parser::new(xml).document(|_, _| Ok(false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_changed_keeps_its_bytes() {
        let xml = "<?xml version='1.0'?>\r\n<x:a  b='&#49;'><!-- c --><d e=\"\" />&lt;<br>\
            <![CDATA[&]]><f></f></x:a>\n";
        let mut document = Document::parse(xml).unwrap();
        assert_eq!((document.root.get("b"), &*document.root.text()), (Some("1"), "<&"));
        assert_eq!(document.to_xml(), xml);
        document.root.child_mut("d").unwrap().set("e", "\"\n");
        assert_eq!(document.to_xml(), xml.replace("e=\"\" ", "e=\"&quot;&#10;\""));
    }

    #[test]
    fn broken_xml_is_refused() {
        for xml in ["", "<a>", "<a><b></a>", &"<a>".repeat(100_000)] {
            assert!(Document::parse(xml).is_err());
        }
    }
}
