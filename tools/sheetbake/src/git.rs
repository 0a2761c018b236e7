//! What is asked of the `git` program.

use std::{
    fs,
    path::{Component, Path},
    process::Command,
};

use sheetbake_types::{Message, message};
use tempfile::TempDir;

/// Runs git in a folder, and returns its standard output.
pub(crate) fn run(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, Message> {
    let mut git = Command::new("git");
    // Git sets these for a driver in a linked worktree, and would then take `folder` for the root.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE");
    let output = git.current_dir(folder).args(arguments).output();
    let output =
        output.map_err(|cause| message!("git cannot be run: {cause}", "無法執行 git：{cause}"))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let said = String::from_utf8_lossy(&output.stderr);
    let said = said.trim();
    Err(message!("git says: {said}", "git 回報：{said}"))
}

/// Like [`run`], for an answer of one line.
pub(crate) fn line(folder: &Path, arguments: &[&str]) -> Result<String, Message> {
    Ok(String::from_utf8_lossy(&run(folder, arguments)?).trim_end_matches(['\r', '\n']).to_owned())
}

/// What a file that git has stored for `path` holds once it is checked out.
///
/// A merge driver is given what is stored, which for Git LFS is only a pointer.
pub(crate) fn checked_out(stored: &Path, path: &Path) -> Result<Vec<u8>, Message> {
    let (here, stored) = (Path::new("."), stored.to_string_lossy());
    let object = line(here, &["hash-object", "-w", "--no-filters", "--", &stored])?;
    run(here, &["cat-file", "--filters", &format!("--path={}", path.display()), &object])
}

/// What git would store for `path` if it held what `file` does. The reverse of [`checked_out`].
pub(crate) fn stored(file: &Path, path: &Path) -> Result<Vec<u8>, Message> {
    let (here, path) = (Path::new("."), format!("--path={}", path.display()));
    let object = line(here, &["hash-object", "-w", &path, "--", &file.to_string_lossy()])?;
    run(here, &["cat-file", "blob", &object])
}

/// The full hash of the commit that `revision` names in the repository around `folder`.
pub fn commit(folder: &Path, revision: &str) -> Result<String, Message> {
    // Outside a repository, git's own words say so.
    run(folder, &["rev-parse", "--git-dir"])?;
    let verify = |name: &str| {
        let hash = line(folder, &["rev-parse", "--verify", "--end-of-options", name]).ok();
        // `^HEAD` passes too, as `^` and a hash.
        hash.filter(|hash| hash.bytes().all(|it| it.is_ascii_hexdigit()))
    };
    // In two steps, because a revision such as `:/words` would take the suffix for more words.
    verify(revision).and_then(|hash| verify(&format!("{hash}^{{commit}}"))).ok_or_else(|| {
        message!("git has no revision called \"{revision}\"", "git 裡沒有名為「{revision}」的版本")
    })
}

/// A copy of a folder as a revision has it: empty if the revision has no such folder.
pub fn export(folder: &Path, revision: &str) -> Result<TempDir, Message> {
    let commit = commit(folder, revision)?;
    let prefix = line(folder, &["rev-parse", "--show-prefix"])?;
    let unwritable =
        |cause| message!("a temporary copy cannot be made: {cause}", "無法建立暫存的複本：{cause}");
    let copy = TempDir::new().map_err(unwritable)?;
    let listing = run(folder, &["ls-tree", "-r", "-z", &commit])?;
    for entry in String::from_utf8_lossy(&listing).split('\0') {
        let Some((details, name)) = entry.split_once('\t') else { continue };
        let is_inside = Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        // Modes other than 100… are links and submodules.
        if !details.starts_with("100") || !is_inside {
            continue;
        }
        // The filters fetch what Git LFS keeps.
        let bytes = run(folder, &["cat-file", "--filters", &format!("{commit}:{prefix}{name}")])?;
        let path = copy.path().join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, bytes)).map_err(unwritable)?;
    }
    Ok(copy)
}
