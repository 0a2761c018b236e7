//! Repositories that hold several games.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::schemas;

/// A folder of schemas, and the spreadsheets that they describe.
pub(super) struct Game {
    /// Empty if it is the only one.
    pub name: String,
    pub schemas: PathBuf,
    pub content: PathBuf,
}

/// The one game of these folders. If `schemas` holds folders of schemas instead, each of those is
/// a game, whose spreadsheets are in the folder of the same name in `content`.
pub(super) fn games_in(schemas: &Path, content: &Path) -> Vec<Game> {
    let has_schemas = |folder: &Path| !schemas::files_in(folder).is_empty();
    let entries = fs::read_dir(schemas).into_iter().flatten().flatten();
    let mut games = Vec::from_iter(entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let game = Game { schemas: entry.path(), content: content.join(&name), name };
        (has_schemas(&game.schemas) && game.content.is_dir()).then_some(game)
    }));
    if games.is_empty() || has_schemas(schemas) {
        return vec![Game {
            name: String::new(),
            schemas: schemas.into(),
            content: content.into(),
        }];
    }
    games.sort_by(|one, other| one.name.cmp(&other.name));
    games
}

impl Game {
    /// `table`, or `game/table` where there are several games.
    pub fn name_of(&self, table: &str) -> String {
        if self.name.is_empty() { table.to_owned() } else { format!("{}/{table}", self.name) }
    }
}
