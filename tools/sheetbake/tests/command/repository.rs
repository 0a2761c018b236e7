//! A project in a real git repository.

use std::process::Command;

use crate::project::{Project, Run};

impl Project {
    /// Runs git, deaf to the machine's own settings.
    pub fn git(&self, arguments: &str) -> Run {
        let mut git = Command::new("git");
        git.current_dir(self.path("")).env("LC_ALL", "C").env("LANGUAGE", "en");
        git.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.path("no-config"));
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        git.args(arguments.split_whitespace()).output().unwrap().into()
    }

    pub fn commit(&self) {
        for arguments in ["init -b main", "add -A", "commit --allow-empty -m edit"] {
            self.git(arguments).succeeded();
        }
    }
}
