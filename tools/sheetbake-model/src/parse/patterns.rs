//! Reads an `x-pattern`, and refuses one that could be read in two ways.

use std::{collections::HashSet, str::Chars};

use sheetbake_types::{Message, message};

use crate::{
    Kind, Pattern, Type,
    table::{Fixed, Form},
};

/// Every way to leave optional parts out is tried on a cell.
const MAX_FORMS: usize = 256;

/// What a pattern may name.
pub(super) struct Part<'a> {
    pub name: &'a str,
    pub holds: &'a Type,
    pub is_required: bool,
}

/// `tag` is the name of a union's tag and the word that stands for it.
pub(super) fn parse(
    text: &str,
    parts: &[Part],
    tag: Option<(&str, &str)>,
) -> Result<Pattern, Message> {
    let mut reader = Reader { rest: text.chars(), text, tag, named: Vec::new() };
    let mut forms = reader.forms(0)?;
    forms.retain(|form| !form.parts.is_empty() || !form.start.folded.is_empty());
    forms.sort_by_key(|form| {
        let length: usize = form.fixed().map(|it| it.folded.len()).sum();
        std::cmp::Reverse((length, form.parts.len()))
    });
    check_names(&reader.named, parts)?;
    if forms.is_empty() {
        return Err(malformed(text));
    }
    let mut skeletons = HashSet::new();
    for form in &forms {
        if !skeletons.insert(skeleton(form)) {
            return Err(two_readings(
                text,
                message!(
                    "two optional parts have the same mark; put the second inside the first's brackets",
                    "有兩個可省略的部分用了相同的符號；請把第二個放進第一個的方括號裡"
                ),
            ));
        }
        check_joints(form, parts, forms.len() > 1).map_err(|why| two_readings(text, why))?;
    }
    Ok(Pattern { text: text.to_owned(), forms })
}

/// Two forms with the same fixed text fit the same cells.
pub(super) fn skeleton(form: &Form) -> Vec<&str> {
    form.fixed().map(|it| it.folded.as_str()).collect()
}

struct Reader<'a> {
    text: &'a str,
    rest: Chars<'a>,
    tag: Option<(&'a str, &'a str)>,
    named: Vec<&'a str>,
}

impl Reader<'_> {
    /// Reads to the end of the text, or of the brackets that are `depth` deep.
    fn forms(&mut self, depth: usize) -> Result<Vec<Form>, Message> {
        let mut forms = vec![Form::default()];
        loop {
            let next = match self.rest.next() {
                None if depth == 0 => return Ok(forms),
                Some(']') if depth > 0 => return Ok(forms),
                Some('[') if depth < MAX_FORMS => {
                    [self.forms(depth + 1)?, vec![Form::default()]].concat()
                }
                Some('{') => vec![self.part()?],
                Some('\\') if let Some(plain) = self.rest.next() => vec![fixed(&plain.to_string())],
                None | Some('[' | ']' | '}' | '\\') => return Err(malformed(self.text)),
                Some(plain) => vec![fixed(&plain.to_string())],
            };
            if forms.len() * next.len() > MAX_FORMS {
                return Err(message!(
                    "`x-pattern` has too many optional parts",
                    "`x-pattern` 可省略的部分太多了"
                ));
            }
            forms = forms.iter().flat_map(|form| next.iter().map(|it| joined(form, it))).collect();
        }
    }

    fn part(&mut self) -> Result<Form, Message> {
        let (name, rest) =
            self.rest.as_str().split_once('}').ok_or_else(|| malformed(self.text))?;
        self.rest = rest.chars();
        Ok(match self.tag {
            Some((tag, word)) if tag == name.trim() => fixed(word),
            _ => {
                self.named.push(name.trim());
                Form { parts: vec![(name.trim().to_owned(), Fixed::default())], ..Form::default() }
            }
        })
    }
}

fn fixed(text: &str) -> Form {
    let mut form = Form::default();
    form.start.push(text);
    form
}

fn joined(first: &Form, second: &Form) -> Form {
    let mut form = first.clone();
    form.parts.last_mut().map_or(&mut form.start, |(_, after)| after).push(&second.start.written);
    form.parts.extend(second.parts.iter().cloned());
    form
}

fn check_names(named: &[&str], parts: &[Part]) -> Result<(), Message> {
    for (at, name) in named.iter().enumerate() {
        if parts.iter().all(|part| part.name != *name) {
            let all = Vec::from_iter(parts.iter().map(|part| part.name)).join(", ");
            return Err(message!(
                "`x-pattern` names {{{name}}}, but the parts are {all}",
                "`x-pattern` 提到了 {{{name}}}，但可用的只有 {all}"
            ));
        }
        if named[..at].contains(name) {
            return Err(message!(
                "`x-pattern` names {{{name}}} twice",
                "`x-pattern` 提到了兩次 {{{name}}}"
            ));
        }
    }
    match parts.iter().find(|part| part.is_required && !named.contains(&part.name)) {
        Some(Part { name, .. }) => Err(message!(
            "`x-pattern` lacks {{{name}}}, which is required",
            "`x-pattern` 少了必填的 {{{name}}}"
        )),
        None => Ok(()),
    }
}

/// The text between two parts must say where the first ends.
fn check_joints(form: &Form, parts: &[Part], has_optional: bool) -> Result<(), Message> {
    let holds = |name: &str| parts.iter().find(|it| it.name == name).map(|it| it.holds);
    for pair in form.parts.windows(2) {
        let ((left, joint), (right, _)) = (&pair[0], &pair[1]);
        let is_text =
            |name| holds(name).is_some_and(|it| matches!(it.kind, Kind::Text | Kind::VerbatimText));
        let has_text = is_text(left) || is_text(right);
        let is_unclear = match joint.folded.as_str() {
            "" => has_text || joint.written.is_empty(),
            mark if mark.chars().all(|it| it.is_ascii_digit()) => true,
            // `box2` would be two of `bo`.
            mark if mark.chars().all(char::is_alphanumeric) => has_text && has_optional,
            mark => holds(left).is_some_and(|it| it.is_written_with(mark)),
        };
        if is_unclear {
            return Err(message!(
                "nothing shows where {{{left}}} ends and {{{right}}} begins; put a mark between them that neither holds",
                "看不出 {{{left}}} 在哪裡結束、{{{right}}} 從哪裡開始；請在中間放一個兩者都不會用到的符號"
            ));
        }
    }
    Ok(())
}

pub(super) fn two_readings(pattern: &str, why: Message) -> Message {
    message!(
        "`x-pattern` \"{pattern}\" could be read in two ways: {why}",
        "`x-pattern`「{pattern}」可能有兩種讀法：{why}"; why
    )
}

fn malformed(pattern: &str) -> Message {
    message!(
        "`x-pattern` is \"{pattern}\", but must look like \"{{item}}[,{{count}}]\"; put \\ before a bracket that is plain text",
        "`x-pattern` 是「{pattern}」，但必須寫成 \"{{item}}[,{{count}}]\" 的形式；當作一般文字的括號前面請加上 \\"
    )
}
