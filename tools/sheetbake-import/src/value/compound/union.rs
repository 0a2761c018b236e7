//! A union in one cell.

use serde_json::{Map, Value, value::RawValue};
use sheetbake_model::{Choice, Union};
use sheetbake_types::{Message, message};

use super::{FieldReader, RecordReader, example, json, repeated_key, whole_text};
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    names::{listed, shortened},
    value::{DecimalMark, ReaderSettings},
};

pub(crate) struct UnionReader<'a> {
    pub union: &'a Union,
    pub tag: FieldReader<'a>,
    pub variants: Vec<(&'a Choice, RecordReader<'a>)>,
}

impl<'a> UnionReader<'a> {
    pub fn new(union: &'a Union, settings: ReaderSettings<'a, '_>) -> Result<Self, Message> {
        let variants = union.tagged().map(|(choice, variant)| {
            Ok((choice, RecordReader::new(&variant.record, &variant.patterns, settings)?))
        });
        let variants = variants.collect::<Result<_, Message>>()?;
        Ok(Self { union, tag: FieldReader::new(&union.tag, settings)?, variants })
    }

    /// Where the variant with this tag stands.
    pub fn position(&self, tag: &Value) -> Option<usize> {
        self.variants.iter().position(|(choice, _)| choice.value == *tag)
    }

    /// Whether a field of this name is of one type in one variant, and of another in the next.
    pub fn variants_differ_in(&self, name: &str) -> bool {
        let named = self.union.fields().filter(|it| it.name == name);
        let mut kinds = named.map(|it| std::mem::discriminant(&it.holds.kind));
        kinds.next().is_some_and(|first| kinds.any(|it| it != first))
    }

    /// The start of an object of this variant.
    pub fn tagged(&self, choice: &Choice) -> Map<String, Value> {
        Map::from_iter([(self.union.tag.name.clone(), choice.value.clone())])
    }

    pub fn read(&self, cell: &Cell, mark: DecimalMark) -> Result<Value, Fault> {
        let text = whole_text(cell)?;
        if let Some(entries) = json::entries(&text) {
            return self.read_json(entries).map_err(|fault| fault.showing(|| self.examples()));
        }
        let (mut fitting, mut faults) = (Vec::new(), Vec::new());
        for (choice, variant) in &self.variants {
            match variant.by_pattern(self.tagged(choice), &text, mark) {
                Some(Ok(value)) => fitting.push((choice, value)),
                Some(Err(fault)) => faults.push((choice, variant, fault)),
                None => {}
            }
        }
        match (fitting.pop(), fitting.pop()) {
            (Some((_, value)), None) => Ok(value),
            (Some((second, _)), Some((first, _))) => Err(two_variants(&text, first, second)),
            // Which variant was meant is known only if one alone has the text's marks.
            _ => Err(match faults.pop().filter(|_| faults.is_empty()) {
                Some((choice, variant, fault)) => {
                    fault.showing(|| variant.example(self.tagged(choice)))
                }
                None => json::unreadable(&text).showing(|| self.examples()),
            }),
        }
    }

    fn read_json(&self, mut entries: Vec<(String, &RawValue)>) -> Result<Value, Fault> {
        let name = &self.union.tag.name;
        let tags: Vec<_> = entries.extract_if(.., |(key, _)| self.tag.is_named(key)).collect();
        let tag = match &tags[..] {
            [] => Ok(None),
            [(_, tag)] => json::read(&self.tag.reader, tag),
            [_, (key, _), ..] => return Err(repeated_key(key)),
        };
        let tag = tag.and_then(|tag| tag.map_or_else(|| self.tag.blank(), |it| Ok(Some(it))));
        let tag = tag.map_err(|fault| fault.within(name))?;
        let (choice, variant) = &self.variants[tag.and_then(|it| self.position(&it)).unwrap_or(0)];
        let read = variant.read_json(self.tagged(choice), &entries);
        read.map_err(|fault| fault.showing(|| variant.example(self.tagged(choice))))
    }

    fn examples(&self) -> Message {
        let all = listed(self.variants.iter().map(|(choice, variant)| {
            let mut object = self.tagged(choice);
            object.extend(example::of_fields(variant.fields.iter().map(|it| it.field)));
            let value = Value::Object(object);
            format!("`{}`", variant.spell(&value, &[]).unwrap_or_else(|| value.to_string()))
        }));
        message!("write it like one of {all}", "請照其中一種寫法：{all}")
    }
}

fn two_variants(text: &str, first: &Choice, second: &Choice) -> Fault {
    let (text, first, second) = (shortened(text), first.text(), second.text());
    let message = message!(
        "\"{text}\" can be read both as {first} and as {second}",
        "「{text}」既可以當成 {first}，也可以當成 {second}"
    );
    Fault::new(Code::BadForm, message).with_help(message!(
        "write it as JSON, which names its kind",
        "請改用 JSON 的寫法，寫明它是哪一種"
    ))
}
