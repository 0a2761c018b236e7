//! `oneOf` objects that differ in one `const`.

use std::collections::HashMap;

use serde_json::{Map, Value};
use sheetbake_types::{Message, message};

use super::{
    Parser,
    choices::check_choices,
    keywords::{Keywords, is_null},
    patterns::{self, skeleton, two_readings},
    shapes::parts_of,
};
use crate::{Blank, Choice, Choices, Field, Kind, Pattern, Record, Type, TypeName, Union, Variant};

struct Branch {
    title: Option<String>,
    help: Option<Message>,
    pattern: Option<String>,
    record: Record,
}

impl<'a> Parser<'a> {
    pub(super) fn take_union(
        &mut self,
        keywords: &mut Keywords<'a>,
        depth: usize,
    ) -> Result<Option<Union>, Message> {
        let is_object = |node| {
            Keywords::gather(node, self.root).is_ok_and(|it| it.peek("properties").is_some())
        };
        // Beside `properties`, a `oneOf` is a rule that restricts them.
        let found = ["oneOf", "anyOf"].into_iter().find_map(|name| {
            let all = keywords.peek(name)?.as_array()?;
            let is_union = all.iter().any(is_object)
                && all.iter().all(|node| is_object(node) || is_null(node))
                && keywords.peek("properties").is_none();
            is_union.then_some((name, all))
        });
        let Some((combiner, nodes)) = found else { return Ok(None) };
        keywords.take(combiner);
        keywords.take("type");
        keywords.is_nullable |= nodes.iter().any(is_null);
        let errors = self.errors.len();
        let branches =
            nodes.iter().filter(|node| !is_null(node)).map(|node| self.branch(node, depth));
        let branches = branches.collect::<Result<Vec<_>, _>>()?;
        let name = keywords.take_type_name()?;
        match union_of(name, branches) {
            // A field that is refused is missing from its variant, and may be the tag.
            Err(_) if self.errors.len() > errors => Err(self.errors.remove(errors).message),
            union => union.map(Some),
        }
    }

    fn branch(&mut self, node: &'a Value, depth: usize) -> Result<Branch, Message> {
        let mut keywords = Keywords::gather(node, self.root)?;
        let (title, help) = (keywords.take_text("title")?, keywords.take_help()?);
        let pattern = keywords.take_text("x-pattern")?;
        keywords.take("type");
        let record = self.record(&mut keywords, depth)?;
        keywords.finish(&Vec::from_iter(record.fields.iter().map(|it| it.name.as_str())))?;
        Ok(Branch { title, help, pattern, record })
    }
}

fn constant<'b>(branch: &'b Branch, name: &str) -> Option<&'b Choice> {
    match &branch.record.field(name)?.holds.kind {
        Kind::Choice(Choices { all, .. }) if all.len() == 1 => all.first(),
        _ => None,
    }
}

fn union_of(name: TypeName, branches: Vec<Branch>) -> Result<Union, Message> {
    let choices_by = |field: &Field| {
        let choice = |branch: &Branch| {
            let (title, help) = (branch.title.clone(), branch.help.clone());
            Some(Choice { title, help, ..constant(branch, &field.name)?.clone() })
        };
        let all: Vec<_> = branches.iter().map(choice).collect::<Option<_>>()?;
        let differs = |(at, it): (usize, &Choice)| all[..at].iter().all(|to| to.value != it.value);
        all.iter().enumerate().all(differs).then(|| (field.clone(), all.clone()))
    };
    let (mut tag, all) =
        branches[0].record.fields.iter().find_map(choices_by).ok_or_else(|| {
            message!(
                "the objects of a `oneOf` must share a property that has another `const` in each",
                "`oneOf` 的各個物件必須有一個同名的屬性，而且各自有不同的 `const`"
            )
        })?;
    check_choices(&all)?;
    let others = branches[1..].iter().filter_map(|it| it.record.field(&tag.name));
    tag.aliases.extend(Vec::from_iter(others.flat_map(|it| it.headers().skip(1).map(Into::into))));
    let variant = |(branch, choice)| variant_of(branch, &tag.name, choice);
    let variants = branches.into_iter().zip(&all).map(variant).collect::<Result<Vec<_>, _>>()?;
    check_patterns_differ(&variants, &all)?;
    let kind = Kind::Choice(Choices { name: TypeName::Anonymous, all });
    (tag.holds, tag.blank) = (Type { kind, limits: Map::new(), ..tag.holds }, Blank::Refused);
    Ok(Union { name, tag, variants })
}

fn variant_of(branch: Branch, tag: &str, choice: &Choice) -> Result<Variant, Message> {
    let Branch { pattern, mut record, .. } = branch;
    record.fields.retain(|field| field.name != tag);
    let parts = parts_of(&record);
    let bare = parts.iter().all(|part| !part.is_required).then(|| format!("{{{tag}}}"));
    let mut patterns = Vec::<Pattern>::new();
    if let Some(text) = pattern.or(bare) {
        for word in choice.title.iter().chain([&choice.text()]) {
            patterns.push(patterns::parse(&text, &parts, Some((tag, word)))?);
        }
    }
    patterns.dedup();
    Ok(Variant { record, patterns })
}

fn check_patterns_differ(variants: &[Variant], choices: &[Choice]) -> Result<(), Message> {
    let mut owners = HashMap::new();
    for (variant, choice) in variants.iter().zip(choices) {
        for pattern in &variant.patterns {
            for form in &pattern.forms {
                let owner = *owners.entry(skeleton(form)).or_insert(choice);
                if owner != choice {
                    let (first, second) = (owner.text(), choice.text());
                    let why = message!(
                        "it fits both {first} and {second}; start each with a word of its own",
                        "它同時符合 {first} 和 {second}；請讓每一種都以自己的字詞開頭"
                    );
                    return Err(two_readings(&pattern.text, why));
                }
            }
        }
    }
    Ok(())
}
