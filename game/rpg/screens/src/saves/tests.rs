use std::fs;

use game_host::storage::testing::assert_kept_whole;
use tempfile::TempDir;

use super::*;
use crate::{FOLDER, session::Session};

const V1: &str = include_str!("samples/v1/adventure.json");
const V2: &str = include_str!("samples/v2/adventure.json");

fn folder_with(autosave: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join(FOLDER).join("adventure.json");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, autosave).unwrap();
    (folder, file)
}

#[test]
fn a_save_of_version_1_is_read_whole_and_can_be_played() {
    assert_kept_whole::<SavedGame>(&[V1, V2]);
    let (folder, _) = folder_with(V1);
    let (mut session, notices) = Session::in_folder(folder.path());
    assert!(notices.is_empty() && session.load(SlotId::Auto));
    let loaded = session.master().unwrap().adventure().unwrap();
    assert_eq!((loaded.save().name.as_str(), loaded.foes().is_empty()), ("阿爾薩斯", false));

    session.say("attack");
    assert!(session.has_unsaved_progress() || !session.can_save());
}

#[test]
fn a_file_that_cannot_be_used_is_explained_and_left_alone() {
    let lost_job = V1.replace(r#""job":""#, r#""job":"ex_"#);
    for (text, trouble) in [
        (&V1[..20], Trouble::Damaged),
        (r#"{"version":3}"#, Trouble::FromNewerVersion),
        (&lost_job, Trouble::MissingRow { table: "jobs", key: "ex_fighter" }),
    ] {
        let (folder, path) = folder_with(text);
        let (mut session, notices) = Session::in_folder(folder.path());
        assert_eq!(notices, [Notice { path: path.clone(), trouble }]);
        session.start(Some("Bo"));
        drop(session);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        let (session, _) = Session::in_folder(folder.path());
        assert_eq!(session.saves().latest().unwrap().1.adventure.name, "Bo");
    }
}
