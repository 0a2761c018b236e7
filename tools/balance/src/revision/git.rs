//! Reads a commit's files. It changes nothing in the repository.

use std::{
    fs,
    path::{Component, Path},
    process::{Command, Output},
};

use sheetbake_types::{Message, message};

/// The full hash of the commit that `revision` names in the repository around `root`.
pub fn resolve(root: &Path, revision: &str) -> Result<String, Message> {
    let probe = git(root, &["rev-parse", "--git-dir"])?;
    if !probe.status.success() {
        let folder = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
        let (folder, cause) = (folder.display(), text(&probe.stderr));
        return Err(message!(
            "--against needs a git repository, and git can use none at {folder} ({cause})",
            "--against 需要 git 儲存庫，但 git 在 {folder} 找不到可用的儲存庫（{cause}）"
        ));
    }
    let verify = |name: &str| {
        let found = git(root, &["rev-parse", "--verify", "--quiet", "--end-of-options", name])?;
        let hash = text(&found.stdout);
        // `^HEAD` passes too, as `^` and a hash.
        let is_hash = found.status.success() && hash.bytes().all(|it| it.is_ascii_hexdigit());
        is_hash.then_some(hash).ok_or_else(|| {
            message!(
                "git knows no commit \"{revision}\"; give HEAD, a branch, a tag or a hash from `git log`",
                "git 找不到「{revision}」這個版本；請填 HEAD、分支、標籤，或 `git log` 列出的雜湊值"
            )
        })
    };
    // In two steps, because a revision such as `:/words` would swallow the suffix.
    verify(&format!("{}^{{commit}}", verify(revision)?))
}

/// Writes the commit's files under `folder` to the same paths under `to`, and counts them.
pub fn export(root: &Path, commit: &str, folder: &str, to: &Path) -> Result<usize, Message> {
    let listing = output(root, &["ls-tree", "-r", "-z", commit, "--", folder])?;
    let listing = String::from_utf8_lossy(&listing);
    let files = Vec::from_iter(listing.split('\0').filter_map(plain_file));
    for &(blob, path) in &files {
        let (bytes, copy) = (output(root, &["cat-file", "blob", blob])?, to.join(path));
        let folder = copy.parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| fs::write(&copy, bytes)).map_err(|error| {
            let copy = copy.display();
            message!("cannot write {copy}: {error}", "無法寫入 {copy}：{error}")
        })?;
    }
    Ok(files.len())
}

/// The hash and path in a line of `ls-tree`, unless it is a link or would leave the folder.
fn plain_file(entry: &str) -> Option<(&str, &Path)> {
    let (about, path) = entry.split_once('\t')?;
    let (blob, path) = (about.strip_prefix("100")?.rsplit(' ').next()?, Path::new(path));
    path.components().all(|it| matches!(it, Component::Normal(_))).then_some((blob, path))
}

fn output(root: &Path, arguments: &[&str]) -> Result<Vec<u8>, Message> {
    let Output { status, stdout, stderr } = git(root, arguments)?;
    status.success().then_some(stdout).ok_or_else(|| {
        let (command, cause) = (arguments.join(" "), text(&stderr));
        message!("`git {command}` failed: {cause}", "`git {command}` 失敗：{cause}")
    })
}

fn git(root: &Path, arguments: &[&str]) -> Result<Output, Message> {
    Command::new("git").current_dir(root).args(arguments).output().map_err(|error| {
        message!(
            "--against needs git, which cannot be started: {error}",
            "--against 需要 git，但無法啟動它：{error}"
        )
    })
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim().to_owned()
}
