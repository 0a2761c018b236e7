//! Records of several rows.

use rust_xlsxwriter::Format;
use serde_json::json;

use crate::books::*;

const HEADER: &str = "id,gold,drops.item,drops.count";
const BASE: &str = "a,1,axe,1 ,,bow,2 b,2,cap,3 ,,dart,4";

/// The rows stand between spaces.
fn sheet(header: &str, rows: &str) -> String {
    format!("{header}\n{}", rows.replace(' ', "\n"))
}

fn with(old: &str, new: &str) -> String {
    BASE.replace(old, new)
}

#[track_caller]
fn merges_under(header: &str, versions: [&str; 3], expected: &str) {
    let versions = versions.map(|it| sheet(header, it));
    assert_merges("quests", versions.each_ref().map(String::as_str), &sheet(header, expected));
}

/// Whichever side is ours.
#[track_caller]
fn merges(one: &str, other: &str, expected: &str) {
    merges_under(HEADER, [BASE, one, other], expected);
    merges_under(HEADER, [BASE, other, one], expected);
}

#[track_caller]
fn is_conflict(one: &str, other: &str, said: &str) {
    let versions = [BASE, one, other].map(|it| sheet(HEADER, it));
    assert_conflict("quests", versions.each_ref().map(String::as_str), said);
}

#[test]
fn a_new_item_stays_with_its_record() {
    let extended = with("bow,2", "bow,2 ,,egg,5");
    merges(&extended, &with(" b,", " c,3,fan,6 b,"), &extended.replace(" b,", " c,3,fan,6 b,"));
    let swapped = "b,2,cap,3 ,,dart,4 a,1,axe,1 ,,bow,2";
    merges(&extended, swapped, &format!("{swapped} ,,egg,5"));
    merges(&extended, &with("a,1", "z,1"), &extended.replace("a,1", "z,1"));
    let [item, record] = [",,egg,5", "c,3,fan,6"].map(|it| format!("{BASE} {it}"));
    merges(&item, &record, &format!("{item} c,3,fan,6"));
}

#[test]
fn the_items_that_both_sides_add_are_kept() {
    let [ours, theirs] = ["egg", "fan"].map(|it| with("bow,2", &format!("bow,2 ,,{it},5")));
    merges_under(HEADER, [BASE, &ours, &theirs], &with("bow,2", "bow,2 ,,egg,5 ,,fan,5"));
    merges(&ours, &ours, &ours);
    let [ours, theirs] = ["egg", "fan"].map(|it| with("axe", &format!("{it},5 ,,axe")));
    merges_under(HEADER, [BASE, &ours, &theirs], &with("axe", "egg,5 ,,fan,5 ,,axe"));
}

#[test]
fn an_edit_follows_its_item_into_and_out_of_the_first_row() {
    let without_first = with("axe,1 ,,", "");
    merges(&without_first, &with("bow,2", "bow,9"), &without_first.replace("bow,2", "bow,9"));
    merges(&without_first, &with(" ,,bow,2", ""), &with(",axe,1 ,,bow,2", ""));
    let new_first = with("axe,1", "egg,1 ,,axe,1");
    merges(&new_first, &with("axe,1", "axe,9"), &new_first.replace("axe,1", "axe,9"));
    merges(&with("axe", "egg"), &with("bow", "fan"), &with("axe,1 ,,bow", "egg,1 ,,fan"));
}

#[test]
fn a_record_or_an_item_that_one_side_removed_and_the_other_changed_is_a_conflict() {
    let (without_a, extended) = (with("a,1,axe,1 ,,bow,2 ", ""), with("bow,2", "bow,2 ,,egg,5"));
    is_conflict(&without_a, &extended, "a was removed in");
    is_conflict(&without_a, &with("bow,2", "bow,9"), "a was removed in");
    is_conflict(&with("a,1,axe,1 ,,", "##a,1,axe,1 ##,,"), &extended, "not certain");
    is_conflict(&with("axe,1 ,,", ""), &with("axe,1", "axe,9"), "a drops.1 was removed in");
    is_conflict(&with("bow,2", "egg,2"), &with("bow,2", "bow,9"), "not certain");
    is_conflict(&with("bow,2", "bow,8"), &with("bow,2", "bow,9"), "a drops.count is");
    let [ours, theirs] = ["egg", "fan"].map(|it| format!("{BASE} c,3,cap,1 ,,{it},1"));
    is_conflict(&ours, &theirs, "each side added c");
    merges(&without_a, &with("dart,4", "dart,9"), "b,2,cap,3 ,,dart,9");
}

#[test]
fn a_marked_row_is_no_item_and_leaves_the_record_whole() {
    let header = "drops.item,id";
    let [base, ours, theirs] = ["axe,a cap,b dart", "axe,a", "axe,a cap,b dart egg"]
        .map(|it| plain(&[("quests", &sheet(header, it))]));
    let records = records(&merged(&base, &ours, &theirs)).remove(0);
    let drops = ["cap", "dart", "egg"].map(|it| json!({ "item": it }));
    assert_eq!(records[1], json!({ "id": "b", "drops": drops }));
    assert!(records[2]["id"].as_str().unwrap().starts_with("<<<<<<<"));
}

#[test]
fn notes_comments_and_formulas_stay_with_their_items() {
    let header = &format!("{HEADER},#");
    let base = "a,1,axe,1 ##old ,,bow,=B2*2→2,rare ,,cap,3";
    let ours = "a,1,axe,1 ,,egg,5,new ##old ,,bow,=B2*2→2,rare ,,cap,3";
    let theirs = "a,4,axe,1 ##old ,,bow,=B2*2→8,rare ,,cap,9,ask";
    let both = "a,4,axe,1 ,,egg,5,new ##old ,,bow,=B2*2→8,rare ,,cap,9,ask";
    merges_under(header, [base, ours, theirs], both);
    let versions =
        ["a,1,axe,1 ,,bow,=B2*2→2", "a,1,bow,=B2*2→2", "a,1,axe,1 ,,bow,=B2*2→2 ,,cap,3"];
    let versions = versions.map(|it| sheet(header, it));
    assert_conflict("quests", versions.each_ref().map(String::as_str), "could not follow");
}

#[test]
fn lists_side_by_side_and_within_each_other_merge_apart() {
    let versions = ["a,axe,tax ,bow", "a,axe,tax ,bow,toll", "a,bow,tax ,,fee"];
    merges_under("id,drops.item,costs.item", versions, "a,bow,tax ,,toll ,,fee");
    let versions = ["a,one,axe ,-,bow", "a,one,axe ,-,bow ,two,cap", "a,one,axe ,-,bow ,-,dart"];
    merges_under("id,waves.item,waves.drops.item", versions, "a,one,axe ,-,bow ,-,dart ,two,cap");
}

#[test]
fn a_key_that_is_merged_down_covers_the_items_of_both_sides() {
    let book = |items: &str| {
        let last = items.split(' ').count() as u32;
        book_of(
            &[("quests", &sheet(HEADER, &format!("a,1,{}", items.replace(' ', " ,,"))))],
            |it| {
                let sheet = it.worksheet_from_index(0).unwrap();
                sheet.merge_range(1, 0, last, 0, "a", &Format::new()).unwrap();
            },
        )
    };
    for result in clean_merges(&book("axe bow"), &book("axe bow cap"), &book("axe bow dart")) {
        assert_eq!(opened(&result).sheet("quests").unwrap().merged_areas()[0].to_string(), "A2:A5");
        assert_eq!(records(&result)[0][0]["drops"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn a_listing_has_further_rows_under_their_records_key() {
    let listing = listing(&plain(&[("quests", &sheet(HEADER, BASE))]));
    assert!(listing.contains("quests a id: a\nquests a #2 drops.count: 2\n"), "{listing}");
}
