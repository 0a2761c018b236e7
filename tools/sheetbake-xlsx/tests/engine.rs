//! The results that formulas get. Each expected one is what a spreadsheet program gives.

use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_xlsx::{
    Value,
    calculation::engine::{BookInput, Input, NameInput, SheetInput, TableInput, calculate},
};

fn at(address: &str) -> CellAddress {
    CellAddress::parse(address).unwrap()
}

fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

/// The results of formulas that stand in E3, F3 and so on, beside the table `Items` in A1:C4.
fn results(formulas: &[Input]) -> Vec<Option<Value>> {
    let values = [
        [text("id"), text("cost"), text("code")],
        [text("axe"), Value::Number(10.0), text("007")],
        [text("bow"), Value::Number(20.0), text("=1+1")],
        [text("club"), Value::Number(30.0), Value::Number(1.1 * 100.0)],
    ];
    let rows = (0..).zip(&values).flat_map(|(row, values)| {
        (0..).zip(values).map(move |(column, it)| (CellAddress::new(row, column), Input::Value(it)))
    });
    let places = (4..).map(|column| CellAddress::new(2, column));
    let cells = rows.chain(places.clone().zip(formulas.iter().copied())).collect();
    let other = |name, value| SheetInput { name, cells: vec![(at("A1"), Input::Value(value))] };
    let names = [
        ("rate", None, "装备T1!$A$1"),
        ("rate", Some(1), "100"),
        ("costs", None, "main!$B$2:$B$4"),
        ("twice", None, "Rate*2"),
        ("own_cost", None, "main!$B1"),
        ("endless", None, "endless+endless"),
    ];
    let book = BookInput {
        sheets: vec![
            SheetInput { name: "main", cells },
            other("装备T1", &Value::Number(4.0)),
            other("It's 表", &Value::Number(5.0)),
        ],
        names: names.map(|(name, sheet, formula)| NameInput { name, sheet, formula }).into(),
        tables: vec![TableInput {
            name: "Items",
            sheet: 0,
            area: Area::parse("A1:C4").unwrap(),
            header_rows: 1,
            totals_rows: 0,
            columns: values[0].iter().map(Value::to_string).collect(),
        }],
    };
    let mut results = calculate(&book);
    places.take(formulas.len()).map(|at| results.remove(&(0, at))).collect()
}

fn result(formula: &str) -> Option<Value> {
    results(&[Input::Formula(formula)]).remove(0)
}

#[track_caller]
fn assert_numbers(cases: &[(&str, f64)]) {
    for (formula, number) in cases {
        assert_eq!(result(formula), Some(Value::Number(*number)), "{formula}");
    }
}

#[test]
fn the_usual_functions_are_worked_out() {
    assert_numbers(&[
        ("SUM(B:B)", 60.0),
        ("IF(B2>5,ROUND(2.675,2),0)", 2.68),
        ("VLOOKUP(\"BOW\",A:B,2,FALSE)", 20.0),
        ("INDEX(B2:B4,MATCH(\"club\",A2:A4,0))", 30.0),
        ("_xlfn.XLOOKUP(\"bow\",A2:A4,B2:B4)", 20.0),
        ("SUMIF(A:A,\"<>axe\",B:B)+COUNTIF(B2:B4,\">=\"&B3)", 52.0),
        ("POWER(2,B2)-2^-1", 1023.5),
        ("_xlfn.LET(_xlpm.x,B2*2,_xlpm.x+1)", 21.0),
        ("SUM(OFFSET(B2,1,0,2,1))+INDIRECT(\"B\"&2)", 60.0),
        ("(B2+B3)%+(B2&B3)", 1020.3),
        ("Z9", 0.0),
        ("ROWS(A:A)+INDEX(B:B,900)+COUNTIF(A:A,\"\")", 2_097_148.0),
        ("SUMPRODUCT((A:A=\"bow\")*(装备T1!B:B+1),B:B)", 20.0),
    ]);
    assert_eq!(result("B2>=B3"), Some(Value::Bool(false)));
    assert_eq!(result("VLOOKUP(1,A:B,2,0)"), Some(Value::Error("#N/A".into())));
}

#[test]
fn sheets_names_and_tables_are_followed() {
    assert_numbers(&[
        ("装备T1!A1+SUM('It''s 表'!A:A)", 9.0),
        ("RATE*SUM(costs)", 240.0),
        ("twice^2", 64.0),
        ("own_cost", 20.0),
        ("SUM(Items[cost])", 60.0),
        ("Items[[#This Row],[cost]]*2", 40.0),
        ("VLOOKUP(\"bow\",Items[],2,0)+VLOOKUP(\"axe\",Items,2,0)", 30.0),
    ]);
}

#[test]
fn a_range_is_the_cell_of_the_same_row_unless_the_formula_is_of_arrays() {
    assert_numbers(&[("costs*2", 40.0), ("B:B+1", 21.0), ("SUMPRODUCT(LEN(A2:A4))", 10.0)]);
    assert_numbers(&[
        ("SUMPRODUCT(ABS(B2:B4-25))+SUMPRODUCT(IFERROR(60/(B2:B4-10),1))", 35.0),
        ("LOOKUP(2,1/(B2:B4<25),B2:B4)", 20.0),
        ("MAX(INDEX((A2:A4<>\"club\")*B2:B4,0))", 20.0),
    ]);
    let formulas = ["SUM(IF(B2:B4>10,B2:B4))", "B2:B4*2", "MATCH(\"bow20\",A2:A4&B2:B4,0)"];
    let numbers = [50.0, 20.0, 2.0].map(|it| Some(Value::Number(it)));
    assert_eq!(results(&formulas.map(Input::ArrayFormula)), numbers);
}

#[test]
fn text_stays_text_and_numbers_have_fifteen_digits() {
    assert_numbers(&[
        ("INT(100*1.15)", 115.0),
        ("INT(-0.5)", -1.0),
        ("QUOTIENT(0.29*100,1)", 29.0),
    ]);
    for (formula, expected) in [
        ("C2", "007"),
        ("C3&Z9", "=1+1"),
        ("(B2=10)&\"\"\"\"", "TRUE\""),
        ("0.07*100&\"%\"", "7%"),
        ("CONCATENATE(A2,\":\",C4,\":\",1/3)", "axe:110:0.333333333333333"),
        ("_xlfn.TEXTJOIN(\",\",TRUE,A2:B3,Z9,C4)", "axe,10,bow,20,110"),
        ("TEXT(7,\"000\")&TEXT(0.156,\" 0.0%\")", "007 15.6%"),
        ("TEXT(2.5,\"0\")&TEXT(-1.005,\"0.00\")&TEXT(A2,\"0\")", "3-1.01axe"),
    ] {
        assert_eq!(result(formula), Some(text(expected)), "{formula}");
    }
}

#[test]
fn what_cannot_be_known_is_left_out_with_all_that_reads_it() {
    let deep = format!("{}1{}", "-(".repeat(2700), ")".repeat(2700));
    for formula in [
        "",
        "1+",
        "B2:B4 B3:C3",
        "SUM(B2:INDEX(B2:B4,2))",
        "SUM(main:装备T1!A1)",
        "IFERROR(NO_SUCH(1),0)",
        "IFERROR(no_such,0)",
        "IFERROR([1]items!B2,0)",
        "IFERROR('[1]my items'!B2,0)",
        "SUMPRODUCT(--ISNUMBER(SEARCH(\"x\",A2:A4)))",
        "SUMPRODUCT(1/COUNTIF(A2:A4,A2:A4))",
        "ISNUMBER(B:B+1)",
        "_xlfn.XLOOKUP(1,(B2:B4=20)*1,B2:B4)",
        "SUM(COUNTIF(A:A,{\"axe\",\"bow\"}))",
        "RANDBETWEEN(1,1)",
        "YEAR(NOW())",
        "_xlfn.TEXTJOIN(\",\",TRUE,C2:C4)",
        "IFERROR(E3,0)",
        "IFERROR(F3,0)+1",
        "endless",
        &deep,
    ] {
        let readers = ["IFERROR(E3,0)", "COUNTIF(F:F,0)", "IFERROR(INDIRECT(\"E3\"),0)", "B2+1"];
        let formulas: Vec<_> = [formula].into_iter().chain(readers).map(Input::Formula).collect();
        let expected = [None, None, None, None, Some(Value::Number(11.0))];
        assert_eq!(results(&formulas), expected, "{formula}");
    }
}

#[test]
fn long_chains_are_followed_in_either_direction() {
    const ROWS: u32 = 20_000;
    for (start, is_upward, end) in
        [("1", false, Some(ROWS)), ("1", true, Some(ROWS)), ("RAND()", false, None)]
    {
        let row = |step| if is_upward { ROWS - 1 - step } else { step };
        let formula =
            |step| if step == 0 { start.into() } else { format!("A{}+1", row(step - 1) + 1) };
        let formulas: Vec<String> = (0..ROWS).map(formula).collect();
        let cells = (0..)
            .zip(&formulas)
            .map(|(step, it)| (CellAddress::new(row(step), 0), Input::Formula(it)));
        let sheets = vec![SheetInput { name: "levels", cells: cells.collect() }];
        let mut results = calculate(&BookInput { sheets, ..BookInput::default() });
        let last = results.remove(&(0, CellAddress::new(row(ROWS - 1), 0)));
        assert_eq!(last, end.map(|it| Value::Number(it.into())));
    }
}

#[test]
fn lookups_in_whole_columns_are_worked_out_unless_they_would_take_minutes() {
    const ROWS: u32 = 10_000;
    let one = Value::Number(1.0);
    let formulas = ["1", "VLOOKUP(1,short!A:B,1,FALSE)", "VLOOKUP(1,A:B,1,FALSE)"];
    let row = |row| {
        (0..)
            .zip(formulas)
            .map(move |(column, it)| (CellAddress::new(row, column), Input::Formula(it)))
    };
    let sheets = vec![
        SheetInput { name: "long", cells: (0..ROWS).flat_map(row).collect() },
        SheetInput { name: "short", cells: vec![(at("A3"), Input::Value(&one))] },
    ];
    let results = calculate(&BookInput { sheets, ..BookInput::default() });
    assert_eq!(results.len(), 2 * ROWS as usize);
    assert!(results.iter().all(|((_, at), result)| at.column < 2 && *result == one));
}
