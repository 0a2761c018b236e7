//! Formulas follow the rows of both sides, and get their results.

use crate::books::*;

/// `rows` under a header, and a sheet with one formula.
fn with_sum(rows: &str, sum: &str) -> Vec<u8> {
    plain(&[("heroes", &format!("id,might\n{rows}")), ("sums", sum)])
}

#[test]
fn a_sum_takes_in_the_rows_that_each_side_extended_it_over() {
    let base = with_sum("a,1\nb,2", "=SUM(heroes!B2:B3)→3");
    let ours = with_sum("a,1\nb,2\nc,10", "=SUM(heroes!B2:B4)→13");
    let theirs = with_sum("d,100\na,1\nb,2\ne,1000", "=2*SUM(heroes!B2:B5)→2206");
    for result in [merged(&base, &ours, &theirs), merged(&base, &theirs, &ours)] {
        assert_eq!(conflicts(&result), [""; 0]);
        assert_eq!(lines(&result, "sums"), "=2*SUM(heroes!B2:B6)→2226");
    }
}

#[test]
fn a_sum_never_swallows_a_row_that_its_side_left_out() {
    let base = with_sum("a,1\nb,2", "=SUM(heroes!B2:B3)→3");
    let ours = with_sum("a,1\nb,2\nc,10", "=SUM(heroes!B2:B3)→3");
    let theirs = with_sum("a,1\nb,2\nd,100", "=SUM(heroes!B2:B4)→103");
    assert_eq!(merged(&base, &ours, &theirs).conflicts.len(), 1);
    assert_eq!(lines(&merged(&base, &theirs, &ours), "sums"), "=SUM(heroes!B2:B4)→103");
}

#[test]
fn a_long_range_over_blank_rows_is_no_conflict() {
    let sum = |rows, result: u32| with_sum(rows, &format!("=SUM(heroes!B2:B99)→{result}"));
    let result = merged(&sum("a,1", 1), &sum("a,1\nb,2", 3), &sum("a,1\nc,3\nd,4", 8));
    assert!(result.conflicts.is_empty() && lines(&result, "sums").ends_with("→10"));
}

#[test]
fn a_new_formula_on_what_the_other_side_removed_or_scattered_is_a_conflict() {
    let rows = "a,1\nb,2\nc,3\nd,4";
    for (theirs, formula) in
        [("a,1\nc,3\nd,4", "=heroes!B3→2"), ("a,1\nc,3\nd,4\nb,2", "=SUM(heroes!B2:B3)→3")]
    {
        let result = merged(&with_sum(rows, ""), &with_sum(rows, formula), &with_sum(theirs, ""));
        assert!(conflicts(&result)[0].contains("removed or moved apart"), "{formula}");
    }
}

#[test]
fn copied_formulas_read_their_own_rows() {
    let base = "id,might,wit\na,1,=B2*2→2";
    let [ours, theirs] = ["b,2,=B3*2→4", "c,3,=B3*2→6"].map(|row| format!("{base}\n{row}"));
    assert_merges("heroes", [base, &ours, &theirs], &format!("{ours}\nc,3,=B4*2→6"));
}

#[test]
fn a_running_total_does_not_skip_the_other_sides_row() {
    let base = "id,might,wit\na,1,1\nb,2,=C2+B3→3";
    let [ours, theirs] = ["c,3,=C3+B4→6", "d,4,=C3+B4→7"].map(|row| format!("{base}\n{row}"));
    assert_conflict("heroes", [base, &ours, &theirs], "fill it down again");
}

#[test]
fn both_sides_may_type_in_the_same_waiting_row() {
    let sheet = |rows: &[&str]| {
        let row = |at: usize| match rows.get(at) {
            Some(id) => format!("\n{id},5,=B{}*2→10", at + 2),
            None => format!("\n,,=B{}*2→0", at + 2),
        };
        format!("id,might,wit{}", String::from_iter((0..4).map(row)))
    };
    let [base, ours, theirs] = [&["a"][..], &["a", "b"], &["a", "c", "d"]].map(sheet);
    assert_merges(
        "heroes",
        [&base, &ours, &theirs],
        &format!("{}\n,,=B6*2→0", sheet(&["a", "b", "c", "d"])),
    );
}

#[test]
fn a_result_that_cannot_be_worked_out_is_dropped_and_named() {
    let book = |rows| with_sum(rows, "=MYMACRO(heroes!B2)→7");
    let result = merged(&book("a,1\nb,2"), &book("a,1\nb,3"), &book("a,5\nb,2"));
    assert_eq!(lines(&result, "sums"), "=MYMACRO(heroes!B2)→");
    assert_eq!(result.stale.len(), 1);
}

#[test]
fn defined_names_merge_and_their_readers_are_recalculated() {
    let book = |rows: &str, name: &str, result: u32| {
        let sheets =
            [("heroes", &*format!("id,might\n{rows}")), ("sums", &format!("=Best*2→{result}"))];
        book_of(&sheets, |it| _ = it.define_name("Best", name).unwrap())
    };
    let base = book("a,1\nb,2", "=heroes!$B$2", 2);
    let result = merged(
        &base,
        &book("z,9\na,1\nb,7", "=heroes!$B$3", 2),
        &book("a,1\nb,2", "=heroes!$B$3", 4),
    );
    assert_eq!(lines(&result, "sums"), "=Best*2→14");
}

#[test]
fn a_lookup_keeps_its_column_when_the_other_side_inserts_one() {
    let book = |rows: &str, formula: &str| plain(&[("heroes", rows), ("sums", formula)]);
    let wider = book("id,luck,might,wit\nliu,1,70,75\nguan,2,95,71\nzhang,3,98,30", "");
    for (typed, expected) in [
        (r#"=VLOOKUP("guan";heroes!A:C;3;0)→71"#, r#"=VLOOKUP("guan";heroes!A:D;4;0)→71"#),
        ("=INDEX(heroes!A2:C4;MAX(1;2);2)→95", "=INDEX(heroes!A2:D4;MAX(1;2);3)→95"),
    ] {
        for result in clean_merges(&book(BASE, ""), &wider, &book(BASE, typed)) {
            assert_eq!(lines(&result, "sums"), expected);
        }
    }
    let counted = book(BASE, r#"=VLOOKUP("guan";heroes!A:C;B1;0)→71,3"#);
    assert!(conflicts(&merged(&book(BASE, ""), &wider, &counted))[0].contains("moved apart"));
}

#[test]
fn a_new_row_gets_the_formula_that_the_other_side_gave_its_whole_column() {
    let base = "id,might,wit\na,1,=B2*2→2\nb,2,=B3*2→4";
    let (tripled, longer) = ("id,might,wit\na,1,=B2*3→3\nb,2,=B3*3→6", "\nc,5,=B4*2→10\nd,1,7");
    let both = format!("{tripled}\nc,5,=B4*3→15\nd,1,7");
    assert_merges_both_ways("heroes", [base, tripled, &format!("{base}{longer}")], &both);

    let exception = base.replace("=B2*2→2", "=B2*3→3");
    let versions = [base, &exception, &format!("{base}{longer}")];
    assert_merges_both_ways("heroes", versions, &format!("{exception}{longer}"));
}

#[test]
fn a_new_sum_of_all_rows_takes_in_the_other_sides_rows_and_a_running_total_does_not() {
    let (rows, running) = ("a,1\nb,2", "=SUM(heroes!B$2:B2)→1\n=SUM(heroes!B$2:B3)→3");
    for (typed, expected) in
        [("=SUM(heroes!B$2:B3)→3", "=SUM(heroes!B$2:B4)→13"), (running, running)]
    {
        let longer = with_sum("a,1\nb,2\nc,10", "");
        for result in clean_merges(&with_sum(rows, ""), &longer, &with_sum(rows, typed)) {
            assert_eq!(lines(&result, "sums"), expected);
        }
    }
}

#[test]
fn a_new_formula_on_a_cell_or_a_name_that_the_other_side_took_away_is_a_conflict() {
    let book = |wit: &str, rates: &str, name: &str| {
        let sheets = [("heroes", &*BASE.replace("30", wit)), ("rates", rates)];
        book_of(&sheets, |it| _ = it.define_name(name, "=rates!$B$2").unwrap())
    };
    let rates = "gold,5\ngems,6";
    for (typed, other, said) in [
        ("=rates!$B$1→5", book("30", "gold\ngems,6\n,,x,5", "Gems"), "reads rates!$B$1"),
        ("=Gems→6", book("30", rates, "Jewels"), "reads Gems"),
    ] {
        let (base, own) = (book("30", rates, "Gems"), book(typed, rates, "Gems"));
        for result in [merged(&base, &own, &other), merged(&base, &other, &own)] {
            assert!(conflicts(&result).concat().contains(said), "{:?}", conflicts(&result));
        }
    }
}

#[test]
fn a_formula_that_spills_still_does_in_the_other_sides_file() {
    let base = furnished(BASE, |_| {});
    let theirs = furnished(BASE, |it| _ = it.write_dynamic_formula(9, 5, "=SORT(B2:B4)").unwrap());
    let result = merged(&base, &base, &theirs);
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(result.bytes)).unwrap();
    let mut text = |part| std::io::read_to_string(archive.by_name(part).unwrap()).unwrap();
    assert!(text("xl/worksheets/sheet1.xml").contains(r#"cm="1""#));
    assert!(text("xl/metadata1.xml").contains("XLDAPR"));
}

#[test]
fn a_range_that_one_side_lengthened_over_blank_rows_stays_long() {
    let sum = |rows, last: u32| with_sum(rows, &format!("=SUM(heroes!B2:B{last})→1"));
    for result in clean_merges(&sum("a,1", 99), &sum("a,1", 500), &sum("a,1\nb,0", 99)) {
        assert_eq!(lines(&result, "sums"), "=SUM(heroes!B2:B501)→1");
    }
}

#[test]
fn an_array_formula_fills_the_new_rows_of_both_sides() {
    let book = |more: &str, last: u32| {
        furnished(&format!("id,might,wit\na,1\nb,2{more}"), |it| {
            it.write_array_formula(1, 2, last, 2, &*format!("B2:B{}*2", last + 1)).unwrap();
        })
    };
    let result = opened(&merged(&book("", 2), &book("\nc,3", 3), &book("\nd,4", 3)));
    let areas = result.sheet("heroes").unwrap().slots().filter_map(|(_, it)| it.array_area());
    assert_eq!(Vec::from_iter(areas.map(|it| it.to_string())), ["C2:C5"]);
}
