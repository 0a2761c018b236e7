//! Which file of the content folder a link leads to.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// The position among `files` of the one that the workbook `from` means by `target`.
///
/// An absolute path is of the computer on which the link was made, so only its end can be compared.
pub fn find(target: &str, from: &Path, root: &Path, files: &[&Path]) -> Option<usize> {
    let target = percent_decode_str(target).decode_utf8_lossy();
    let is_absolute = target.starts_with(['/', '\\']) || target.contains(':');
    let real_root = root.canonicalize().ok()?;
    let inside = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
    let folder = real_root.join(inside(from)).parent()?.to_owned();
    let path = if is_absolute { target.into() } else { format!("{}/{target}", folder.display()) };
    let path = steps(&path);
    let score = |(index, file): (usize, &&Path)| {
        let (file, depth) = (real_root.join(inside(file)), inside(file).iter().count());
        let text = file.to_string_lossy();
        let pairs = steps(&text).into_iter().rev().zip(path.iter().rev());
        // Windows and macOS go by no case.
        let alike = pairs.take_while(|(a, b)| a.to_lowercase() == b.to_lowercase()).count();
        (alike, file.parent() == Some(&folder), depth, index)
    };
    let (alike, _, depth, index) = files.iter().enumerate().map(score).max()?;
    // The content folder itself may have had another name on that computer.
    let is_renamed = is_absolute && alike >= depth && !is_elsewhere(&path, &real_root);
    (alike > depth || is_renamed).then_some(index)
}

fn steps(path: &str) -> Vec<&str> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps
}

/// Whether the path ends like that of a file near the content folder, such as another game's.
fn is_elsewhere(path: &[&str], root: &Path) -> bool {
    let endings = (0..path.len().saturating_sub(1)).map(|start| &path[start..]);
    let mut endings = endings.filter(|ending| ending.iter().all(|step| !step.contains(':')));
    endings.any(|ending| {
        let ending = PathBuf::from_iter(ending);
        let mut found = root.ancestors().flat_map(|folder| folder.join(&ending).canonicalize());
        found.any(|file| !file.starts_with(root))
    })
}
