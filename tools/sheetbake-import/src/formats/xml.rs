//! XML as a stream of events, in which an empty element starts and ends like any other.

use std::io::BufRead;

use quick_xml::{Reader, escape::unescape, events::Event, name::QName};

use super::faults::damaged;
use crate::diagnostic::Fault;

pub(super) struct Xml<'a> {
    reader: Reader<&'a mut dyn BufRead>,
    buffer: Vec<u8>,
    text: String,
}

impl<'a> Xml<'a> {
    pub fn new(part: &'a mut dyn BufRead) -> Self {
        let mut reader = Reader::from_reader(part);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().check_end_names = false;
        Self { reader, buffer: Vec::new(), text: String::new() }
    }

    #[inline]
    pub fn next<'b>(&mut self, buffer: &'b mut Vec<u8>) -> Result<Event<'b>, Fault> {
        buffer.clear();
        self.reader.read_event_into(buffer).map_err(damaged)
    }

    /// The text of the element that has just started, which is read to its end.
    pub fn text(&mut self) -> Result<&str, Fault> {
        self.text.clear();
        loop {
            self.buffer.clear();
            match self.reader.read_event_into(&mut self.buffer).map_err(damaged)? {
                Event::Text(piece) => self.text.push_str(&piece.xml10_content()),
                Event::CData(piece) => self.text.push_str(&piece.xml10_content()),
                Event::GeneralRef(name) => {
                    self.text.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?);
                }
                Event::End(_) => return Ok(&self.text),
                Event::Start(_) | Event::Eof => return Err(damaged(())),
                _ => {}
            }
        }
    }
}

/// A name without its prefix. quick-xml's own search costs more than these few letters are worth.
#[inline]
pub(super) fn local<'a>(name: QName<'a>) -> &'a str {
    let name = name.into_inner();
    name.bytes().position(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}
