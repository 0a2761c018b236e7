//! The manual says what the command does.

use sheetbake::Code;

use crate::project::{Project, example, repository_file};

#[test]
fn every_code_and_no_other_has_a_cause_and_a_fix_in_both_languages() {
    let mut codes: Vec<_> = Code::ALL.iter().map(|code| code.name()).collect();
    codes.sort_unstable();
    for (page, fix) in [("diagnostics.md", "**Fix:**"), ("diagnostics.zh-Hant.md", "**修正：**")]
    {
        let text = repository_file(&format!("docs/sheetbake/{page}"));
        let entries = text.split("\n### ").skip(1).map(|entry| entry.split_once('\n').unwrap());
        let mut named = Vec::new();
        for (code, entry) in entries {
            let has_cause =
                entry.split_once(fix).is_some_and(|(cause, _)| !cause.trim().is_empty());
            assert!(has_cause, "{page}: {code}");
            named.push(code);
        }
        named.sort_unstable();
        assert_eq!(named, codes, "{page}");
    }
}

#[test]
fn every_flag_is_in_the_manual() {
    let manual = repository_file("docs/sheetbake/README.md");
    for command in ["read", "build"] {
        let help = Project::new().run(&format!("{command} --help")).succeeded().stdout;
        let flags = help.split_whitespace().filter(|it| it.starts_with("--") && *it != "--help");
        let flags: Vec<_> = flags.collect();
        assert!(flags.contains(&"--encoding"));
        for flag in flags {
            assert!(manual.contains(&format!("`{flag}")), "{flag}");
        }
    }
}

#[test]
fn the_page_for_luban_users_shows_what_the_commands_give() {
    let (page, project) = (repository_file("docs/sheetbake/from-luban.md"), Project::new());
    let sheet = page.split("```csv\n").nth(1).unwrap().split("```").next().unwrap();
    project.write("Datas/chest.csv", sheet);
    let printed = project.run("init --content Datas").succeeded().stdout;
    assert!(page.contains(&printed), "{printed}");
    project.run("build").succeeded();

    let blocks: Vec<_> =
        page.split("```json\n").skip(1).map(|it| it.split("```").next().unwrap()).collect();
    let parsed = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut schema = parsed(&project.read("schemas/chest.schema.json"));
    schema["properties"]["unlock"] = parsed(&format!("{{{}}}", blocks[0]))["unlock"].take();
    project.schema("chest", &schema);
    project.run("build --group server").succeeded();
    assert_eq!(project.read("generated/chest.json"), blocks[1]);
}

#[test]
fn the_walk_through_shows_what_the_command_prints() {
    let (manual, project) = (repository_file("docs/sheetbake/README.md"), example());
    let start = Project::new();
    for file in ["content/items.csv", "content/monsters.csv"] {
        start.write(file, project.read(file));
    }
    for command in ["init --content content", "build"] {
        let printed = start.run(command).succeeded().stdout;
        assert!(manual.contains(&printed), "{printed}");
    }
    let monsters = project.read("content/monsters.csv");
    assert!(manual.contains(monsters.trim_start_matches('\u{feff}')));
    project.write("content/monsters.csv", monsters.replace("water,30,25%", "watter,30,25"));
    let faults = project.build("").stderr;
    assert!(manual.contains(&faults), "{faults}");
}
