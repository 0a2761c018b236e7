//! Whatever the cells hold, a build takes every row.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::folder::Folder;

const HEADERS: &[&str] = &[
    "a", "b", "A", "b[]", "a.x", "a.y", "c.1", "c.2", "d.1.x", "d.2.x", "e:x", "*f", "t_id",
    "名稱", "x y", "%", "<", "<", "$type", "type",
];
const TYPES: &[&str] = &[
    "",
    "int",
    "string",
    "bool",
    "float?",
    "int[]",
    "list,Kind",
    "(list#sep=|),int",
    "map,string,int",
    "vector2",
    "Kind",
    "datetime",
    "int#ref=t",
    "byte#range=[1,2]",
    "int[][]",
    "list,vector2",
];
const CELLS: &[&str] = &[
    "",
    "",
    "1",
    "2",
    "0",
    "300",
    "1.5",
    "'007",
    "25%",
    "1,2",
    "1,100",
    "1;2",
    "1|2",
    "1;;2",
    "a",
    "b",
    "a;b",
    "a:1",
    "a,1;b,2",
    "7*2",
    "是",
    "null",
    "-",
    "[1,2]",
    "{\"x\":1}",
    "[",
    "{}",
    "'2024-03-09",
    "1:10",
    "好，走",
    "|",
    "\"\"",
];

/// A header, a type, and the few values that the column's cells are drawn from.
fn column() -> impl Strategy<Value = (&'static str, &'static str, Vec<&'static str>)> {
    (select(HEADERS), select(TYPES), vec(select(CELLS), 1..4))
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_build_takes_every_row(columns in vec(column(), 1..6), rows in 1..9_usize, is_luban: bool) {
        let line = |start: String, cell: &dyn Fn(usize) -> &'static str| {
            (0..columns.len()).fold(start, |line, at| line + "¦" + cell(at)) + "\n"
        };
        let mark = |luban: &str, own: &str| if is_luban { format!("{luban}¦{own}") } else { own.to_owned() };
        let mut lines = line(mark("##var", "id¦n"), &|at| columns[at].0);
        if is_luban {
            lines += &line(mark("##type", "int¦"), &|at| columns[at].1);
        }
        for row in 1..=rows {
            lines += &line(mark("", &format!("{row}¦5")), &|at| columns[at].2[row % columns[at].2.len()]);
        }
        let started = Folder::new().workbook("t.xlsx", &[("Sheet1", &lines)]).try_start();
        prop_assert_eq!(&started.faults, &[], "{}\n{}", lines, started.schema("t"));
        prop_assert_eq!(started.rows("t").as_array().unwrap().len(), rows, "{}", lines);
    }
}
