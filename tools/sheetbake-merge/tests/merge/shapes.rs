//! Keys of several columns, several sheets, values in several columns, and vertical settings.

use rust_xlsxwriter::Format;
use serde_json::json;

use crate::books::*;

const RANKS: &str = "side,rank,pay\nshu,1,5\nshu,2,5\nwei,1,5";
const SETTINGS: &str = "name,value,#\nlives,3\ngold,100,at the start";

/// Versions of a sheet with one record.
fn chests<'a>(header: &str, rows: [&str; 3], room: &'a mut [String; 3]) -> [&'a str; 3] {
    *room = rows.map(|it| format!("id,{header}\na,{it}"));
    room.each_ref().map(String::as_str)
}

#[test]
fn rows_are_known_by_all_the_columns_of_their_key() {
    let sorted = "side,rank,pay\nwei,1,6\nshu,2,7\nshu,1,8";
    let added = format!("{}\nwei,2,5", RANKS.replace("shu,2,5", "shu,2,7"));
    assert_merges_both_ways("ranks", [RANKS, sorted, &added], &format!("{sorted}\nwei,2,5"));
    let edited = RANKS.replace("shu,2,5", "shu,2,9");
    assert_conflict("ranks", [RANKS, sorted, &edited], "shu,2 pay is");
    let [ours, theirs] = ["shu,3,1", "蜀,3,2"].map(|it| format!("{RANKS}\n{it}"));
    assert_conflict("ranks", [RANKS, &ours, &theirs], "gave the key \"shu,3\"");
}

#[test]
fn a_part_of_a_key_may_be_merged_down() {
    let book = |pay: u32| {
        book_of(&[("ranks", &RANKS.replace("shu,2,5", &format!(",2,{pay}")))], |it| {
            it.worksheet_from_index(0)
                .unwrap()
                .merge_range(1, 0, 2, 0, "shu", &Format::new())
                .unwrap();
        })
    };
    assert!(conflicts(&merged(&book(5), &book(6), &book(7)))[0].starts_with("shu,2 pay is"));
}

#[test]
fn keys_count_over_all_the_sheets_of_a_table() {
    let book = |first: &str, second: &str| {
        let [first, second] = [first, second].map(|it| format!("side,rank,pay\n{it}"));
        plain(&[("ranks1", &first), ("ranks2", &second)])
    };
    let base = book("shu,1,5", "wei,1,5");
    let result =
        merged(&base, &book("shu,1,5", "wei,1,5\nwei,2,6"), &book("shu,1,5", "wei,3,7\nwei,1,8"));
    assert_eq!(lines(&result, "ranks2"), "side,rank,pay\nwei,3,7\nwei,1,8\nwei,2,6");
    let result =
        merged(&base, &book("shu,1,5\nshu,2,6", "wei,1,5"), &book("shu,1,5", "wei,1,5\nshu,2,6"));
    assert!(conflicts(&result)[0].contains("\"shu,2\" is now in both ranks1 and ranks2"));
    let result = merged(&base, &book("", "wei,1,5\nshu,1,5"), &book("", "wei,1,5"));
    assert!(conflicts(&result)[0].starts_with("shu,1 was removed in theirs"));
}

#[test]
fn a_stated_header_keeps_its_rows() {
    let with = |rows: &str| format!("The cast\nid,might\ntext,number\n{rows}");
    let versions = ["liu,1", "ma,2\nliu,1", "cao,3\nliu,4"].map(with);
    assert_merges("stated", versions.each_ref().map(String::as_str), &with("ma,2\ncao,3\nliu,4"));
}

#[test]
fn columns_are_known_by_their_paths() {
    let base = "id,stats.hp,drops.1.item,drops.1.count\na,1,axe,1\nb,1,axe,1";
    let ours = "id,drops.1.count,drops.1.item,stats.hp,stats.mp\na,2,axe,3,5\nb,2,axe,3";
    let theirs = "id,stats.hp,drops.1.item,drops.1.count,stats.mp\na,1,bow,1\nb,1,bow,1,6";
    let both = "id,drops.1.count,drops.1.item,stats.hp,stats.mp\na,2,bow,3,5\nb,2,bow,3,6";
    assert_merges_both_ways("chests", [base, ours, theirs], both);
    assert!(listing(&plain(&[("chests", base)])).contains("chests b drops.1.count: 1\n"));
}

#[test]
fn columns_under_a_merged_header_are_known_by_the_next_row_or_by_their_values() {
    let book = |title: &str, rows: &str| {
        let last = rows.lines().next().unwrap().matches(',').count() as u16;
        book_of(&[("chests", &format!("id\n{rows}"))], |it| {
            it.worksheet_from_index(0)
                .unwrap()
                .merge_range(0, 1, 0, last, title, &Format::new())
                .unwrap();
        })
    };
    let [base, ours, theirs] =
        [",hp,mp\na,1,1", ",mp,hp\na,1,2", ",hp,mp\na,1,3"].map(|it| book("stats", it));
    for result in clean_merges(&base, &ours, &theirs) {
        assert_eq!(records(&result)[0][0]["stats"], json!({ "hp": 2, "mp": 3 }));
    }
    // Ours has a new field between the two, which its own schema knows.
    let [base, ours, theirs] =
        ["a,axe,1", "a,axe,7,1", "a,axe,2\nb,bow,3"].map(|it| book("drops", it));
    for result in clean_merges(&base, &ours, &theirs) {
        assert_eq!(lines(&result, "chests"), "id,drops\na,axe,7,2\nb,bow,,3");
    }
}

#[test]
fn an_edit_does_not_land_in_another_item_or_variant() {
    let room = &mut Default::default();
    let drops = "drops.1.item,drops.1.count,drops.2.item,drops.2.count";
    let apart = chests(drops, ["axe,1,bow,1", "axe,2,bow,1", "axe,1,cap,1"], room);
    assert_merges_both_ways("chests", apart, &format!("id,{drops}\na,axe,2,cap,1"));
    for (header, rows, said) in [
        (drops, ["axe,1,bow,1", "bow,1,axe,1", "axe,5,bow,1"], "a drops.1.count is"),
        (drops, ["axe,1,bow", "axe,1", "axe,1,bow,5"], "a drops.2.item is"),
        (drops, ["axe,1", "axe,1,bow", "axe,1,bow,5"], "a drops.2.count is"),
        ("tags,tags,tags", ["x,y,z", "y,z", "x,y"], "a tags is"),
        ("tags,tags,tags", ["x,y", "x", "x,y,z"], "a tags[3] is"),
        ("effect.kind,effect.by", ["heal,5", "harm,5", "heal,9"], "a effect.by is"),
        ("tags", ["x;y", "w;y", "x;z"], "a tags is"),
    ] {
        assert_conflict("chests", chests(header, rows, room), said);
    }
}

#[test]
fn each_side_may_delete_one_of_a_lists_columns() {
    let versions = ["id,tags,tags,tags\na,x,y,z", "id,tags,tags\na,y,z", "id,tags,tags\na,x,y"];
    assert_merges_both_ways("chests", versions, "id,tags\na,y");
}

#[test]
fn a_setting_is_known_by_its_name() {
    let ours = "name,value,#\ngold,100,at the start\n生命,3\nspeed,2";
    let theirs = "name,value,#\nlives,5\ngold,200,each day\nluck,7";
    let both = "name,value,#\ngold,200,each day\n生命,5\nspeed,2\nluck,7";
    assert_merges("settings", [SETTINGS, ours, theirs], both);
    let with = |old, new| SETTINGS.replace(old, new);
    let [above, below] = [with("lives", "speed,1\nlives"), format!("{SETTINGS}\nspeed,2")];
    assert_conflict("settings", [SETTINGS, &above, &below], "speed value is");
    assert_conflict(
        "settings",
        [SETTINGS, &with("lives", "speed"), &with("3", "5")],
        "not certain",
    );
    assert!(listing(&plain(&[("settings", ours)])).contains("settings lives value: 3\n"));
}

#[test]
fn a_list_of_settings_that_both_sides_shortened_is_a_conflict() {
    let versions =
        ["x y z", "y z", "x y"].map(|it| format!("name,value {it}").replace(' ', "\ntags,"));
    assert_conflict("settings", versions.each_ref().map(String::as_str), "the list tags");
}

#[test]
fn a_reference_within_a_map_counts_for_keys_from_the_rows_number() {
    let base = "id,#name\n=ROW()-1→1,axe";
    let [ours, theirs] = ["bow", "cap"].map(|it| format!("{base}\n=ROW()-1→2,{it}"));
    assert_conflict("goods", [base, &ours, &theirs], "now have other keys");
}
