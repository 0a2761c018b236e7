//! Which row and column is which, and in what order they stand.

use crate::books::*;

fn with(old: &str, new: &str) -> String {
    BASE.replace(old, new)
}

#[test]
fn each_sides_rows_keep_their_places() {
    let ours = "id,might,wit\nzhang,98,30\nliu,70,75\nma,96,40\nguan,95,71";
    let theirs = "id,might,wit\nzhao,97,76\nliu,70,80\nguan,95,71\nzhang,98,30\nhuang,93,60";
    let both =
        "id,might,wit\nzhao,97,76\nzhang,98,30\nliu,70,80\nma,96,40\nguan,95,71\nhuang,93,60";
    assert_merges("heroes", [BASE, ours, theirs], both);
}

#[test]
fn a_new_column_meets_a_new_row_and_a_moved_column() {
    let ours = "id,luck,might,wit\nliu,9,70,75\nguan,,95,71\nzhang,1,98,30";
    let theirs = "id,wit,might\nliu,75,70\nzhang,30,98\nma,40,96";
    let both = "id,luck,wit,might\nliu,9,75,70\nzhang,1,30,98\nma,,40,96";
    assert_merges("heroes", [BASE, ours, theirs], both);
}

#[test]
fn an_edit_follows_a_renamed_key_or_header() {
    let (edited, renamed) = (with("95", "99"), with("guan", "yunchang"));
    assert_merges("heroes", [BASE, &renamed, &edited], &renamed.replace("95", "99"));
    let renamed = with("might", "force");
    assert_merges("heroes", [BASE, &edited, &renamed], &renamed.replace("95", "99"));
}

#[test]
fn a_row_whose_identity_is_in_doubt_is_a_conflict() {
    let edited = with("95", "99");
    assert_conflict("heroes", [BASE, &with("guan,95,71", "cao,95,91"), &edited], "not certain");
    assert_conflict(
        "heroes",
        [BASE, &with("guan,95,71", "a,1,2"), &with("guan,95,71", "b,3,4")],
        "not certain",
    );
    assert_conflict("heroes", [BASE, &with("guan", "a"), &with("guan", "b")], "id is \"");
    assert_conflict(
        "heroes",
        [BASE, &with("guan", "a"), &with("\nguan,95,71", "")],
        "was removed in",
    );
    assert_conflict(
        "heroes",
        [BASE, &with("guan", "ma"), &format!("{BASE}\nma,1,2")],
        "gave the key \"ma\"",
    );
    let renumbered = "id,might,wit\nliu,1,2\nguan,70,75\nzhang,95,71\nma,98,30";
    assert_conflict("heroes", [BASE, renumbered, &with("guan,95,71", "guan,70,71")], "not certain");
}

#[test]
fn the_same_change_on_both_sides_is_one_change() {
    for sheet in ["heroes", "keyless"] {
        let both = with("guan,95,71", "cao,1,2\nma,3,4");
        assert_merges(sheet, [BASE, &both, &both], &both);
    }
}

#[test]
fn without_keys_an_edit_stays_with_its_row() {
    let ours = "id,might,wit\nma,1,2\nzhang,98,30\nguan,99,71";
    assert_merges("keyless", [BASE, ours, &with("71", "1")], &ours.replace("71", "1"));
    let similar = "id,might,wit\nrat,50,1\nrat,5,1";
    let versions = [similar, "id,might,wit\nrat,6,1", "id,might,wit\nrat,50,2\nrat,5,1"];
    assert_conflict("keyless", versions, "not certain");
    let twins = "id,might,wit\nrat,1,1\nrat,1,1\nrat,1,1";
    let fewer = "id,might,wit\nrat,1,1\nrat,1,1";
    assert_conflict("keyless", [twins, fewer, fewer], "not certain");
}

#[test]
fn two_different_sorts_are_a_conflict() {
    let ours = "id,might,wit\nguan,95,71\nliu,70,75\nzhang,98,30";
    let theirs = "id,might,wit\nliu,70,75\nzhang,98,30\nguan,95,71";
    assert_conflict("heroes", [BASE, ours, theirs], "the order of the rows");
}

#[test]
fn a_removed_column_that_the_other_side_edited_is_kept() {
    let without = "id,wit\nliu,75\nguan,71\nzhang,30";
    assert_conflict("heroes", [BASE, without, &with("95", "99")], "the column might was removed");
    assert_merges(
        "heroes",
        [BASE, without, &format!("{BASE}\nma,96,40")],
        &format!("{without}\nma,40"),
    );
}

#[test]
fn a_workbook_added_on_both_sides_needs_no_base() {
    let [ours, theirs] =
        [BASE, "id,might,wit\nliu,71,75\nma,96,40"].map(|it| plain(&[("heroes", it)]));
    let result = merged(&[], &ours, &theirs);
    assert_eq!(conflicts(&result), [r#"liu might is "70" in ours and "71" in theirs"#]);
    assert_eq!(
        lines(&result, "heroes"),
        with("70", "<<<<<<< 70 ======= 71 >>>>>>>") + "\nma,96,40"
    );
}

#[test]
fn the_header_is_found_as_a_build_finds_it() {
    let wide = |lines: &str| format!("The cast\n{}", lines.replace("id,", "ＩＤ,"));
    let (ours, theirs) = (wide(&format!("{BASE}\nma,1,2")), wide(&format!("{BASE}\ncao,3,4")));
    assert_merges("Ｈｅｒｏｅｓ", [&wide(BASE), &ours, &theirs], &format!("{ours}\ncao,3,4"));
}

#[test]
fn a_row_rewritten_beyond_recognition_keeps_its_place() {
    let base = "might\n1\n2\n3";
    for (other, both) in [
        ("might\n1\n2\n3\n4", "might\n10\n20\n30\n4"),
        ("might\n4\n1\n5\n6\n2\n3", "might\n4\n10\n5\n6\n20\n30"),
    ] {
        assert_merges_both_ways("keyless", [base, "might\n10\n20\n30", other], both);
    }
    let neighbours = [base, "might\n10\n2\n3", "might\n1\n20\n3"];
    assert_merges_both_ways("keyless", neighbours, "might\n10\n20\n3");
    let versions = ["might,wit\n1,2\n3,4", "might,wit\n30,4", "might,wit\n1,2\n5,6\n3,4"];
    assert_merges_both_ways("keyless", versions, "might,wit\n5,6\n30,4");
}

#[test]
fn a_new_row_goes_above_the_other_sides_new_total() {
    let [total, row] = ["Total,=SUM(B2:B4)→263", "ma,100,1"].map(|it| format!("{BASE}\n{it}"));
    assert_merges_both_ways(
        "heroes",
        [BASE, &total, &row],
        &format!("{row}\nTotal,=SUM(B2:B5)→363"),
    );
}

#[test]
fn renumbered_keys_are_known_by_the_names_that_moved() {
    let base = "id,#name,might,wit\n1,liu,5,5\n2,guan,5,5";
    let renumbered = "id,#name,might,wit\n1,liu,5,5\n2,ma,5,5\n3,guan,5,5";
    assert_conflict("heroes", [base, renumbered, &base.replace("guan,5", "guan,9")], "not certain");
}

#[test]
fn a_key_from_the_rows_number_changes_unseen_only_if_nothing_can_refer_to_it() {
    let base = "id,#name\n=ROW()-1→1,liu";
    let [ours, theirs] = ["ma", "cao"].map(|it| format!("{base}\n=ROW()-1→2,{it}"));
    assert_conflict("levels", [base, &ours, &theirs], "now have other keys");
    assert_merges("heroes", [base, &ours, &theirs], &format!("{ours}\n=ROW()-1→3,cao"));
}
