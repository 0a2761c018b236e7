//! Generated Rust, compiled with warnings denied and `sheetbake-types` as its only dependency.

use serde_json::{Map, Value, json};

use crate::{
    compile::main_with,
    project::{Project, Run, example, repository_file},
};

/// Bakes the project, and runs `main`.
fn cargo_run(project: &Project, package: &str, main: &str) -> Run {
    project.build("").succeeded();
    project.run_game(package, main)
}

#[test]
fn the_example_prints_what_the_manual_shows() {
    let main = repository_file("tools/sheetbake/example/src/main.rs");
    let printed = cargo_run(&example(), "bestiary", &main).succeeded().stdout;
    assert!(printed.contains("River dragon: 12000 HP, weak to wood, drops 2540 gold\n"));
    assert!(repository_file("docs/sheetbake/README.md").contains(&printed), "{printed}");
}

#[test]
fn a_reference_cannot_index_another_table() {
    let run =
        cargo_run(&example(), "mixed-up", &main_with("let _ = MONSTERS[ITEMS.rows()[0].id];"));
    assert!(run.stderr.contains("Id<ItemsRow>"), "{}", run.stderr);
    assert_ne!(run.status, Some(0));
}

#[test]
fn awkward_names_compile() {
    let project = Project::new();
    let names = [
        "type", "self", "Option", "2nd", "名稱", "crate", "super", "gen", "async", "try", "_", "%",
        "a b", "key", "clone", "😀", "HP/s", "Größe",
    ];
    let number = |name: &&str| ((*name).to_owned(), json!({ "type": "integer" }));
    let columns: Map<String, Value> = names.iter().map(number).collect();
    let cells: Vec<_> = (0..names.len()).map(|number| number.to_string()).collect();
    let csv = format!("{}\n{}\n", names.join(","), cells.join(","));
    let schema = json!({ "x-key": "type", "required": names, "properties": columns });
    for table in ["type", "self", "Option", "2nd", "名稱", "Text"] {
        project.table(table, &schema, &csv);
    }
    let choices = json!({ "properties": {
        "grade": { "type": "array", "items": { "$ref": "#/$defs/Option" } },
        "row": { "enum": [1, -1, 1.5] },
        "own": { "$ref": "#/$defs/Self", "description": "*/ \"# ```\nfn \u{202e} <b>" },
    }, "$defs": {
        "Option": { "enum": ["A+", "A", "A-", "self", "None", "3d", "蜀", "<", "\"#\u{202e}x"] },
        "Self": { "enum": ["type"] },
    }});
    project.table("choices", &choices, "grade,row,own\nA+;A;A-;self;None;3d;蜀;<,-1,type\n");
    let body = r#"
        assert_eq!([TYPE.len(), SELF.len(), OPTION.len(), _2ND.len(), TEXT.len()], [1; 5]);
        let choices = CHOICES.rows()[0];
        let row: &名稱Row = 名稱.find(&0).unwrap();
        println!("{:?}", [row.self_, row.option, row._2nd, row.名稱, row.r#gen, row.percent]);
        println!("{:?} {:?} {:?}", &*choices.grade, choices.row, choices.own);
        println!("{}", OptionType::AMinus.as_str());"#;
    assert_eq!(
        cargo_run(&project, "names", &main_with(body)).succeeded().stdout,
        "[1, 2, 3, 4, 7, 11]\n[APlus, A, AMinus, Self_, None, _3d, 蜀, U3c] Some(Minus1) Some(Type)\nA-\n"
    );

    let variant =
        |tag| json!({ "properties": { "type": { "const": tag }, "名稱": { "type": "integer" } } });
    let results = json!({ "properties": { "result": { "$ref": "#/$defs/Result" } }, "$defs": {
        "Result": { "oneOf": [variant("ok"), variant("self")] },
    }});
    project.table("serde", &results, "result\nself\n");
    project.build("--serde").succeeded();
    let body = r#"
        let json = serde_json::to_string(&(名稱, CHOICES, SERDE)).unwrap();
        assert_eq!((名稱, CHOICES, SERDE), serde_json::from_str(&json).unwrap());
        print!("{}", serde_json::to_string(&SERDE).unwrap());"#;
    let printed = project.run_game_with_serde("serde-names", &main_with(body)).succeeded().stdout;
    assert_eq!(printed, r#"[{"result":{"type":"self"}}]"#);
}

#[test]
fn values_come_back_as_they_were_typed() {
    let project = Project::new();
    let text = "\"# \\n {x} */ \u{202e}\u{2066} \u{1b}\tline\n\"); panic!(\"";
    let point = json!({ "required": ["x"], "properties": {
        "x": { "type": "integer", "format": "int8" },
        "y": { "type": "number", "format": "float", "default": 2 },
    }});
    let units = json!({ "x-key": "id", "required": ["note"], "$defs": { "Point": point }, "properties": {
        "id": { "type": "integer", "format": "uint64" },
        "note": { "type": ["string", "null"] },
        "least": { "type": "integer", "default": 3.0 },
        "born": { "type": "string", "format": "date" },
        "home": { "$ref": "#/$defs/Point" },
        "goal": { "anyOf": [{ "$ref": "#/$defs/Point" }, { "type": "null" }] },
        "friends": { "type": "array", "items": { "$ref": "#/properties/id", "x-ref": "units" } },
        "rank": { "type": "string", "x-ref": "ranks", "default": "low" },
    }});
    let csv = format!(
        "id,note,least,born,home.x,goal.x,friends,rank\n\
         {},\"{}\",{},2024年3月9日,-128,1,2; {0},high\n2,,,,,,,\n",
        u64::MAX,
        text.replace('"', "\"\""),
        i64::MIN,
    );
    project.table("units", &units, &csv);
    let ranks = json!({ "x-key": "id", "required": ["paid"], "properties": {
        "id": { "enum": ["low", "high"] },
        "paid": { "type": "boolean" },
    }});
    project.table("ranks", &ranks, "id,paid\nhigh,是\nlow,no\n");
    project.table(
        "empty",
        &json!({ "x-key": "id", "properties": { "id": { "type": "string" } } }),
        "id\n",
    );
    let deep = (0..32)
        .fold(json!({ "type": "integer" }), |inner, _| json!({ "properties": { "a": inner } }));
    project.table("deep", &deep, &format!("{}\n77\n", ["a"; 32].join(".")));
    let body = r#"
        let (full, bare) = (UNITS.find(&u64::MAX).unwrap(), UNITS.find(&2).unwrap());
        assert_eq!((full.least, full.born.unwrap().as_str()), (i64::MIN, "2024-03-09"));
        assert_eq!((full.home, full.goal), (Some(Point { x: -128, y: 2.0 }), Some(Point { x: 1, y: 2.0 })));
        assert_eq!(*full.friends, [bare.id, full.id]);
        assert_eq!((bare.note, bare.least, bare.home, bare.friends.len()), (None, 3, None, 0));
        assert!(RANKS[full.rank].paid && !RANKS[bare.rank].paid);
        assert!(EMPTY.is_empty() && EMPTY.find("any").is_none());
        assert!(format!("{DEEP:?}").contains("Some(77)"));
        print!("{}", full.note.unwrap());"#;
    assert_eq!(cargo_run(&project, "values", &main_with(body)).succeeded().stdout, text);
}
