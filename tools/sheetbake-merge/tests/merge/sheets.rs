//! Sheets that are no table, and sheets that come, go or change their names.

use crate::books::*;

#[test]
fn notes_merge_cell_by_cell_and_follow_an_inserted_row() {
    assert_merges("notes", ["a\nb", "a,x\nb\n\nc", "a\nB\nd"], "a,x\nB\nd\nc");
    assert_merges("notes", ["a\nb", "new\na\nb", "a\nc"], "new\na\nc");
    assert_merges(
        "rates",
        ["gold,1\ngems,2", "gold,5\ngems,2", ",gold,1\n,gems,3"],
        ",gold,5\n,gems,3",
    );
    assert_conflict("notes", ["a", "a\nb", "a\nc"], "A2 is");
}

#[test]
fn each_side_may_add_a_sheet() {
    let [base, ours] = [
        &[("heroes", BASE)][..],
        &[("heroes", &BASE.replace("liu", "ma,1,2\nliu")), ("ours", "x")],
    ]
    .map(plain);
    let theirs = plain(&[("theirs", "=heroes!B2→70"), ("heroes", BASE)]);
    let result = merged(&base, &ours, &theirs);
    assert_eq!(conflicts(&result), [""; 0]);
    assert_eq!(opened(&result).sheet_names(), ["theirs", "heroes", "ours"]);
    assert_eq!(lines(&result, "theirs"), "=heroes!B3→70");
}

#[test]
fn edits_and_formulas_follow_a_renamed_sheet() {
    let base = plain(&[("heroes", BASE), ("rates", "gold,1\ngems,2")]);
    let renamed = plain(&[("heroes", BASE), ("new rates", "gold,1\ngems,2")]);
    let edited =
        plain(&[("heroes", &BASE.replace("30", "=rates!B2→3")), ("rates", "gold,1\ngems,3")]);
    for result in [merged(&base, &renamed, &edited), merged(&base, &edited, &renamed)] {
        assert_eq!(conflicts(&result), [""; 0]);
        assert_eq!(lines(&result, "new rates"), "gold,1\ngems,3");
        assert!(lines(&result, "heroes").ends_with("='new rates'!B2→3"));
    }
}

#[test]
fn a_removed_sheet_goes_unless_the_other_side_changed_it() {
    let with = |notes| plain(&[("heroes", BASE), ("notes", notes)]);
    let without = plain(&[("heroes", BASE)]);
    assert_eq!(opened(&merged(&with("a"), &with("a"), &without)).sheet_names(), ["heroes"]);
    for result in
        [merged(&with("a"), &with("b"), &without), merged(&with("a"), &without, &with("b"))]
    {
        assert!(conflicts(&result)[0].starts_with("the sheet notes was removed"));
        assert!(lines(&result, "notes").starts_with("b\n<<<<<<<"));
    }
}

#[test]
fn a_new_row_outlives_the_clearing_of_its_sheet() {
    assert_merges_both_ways("heroes", [BASE, "", &format!("{BASE}\nma,1,2")], "\n\n\n\nma,1,2");
}
