//! What to call the two sides of a merge.
//!
//! Git's "ours" is whatever is checked out. In a rebase that is other people's work, and after
//! `git stash pop` the designer's own edits are "theirs" too.

use std::path::Path;

use sheetbake_types::{Message, message};

use crate::git;

/// The names of git's "ours" and "theirs". `label` is what git calls the latter in its own marks.
pub(super) fn names(label: &str) -> [Message; 2] {
    let here = Path::new(".");
    let branch = git::line(here, &["branch", "--show-current"]).unwrap_or_default();
    let current = || with_name(message!("the current branch", "目前的分支"), &branch);
    // Before 2.44, git gives no label and leaves its placeholder. `git pull` gives a bare hash.
    let is_hash = label.len() >= 40 && label.bytes().all(|it| it.is_ascii_hexdigit());
    let label = if label == "%Y" || is_hash { "" } else { label };
    let has = |name| {
        git::line(here, &["rev-parse", "--git-path", name]).is_ok_and(|it| Path::new(&it).exists())
    };
    match label {
        "Stashed changes" => [current(), message!("your stashed changes", "你擱置（stash）的修改")],
        "local" if !is_branch(label) => [
            message!("the branch that you are switching to", "要切換過去的分支"),
            message!("your uncommitted changes", "你尚未提交的修改"),
        ],
        _ if let Some(commit) = label.strip_prefix("parent of ") => [
            current(),
            message!("the version before the commit {commit}", "提交 {commit} 之前的版本"),
        ],
        _ if has("rebase-merge") || has("rebase-apply/rebasing") => [
            message!("the branch that you are rebasing onto", "重定基底（rebase）的目標分支"),
            with_name(message!("your commit", "你的提交"), label),
        ],
        _ => [current(), with_name(message!("the incoming change", "併入的修改"), label)],
    }
}

fn is_branch(name: &str) -> bool {
    git::run(Path::new("."), &["rev-parse", "--verify", name]).is_ok()
}

fn with_name(side: Message, name: &str) -> Message {
    if name.is_empty() { side } else { message!("{side} [{name}]", "{side}［{name}］"; side) }
}
