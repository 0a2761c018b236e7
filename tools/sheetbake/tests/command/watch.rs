//! `sheetbake build --watch`

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::project::{BUILD, Project};

struct Watching(Child, Receiver<String>);

impl Watching {
    fn start(project: &Project) -> Self {
        let mut command = project.command(&format!("{BUILD} --watch"));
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
    let watching = Watching::start(&project);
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
