//! `setup-git`, and then git itself.

use serde_json::json;

use crate::project::{Project, Run};

const BOOK: &str = "content/cast.xlsx";
const BASE: &str = "id,name,might,# notes\nliu,劉備,70,\nguan,關羽,95,\nzhang,張飛,98,";
const SETUP: &str = "setup-git --schemas schemas --content content --generated generated";

impl Project {
    fn commit_heroes(&self, heroes: &str) {
        self.workbook(BOOK, &[("heroes", heroes)]);
        self.build("").succeeded();
        self.commit();
    }
}

fn base() -> Project {
    let project = Project::new();
    let schema = json!({ "x-key": "id", "required": ["might"], "properties": {
        "id": { "type": "string" }, "name": { "type": "string" }, "might": { "type": "integer" },
    }});
    project.schema("heroes", &schema);
    project.commit_heroes(BASE);
    project
}

fn merge(ours: &str, theirs: &str) -> (Project, Run) {
    let project = base();
    project.run(SETUP).succeeded();
    project.git("switch -c theirs").succeeded();
    project.commit_heroes(theirs);
    project.git("switch main").succeeded();
    project.commit_heroes(ours);
    let run = project.git("merge --no-edit theirs");
    (project, run)
}

#[test]
fn different_cells_and_rows_merge_and_one_build_mends_the_outputs() {
    let ours = "id,name,might,# notes\nzhang,張飛,98,\nliu,劉備,75,\nguan,關羽,95,\nma,馬超,96,";
    let theirs = "id,might,name,# notes\nliu,70,玄德,\nzhang,98,張飛,\nzhao,97,趙雲,";
    let (project, run) = merge(ours, theirs);
    run.succeeded();
    assert_eq!(project.build("--check").status, Some(1));
    project.build("").succeeded();
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(&project.read("generated/heroes.json")).unwrap();
    let mut rows: Vec<_> =
        rows.iter().map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["might"])).collect();
    rows.sort();
    assert_eq!(rows, ["張飛 98", "玄德 75", "趙雲 97", "馬超 96"]);
}

#[test]
fn a_conflict_names_both_values_and_fails_the_build_in_any_kind_of_column() {
    for (old, ours, theirs, named, cell) in [
        (
            "95",
            "96",
            "97",
            r#"guan might is "96" in the current branch [main] and "97" in the incoming"#,
            "C3",
        ),
        (
            "關羽",
            "雲長",
            "關公",
            r#"guan name is "雲長" in the current branch [main] and "關公" in the incoming"#,
            "B3",
        ),
        (
            "95,",
            "95,a",
            "95,b",
            r#"guan # notes is "a" in the current branch [main] and "b" in the incoming"#,
            "D3",
        ),
        ("\nguan,關羽,95,", "", "\nguan,關羽,9,", "guan was removed in the current branch", "A5"),
    ] {
        let (project, run) = merge(&BASE.replace(old, ours), &BASE.replace(old, theirs));
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains(named), "{}", run.stderr);
        assert_eq!(project.git("diff --name-only --diff-filter=U").stdout.trim(), BOOK);
        let faults = project.faults();
        assert_eq!(faults[0], format!("merge-conflict {BOOK} {cell}"));
        assert!(faults.iter().all(|it| it.starts_with("merge-conflict")), "{faults:?}");
    }
}

#[test]
fn git_diff_shows_the_changed_cell_and_not_the_sorting() {
    let project = base();
    let sorted = "id,name,might,# notes\nzhang,張飛,98,\nguan,關羽,96,\nliu,劉備,70,";
    project.workbook(BOOK, &[("heroes", sorted)]);
    assert!(project.git("diff").stdout.contains("Binary files"));
    project.run(SETUP).succeeded();
    let diff = project.git("diff -U0").succeeded().stdout;
    let lines: Vec<_> = diff.lines().skip(5).collect();
    assert_eq!(lines, ["-heroes guan might: 95", "+heroes guan might: 96"]);
    project.write(BOOK, "not a workbook");
    assert!(project.git("diff").succeeded().stdout.contains("-heroes guan might: 95"));
}

#[test]
fn setting_up_again_changes_nothing_and_keeps_other_attributes() {
    let project = base();
    project.write(".git/info/attributes", "*.psd binary");
    project.run(SETUP).succeeded();
    let once = project.read(".git/info/attributes");
    project.run(SETUP).succeeded();
    assert_eq!(project.read(".git/info/attributes"), once);
    assert!(once.starts_with("*.psd binary\n"));
    assert_eq!(project.git("status --porcelain").stdout, "");
}

#[test]
fn records_of_several_rows_merge_in_a_workbook_that_x_source_names_with_its_folder() {
    let project = Project::new();
    let drops = json!({ "type": "array", "x-layout": "rows", "items": { "type": "string" } });
    let columns = json!({ "id": { "type": "string" }, "drops": drops });
    project.schema(
        "quests",
        &json!({ "x-key": "id", "x-source": "story/*.xlsx", "properties": columns }),
    );
    let commit = |rows: &str| {
        project.workbook("content/story/one.xlsx", &[("act", &format!("id,drops\n{rows}"))]);
        project.commit();
    };
    commit("a,axe\n,bow\nb,cap");
    project.run(SETUP).succeeded();
    project.git("switch -c theirs").succeeded();
    commit("a,axe\n,bow\n,dart\nb,cap");
    assert!(project.git("show").stdout.contains("\n+act a #3 drops: dart\n"));
    project.git("switch main").succeeded();
    commit("b,cap\na,bow\nc,egg");
    project.git("merge --no-edit theirs").succeeded();
    project.build("").succeeded();
    let rows: serde_json::Value =
        serde_json::from_str(&project.read("generated/quests.json")).unwrap();
    let expected = [("b", &["cap"][..]), ("a", &["bow", "dart"]), ("c", &["egg"])];
    assert_eq!(rows, json!(expected.map(|(id, drops)| json!({ "id": id, "drops": drops }))));
}
