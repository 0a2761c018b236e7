//! Two designers make random edits to a model whose rows know who they are. Each version is
//! written by another library, and a merge of the models says what the merged file must hold.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use rust_xlsxwriter::Note;

use crate::books::*;

const ROWS: usize = 8;

/// Its key, two numbers, and a comment.
type Cells = [String; 4];
type Model = Vec<(usize, Cells)>;

#[derive(Clone, Debug)]
enum Edit {
    Change(usize, usize),
    Insert(usize),
    Copy(usize),
    Delete(usize),
    Move(usize, usize),
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![
        3 => (0..ROWS, 0..4_usize).prop_map(|(row, cell)| Edit::Change(row, cell)),
        1 => (0..=ROWS).prop_map(Edit::Insert),
        1 => (0..ROWS).prop_map(Edit::Copy),
        1 => (0..ROWS).prop_map(Edit::Delete),
        1 => (0..ROWS, 0..ROWS).prop_map(|(from, to)| Edit::Move(from, to)),
    ];
    prop::collection::vec(edit, 1..4)
}

fn row(who: usize) -> (usize, Cells) {
    (who, [format!("hero{who}"), (who * 7).to_string(), (who % 3).to_string(), String::new()])
}

fn edited(edits: &[Edit], first_number: usize) -> Model {
    let mut model = Vec::from_iter((0..ROWS).map(row));
    for (fresh, edit) in (first_number..).zip(edits) {
        let count = model.len();
        match *edit {
            Edit::Change(at, cell) => model[at % count].1[cell] = fresh.to_string(),
            Edit::Insert(at) => model.insert(at.min(count), row(fresh)),
            Edit::Copy(at) => {
                let mut cells = model[at % count].1.clone();
                cells[0] = fresh.to_string();
                model.insert(at % count + 1, (fresh, cells));
            }
            Edit::Delete(at) => drop(model.remove(at % count)),
            Edit::Move(from, to) => {
                let moved = model.remove(from % count);
                model.insert(to % count, moved);
            }
        }
    }
    model
}

fn might(cells: &Cells) -> usize {
    cells[1].parse().unwrap()
}

/// Each row also doubles its might, and another sheet sums the whole column.
fn book(sheet: &str, model: &Model) -> Vec<u8> {
    let rows = (2..)
        .zip(model)
        .map(|(at, (_, it))| format!("\n{},=B{at}*2→{}", it[..3].join(","), might(it) * 2));
    let sum = format!("=SUM({sheet}!B:B)→{}", model.iter().map(|(_, it)| might(it)).sum::<usize>());
    book_of(
        &[(sheet, &format!("id,might,wit,#{}", String::from_iter(rows))), ("sums", &sum)],
        |workbook| {
            for (at, (_, cells)) in (1..).zip(model).filter(|(_, (_, cells))| !cells[3].is_empty())
            {
                let note = Note::new(&cells[3]).add_author_prefix(false);
                workbook.worksheet_from_index(0).unwrap().insert_note(at, 0, &note).unwrap();
            }
        },
    )
}

/// `None` if the sides are at odds.
fn oracle(models: [&Model; 3]) -> Option<BTreeMap<usize, Cells>> {
    let [base, ours, theirs] = models.map(|it| BTreeMap::from_iter(it.iter().cloned()));
    let mut merged = BTreeMap::new();
    for (who, own) in ours.iter().chain(&theirs) {
        match (base.get(who), ours.get(who).zip(theirs.get(who))) {
            (None, _) => drop(merged.insert(*who, own.clone())),
            (Some(old), None) => (old[..3] == own[..3]).then_some(())?,
            (Some(old), Some((a, b))) => {
                (0..4).all(|at| a[at] == old[at] || b[at] == old[at]).then_some(())?;
                merged.insert(
                    *who,
                    [0, 1, 2, 3].map(|at| if a[at] == old[at] { b } else { a }[at].clone()),
                );
            }
        }
    }
    Some(merged)
}

fn is_before(model: &Model, a: usize, b: usize) -> Option<bool> {
    let place = |who| model.iter().position(|(it, _)| *it == who);
    Some(place(a)? < place(b)?)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_merge_is_right_or_says_that_it_is_not(ours in edits(), theirs in edits(), has_key: bool) {
        let sheet = if has_key { "heroes" } else { "keyless" };
        let (base, ours, theirs) = (edited(&[], 0), edited(&ours, 100), edited(&theirs, 200));
        let result = merged(&book(sheet, &base), &book(sheet, &ours), &book(sheet, &theirs));
        let expected = oracle([&base, &ours, &theirs]);
        if !result.conflicts.is_empty() {
            // Sides that have left each other's rows alone, and in order, have nothing to settle.
            let is_touched = |model: &Model, old| !model.contains(old);
            let is_shared = base.iter().any(|old| is_touched(&ours, old) && is_touched(&theirs, old));
            let is_moved = |model: &Model| !model.iter().map(|it| it.0).filter(|who| *who < ROWS).is_sorted();
            prop_assert!(is_shared || (is_moved(&ours) && is_moved(&theirs)), "{:?}", conflicts(&result));
            prop_assert!(lines(&result, sheet).contains("<<<<<<<"));
            return Ok(());
        }
        let expected = expected.expect("the sides are at odds");
        let comments = opened(&result).comments(sheet).unwrap();
        let mut found = Model::new();
        for (at, line) in (1..).zip(lines(&result, sheet).lines().skip(1)) {
            let comment = comments.iter().find(|(cell, _)| cell.row == at).map_or("", |(_, it)| &it.text);
            let is_it = |it: &Cells| line == format!("{},=B{}*2→{}", it[..3].join(","), at + 1, might(it) * 2) && it[3] == comment;
            let (who, cells) = expected.iter().find(|(_, it)| is_it(it)).unwrap_or_else(|| panic!("{line}"));
            found.push((*who, cells.clone()));
        }
        prop_assert_eq!(found.len(), expected.len());
        let sum = format!("→{}", expected.values().map(might).sum::<usize>());
        prop_assert!(lines(&result, "sums").ends_with(&sum));
        let is_whole = |who: &usize| [&ours, &theirs].iter().all(|it| it.iter().any(|(it, _)| it == who));
        for (a, b) in (0..ROWS).filter(is_whole).flat_map(|b| (0..b).filter(is_whole).map(move |a| (a, b))) {
            let is_swapped = [&ours, &theirs].iter().any(|it| is_before(it, a, b) == Some(false));
            prop_assert_eq!(is_before(&found, a, b), Some(!is_swapped));
        }
    }
}
