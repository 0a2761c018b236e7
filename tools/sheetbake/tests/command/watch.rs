//! `sheetbake build --watch`

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::project::{BUILD, Project, files_in};

struct Watching(Child, Receiver<String>);

impl Watching {
    fn start(project: &Project, build: &str) -> Self {
        let mut command = project.command(&format!("{build} --watch"));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (stderr, (sender, lines)) = (child.stderr.take().unwrap(), mpsc::channel());
        thread::spawn(|| {
            BufReader::new(stderr)
                .lines()
                .map_while(Result::ok)
                .try_for_each(move |it| sender.send(it))
        });
        Self(child, lines)
    }

    /// The diagnostics of the next build.
    fn next_build(&self) -> String {
        let lines =
            std::iter::repeat_with(|| self.1.recv_timeout(Duration::from_secs(120)).unwrap());
        lines.take_while(|line| !line.starts_with("Waiting")).collect()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn each_save_is_built_and_a_faulty_one_leaves_the_last_good_outputs() {
    let project = Project::heroes();
    let save = |price: &str| {
        project.write("content/draft.tmp", format!("id,price\nspear,{price}\n"));
        fs::rename(project.path("content/draft.tmp"), project.path("content/items.csv")).unwrap();
    };
    let watching = Watching::start(&project, BUILD);
    assert_eq!(watching.next_build(), "");
    let first = project.outputs();

    save("dear");
    assert!(watching.next_build().contains("content/items.csv, B2"));
    assert_eq!(project.outputs(), first);

    project.write("content/~$items.xlsx", "owner");
    save("77777");
    assert_eq!(watching.next_build(), "");
    assert!(project.read("generated/items.json").contains("77777"));
}

#[test]
fn schemas_the_project_file_and_the_files_that_cells_name_are_followed_too() {
    let project = Project::heroes();
    project.write("sheetbake.toml", "");
    project.write("icons/short.png", "");
    project.run("build --out full").succeeded();
    let watching = Watching::start(&project, "build");
    assert_eq!(watching.next_build(), "");
    // Gives the diagnostics, once they and the outputs have proved to be those of a full build.
    let change = |file: &str, text: Option<&str>| {
        match text {
            Some(text) => {
                project.write("draft", text);
                fs::create_dir_all(project.path(file).parent().unwrap()).unwrap();
                fs::rename(project.path("draft"), project.path(file)).unwrap();
            }
            None => fs::remove_file(project.path(file)).unwrap(),
        }
        let (told, full) = (watching.next_build(), project.run("build --out full"));
        assert_eq!(told, String::from_iter(full.stderr.lines()), "{file}");
        assert_eq!(project.outputs(), files_in(&project.path("full")), "{file}");
        told
    };
    let price =
        |limit: u32| json!({ "$defs": { "Price": { "type": "integer", "maximum": limit } } });
    let items = json!({ "x-key": "id", "properties": {
        "id": { "type": "string" },
        "price": { "$ref": "parts/common.schema.json#/$defs/Price" },
        "icon": { "type": "string", "x-file": "icons/{}.png" },
    } });
    let common = "schemas/parts/common.schema.json";
    assert!(change("schemas/items.schema.json", Some(&items.to_string())).contains("bad-schema"));
    assert!(change(common, Some(&price(100).to_string())).contains("out-of-range"));
    assert_eq!(change(common, Some(&price(999).to_string())), "");

    assert!(change("content/items.csv", Some("id,icon\nspear,long")).contains("missing-file"));
    assert_eq!(change("icons/long.png", Some("")), "");
    assert!(change("icons/long.png", None).contains("missing-file"));
    assert!(change("content/items.csv", Some("id\nspeer")).contains("dangling-reference"));
    assert!(change("content/items.csv", Some("id,colour\nspear,red")).contains("unknown-column"));

    assert_eq!(change("sheetbake.toml", Some("allow = [\"unknown-column\"]\nserde = true")), "");
    assert!(project.read("generated/tables.rs").contains("Deserialize"));
    assert!(change("sheetbake.toml", Some("content = \"other\"")).contains("bad-project-file"));
    project.write("ready/heroes.csv", "id,side\ncao_cao,wei");
    fs::rename(project.path("ready"), project.path("other")).unwrap();
    assert!(watching.next_build().contains("missing-source"));
    assert_eq!(change("other/items.csv", Some("id\nhalberd")), "");
    assert!(project.read("generated/items.json").contains("halberd"));
}
