//! The running game: the dungeon master, the saves and the model, for either front end.

#[cfg(feature = "live-reload")]
mod live;
mod note;
mod saving;
mod turns;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use game_common::Lang;
use game_host::{Opening, Outcome, seed};
use rpg_master::{Master, Passage, Request};
use rpg_rules::{Adventure, Event, Rules};
use rpg_schema::Content;

pub use self::note::Note;
use self::turns::Waiting;
use super::{
    Words,
    model::{Client, Endpoint},
    saves::{HeroId, Saves},
};

/// What came of one line or choice.
#[derive(Default)]
pub struct Turn {
    pub passages: Vec<Passage>,
    /// To be shown after the passages.
    pub notes: Vec<Note>,
    pub events: Vec<Event>,
    pub understood: bool,
    /// What is left to the front end. A save or load that names its slot is already done.
    pub request: Option<Request>,
}

/// Nothing here blocks. Whatever is asked of it is answered by [`Self::next_turn`].
pub struct Session {
    words: Words,
    rules: Rules,
    /// For the next new hero.
    pub seed: u64,
    saves: Saves,
    game: Option<Game>,
    model: Option<Client>,
    waiting: Option<Waiting>,
    turns: VecDeque<Turn>,
}

struct Game {
    master: Master,
    hero: HeroId,
    is_saved: bool,
    /// The adventure's turn from which on it is to be saved again.
    autosave_turn: u64,
    /// The slot of another hero that the previous line asked to overwrite.
    slot_to_overwrite: Option<usize>,
}

impl Session {
    /// No game is under way until one is started or loaded.
    pub fn open(
        content: &'static Content,
        opening: Opening<'_>,
        model: Option<Endpoint>,
    ) -> Outcome<Self> {
        let rules = Rules::new(content)?;
        Ok(Self {
            words: opening.env.words(content),
            seed: opening.seed,
            saves: Saves::open(opening.folder, &rules, opening.notices),
            rules,
            game: None,
            model: model.map(Client::new),
            waiting: None,
            turns: VecDeque::new(),
        })
    }

    /// Without a name, the player is led through creation. No save is lost by it.
    pub fn start(&mut self, name: Option<&str>) {
        self.suspend();
        let (seed, lang) = (self.seed, self.words.lang);
        self.seed = seed::after(seed);
        let master = match name {
            Some(name) => Master::with_hero(&self.rules, seed, lang, name),
            None => Master::new(&self.rules, seed, lang),
        };
        self.begin(Game::new(master), Vec::new());
    }

    /// Plays on from an adventure that was staged, as a new hero.
    pub fn adopt(&mut self, adventure: Adventure) {
        self.suspend();
        self.begin(Game::new(Master::resume(adventure, self.words.lang)), Vec::new());
    }

    /// The common texts or the table of languages may have changed.
    pub fn set_common(&mut self, common: &'static game_common::Content) {
        self.words.common = common;
        self.game.iter_mut().for_each(|game| game.master.offer(common.langs()));
    }

    pub fn set_lang(&mut self, lang: Lang) {
        if lang != self.words.lang {
            self.stop_waiting();
            self.words.lang = lang;
            if let Some(reply) = self.game.as_mut().map(|game| game.master.set_lang(lang)) {
                self.deliver(reply, Vec::new());
            }
        }
    }

    /// While the model is awaited, this is as it was before the turn.
    pub fn master(&self) -> Option<&Master> {
        self.game.as_ref().map(|game| &game.master)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    pub fn words(&self) -> Words {
        self.words
    }

    fn begin(&mut self, mut game: Game, notes: Vec<Note>) {
        game.master.offer(self.words.common.langs());
        let reply = game.master.opening();
        self.game = Some(game);
        self.deliver(reply, notes);
    }
}

impl Game {
    /// A new hero is saved at once, so that there is something to go back to after a fall.
    fn new(master: Master) -> Self {
        let hero = HeroId::fresh();
        Self { master, hero, is_saved: false, autosave_turn: 0, slot_to_overwrite: None }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // A panic may have left the adventure halfway through a command.
        if !std::thread::panicking() {
            self.suspend();
        }
    }
}
