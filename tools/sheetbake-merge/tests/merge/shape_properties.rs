//! As `properties`, for records that hold lists. The importer reads the merged file, and each
//! record and item must be where the two designers together have put it.

use proptest::{prelude::*, test_runner::RngSeed};
use rust_xlsxwriter::Format;
use serde_json::Value;

use crate::books::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Rows,
    /// Rows, with each key merged down over its record.
    Merged,
    SideBySide,
    Nested,
    Numbered,
    Settings,
}

/// A record or an item, with its name and its number. At the top, a workbook and its sheets.
#[derive(Clone, Debug, PartialEq)]
struct Node {
    who: usize,
    cells: [String; 2],
    lists: Vec<Vec<Node>>,
}

impl Shape {
    /// The lists of what lies so deep. A record lies at 1.
    fn lists(self, depth: usize) -> &'static [&'static str] {
        match (self, depth) {
            (Self::Numbered, 0) => &["chests"],
            (Self::Settings, 0) => &["settings"],
            (_, 0) => &["quests1", "quests2"],
            (Self::SideBySide, 1) => &["drops", "costs"],
            (Self::Nested, 1) => &["waves"],
            (Self::Nested, 2) | (_, 1) => &["drops"],
            _ => &[],
        }
    }

    fn has_rows(self) -> bool {
        !matches!(self, Self::Numbered | Self::Settings)
    }

    fn node(self, depth: usize, last: &mut usize) -> Node {
        *last += 1;
        let who = *last;
        // Numbers repeat, but a numbered item that is replaced with a like one is only an edit.
        let number = if self.has_rows() { who % 2 } else { who };
        let lists = self.lists(depth).iter().map(|_| {
            let count = if (self, depth) == (Self::Settings, 0) { 1 } else { 2 + *last % 2 };
            (0..count).map(|_| self.node(depth + 1, last)).collect()
        });
        Node { who, cells: [format!("n{who}"), number.to_string()], lists: lists.collect() }
    }

    fn header(self, depth: usize, path: &str) -> Vec<String> {
        let own = if depth == 1 { ["id", "gold"] } else { ["item", "count"] };
        let lists = self.lists(depth).iter().flat_map(|name| match self.has_rows() {
            true => self.header(depth + 1, &format!("{path}{name}.")),
            false => (1..=6).flat_map(|it| self.header(2, &format!("{name}.{it}."))).collect(),
        });
        own.iter().map(|it| format!("{path}{it}")).chain(lists).collect()
    }

    fn rows(self, depth: usize, node: &Node) -> Vec<Vec<String>> {
        let (mut rows, mut left) = (vec![node.cells.to_vec()], 2);
        for list in &node.lists {
            let own = list.iter().flat_map(|it| self.rows(depth + 1, it));
            let own = if self.has_rows() { own.collect() } else { vec![own.flatten().collect()] };
            for (at, cells) in Vec::<Vec<_>>::into_iter(own).enumerate() {
                rows.resize(rows.len().max(at + 1), Vec::new());
                rows[at].resize(left, String::new());
                rows[at].extend(cells);
            }
            left += self.header(depth + 1, "").len();
        }
        rows
    }

    fn book(self, top: &Node) -> Vec<u8> {
        let sheet = |records: &Vec<Node>| {
            let (header, rows) =
                (self.header(1, ""), records.iter().flat_map(|it| self.rows(1, it)));
            let lines: Vec<_> = match self {
                Self::Settings => {
                    let settings = header.iter().zip(rows.flatten()).skip(1);
                    let lines = settings.map(|(name, value)| format!("{name},{value}"));
                    ["name,value".to_owned()].into_iter().chain(lines).collect()
                }
                _ => [header].into_iter().chain(rows).map(|it| it.join(",")).collect(),
            };
            lines.join("\n")
        };
        let sheets = Vec::from_iter(top.lists.iter().map(sheet));
        let sheets = self.lists(0).iter().copied().zip(sheets.iter().map(String::as_str));
        book_of(&Vec::from_iter(sheets), |book| {
            for (at, records) in top.lists.iter().enumerate().filter(|_| self == Self::Merged) {
                let (sheet, mut row) = (book.worksheet_from_index(at).unwrap(), 1);
                for record in records {
                    let last = row + self.rows(1, record).len() as u32 - 1;
                    if last > row {
                        sheet
                            .merge_range(row, 0, last, 0, &record.cells[0], &Format::new())
                            .unwrap();
                    }
                    row = last + 1;
                }
            }
        })
    }

    /// Makes an edit in a list that the first three numbers lead to.
    fn edit(self, node: &mut Node, depth: usize, edit: [usize; 6], last: &mut usize) {
        let [which, at, to, kind, deep] = [edit[depth], edit[3], edit[3] / 4, edit[4], edit[5]];
        let count = node.lists.len();
        let list = &mut node.lists[which / 6 % count];
        let (count, is_fixed) = (list.len(), (self, depth) == (Self::Settings, 0));
        if count > 0 && !self.lists(depth + 1).is_empty() && (deep > depth || is_fixed) {
            // Most edits meet in the first two.
            return self.edit(&mut list[which % 2 % count], depth + 1, edit, last);
        }
        *last += 1;
        match kind {
            _ if count == 0 || kind == 0 => {
                list.insert(at % (count + 1), self.node(depth + 1, last))
            }
            1 => drop(list.remove(at % count)),
            2 => {
                let moved = list.remove(at % count);
                list.insert(to % count, moved);
            }
            3 => list[at % count].cells[0] = format!("n{last}"),
            _ => list[at % count].cells[1] = last.to_string(),
        }
    }

    /// Whether the merged records or items hold what they should, in the order that they should.
    fn check(
        self,
        depth: usize,
        found: &[Value],
        versions: [&[Node]; 3],
    ) -> Result<(), TestCaseError> {
        let fields = if depth == 1 { ["id", "gold"] } else { ["item", "count"] };
        let mut places = Vec::new();
        for who in everyone(versions) {
            let [base, ours, theirs] = versions.map(|it| find(it, who));
            let Some(own) = ours.or(theirs) else { continue };
            if base.is_some() && ours.and(theirs).is_none() {
                prop_assert_eq!(base, Some(own), "it was removed and changed");
                continue;
            }
            let nodes = [base, ours, theirs].map(|it| it.unwrap_or(own));
            let mut cells = Vec::new();
            for [base, ours, theirs] in [0, 1].map(|at| nodes.map(|it| &it.cells[at])) {
                prop_assert!(base == ours || base == theirs, "a cell was changed twice");
                cells.push(if base == ours { theirs } else { ours });
            }
            let is_it = |it: &Value| {
                let is_named = it[fields[0]] == **cells[0] || (self, depth) == (Self::Settings, 1);
                is_named && it[fields[1]].as_u64() == cells[1].parse().ok()
            };
            let place = found.iter().position(is_it);
            prop_assert!(place.is_some(), "{cells:?} is not in {found:?}");
            for (at, name) in self.lists(depth).iter().enumerate() {
                let items = found[place.unwrap()][name].as_array().map_or(&[][..], Vec::as_slice);
                self.check(depth + 1, items, nodes.map(|it| &it.lists[at][..]))?;
            }
            // A record with another key and other values is a new one, which no move was meant for.
            let is_new = |it: &&Node| depth == 1 && it.cells[0] != nodes[0].cells[0];
            places.push((place, Some(who).filter(|_| !nodes.iter().any(is_new))));
        }
        prop_assert_eq!(found.len(), places.len(), "{:?}", found);
        places.sort();
        let order = Vec::from_iter(places.into_iter().filter_map(|(_, who)| who));
        let has_moves = [1, 2].map(|side| has_moves(versions[0], versions[side]));
        for (at, first) in order.iter().enumerate() {
            for second in &order[at + 1..] {
                let is_right = match versions.map(|it| is_before(it, *first, *second)) {
                    [Some(base), Some(ours), Some(theirs)] => {
                        if base == ours {
                            theirs
                        } else {
                            ours
                        }
                    }
                    [_, Some(ours), _] => ours || has_moves[1],
                    [_, _, Some(theirs)] => theirs || has_moves[0],
                    _ => true,
                };
                prop_assert!(is_right, "{first} and {second} are out of order in {found:?}");
            }
        }
        Ok(())
    }

    /// Whether the sides have left each other's records and items alone, and so have nothing to settle.
    fn are_apart(self, depth: usize, versions @ [base, ours, theirs]: [&[Node]; 3]) -> bool {
        if base == ours || base == theirs {
            return true;
        }
        let is_resized = versions.iter().any(|it| everyone([it]) != everyone([base]));
        let is_apart = |old: &Node| match [ours, theirs].map(|it| find(it, old.who)) {
            sides if sides.contains(&Some(old)) => true,
            [Some(ours), Some(theirs)] => {
                let lists = |at: usize| [old, ours, theirs].map(|it| &it.lists[at][..]);
                [ours, theirs].iter().all(|it| it.cells == old.cells)
                    && (0..old.lists.len()).all(|at| self.are_apart(depth + 1, lists(at)))
            }
            _ => false,
        };
        !(has_moves(base, ours) || has_moves(base, theirs))
            && (self.has_rows() || depth == 1 || !is_resized)
            && base.iter().all(is_apart)
    }
}

fn find(list: &[Node], who: usize) -> Option<&Node> {
    list.iter().find(|it| it.who == who)
}

fn everyone<const N: usize>(lists: [&[Node]; N]) -> std::collections::BTreeSet<usize> {
    lists.into_iter().flatten().map(|it| it.who).collect()
}

fn is_before(list: &[Node], first: usize, second: usize) -> Option<bool> {
    let place = |who| list.iter().position(|it| it.who == who);
    Some(place(first)? < place(second)?)
}

fn has_moves(base: &[Node], side: &[Node]) -> bool {
    !side.iter().map(|it| it.who).filter(|who| find(base, *who).is_some()).is_sorted()
}

fn edits() -> impl Strategy<Value = Vec<[usize; 6]>> {
    prop::collection::vec([0..8_usize, 0..12, 0..12, 0..16, 0..6, 0..4], 1..4)
}

fn shapes() -> impl Strategy<Value = Shape> {
    use Shape::{Merged, Nested, Numbered, Rows, Settings, SideBySide};
    prop::sample::select(&[Rows, Merged, SideBySide, Nested, Numbered, Settings][..])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_merge_of_lists_is_right_or_says_that_it_is_not(shape in shapes(), ours in edits(), theirs in edits()) {
        let base = shape.node(0, &mut 0);
        let [ours, theirs] = [(ours, 1000), (theirs, 2000)].map(|(edits, mut last)| {
            let mut top = base.clone();
            edits.into_iter().for_each(|edit| shape.edit(&mut top, 0, edit, &mut last));
            top
        });
        let result = merged(&shape.book(&base), &shape.book(&ours), &shape.book(&theirs));
        let sheet = |at: usize| [&base, &ours, &theirs].map(|it| &it.lists[at][..]);
        if result.conflicts.is_empty() {
            for (at, found) in records(&result).iter().enumerate() {
                shape.check(1, found, sheet(at))?;
            }
        } else {
            let are_apart = (0..base.lists.len()).all(|at| shape.are_apart(1, sheet(at)));
            prop_assert!(!are_apart, "{:?}", conflicts(&result));
            prop_assert!(shape.lists(0).iter().any(|it| lines(&result, it).contains("<<<<<<<")));
        }
    }
}
