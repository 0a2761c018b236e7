//! The drivers in a rebase, a cherry-pick and the like, and with workbooks that git stores as
//! something else.

use std::process::Command;

use serde_json::json;

use crate::project::Project;

const BOOK: &str = "content/items.xlsx";
const FOLDERS: &str = "--schemas schemas --content content";

fn save(project: &Project, axe: u32, bow: u32) {
    project.workbook(BOOK, &[("items", &format!("id,cost\naxe,{axe}\nbow,{bow}"))]);
}

/// A repository on the branch `mine`, where the axe costs 1. On `main` it costs 30.
fn branched(prepare: impl FnOnce(&Project)) -> Project {
    let project = Project::new();
    let columns = json!({ "id": { "type": "string" }, "cost": { "type": "integer" } });
    project.schema("items", &json!({ "x-key": "id", "properties": columns }));
    project.git("init -b main").succeeded();
    prepare(&project);
    save(&project, 1, 2);
    project.commit();
    project.run(&format!("setup-git {FOLDERS}")).succeeded();
    project.git("branch mine").succeeded();
    save(&project, 30, 2);
    project.commit();
    project.git("switch mine").succeeded();
    project
}

/// Whether git tells a driver what it calls the sides, as it does from 2.44 on.
fn has_labels() -> bool {
    let version = Project::new().git("--version").stdout;
    let numbers = version.split([' ', '.', '\n']).filter_map(|it| it.parse::<u32>().ok());
    Vec::from_iter(numbers) >= vec![2, 44]
}

#[test]
fn each_value_is_put_down_to_the_side_that_it_came_from() {
    let (mine, main) =
        (r#""10" in the current branch [mine]"#, r#""30" in the current branch [main]"#);
    let onto = r#""30" in the branch that you are rebasing onto"#;
    for (steps, first, second) in [
        ("commit -am raise; merge main", mine, r#""30" in the incoming change [main]"#),
        ("commit -am raise; rebase main", onto, r#""10" in your commit ["#),
        ("commit -am raise; rebase --apply main", onto, r#""10" in your commit"#),
        ("commit -am raise; switch main; cherry-pick mine", main, "(raise)]"),
        ("stash; switch main; stash pop", main, r#""10" in your stashed changes"#),
    ] {
        let project = branched(|_| {});
        save(&project, 10, 2);
        let said: String = steps.split(';').map(|step| project.git(step).stderr).collect();
        assert!(said.contains(first), "{steps}: {said}");
        assert!(said.contains(second) || !has_labels(), "{steps}: {said}");
    }
}

#[test]
fn the_command_for_taking_ones_own_version_is_right_in_a_rebase() {
    let project = branched(|_| {});
    project.write(BOOK, "my damaged file");
    project.commit();
    let said = project.git("rebase main").stderr;
    let advice = format!("`git checkout --theirs -- \":/{BOOK}\"` from your commit");
    assert!(said.contains(&advice), "{said}");
    project.git(&format!("-C schemas checkout --theirs -- :/{BOOK}")).succeeded();
    assert_eq!(project.read(BOOK), "my damaged file");
}

/// Git LFS if it is installed, and always a filter that likewise stores something else.
fn filtered_repositories() -> Vec<(Project, &'static str)> {
    let prefixed = branched(|project| {
        project.write(".gitattributes", "*.xlsx filter=prefix -text\n");
        let filter = "[filter \"prefix\"]\nclean = echo stored && cat\nsmudge = tail -c +8\n";
        project.write(".git/config", project.read(".git/config") + filter);
    });
    let has_lfs = Command::new("git").args(["lfs", "version"]).output().unwrap().status.success();
    let in_lfs = || {
        branched(|project| {
            project.git("lfs install --local").succeeded();
            project.git("lfs track *.xlsx").succeeded();
        })
    };
    let lfs = has_lfs.then(|| (in_lfs(), "version"));
    [(prefixed, "stored")].into_iter().chain(lfs).collect()
}

#[test]
fn workbooks_in_git_lfs_are_shown_compared_and_merged() {
    for (project, stored) in filtered_repositories() {
        save(&project, 1, 20);
        assert!(project.git("diff").stdout.contains("+items bow cost: 20"));
        project.commit();
        assert!(project.git("show").stdout.contains("-items bow cost: 2\n"));
        project.git("merge --no-edit main").succeeded();
        project.git(&format!("grep -q -a -e ^{stored} HEAD -- {BOOK}")).succeeded();
        assert_eq!(project.git("status --porcelain").stdout, "");
        let changes = project.run(&format!("diff HEAD~2 {FOLDERS}")).succeeded().stdout;
        assert!(changes.contains("1 → 30") && changes.contains("2 → 20"), "{changes}");
    }
}

#[test]
fn a_conflict_in_git_lfs_leaves_a_marked_workbook() {
    for (project, _) in filtered_repositories() {
        save(&project, 10, 2);
        project.commit();
        assert_eq!(project.git("rebase main").status, Some(1));
        assert_eq!(project.faults(), [format!("merge-conflict {BOOK} B2")]);
    }
}
