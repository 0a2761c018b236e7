//! `refs`, `rename`, `retire` and the list of released ids.

mod formulas;
mod released;
mod rename;
mod retire;

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde_json::{Value, json};

use crate::project::{Project, Run};

fn item() -> Value {
    json!({ "type": "string", "x-ref": "items" })
}

fn keyed(mut properties: Value) -> Value {
    properties["id"] = json!({ "type": "string" });
    json!({ "x-key": "id", "properties": properties })
}

impl Project {
    fn ids(&self, command: &str) -> Run {
        self.run(&format!("{command} --schemas schemas --content content"))
    }

    /// After a build that has nothing to tell.
    fn rows(&self, table: &str) -> Value {
        assert_eq!(self.build("--emit json").succeeded().stderr, "");
        serde_json::from_str(&self.read(&format!("generated/{table}.json"))).unwrap()
    }

    /// Gives what it has printed, once it is known to have changed no file.
    #[track_caller]
    fn refuses(&self, command: &str) -> String {
        let files = || -> BTreeMap<PathBuf, Vec<u8>> {
            let paths = fs::read_dir(self.path("content")).unwrap().map(|it| it.unwrap().path());
            paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
        };
        let (before, run) = (files(), self.ids(command));
        assert_eq!(run.status, Some(1), "{}", run.stdout);
        assert!(files() == before);
        run.stderr
    }

    fn retype(&self, file: &str, old: &str, new: &str) {
        self.write(file, self.read(file).replace(old, new));
    }
}
