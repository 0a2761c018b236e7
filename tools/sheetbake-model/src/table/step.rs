//! Which part of a column's value a cell holds.

use crate::{Field, Kind, Record, Type};

/// One step into a value. A sheet column's steps lead from its column's value to what its cells hold.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// A field of an object or a union.
    Field(String),
    /// The item of a list under this number. Numbers give only the order.
    Item(u32),
    /// An item of a list that has one in each row.
    EachRow,
    /// An entry of a map.
    Key(String),
    /// The cell that lies so far after the first that follows a union's tag. Its meaning depends
    /// on the variant: see [`Record::place`].
    Place(u32),
}

impl Step {
    /// A header for these steps from a column, such as `rewards.2.count`.
    pub fn header(column: &str, path: &[Self]) -> String {
        path.iter().fold(column.to_owned(), |header, step| match step {
            Self::Field(name) | Self::Key(name) => format!("{header}.{name}"),
            Self::Item(number) => format!("{header}.{number}"),
            Self::EachRow | Self::Place(_) => header,
        })
    }
}

impl Type {
    /// The fields of an object, or those of all variants of a union.
    pub fn fields(&self) -> Vec<&Field> {
        match &self.kind {
            Kind::Record(record) => record.fields.iter().collect(),
            Kind::Union(union) => union.fields().collect(),
            _ => Vec::new(),
        }
    }

    /// The type that these steps lead to. In a union, a name leads to the first field that has it.
    pub fn at(&self, path: &[Step]) -> Option<&Self> {
        path.iter().try_fold(self, |holds, step| match (&holds.kind, step) {
            (Kind::List(item), Step::Item(_) | Step::EachRow) => Some(&**item),
            (Kind::Map(map), Step::Key(_)) => Some(&map.value),
            (_, Step::Field(name)) => {
                holds.fields().into_iter().find(|it| it.name == *name).map(|it| &it.holds)
            }
            _ => None,
        })
    }

    /// How many cells it takes under a merged header. `None` if it takes all that are left.
    pub fn width(&self) -> Option<u32> {
        match &self.kind {
            _ if self.is_one_cell() => Some(1),
            Kind::List(item) if self.is_in_rows => item.width(),
            Kind::Record(record) => record.width(),
            Kind::Union(union) => {
                let widths = union.variants.iter().map(|it| it.record.width());
                widths.collect::<Option<Vec<_>>>()?.into_iter().max().map(|widest| widest + 1)
            }
            _ => None,
        }
    }

    /// The steps to what its cell at this place holds, when its cells stand in order under a merged
    /// header. Each cell of a list of plain items, or of a map, has the same steps.
    pub fn place(&self, place: u32) -> Option<Vec<Step>> {
        match &self.kind {
            _ if self.is_one_cell() => (place == 0).then(Vec::new),
            Kind::List(item) if self.is_in_rows => Some(within(Step::EachRow, item.place(place)?)),
            Kind::List(item) if !item.is_one_cell() => Some(match item.width() {
                Some(width) => within(Step::Item(place / width + 1), item.place(place % width)?),
                None => vec![Step::Item(place + 1)],
            }),
            Kind::Record(record) => record.place(place),
            Kind::Union(union) => match place.checked_sub(1) {
                None => Some(vec![Step::Field(union.tag.name.clone())]),
                Some(after) => Some(vec![Step::Place(after)]),
            },
            _ => Some(Vec::new()),
        }
    }

    /// Whether it takes one cell where values stand side by side.
    fn is_one_cell(&self) -> bool {
        self.notation.is_some()
            || match &self.kind {
                Kind::List(_) | Kind::Map(_) => false,
                Kind::Record(_) => self.pattern.is_some(),
                Kind::Union(union) => {
                    let mut variants = union.variants.iter();
                    variants.all(|it| !it.patterns.is_empty())
                        && union.variants.iter().any(|it| it.patterns[0].names().next().is_some())
                }
                _ => true,
            }
    }
}

impl Record {
    /// The type that these steps lead to, the first of which is a field.
    pub fn at(&self, path: &[Step]) -> Option<&Type> {
        let (Step::Field(name), rest) = path.split_first()? else { return None };
        self.field(name)?.holds.at(rest)
    }

    fn width(&self) -> Option<u32> {
        self.fields.iter().map(|field| field.holds.width_as_field()).sum()
    }

    /// The steps to what its cell at this place holds, when its fields stand in order.
    pub fn place(&self, mut place: u32) -> Option<Vec<Step>> {
        for (at, field) in self.fields.iter().enumerate() {
            let (holds, is_last) = (&field.holds, at + 1 == self.fields.len());
            let step = Step::Field(field.name.clone());
            match holds.width_as_field() {
                Some(width) if place >= width => place -= width,
                Some(_) if holds.width().is_none() => return Some(vec![step]),
                // What has no fixed width takes the rest if it comes last, and else one cell.
                None if !is_last && place == 0 => return Some(vec![step]),
                None if !is_last => place -= 1,
                _ => return Some(within(step, holds.place(place)?)),
            }
        }
        None
    }
}

impl Type {
    /// A list or map with a separator of its own is one cell among an object's fields.
    fn width_as_field(&self) -> Option<u32> {
        self.width().or(self.separator.as_ref().map(|_| 1))
    }
}

fn within(step: Step, mut rest: Vec<Step>) -> Vec<Step> {
    rest.insert(0, step);
    rest
}
