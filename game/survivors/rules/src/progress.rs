use std::collections::BTreeSet;

use game_common::named_stand_in;
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;
use survivors_schema::{Achievement, Character, Content, Difficulty, Place, Relic, Unlock, Weapon};

use crate::{Phase, Run};

/// What lasts between runs. It names rows by id, and keeps those that the content no longer has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    wins: BTreeSet<Win>,
    achievements: BTreeSet<Id<Achievement>>,
    /// How far endless play has got: one for each place and difficulty.
    depths: BTreeSet<Depth>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Depth {
    place: Id<Place>,
    difficulty: Id<Difficulty>,
    wave: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Win {
    place: Id<Place>,
    difficulty: Id<Difficulty>,
    character: Id<Character>,
    weapon: Id<Weapon>,
}

/// What [`Progress::record`] found to be new.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earned {
    pub achievements: Vec<&'static Achievement>,
    pub unlocks: Vec<&'static Unlock>,
    /// The place's difficulty that has opened.
    pub difficulty: Option<&'static Difficulty>,
    /// Whether the place's pages in the gallery have opened.
    pub gallery: bool,
}

impl Progress {
    /// Takes in what the run has achieved so far. Call it as often as you like, in any phase.
    pub fn record(&mut self, run: &Run) -> Earned {
        let content = run.rules().content();
        let mut earned = Earned::default();
        if run.phase() == Phase::Won {
            let (before, place) = (self.clone(), run.place().id);
            self.wins.insert({
                let (place, difficulty, character, weapon) = run.stage.ids();
                Win { place, difficulty, character, weapon }
            });
            let is_new = |unlock: &&Unlock| self.has_met(unlock) && !before.has_met(unlock);
            earned.unlocks = content.unlocks.into_iter().filter(is_new).collect();
            earned.difficulty = content.ladder().into_iter().find(|row| {
                self.is_open(content, place, row.id) && !before.is_open(content, place, row.id)
            });
            earned.gallery = !before.has_cleared(place);
        }
        if run.wave_number() > run.wave_count() {
            let (place, difficulty, ..) = run.stage.ids();
            self.note_depth(Depth { place, difficulty, wave: run.wave_number() });
        }
        for achievement in content.achievements {
            if !self.has_achieved(achievement.id) && is_achieved(achievement, run) {
                self.achievements.insert(achievement.id);
                earned.achievements.push(achievement);
            }
        }
        earned
    }

    /// A win with a retired row counts for the row that the designer has put in its place, as the
    /// unlocks now ask for that one.
    pub fn replace_retired(&mut self, content: &Content) {
        let changes = content.id_changes;
        let renew = |win: &Win| Win {
            place: named_stand_in(changes, content.places, win.place).map_or(win.place, |it| it.id),
            difficulty: named_stand_in(changes, content.difficulties, win.difficulty)
                .map_or(win.difficulty, |it| it.id),
            character: named_stand_in(changes, content.characters, win.character)
                .map_or(win.character, |it| it.id),
            weapon: named_stand_in(changes, content.weapons, win.weapon)
                .map_or(win.weapon, |it| it.id),
        };
        self.wins = self.wins.iter().map(renew).collect();
    }

    /// Adds all that has been earned in another.
    pub fn join(&mut self, other: Self) {
        self.wins.extend(other.wins);
        self.achievements.extend(other.achievements);
        other.depths.into_iter().for_each(|depth| self.note_depth(depth));
    }

    /// The latest wave that endless play has reached there.
    pub fn furthest_wave(&self, place: Id<Place>, difficulty: Id<Difficulty>) -> Option<u32> {
        let depths =
            self.depths.iter().filter(|it| (it.place, it.difficulty) == (place, difficulty));
        depths.map(|it| it.wave).max()
    }

    fn note_depth(&mut self, depth: Depth) {
        if self.furthest_wave(depth.place, depth.difficulty) < Some(depth.wave) {
            self.depths.retain(|it| (it.place, it.difficulty) != (depth.place, depth.difficulty));
            self.depths.insert(depth);
        }
    }

    pub fn has_achieved(&self, achievement: Id<Achievement>) -> bool {
        self.achievements.contains(&achievement)
    }

    /// Whether the place has been won on any difficulty, which opens its gallery.
    pub fn has_cleared(&self, place: Id<Place>) -> bool {
        self.wins.iter().any(|win| win.place == place)
    }

    pub fn has_won(&self, place: Id<Place>, difficulty: Id<Difficulty>) -> bool {
        self.wins.iter().any(|win| win.place == place && win.difficulty == difficulty)
    }

    /// The easiest difficulty is open, and so is each up to the one after the hardest won there.
    pub fn is_open(&self, content: &Content, place: Id<Place>, difficulty: Id<Difficulty>) -> bool {
        let ladder = content.ladder();
        let hardest_won = ladder.iter().rposition(|row| self.has_won(place, row.id));
        ladder.iter().take(hardest_won.map_or(1, |won| won + 2)).any(|row| row.id == difficulty)
    }

    /// Whether the win that the unlock asks for has happened.
    pub fn has_met(&self, unlock: &Unlock) -> bool {
        self.wins.iter().any(|win| {
            win.character == unlock.character
                && unlock.weapon.is_none_or(|weapon| win.weapon == weapon)
        })
    }

    /// What would open the character, or `None` if it is open.
    pub fn character_lock(&self, content: &Content, id: Id<Character>) -> Option<&'static Unlock> {
        self.lock(content, |unlock| unlock.characters.contains(&id))
    }

    /// What would open the weapon, or `None` if it is open.
    pub fn weapon_lock(&self, content: &Content, id: Id<Weapon>) -> Option<&'static Unlock> {
        self.lock(content, |unlock| unlock.weapons.contains(&id))
    }

    /// What would open the relic, or `None` if it is open.
    pub fn relic_lock(&self, content: &Content, id: Id<Relic>) -> Option<&'static Unlock> {
        self.lock(content, |unlock| unlock.relics.contains(&id))
    }

    /// Any one of the unlocks that name a row opens it.
    fn lock(&self, content: &Content, names: impl Fn(&Unlock) -> bool) -> Option<&'static Unlock> {
        let mut unlocks = content.unlocks.into_iter().filter(|unlock| names(unlock)).peekable();
        let first = unlocks.peek().copied();
        first.filter(|_| !unlocks.any(|unlock| self.has_met(unlock)))
    }
}

fn is_achieved(achievement: &Achievement, run: &Run) -> bool {
    let Achievement { win, place, difficulty, character, measure, at_least, at_most, .. } =
        *achievement;
    let bounds = at_least.map_or(0, u64::from)..=at_most.map_or(u64::MAX, u64::from);
    (!win || run.phase() == Phase::Won)
        && place.is_none_or(|id| id == run.place().id)
        && character.is_none_or(|id| id == run.character().id)
        && difficulty.is_none_or(|id| run.is_at_least(id))
        && measure.is_none_or(|measure| bounds.contains(&run.measure(measure)))
}
