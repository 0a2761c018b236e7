//! Copies a player's saves into the folder that the designer plays in. The player's are only read.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::Value;
use sheetbake_types::{Language, Message, message};

use super::Reload;
use crate::{Launch, Outcome, preferences::Preferences, storage::Format};

/// How to know a game's saves, and where it keeps them.
#[derive(Clone, Copy)]
pub struct SaveKind {
    game: &'static str,
    folder: Option<&'static str>,
    stem: &'static str,
    fits: fn(&Value) -> bool,
}

impl SaveKind {
    pub const fn of<G: Reload>() -> Self {
        let fits = |file: &Value| G::Saved::deserialize(&file["data"]).is_ok();
        Self { game: G::NAME, folder: G::FOLDER, stem: G::Saved::FILE_STEM, fits }
    }

    fn within(self, data_folder: &Path) -> PathBuf {
        self.folder.map_or(data_folder.into(), |name| data_folder.join(name))
    }
}

/// `source` is one save, a data folder, or one game's folder of it. Gives the game to open: the one
/// that is `asked` for, or else the one that was saved last.
pub fn copy_saves(
    source: &Path,
    launch: &Launch,
    kinds: &[SaveKind],
    asked: Option<&str>,
) -> Outcome<&'static str> {
    let to = launch.folder.path();
    let games =
        if source.is_dir() { copy_folder(source, to, kinds) } else { copy_file(source, to, kinds) };
    let game = games.and_then(|games| choose(source, &games, asked));
    let language = launch.wanted_language(Language::of_tag).unwrap_or_default();
    Ok(game.map_err(|why| why.text(language).to_owned())?)
}

/// Whatever its name and its slot were, it becomes the autosave.
fn copy_file(file: &Path, to: &Path, kinds: &[SaveKind]) -> Result<Vec<&'static str>, Message> {
    let bytes = fs::read(file).map_err(trouble(file))?;
    let Some(kind) = kind_of(&bytes, kinds) else { return Ok(Vec::new()) };
    create(&kind.within(to).join(format!("{}.json", kind.stem)), &bytes)?;
    Ok(vec![kind.game])
}

/// Gives the game of each save, the newest last.
fn copy_folder(from: &Path, to: &Path, kinds: &[SaveKind]) -> Result<Vec<&'static str>, Message> {
    let mut saves = Vec::new();
    for usual in kinds.iter().filter(|kind| kind.within(from).is_dir()) {
        let files = stored_files(&usual.within(from))?;
        let save = |(path, bytes): &(PathBuf, Vec<u8>)| {
            Some((path.metadata().and_then(|it| it.modified()).ok(), kind_of(bytes, kinds)?))
        };
        let found = Vec::from_iter(files.iter().filter_map(save));
        // If none of its saves is the usual game's, it is another game's own folder.
        let owner = found.iter().map(|it| it.1).min_by_key(|kind| kind.game != usual.game);
        let owner = owner.unwrap_or(*usual);
        let owned = found.into_iter().filter(|(_, kind)| kind.game == owner.game);
        saves.extend(owned.map(|(time, kind)| (time, kind.game)));
        for (path, bytes) in &files {
            create(&owner.within(to).join(path.file_name().unwrap_or_default()), bytes)?;
        }
    }
    saves.sort();
    Ok(saves.into_iter().map(|(_, game)| game).collect())
}

/// All but the options, as the designer keeps their own.
fn stored_files(folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Message> {
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.is_file() && name.ends_with(".json") && !name.starts_with(Preferences::FILE_STEM)
    };
    let paths = fs::read_dir(folder).map_err(trouble(folder))?.flatten().map(|it| it.path());
    let read = |path: PathBuf| Ok((path.clone(), fs::read(&path).map_err(trouble(&path))?));
    paths.filter(is_wanted).map(read).collect()
}

fn kind_of(bytes: &[u8], kinds: &[SaveKind]) -> Option<SaveKind> {
    let file = serde_json::from_slice(bytes).ok()?;
    kinds.iter().copied().find(|kind| (kind.fits)(&file))
}

/// It replaces no file, so that no choice of folders can lose a save.
fn create(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| File::create_new(path)?.write_all(bytes)).map_err(trouble(path))
}

fn choose(
    source: &Path,
    games: &[&'static str],
    asked: Option<&str>,
) -> Result<&'static str, Message> {
    let chosen = games.iter().rfind(|&&game| asked.is_none_or(|asked| asked == game));
    let source = source.display();
    chosen.copied().ok_or_else(|| match asked.zip(games.last()) {
        Some((asked, other)) => message!(
            "--save: {source} holds a save of {other}, but none of {asked}",
            "--save：{source} 有 {other} 的存檔，但沒有 {asked} 的"
        ),
        None => message!(
            "--save: {source} holds no saved game that this version can read. Give a file such as run.json or adventure.json, or the folder that it is in",
            "--save：{source} 沒有這個版本讀得懂的遊戲進度。請指定 run.json、adventure.json 之類的檔案，或它所在的資料夾"
        ),
    })
}

fn trouble(path: &Path) -> impl Fn(io::Error) -> Message {
    let path = path.display();
    move |cause| match cause.kind() {
        io::ErrorKind::NotFound => message!("--save: there is no {path}", "--save：找不到 {path}"),
        _ => message!("--save: cannot copy {path}: {cause}", "--save：無法複製 {path}：{cause}"),
    }
}
