use serde_json::{Value, json};

use crate::project::{BUILD, Project, Run};

fn misspelt() -> Project {
    let project = Project::heroes();
    std::fs::remove_file(project.path("content/heroes.csv")).unwrap();
    project.workbook("content/cast.xlsx", &[("heroes", "id,side\nguan_yu,Shuu")]);
    project
}

#[test]
fn text_names_the_cell_the_cause_and_the_fix_in_either_language() {
    let project = misspelt();
    let place = "  --> content/cast.xlsx, heroes!B2 (guan_yu, side)\n";
    for (language, parts) in [
        (
            "en",
            ["error[unknown-choice]: \"Shuu\"", place, "help: did you mean", "1 error, 0 warnings"],
        ),
        ("zh-Hant", ["錯誤[unknown-choice]: 「Shuu」", place, "建議: ", "1 個錯誤，0 個警告"]),
    ] {
        let stderr = project.build(&format!("--lang {language}")).stderr;
        assert!(parts.iter().all(|part| stderr.contains(part)), "{stderr}");
    }
}

#[test]
fn json_has_one_object_per_diagnostic_and_a_summary() {
    let run = misspelt().build("--format json --lang zh-Hant");
    let [mut diagnostic] = run.diagnostics().try_into().unwrap();
    assert!(diagnostic["message"].take().as_str().unwrap().contains("「Shuu」"));
    assert!(diagnostic["help"].take().as_str().unwrap().contains("shu"));
    let expected = json!({
        "severity": "error", "code": "unknown-choice", "message": null, "help": null,
        "file": "content/cast.xlsx", "sheet": "heroes", "cell": "B2",
        "key": "guan_yu", "column": "side", "also": [],
    });
    assert_eq!((run.status, diagnostic), (Some(1), expected));
    let summary: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&summary["errors"], &summary["changed"]), (&json!(1), &json!([])));
    assert_eq!(summary["tables"][1], json!({ "name": "items", "rows": 2, "comment_rows": 0 }));
}

#[test]
fn one_run_reports_every_fault() {
    let project = Project::heroes();
    project.write("content/heroes.csv", "id,side,item\na,,\nb,wei,shield\n");
    project.write("content/items.csv", "id,price\nspear,0\nspear,1.5\n");
    let expected = [
        "blank-cell content/heroes.csv B2",
        "out-of-range content/items.csv B2",
        "duplicate-key content/items.csv A3",
        "not-whole content/items.csv B3",
        "dangling-reference content/heroes.csv C3",
    ];
    assert_eq!(project.faults(), expected);
}

#[test]
fn a_fault_down_a_column_is_folded_and_still_counted() {
    let project = Project::heroes();
    let rows: String = (0..30).map(|number| format!("item{number},free\n")).collect();
    project.write("content/items.csv", format!("id,price\nspear,1\n{rows}"));
    let stderr = project.build("").stderr;
    assert!(stderr.matches("error[not-a-number]").count() < 10, "{stderr}");
    assert!(stderr.contains("more cells") && stderr.contains("30 errors"), "{stderr}");
}

#[test]
fn only_the_tool_colours_a_terminal() {
    let project = Project::heroes();
    project.write("content/items.csv", "id,price\nspear,a\u{202e}b\u{1b}[2Jc\n");
    assert!(!project.build("").stderr.contains('\u{1b}'));
    let run = Run::from(project.command(BUILD).env("CLICOLOR_FORCE", "1").output().unwrap());
    assert!(run.stderr.contains("\u{1b}[31merror[not-a-number]"), "{}", run.stderr);
    assert!(!run.stderr.contains("\u{1b}[2J") && !run.stderr.contains('\u{202e}'));
}

#[test]
fn faults_of_every_schema_name_their_file() {
    let project = Project::heroes();
    project.write("schemas/items.schema.json", "{\n  \"type\": \"object\",\n}");
    project
        .schema("heroes", &json!({ "properties": { "hp": { "type": "integer", "minimun": 1 } } }));
    let run = project.build("");
    assert_eq!(run.status, Some(1));
    for part in
        ["heroes.schema.json (hp)", "did you mean `minimum`?", "items.schema.json", "line 3"]
    {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
}
