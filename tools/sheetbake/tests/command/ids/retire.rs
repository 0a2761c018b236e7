use super::*;

fn guild() -> Project {
    let project = Project::new();
    project.table("items", &keyed(json!({})), "id\naxe\nbow\nmap\n");
    let mut quests = keyed(
        json!({ "needs": item(), "gift": item(), "loot": { "type": "array", "items": item() } }),
    );
    quests["required"] = json!(["needs"]);
    project.schema("quests", &quests);
    project.workbook(
        "content/quests.xlsx",
        &[("quests", "id,needs,gift,loot\nchop,axe,axe,\nhunt,bow,axe,bow ; axe ; map")],
    );
    let quest = json!({ "type": "string", "x-ref": "quests" });
    project.table(
        "steps",
        &json!({ "required": ["quest"], "properties": { "quest": quest } }),
        "quest\nchop\nhunt\n",
    );
    project
}

#[test]
fn a_row_that_cells_name_is_retired_only_with_word_of_what_becomes_of_them() {
    let told = guild().refuses("retire items axe");
    assert!(
        ["B2", "C2", "C3", "D3", "--clear", "--stand-in"].iter().all(|it| told.contains(it)),
        "{told}"
    );
}

#[test]
fn clearing_retires_the_rows_that_cannot_do_without_it() {
    let project = guild();
    let told = project.ids("retire items axe --clear").succeeded().stdout;
    assert!(told.contains("bow ; axe ; map → bow ; map"), "{told}");
    assert_eq!(
        project.rows("quests"),
        json!([{ "id": "hunt", "needs": "bow", "loot": ["bow", "map"] }])
    );
    assert_eq!(project.read("content/steps.csv"), "quest\n## chop\nhunt\n");
    assert!(project.read("content/id_changes.csv").ends_with("items,axe,,\nquests,chop,,\n"));
    assert!(project.refuses("retire items axe").contains("retired already"));
}

#[test]
fn a_stand_in_takes_every_cell_or_with_clear_those_that_need_one() {
    for (flags, gift) in [("", json!("map")), ("--clear", Value::Null)] {
        let project = guild();
        project.ids(&format!("retire items axe --stand-in map {flags}")).succeeded();
        let chop = &project.rows("quests")[0];
        assert_eq!((&chop["needs"], &chop["gift"]), (&json!("map"), &gift));
        assert!(project.read("content/id_changes.csv").ends_with("items,axe,,map\n"));
    }
}

#[test]
fn a_record_of_several_rows_goes_whole() {
    let project = Project::new();
    let lines = json!({ "type": "array", "x-layout": "rows", "items": { "type": "string" } });
    project.table(
        "talks",
        &keyed(json!({ "lines": lines })),
        "id,lines\na,hello\nb,well\n,then\nc,bye\n",
    );
    project.ids("retire talks b").succeeded();
    assert_eq!(
        project.rows("talks"),
        json!([{ "id": "a", "lines": ["hello"] }, { "id": "c", "lines": ["bye"] }])
    );
}

#[test]
fn the_table_of_changes_is_baked_with_the_columns_that_its_schema_asks_of_a_retired_row() {
    let (project, text) = (Project::new(), json!({ "type": "string" }));
    project.table(
        "items",
        &keyed(json!({ "name": text })),
        "id,name\naxe,\"=1, \"\"a\"\"\"\nbow,Bow\nmap,Map\n",
    );
    let columns =
        json!({ "table": text, "id": text, "new_id": text, "stand_in": text, "name": text });
    project.schema("id_changes", &json!({ "x-optional": true, "properties": columns }));
    project.ids("release-ids").succeeded();
    project.retype("content/items.csv", "bow,Bow\n", "");
    project.ids("retire items axe").succeeded();
    project.ids("retire items bow").succeeded();
    let change = |id, name| json!({ "table": "items", "id": id, "name": name });
    assert_eq!(
        project.rows("id_changes"),
        json!([change("axe", "=1, \"a\""), change("bow", "Bow")])
    );
}
