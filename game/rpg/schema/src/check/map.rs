//! Places, their exits and locks, and who is met there.

use std::collections::BTreeSet;

use super::{story::ever_open, *};

/// An exit to a place that does not exist is found on import, like any other reference.
pub fn check(content: &Content) -> Vec<Finding> {
    let askew = each_row(content.places, |place| judge_bearings(content, place));
    [
        each_row(content.places, |place| judge_place(content, place)),
        askew.into_iter().map(Finding::into_warning).collect(),
        each_row(content.locks, |lock| judge_lock(content, lock)),
        each_row(content.encounters, |encounter| judge_encounter(content, encounter)),
    ]
    .concat()
}

fn judge_place(content: &Content, place: &Place) -> Verdict {
    let first = content.places.iter().find(|other| (other.x, other.y) == (place.x, place.y));
    if let Some(&Place { id, .. }) = first.filter(|first| first.id != place.id) {
        let fault = message!("{id} has this square of the map", "地圖的這一格已有「{id}」");
        return Err((column_of!(place.x), fault));
    }
    for (direction, to) in place.exits() {
        let circular = message!("the exit leads to the place itself", "出口通往這個地點本身");
        require!(to != place.id, direction.column(), circular)?;
        let trap = message!(
            "a hero who goes to {to} has no sure way back: add an exit with no lock",
            "走到「{to}」之後可能回不來：請加上沒有關卡的回程出口",
        );
        require!(leads_back(content, place, direction, to), direction.column(), trap)?;
    }
    Ok(())
}

/// Whether one can get from `there` to the place just left, or to where the game starts.
/// A lock on the way back does not count if the way there asked for the same.
fn leads_back(content: &Content, home: &Place, way: Direction, there: Id<Place>) -> bool {
    let start = content.settings.first().map(|settings| settings.start);
    let terms = |lock: &Lock| (lock.item, lock.gate());
    let met = Vec::from_iter(content.locks_on(home.id, way).map(terms));
    let (mut seen, mut queue) = (BTreeSet::from([there]), vec![there]);
    while let Some(id) = queue.pop() {
        if id == home.id || Some(id) == start {
            return true;
        }
        // A row that cannot be read has its own error, and may well hold the way back.
        let Some(place) = content.places.get(id) else { return true };
        for (direction, next) in place.exits() {
            if content.locks_on(id, direction).all(|lock| met.contains(&terms(lock))) {
                queue.extend(seen.insert(next).then_some(next));
            }
        }
    }
    false
}

fn judge_bearings(content: &Content, place: &Place) -> Verdict {
    for (direction, id) in place.exits().filter(|&(_, id)| id != place.id) {
        let fits = content.places.get(id).is_none_or(|there| match direction {
            Direction::North => there.y < place.y,
            Direction::South => there.y > place.y,
            Direction::East => there.x > place.x,
            Direction::West => there.x < place.x,
            Direction::Up | Direction::Down => true,
        });
        let (key, label) = (direction.key(), direction.label());
        let fault =
            message!("on the map, {id} is not to the {key}", "在地圖上，「{id}」不在{label}邊");
        require!(fits, direction.column(), fault)?;
    }
    Ok(())
}

fn judge_lock(content: &Content, lock: &Lock) -> Verdict {
    let id = lock.place;
    let has_exit = content.places.get(id).is_none_or(|place| place.exit(lock.direction).is_some());
    require!(has_exit, lock.direction, "{id} has no such exit", "「{id}」沒有這個出口")?;
    let idle = message!("a lock needs a key or a quest", "關卡必須填寫鑰匙或任務");
    require!(lock.item.is_some() || lock.from.or(lock.after).is_some(), lock.item, idle)
}

fn judge_encounter(content: &Content, encounter: &Encounter) -> Verdict {
    let mut places = encounter.places.iter().filter_map(|&id| content.places.get(id));
    if let Some(&Place { id, .. }) = places.find(|place| place.safe) {
        let fault = message!("{id} is a safe place", "「{id}」是安全的地點");
        return Err((column_of!(encounter.places), fault));
    }
    ever_open(encounter.gate())
}

impl Direction {
    /// The column of a place that holds its exit this way.
    fn column(self) -> Column {
        match self {
            Self::North => column_of!(Place, north),
            Self::South => column_of!(Place, south),
            Self::East => column_of!(Place, east),
            Self::West => column_of!(Place, west),
            Self::Up => column_of!(Place, up),
            Self::Down => column_of!(Place, down),
        }
    }
}
