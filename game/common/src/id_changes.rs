//! What has become of the ids that a save names.
//!
//! A save says how many changes were known when it was written, and only the later ones apply to
//! it. So an id may be renamed back, or given to another row.

use sheetbake_types::{Id, Row, Table, Text, row};

use crate::Localized;

/// Stands between a retired row's key and the position of its change. No row's key may hold it.
const GONE: char = '~';

record! {
    /// # 代號變更
    /// A row that was renamed or retired, the oldest first. Only the commands `rename` and `retire` add to it.
    /// zh: 改名或退役的資料列，由舊到新排列。只由 `rename` 與 `retire` 指令新增。
    #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true, "x-header-rows" = 1)))]
    pub struct IdChange {
        /// # 資料表
        /// The row's table.
        /// zh: 這一列所在的資料表。
        pub table: Text,
        /// # 代號
        /// The id that it had.
        /// zh: 原本的代號。
        pub id: Text,
        /// # 新代號
        /// The id that it was given. Blank means that it was retired.
        /// zh: 改成的代號。留空表示已退役。
        pub new_id: Option<Text>,
        /// # 代替者
        /// The row that takes its place in a save that cannot do without one. Blank leaves the choice to the game.
        /// zh: 存檔少不了這一列時，用來代替它的那一列。留空則由遊戲挑選。
        pub stand_in: Option<Text>,
        /// # 名稱
        /// What players are told that a retired row was called.
        /// zh: 告知玩家時所用的名稱。
        pub name: Option<Localized>,
        /// # 順序
        /// The order that a retired row had, by which the game finds its neighbour.
        /// zh: 退役的那一列原本的順序，遊戲據此找出相鄰的一列。
        pub order: Option<u32>,
    }
}
row!(IdChange in "id_changes");

/// A retired row that a save named, for the player to be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub row: &'static IdChange,
    /// The name of the row that has taken its place.
    pub stand_in: Option<Localized>,
}

impl Eq for Loss {}

impl Loss {
    /// Each row is told of once.
    pub fn add_all(all: &mut Vec<Self>, more: impl IntoIterator<Item = Self>) {
        for loss in more {
            match all.iter_mut().find(|it| it.row == loss.row) {
                Some(known) => known.stand_in = known.stand_in.or(loss.stand_in),
                None => all.push(loss),
            }
        }
    }
}

/// The changes that a save, or a running game, has yet to follow.
#[derive(Clone, Copy, Debug)]
pub struct NewChanges {
    all: Table<IdChange>,
    known: usize,
}

impl NewChanges {
    pub fn after(known: usize, all: Table<IdChange>) -> Self {
        Self { all, known }
    }

    pub fn is_empty(self) -> bool {
        self.known >= self.all.len()
    }

    /// The key now. A retired row's is one that no row has, and that [`retired`] knows.
    pub fn key(self, table: &str, key: &str) -> (String, Option<Loss>) {
        let mut key = key;
        for (position, row) in self.all.into_iter().enumerate().skip(self.known) {
            match row.new_id {
                _ if row.table != table || row.id != key => {}
                Some(new) => key = new.as_str(),
                None => {
                    return (format!("{key}{GONE}{position}"), Some(Loss { row, stand_in: None }));
                }
            }
        }
        (key.to_owned(), None)
    }

    /// As [`key`](Self::key).
    pub fn id<T: Row<Key = Text>>(self, id: Id<T>) -> Id<T> {
        let (key, _) = self.key(T::TABLE, &id.key());
        if key == *id.key() { id } else { Id::new(Text::new(key.leak())) }
    }
}

/// The retirement that left this id behind, and its position.
pub fn retired<T: Row<Key = Text>>(
    all: Table<IdChange>,
    id: Id<T>,
) -> Option<(&'static IdChange, usize)> {
    let (key, position) = id.key().as_str().rsplit_once(GONE)?;
    let position = position.parse().ok()?;
    let row: &IdChange = all.rows().get(position)?;
    (row.table == T::TABLE && row.id == key).then_some((row, position))
}

/// The row that the designer has put in the place of a retired one.
pub fn named_stand_in<T: Row<Key = Text>>(
    all: Table<IdChange>,
    table: Table<T>,
    id: Id<T>,
) -> Option<&'static T> {
    let (row, position) = retired(all, id)?;
    let next = NewChanges::after(position + 1, all).id(Id::new(row.stand_in?));
    table.get(next).or_else(|| named_stand_in(all, table, next))
}

/// Puts a row in the place of a retired one that a save cannot do without: the designer's choice,
/// or else the game's `own`.
pub fn replace_retired<T: Row<Key = Text>>(
    id: &mut Id<T>,
    (all, table): (Table<IdChange>, Table<T>),
    name: fn(&T) -> Localized,
    own: impl FnOnce(&IdChange) -> Option<&'static T>,
) -> Option<Loss> {
    let (row, _) = retired(all, *id)?;
    let stand_in = named_stand_in(all, table, *id).or_else(|| own(row))?;
    *id = Id::new(stand_in.key());
    Some(Loss { row, stand_in: Some(name(stand_in)) })
}

impl IdChange {
    /// The last of these rows that came before it, or else the first. They must be in order.
    pub fn row_before<T>(&self, rows: &[&'static T], order: fn(&T) -> u32) -> Option<&'static T> {
        rows.iter().rfind(|row| Some(order(row)) < self.order).or(rows.first()).copied()
    }

    /// The first of them that has its place or comes after it, or else the last.
    pub fn row_after<T>(&self, rows: &[&'static T], order: fn(&T) -> u32) -> Option<&'static T> {
        rows.iter().find(|row| Some(order(row)) >= self.order).or(rows.last()).copied()
    }
}
