//! How `set` and `sync` treat a workbook's file, and the files beside it.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use serde_json::json;

use crate::project::Project;

const BOOK: &str = "content/items.xlsx";
const FOLDERS: &str = "--schemas schemas --content content";

fn items() -> Project {
    let project = Project::new();
    project.schema("items", &schema());
    project.workbook(BOOK, &[("items", "id,cost\naxe,10")]);
    project
}

fn schema() -> serde_json::Value {
    json!({ "x-key": "id", "properties": { "id": { "type": "string" }, "cost": { "type": "integer" } } })
}

fn names_in(project: &Project, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project.path(folder)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_workbook_that_wps_has_open_is_refused() {
    for lock in [".~items.xlsx", ".~tems.xlsx", ".~ems.xlsx"] {
        let project = items();
        project.write(&format!("content/{lock}"), "owner");
        let run = project.run(&format!("set items axe cost=12 {FOLDERS}"));
        assert!(run.stderr.contains("is open") && run.stderr.contains(lock), "{}", run.stderr);
        project.build("").succeeded();
        assert!(project.read("generated/items.json").contains("10"));
    }
}

#[test]
fn the_lock_of_a_workbook_with_a_shorter_name_is_not_this_ones() {
    let project = items();
    project.workbook("content/ems.xlsx", &[("notes", "hello")]);
    project.write("content/.~ems.xlsx", "owner");
    project.run(&format!("set items axe cost=12 {FOLDERS}")).succeeded();
}

#[cfg(unix)]
#[test]
fn runs_that_reach_one_workbook_by_different_paths_lose_nothing() {
    let project = items();
    fs::create_dir(project.path("linked")).unwrap();
    std::os::unix::fs::symlink(project.path(BOOK), project.path("linked/items.xlsx")).unwrap();
    std::thread::scope(|scope| {
        for (run, folder) in ["content", "linked", "content", "linked"].into_iter().enumerate() {
            let project = &project;
            scope.spawn(move || {
                for row in 0..8 {
                    let folders = format!("--schemas schemas --content {folder}");
                    project.run(&format!("set items new_{run}_{row} --add {folders}")).succeeded();
                }
            });
        }
    });
    project.build("").succeeded();
    assert_eq!(project.read("generated/items.json").matches("new_").count(), 32);
    assert!(project.path("linked/items.xlsx").is_symlink());
    assert_eq!(names_in(&project, "content"), ["items.xlsx"]);
}

#[cfg(unix)]
#[test]
fn the_owner_group_and_mode_stay() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let project = items();
    let path = project.path(BOOK);
    // Only root can give the file away. For anyone else, this checks the mode.
    let _ = chown(&path, Some(1234), Some(5678));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o660)).unwrap();
    let state = || fs::metadata(&path).map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
    let before = state();
    let run = project.run(&format!("set items axe cost=12 {FOLDERS}")).succeeded();
    assert!(run.stdout.contains("10 → 12"));
    assert_eq!(state(), before);
}

#[test]
fn what_a_killed_run_left_is_cleared() {
    let project = items();
    for workbook in [BOOK, "content/other.xlsx"] {
        sheetbake_xlsx::draft_of(&project.path(workbook)).unwrap().keep().unwrap();
    }
    project.write("content/.~items.xlsx.sheetbake", "");
    project.run(&format!("set items axe cost=12 {FOLDERS}")).succeeded();
    let left = names_in(&project, "content");
    assert!(left.len() == 2 && left[0].starts_with(".~other.xlsx"), "{left:?}");

    for name in ["generated/.sheetbake-old", "generated/.sheetbake-new"] {
        project.write(name, "[");
    }
    let old = fs::File::options().write(true).open(project.path("generated/.sheetbake-old"));
    old.unwrap().set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    project.build("").succeeded();
    let outputs = project.outputs();
    assert!(outputs.contains_key(".sheetbake-new") && !outputs.contains_key(".sheetbake-old"));
}

#[test]
fn a_table_called_history_gets_a_sheet_that_excel_allows() {
    let project = items();
    project.schema("history", &schema());
    project.run(&format!("sync {FOLDERS}")).succeeded();
    // It is found by its sheet, whatever the file is called later.
    fs::rename(project.path("content/history.xlsx"), project.path("content/past.xlsx")).unwrap();
    let run = project.run(&format!("set history han cost=1 --add {FOLDERS}")).succeeded();
    assert!(run.stdout.starts_with("history_!A2"), "{}", run.stdout);
    project.build("").succeeded();
    assert!(project.read("generated/history.json").contains("han"));
}
