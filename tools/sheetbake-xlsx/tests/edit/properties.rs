//! Random edits are made to a workbook and to a model of it, in which each line knows who it is.

use std::collections::HashMap;

use proptest::{prelude::*, test_runner::RngSeed};
use rust_xlsxwriter::{Formula, Note};
use sheetbake_model::workbook::CellAddress;
use sheetbake_xlsx::{Axis, LineMap, Value, Workbook};

const SIZE: u32 = 6;

#[derive(Clone, Debug)]
enum Edit {
    Insert(Axis, u32),
    Delete(Axis, u32),
    Move(Axis, u32, u32),
    Set(u32, u32, u16),
}

fn edit() -> impl Strategy<Value = Edit> {
    let (axis, line) = (|| prop::sample::select(&Axis::BOTH[..]), || 0..SIZE + 2);
    prop_oneof![
        (axis(), line()).prop_map(|(axis, at)| Edit::Insert(axis, at)),
        (axis(), line()).prop_map(|(axis, at)| Edit::Delete(axis, at)),
        (axis(), line(), line()).prop_map(|(axis, from, to)| Edit::Move(axis, from, to)),
        (line(), line(), any::<u16>()).prop_map(|(row, column, it)| Edit::Set(row, column, it)),
    ]
}

fn first_cells() -> impl Iterator<Item = (u32, u32)> {
    (0..SIZE * SIZE).map(|at| (at / SIZE, at % SIZE))
}

fn first_value((row, column): (u32, u32)) -> f64 {
    f64::from(1 + row * SIZE + column)
}

/// `grid` has numbers, with a comment on each of its diagonal. `readers` has one formula for each
/// of them, and then the sum of the sheet.
fn workbook() -> Workbook {
    let mut book = rust_xlsxwriter::Workbook::new();
    let grid = book.add_worksheet().set_name("grid").unwrap();
    for (row, column) in first_cells() {
        grid.write(row, column as u16, first_value((row, column))).unwrap();
    }
    for at in 0..SIZE {
        grid.insert_note(at, at as u16, &Note::new(at.to_string()).add_author_prefix(false))
            .unwrap();
    }
    let readers = first_cells()
        .map(|it| (format!("grid!{}*2", CellAddress::new(it.0, it.1)), first_value(it) * 2.0));
    let sum = ("SUM(grid!1:1048576)".to_owned(), first_cells().map(first_value).sum());
    let sheet = book.add_worksheet().set_name("readers").unwrap();
    for (row, (formula, result)) in (0..).zip(readers.chain([sum])) {
        sheet.write(row, 0, Formula::new(formula).set_result(result.to_string())).unwrap();
    }
    Workbook::from_bytes(book.save_to_buffer().unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn values_comments_and_readers_stay_with_their_lines(edits in prop::collection::vec(edit(), 1..6)) {
        let (mut workbook, mut fresh) = (workbook(), 100..);
        let mut lines = [Vec::from_iter(0..20_u32), Vec::from_iter(0..20)];
        let mut values: HashMap<_, _> = first_cells().map(|it| (it, first_value(it))).collect();
        for edit in edits {
            let map = match edit {
                Edit::Insert(axis, at) => {
                    lines[axis as usize].insert(at as usize, fresh.next().unwrap());
                    LineMap::insertion(axis, at, 1)
                }
                Edit::Delete(axis, at) => {
                    lines[axis as usize].remove(at as usize);
                    LineMap::deletion(axis, at..=at)
                }
                Edit::Move(axis, from, to) => {
                    let line = lines[axis as usize].remove(from as usize);
                    lines[axis as usize].insert((to - u32::from(to > from)) as usize, line);
                    LineMap::movement(axis, from..=from, to)
                }
                Edit::Set(row, column, number) => {
                    values.insert((lines[0][row as usize], lines[1][column as usize]), number.into());
                    workbook.set("grid", CellAddress::new(row, column), Value::Number(number.into())).unwrap();
                    continue;
                }
            };
            workbook.rearrange("grid", &map).unwrap();
        }
        let saved = Workbook::from_bytes(workbook.finish().unwrap().bytes).unwrap();
        let place = |(row, column): (u32, u32)| {
            let find = |axis: usize, line| lines[axis].iter().position(|it| *it == line).map(|at| at as u32);
            Some(CellAddress::new(find(0, row)?, find(1, column)?))
        };

        let expected: HashMap<_, _> = values.iter().filter_map(|(it, value)| Some((place(*it)?, Value::Number(*value)))).collect();
        let cells = saved.cells("grid").unwrap().into_iter().map(|(at, cell)| (at, cell.value));
        prop_assert_eq!(&HashMap::from_iter(cells), &expected);
        let comments = saved.comments("grid").unwrap().into_iter().map(|(at, it)| (at, it.text));
        let diagonal = (0..SIZE).filter_map(|at| Some((place((at, at))?, at.to_string())));
        prop_assert_eq!(HashMap::<_, _>::from_iter(comments), HashMap::from_iter(diagonal));

        let mut readers = saved.cells("readers").unwrap().into_values();
        for (cell, reader) in first_cells().zip(&mut readers) {
            match place(cell) {
                Some(at) => {
                    prop_assert_eq!(reader.formula, Some(format!("grid!{at}*2")));
                    prop_assert_eq!(reader.value, Value::Number(values[&cell] * 2.0));
                }
                None => prop_assert!(!matches!(reader.value, Value::Number(_))),
            }
        }
        let sum = values.iter().filter(|(it, _)| place(**it).is_some()).map(|(_, value)| value).sum();
        prop_assert_eq!(readers.next().unwrap().value, Value::Number(sum));
    }
}
