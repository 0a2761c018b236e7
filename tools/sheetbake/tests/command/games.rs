//! A repository of two games, each with a table called `heroes`.

use serde_json::json;

use crate::project::Project;

const FOLDERS: &str = "--schemas schemas --content content";

/// The games key the table differently, so that reading one with the other's schema shows.
fn two_games() -> Project {
    let project = Project::new();
    for (game, key) in [("cards", "id"), ("arena", "code")] {
        let schema = json!({ "x-key": key, "properties": {
            key: { "type": "string" }, "might": { "type": "integer" }, "speed": { "type": "integer" },
        }});
        project.schema(&format!("{game}/heroes"), &schema);
    }
    write_heroes(&project, "liu,70,1\nguan,95,2", "liu,7,3\nguan,9,4");
    project.commit();
    project
}

fn write_heroes(project: &Project, cards: &str, arena: &str) {
    for (game, key, rows) in [("cards", "id", cards), ("arena", "code", arena)] {
        let sheet = format!("{key},might,speed\n{rows}");
        project.workbook(&format!("content/{game}/cast.xlsx"), &[("heroes", &sheet)]);
    }
}

fn diff(project: &Project, revision: &str) -> String {
    let run = project.run(&format!("diff {FOLDERS} {revision}")).succeeded();
    assert_eq!(run.stderr, "");
    run.stdout
}

#[test]
fn diff_names_each_table_with_its_game() {
    let project = two_games();
    write_heroes(&project, "guan,95,2\nliu,75,1", "liu,7,3\nguan,9,5");
    let expected = "arena/heroes
  ~ guan speed 4 → 5

cards/heroes
  ~ liu might 70 → 75

Rows: 2 changed.
";
    assert_eq!(diff(&project, ""), expected);
}

#[test]
fn each_workbook_merges_by_its_own_games_key() {
    let project = two_games();
    project.run(&format!("setup-git {FOLDERS}")).succeeded();
    project.git("switch -c theirs").succeeded();
    write_heroes(&project, "guan,95,2\nliu,70,6", "guan,9,4\nliu,7,8");
    project.commit();
    project.git("switch main").succeeded();
    write_heroes(&project, "liu,75,1\nguan,95,2", "liu,5,3\nguan,9,4");
    project.commit();
    project.git("merge --no-edit theirs").succeeded();
    let expected = "arena/heroes
  ~ liu speed 3 → 8

cards/heroes
  ~ liu speed 1 → 6

Rows: 2 changed.
";
    assert_eq!(diff(&project, "HEAD~1"), expected);
}
