//! The types that other tools' headers state: `int[]`, `(list#sep=|),int`, `optional<i32>`.

use crate::{draft::Shape, words::is_among};

/// A longer cell is no type.
const LONGEST_TYPE: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Declared {
    pub form: Form,
    pub is_optional: bool,
    /// Any of these stands between its items or fields.
    pub separators: String,
    /// The table whose keys it holds.
    pub reference: Option<String>,
    pub range: Option<[f64; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Plain(Shape),
    List(Box<Declared>),
    /// With the type of its values.
    Map(Box<Declared>),
    Struct(Vec<(String, Declared)>),
    /// A type that is defined elsewhere.
    Named(String),
}

impl Default for Form {
    fn default() -> Self {
        Self::Named(String::new())
    }
}

impl From<Form> for Declared {
    fn from(form: Form) -> Self {
        Self { form, ..Self::default() }
    }
}

impl Declared {
    pub fn parse(text: &str) -> Option<Self> {
        let text = Some(text.split('&').next()?.trim()).filter(|it| it.len() <= LONGEST_TYPE)?;
        let list = |item| Some(Form::List(Self::parse(item)?.into()).into());
        if let [head, rest @ ..] = &outside_brackets(text, ',')[..]
            && let (name, tags) = with_tags(head.trim_matches(['(', ')']))
            && !rest.is_empty()
            && is_among(name, "list array set map")
        {
            let form = match name {
                "map" => Form::Map(Self::parse(&rest[1..].join(","))?.into()),
                _ => Form::List(Self::parse(&rest.join(","))?.into()),
            };
            return Some(Self::from(form).tagged(tags));
        }
        if let Some(inner) = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
            return Self::parse(inner);
        }
        let (name, tags) = with_tags(text);
        let prefixed = || name.strip_prefix("[]").or(name.strip_prefix("repeated "));
        let declared = if let Some(item) = name.strip_suffix("[]").or_else(prefixed) {
            list(item)?
        } else if let Some(base) = name.strip_suffix('?') {
            Self { is_optional: true, ..Self::parse(base)? }
        } else if let Some((name, rest)) = name.split_once('<') {
            Self::generic(name, rest)?
        } else {
            let name = name.trim_end_matches('!');
            let is_name = name.starts_with(|it: char| it.is_ascii_alphabetic())
                && name.chars().all(|it| it.is_ascii_alphanumeric() || "_.".contains(it));
            is_name.then(|| built_in(name).unwrap_or_else(|| Form::Named(name.to_owned())))?.into()
        };
        Some(declared.tagged(tags))
    }

    /// `rest` is what follows the `<`. Sora lists a struct's fields after the `>`.
    fn generic(name: &str, rest: &str) -> Option<Self> {
        let (inside, after) = match rest.split_once(">(") {
            Some((inside, fields)) => (inside, fields.strip_suffix(')')),
            None => (rest.rsplit_once('>')?.0, None),
        };
        let arguments = outside_brackets(inside, ',');
        let fields = after.map_or_else(String::new, |it| format!("({it})"));
        let argument = |at: usize| Self::parse(&format!("{}{fields}", arguments.get(at)?));
        Some(match name.to_lowercase().as_str() {
            "list" | "array" | "set" | "vec" => Form::List(argument(0)?.into()).into(),
            "map" | "dict" | "dictionary" => Form::Map(argument(1)?.into()).into(),
            "optional" | "option" => Self { is_optional: true, ..argument(0)? },
            "ref" => {
                let table = inside.rsplit_once('.').map_or(inside, |(table, _)| table);
                Self { reference: Some(table.to_owned()), ..Self::default() }
            }
            "struct" if let Some(fields) = after => {
                let field = |text: &str| {
                    let (name, holds) = text.split_once(':')?;
                    Some((name.trim().to_owned(), Self::parse(holds)?))
                };
                let fields = outside_brackets(fields, ',').into_iter().map(field);
                Form::Struct(fields.collect::<Option<_>>()?).into()
            }
            _ => Form::Named(inside.to_owned()).into(),
        })
    }

    /// Takes Luban's `#sep=|#ref=TbItem#range=[1,9]`.
    pub fn tagged(mut self, tags: &str) -> Self {
        for tag in outside_brackets(tags, '#') {
            let tag = tag.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(tag);
            match tag.split_once('=') {
                Some(("sep", marks)) => self.separators = marks.to_owned(),
                Some(("ref", table)) if !table.contains(['@', ',']) => {
                    self.reference = Some(table.trim_end_matches('?').to_owned());
                }
                Some(("range", range)) => {
                    let closed = range.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
                    self.range = closed.and_then(|it| bounds(it, ","));
                }
                _ => {}
            }
        }
        self
    }

    /// Takes Sora's `separator=|;range=1..9` and tabtoy's `ListSpliter: "|"`.
    pub fn with_options(mut self, options: &str) -> Self {
        let stated = |name| option(options, name).map(str::to_owned);
        self.range = self.range.or(option(options, "range").and_then(|it| bounds(it, "..")));
        let own = match &mut self.form {
            Form::List(item) if options.contains("parser=tuple_list") => {
                item.separators = stated("separator").unwrap_or(",".into());
                stated("item_separator").or(Some("|".into()))
            }
            _ => stated("separator").or(stated("ListSpliter")),
        };
        Self { separators: own.unwrap_or(self.separators), ..self }
    }

    /// Whether it could be nothing but a type.
    pub fn is_known(&self) -> bool {
        !matches!(self.form, Form::Named(_)) || self.reference.is_some()
    }

    /// Whether it has a word such as `int` in it, as the header `tags[]` has not.
    pub fn is_built_in(&self) -> bool {
        match &self.form {
            Form::List(item) => item.is_built_in(),
            _ => self.is_known(),
        }
    }

    pub fn is_never_words(&self) -> bool {
        matches!(self.form, Form::Plain(Shape::Integer(_) | Shape::Number(_) | Shape::Boolean))
    }

    /// The table that it or its items refer to.
    pub fn referred(&self) -> Option<&str> {
        self.reference.as_deref().or(self.item().reference.as_deref())
    }

    /// The type of a list's items, or itself.
    pub fn item(&self) -> &Self {
        if let Form::List(item) = &self.form { item } else { self }
    }
}

/// The value of `name=value;` or of `name: "value"`.
pub(crate) fn option<'a>(options: &'a str, name: &str) -> Option<&'a str> {
    let is_whole = |(at, _): &(usize, &str)| *at == 0 || options[..*at].ends_with([';', ' ']);
    let (at, _) = options.match_indices(name).find(is_whole)?;
    let rest = &options[at + name.len()..];
    if let Some(quoted) = rest.strip_prefix(':') {
        return quoted.trim_start().strip_prefix('"')?.split('"').next();
    }
    let value = rest.strip_prefix('=')?;
    // The value may itself be a semicolon.
    let end = value.match_indices(';').find(|(at, _)| *at > 0);
    Some(end.map_or(value, |(at, _)| &value[..at]))
}

fn bounds(text: &str, mark: &str) -> Option<[f64; 2]> {
    let (least, most) = text.split_once(mark)?;
    Some([least.trim().parse().ok()?, most.trim().parse().ok()?])
}

fn with_tags(text: &str) -> (&str, &str) {
    text.split_once('#').unwrap_or((text, ""))
}

fn outside_brackets(text: &str, mark: char) -> Vec<&str> {
    let mut depth = 0;
    let is_mark = |it| {
        depth += i32::from("(<[".contains(it)) - i32::from(")>]".contains(it));
        it == mark && depth <= 0
    };
    text.split(is_mark).collect()
}

fn built_in(name: &str) -> Option<Form> {
    let vector = |axes: &str| {
        let axis = |it: char| (it.to_string(), Form::Plain(Shape::Number(Some("float"))).into());
        Some(Form::Struct(axes.chars().map(axis).collect()))
    };
    let integer = |format| Shape::Integer(Some(format));
    Some(Form::Plain(match name.to_lowercase().as_str() {
        "sbyte" | "i8" | "int8" => integer("int8"),
        "byte" | "u8" | "uint8" => integer("uint8"),
        "short" | "i16" | "int16" => integer("int16"),
        "ushort" | "u16" | "uint16" => integer("uint16"),
        "int" | "i32" | "int32" => integer("int32"),
        "uint" | "u32" | "uint32" => integer("uint32"),
        "ulong" | "u64" | "uint64" => integer("uint64"),
        "long" | "i64" | "int64" | "integer" => Shape::Integer(None),
        "float" | "f32" | "float32" => Shape::Number(Some("float")),
        "double" | "f64" | "float64" | "number" | "decimal" => Shape::Number(None),
        "bool" | "boolean" => Shape::Boolean,
        "string" | "str" | "text" => Shape::Text,
        "date" => Shape::Date,
        "datetime" => Shape::DateTime,
        "vector2" => return vector("xy"),
        "vector3" => return vector("xyz"),
        "vector4" => return vector("xyzw"),
        _ => return None,
    }))
}
