use super::*;

/// `axe` is named in every shape, beside texts that only look like it.
fn armoury() -> Project {
    let project = Project::new();
    let reward = json!({ "type": "object", "x-pattern": "{note}:{item}", "required": ["note", "item"],
        "properties": { "note": { "type": "string" }, "item": item() } });
    let counts = json!({ "type": "object", "propertyNames": item(), "additionalProperties": { "type": "integer" } });
    let mut bag = counts.clone();
    bag["x-pattern"] = "{key}*{value}".into();
    project.table("items", &keyed(json!({ "next": item() })), "id,next\naxe,axe\npickaxe,axe\n");
    project.schema(
        "heroes",
        &keyed(json!({
            "motto": { "type": "string" },
            "kit": { "type": "array", "items": item() },
            "reward": reward,
            "bag": bag,
            "drops": counts,
        })),
    );
    let heroes =
        "id,motto,kit,reward,bag,drops.axe\naxe,axe,pickaxe ;axe; axe,axe:axe,pickaxe*1; axe*2,3";
    project.schema("settings", &json!({ "x-vertical": { "names": "name", "values": "value" }, "properties": { "first": item() } }));
    project.workbook(
        "content/cast.xlsx",
        &[("heroes", heroes), ("settings", "name,value\nfirst,axe")],
    );
    let stats = json!({ "x-key": "item", "properties": { "item": item() } });
    project.table("stats", &stats, "item\naxe\n");
    let uses = json!({ "properties": { "of": { "type": "string", "x-ref": "stats" } } });
    project.table("uses", &uses, "of\naxe\n");
    project
}

#[test]
fn refs_lists_each_cell_that_names_the_row_and_no_other() {
    let found: Value =
        serde_json::from_str(&armoury().ids("refs items axe --format json").succeeded().stdout)
            .unwrap();
    let cell =
        |it: &Value| format!("{} {}", it["table"].as_str().unwrap(), it["cell"].as_str().unwrap());
    let cells = Vec::from_iter(found["references"].as_array().unwrap().iter().map(cell));
    let expected =
        "heroes C2, heroes D2, heroes E2, heroes F2, items B2, items B3, settings B2, stats A2";
    assert_eq!(cells.join(", "), expected);
    assert!(armoury().refuses("refs items axxe").contains("did you mean \"axe\""));
}

#[test]
fn every_shape_of_reference_follows_and_the_rest_of_each_cell_stays() {
    let project = armoury();
    let told = project.ids("rename items axe 斧").succeeded().stdout;
    assert!(told.contains("pickaxe ;axe; axe → pickaxe ;斧; 斧"), "{told}");
    let hero = json!({ "id": "axe", "motto": "axe", "kit": ["pickaxe", "斧", "斧"],
        "reward": { "note": "axe", "item": "斧" }, "bag": { "pickaxe": 1, "斧": 2 }, "drops": { "斧": 3 } });
    assert_eq!(project.rows("heroes"), json!([hero]));
    assert_eq!(project.rows("settings"), json!([{ "first": "斧" }]));
    assert_eq!(project.rows("uses"), json!([{ "of": "斧" }]));
    assert_eq!(project.read("content/items.csv"), "id,next\n斧,斧\npickaxe,斧\n");
    let changes = "\u{feff}table,id,new_id,stand_in\nitems,axe,斧,\nstats,axe,斧,\n";
    assert_eq!(project.read("content/id_changes.csv"), changes);
}

#[test]
fn nothing_changes_if_any_file_cannot() {
    let project = armoury();
    assert!(project.refuses("rename items axe pickaxe").contains("already has"));
    assert!(project.refuses("rename items axe ##axe").contains("nothing was changed"));

    project.write("content/~$cast.xlsx", "");
    assert!(project.refuses("rename items axe bow").contains("open-elsewhere"));
    fs::remove_file(project.path("content/~$cast.xlsx")).unwrap();

    project.write("content/heroes.ods", "torn");
    assert!(project.refuses("rename items axe bow").contains("may hide cells"));
    fs::remove_file(project.path("content/heroes.ods")).unwrap();

    let last = project.path("content/uses.csv");
    let mut permissions = fs::metadata(&last).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&last, permissions).unwrap();
    assert!(project.refuses("rename items axe bow").contains("uses.csv"));
}

#[test]
fn a_text_file_keeps_its_encoding_separator_quotes_and_line_ends() {
    let text = |id: &str| format!("sep=;\r\nid;price\r\n\"horse\";\"500\"\r\n{id};30");
    let wide = |text: String| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let big5 = |id: &[u8]| [b"id,side,item\nzhang_fei,\xb8\xbe,", id, b"\n"].concat();
    let project = Project::heroes();
    project.write("content/items.csv", wide(text("spear")));
    project.write("content/heroes.csv", big5(b"spear"));
    assert!(project.refuses("rename items spear 🗡 --encoding big5").contains("encoding"));
    project.ids("rename items spear a;b --encoding big5").succeeded();
    assert_eq!(fs::read(project.path("content/items.csv")).unwrap(), wide(text("\"a;b\"")));
    assert_eq!(fs::read(project.path("content/heroes.csv")).unwrap(), big5(b"a;b"));
}

#[test]
fn a_number_is_renamed_only_where_it_is_an_id() {
    let (project, number) = (Project::new(), json!({ "type": "integer" }));
    project.table(
        "items",
        &json!({ "x-key": "id", "properties": { "id": number } }),
        "id\n3\n33\n",
    );
    let stack = json!({ "type": "object", "x-pattern": "{count}x{item}",
        "properties": { "count": number, "item": { "type": "integer", "x-ref": "items" } } });
    project.table(
        "chests",
        &keyed(json!({ "holds": { "type": "array", "items": stack } })),
        "id,holds\na,3x33; 3x3\n",
    );
    project.ids("rename items 3 7").succeeded();
    assert_eq!(project.read("content/chests.csv"), "id,holds\na,3x33; 3x7\n");
}

#[test]
fn a_default_that_names_the_row_is_left_to_a_programmer() {
    let project = Project::heroes();
    let weapon = json!({ "type": "string", "x-ref": "items", "default": "spear" });
    project.table("guards", &keyed(json!({ "weapon": weapon })), "weapon,id\n,gate\n");
    assert!(project.refuses("rename items spear lance").contains("guards.csv, A2"));
}

#[test]
fn a_file_that_is_named_after_the_id_moves_with_it() {
    let project = Project::new();
    let id = json!({ "type": "string", "x-file": "icons/{}.png" });
    project.table("items", &json!({ "x-key": "id", "properties": { "id": id } }), "id\naxe\n");
    project.write("icons/axe.png", "a picture");
    project.ids("rename items axe bow").succeeded();
    assert_eq!(
        (project.read("icons/bow.png"), project.path("icons/axe.png").exists()),
        ("a picture".into(), false)
    );
}

#[test]
fn what_a_row_takes_from_its_namesake_is_written_out_when_the_tie_would_break() {
    for (command, face) in [
        ("rename heroes liu bei", "kind"),
        ("rename foes liu bei", "kind"),
        ("retire heroes liu", "kind"),
        ("rename heroes cao mengde", ""),
    ] {
        let (project, text) = (Project::new(), json!({ "type": "string" }));
        project.table("heroes", &keyed(json!({ "face": text })), "id,face\nliu,kind\ncao,sly\n");
        let lent =
            json!({ "type": "string", "x-borrows": { "table": "heroes", "by": ["id", "as"] } });
        let foes = keyed(json!({ "as": { "type": "string", "x-ref": "heroes" }, "face": lent }));
        project.table("foes", &foes, "id,as,face\nliu,,\ncao,cao,\n");
        assert!(project.ids("refs heroes liu").stdout.contains("takes its face"));
        project.ids(command).succeeded();
        let faces =
            [0, 1].map(|row| project.rows("foes")[row]["face"].as_str().unwrap_or("").to_owned());
        assert_eq!(faces, [face, ""], "{command}");
    }
}

#[test]
fn a_dropdown_of_the_ids_offers_the_new_one() {
    let project = Project::heroes();
    fs::remove_file(project.path("content/heroes.csv")).unwrap();
    project.workbook("content/heroes.xlsx", &[("heroes", "id,side,item\ncao_cao,wei,")]);
    project.ids("sync").succeeded();
    project.ids("rename items spear lance").succeeded();
    assert!(project.ids("sync").succeeded().stdout.contains("Nothing changed"));
}
