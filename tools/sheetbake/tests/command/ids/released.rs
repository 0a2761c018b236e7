use super::*;

fn released() -> Project {
    let project = Project::heroes();
    project.ids("release-ids").succeeded();
    project
}

#[test]
fn a_released_id_that_vanishes_is_an_error_until_it_is_retired() {
    let project = released();
    project.retype("content/items.csv", "horse,500\n", "");
    assert_eq!(project.faults(), ["vanished-id content/items.csv"]);
    let told = project.refuses("release-ids");
    assert!(told.contains("`retire items horse`") && told.contains("`rename items horse NEW`"));
    assert!(project.refuses("rename items horse spear").contains("--stand-in spear"));
    assert!(project.refuses("rename items spear horse").contains("another row"));
    project.ids("retire items horse").succeeded();
    assert!(project.faults().is_empty());
}

#[test]
fn ids_that_were_retyped_by_hand_are_suggested_and_mended_one_at_a_time() {
    let project = released();
    project.write("content/items.csv", "id,price\nlance,30\nsteed,500\n");
    let faults = project.build("--format json").diagnostics();
    let helps = Vec::from_iter(faults.iter().map(|it| it["help"].as_str().unwrap()));
    assert!(helps[0].contains("`rename items spear lance`") && faults[0]["cell"] == "A2");
    assert!(helps[1].contains("`rename items horse steed`"));
    assert!(helps[2].starts_with("did you mean \"lance\"?"));
    project.ids("rename items spear lance").succeeded();
    project.ids("rename items horse steed").succeeded();
    assert_eq!(project.rows("heroes")[0]["item"], "lance");
}

#[test]
fn a_colleagues_row_that_names_the_old_id_is_told_the_last_of_a_chain() {
    let project = released();
    project.ids("rename items spear pike").succeeded();
    project.ids("rename items pike halberd").succeeded();
    project.retype("content/items.csv", "horse", "spears,1\nhorse");
    project.retype("content/heroes.csv", "cao_cao,wei,", "cao_cao,wei,spear");
    assert!(project.build("").stderr.contains("did you mean \"halberd\"? The row was renamed"));
    assert!(project.refuses("set items spear price=1").contains("did you mean \"halberd\"?"));
    let changes = project.read("content/id_changes.csv");
    project.ids("rename items spear halberd").succeeded();
    assert_eq!((project.faults(), project.read("content/id_changes.csv")), (vec![], changes));
}

#[test]
fn a_row_is_followed_through_renames_and_its_old_id_may_be_used_again() {
    let project = released();
    for names in ["spear spare", "horse spear", "spare horse", "horse mare", "mare horse"] {
        project.ids(&format!("rename items {names}")).succeeded();
    }
    assert_eq!(
        project.rows("items"),
        json!([{ "id": "horse", "price": 30 }, { "id": "spear", "price": 500 }])
    );
    project.ids("retire items spear").succeeded();
    project.ids("release-ids").succeeded();
    project.retype("content/items.csv", "## ", "");
    project.ids("release-ids").succeeded();
    project.retype("content/items.csv", "spear,500\n", "");
    assert_eq!(project.faults(), ["vanished-id content/items.csv"]);
}

#[test]
fn a_retired_row_that_is_put_back_is_an_error_until_its_line_is_deleted() {
    let project = released();
    project.ids("retire items horse").succeeded();
    project.retype("content/items.csv", "## ", "");
    assert_eq!(project.faults(), ["bad-id-history content/items.csv A3"]);
    assert!(project.refuses("release-ids").contains("delete its line from id_changes.csv"));
    project.retype("content/id_changes.csv", "items,horse,,\n", "");
    assert_eq!(project.rows("items")[1]["id"], "horse");

    project.ids("retire items horse").succeeded();
    project.ids("rename items spear horse").succeeded();
    assert_eq!(project.rows("items"), json!([{ "id": "horse", "price": 30 }]));
}

#[test]
fn a_name_that_is_typed_for_an_id_is_told_the_id() {
    let (project, text) = (Project::new(), json!({ "type": "string" }));
    let name = json!({ "type": "object", "properties": { "zh": text } });
    let rows = "id,name.zh\nliu,劉備\nguan,關羽\nzhang,張飛\nfei,張飛\n";
    project.table("heroes", &keyed(json!({ "name": name })), rows);
    assert!(project.refuses("retire heroes 關羽").contains("did you mean \"guan\"?"));
    assert!(!project.refuses("retire heroes 張飛").contains("did you mean"));
}

#[test]
fn a_damaged_history_is_an_error() {
    let project = released();
    project.ids("rename items spear pike").succeeded();
    project.ids("release-ids").succeeded();
    let changes = project.read("content/id_changes.csv");
    for (damaged, place) in
        [(changes.replace("pike", "pick"), ""), (changes.clone() + "=======\n", " A3")]
    {
        project.write("content/id_changes.csv", damaged);
        assert_eq!(project.faults(), [format!("bad-id-history content/id_changes.csv{place}")]);
    }
    project.write("content/id_changes.csv", changes.replace(',', ";").replace('\n', "\r\n"));
    project.write("content/released_ids.json", "{");
    assert_eq!(project.faults(), ["bad-id-history content/released_ids.json"]);
}
