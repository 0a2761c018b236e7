//! Finds the checkout to work on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sheetbake_types::{Message, message};

use crate::{CONTENT, SCHEMAS};

/// The checkout around the current folder, or else the one around or beside the program's.
pub fn find(current: &Path, program: &Path) -> Result<PathBuf, Message> {
    if let Some(around) = current.ancestors().chain(program.ancestors()).find(|it| is_checkout(it))
    {
        return Ok(around.to_owned());
    }
    // Windows unpacks an archive into a folder of its name, around the one that it holds.
    let wrapper = program.parent().filter(|it| it.file_name() == program.file_name());
    let neighbours = wrapper.unwrap_or(program).parent().into_iter().flat_map(fs::read_dir);
    let neighbours = neighbours.flatten().flatten().map(|entry| entry.path());
    let mut found = Vec::from_iter(neighbours.filter(|it| is_checkout(it)));
    found.sort();
    let program = program.display();
    match found.as_slice() {
        [only] => Ok(only.clone()),
        [] => Err(message!(
            "there is no checkout around or beside {program}. Move that folder into or beside \
             the project's, which holds {CONTENT} and {SCHEMAS}",
            "在 {program} 的上層和旁邊都找不到專案。請把這個資料夾移到專案資料夾\
             （內有 {CONTENT} 和 {SCHEMAS}）的裡面或旁邊"
        )),
        several => {
            let names = Vec::from_iter(several.iter().map(|it| it.display().to_string()));
            let names = names.join(", ");
            Err(message!(
                "several checkouts are beside {program}: {names}. Move that folder into one of \
                 them, or run this from inside one",
                "{program} 旁邊有好幾份專案：{names}。請把這個資料夾移進其中一份，或在其中一份裡執行"
            ))
        }
    }
}

fn is_checkout(folder: &Path) -> bool {
    folder.join(CONTENT).is_dir() && folder.join(SCHEMAS).is_dir()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(checkouts: &[&str], current: &str, program: &str) -> Result<String, String> {
        let disk = tempfile::tempdir().unwrap();
        for checkout in checkouts {
            for folder in [CONTENT, SCHEMAS] {
                fs::create_dir_all(disk.path().join(checkout).join(folder)).unwrap();
            }
        }
        match find(&disk.path().join(current), &disk.path().join(program)) {
            Ok(it) => Ok(it.strip_prefix(disk.path()).unwrap().display().to_string()),
            Err(why) => Err(why.en().to_owned()),
        }
    }

    #[test]
    fn a_checkout_is_found_around_or_beside_the_program() {
        for program in ["三國/kit", "三國/a/b/kit", "kit", "kit/kit"] {
            assert_eq!(found(&["三國"], "", program).unwrap(), "三國", "from {program}");
        }
    }

    #[test]
    fn the_current_folder_comes_first() {
        assert_eq!(found(&["one", "two"], "two/content", "one/kit").unwrap(), "two");
    }

    #[test]
    fn none_is_guessed() {
        assert!(found(&["one"], "", "downloads/kit").unwrap_err().contains("no checkout"));
        let refusal = found(&["first", "second"], "", "kit").unwrap_err();
        assert!(refusal.contains("first") && refusal.contains("second"), "{refusal}");
    }
}
