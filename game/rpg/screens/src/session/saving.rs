//! When the adventure is saved and loaded.

use game_host::{
    screens::date,
    storage::{Notice, SlotId},
};
use rpg_master::{Master, Request, Stage};
use rpg_rules::Adventure;

use super::{Game, Note, Session, Turn};
use crate::saves::{SLOTS, SavedGame, Saves};

impl Session {
    /// A dead hero is never saved, so a death overwrites no save.
    pub fn can_save(&self) -> bool {
        self.master().is_some_and(|it| it.adventure().is_some() && it.stage() != Stage::Fallen)
    }

    pub fn has_unsaved_progress(&self) -> bool {
        self.can_save() && self.game.as_ref().is_some_and(|game| !game.is_saved)
    }

    /// Overwrites the slot, counted from 0, without asking. Tells whether it reached the disk.
    pub fn save(&mut self, index: usize) -> bool {
        self.stop_waiting();
        let (id, mut notes) = (SlotId::Manual(index), Vec::new());
        let outcome = match self.snapshot() {
            None => Note::NothingToSave,
            Some(_) if index >= SLOTS => Note::NoSuchSlot,
            Some(saved) if self.saves.write(id, saved.clone()) => {
                self.autosave(&mut notes);
                Note::Saved(id)
            }
            Some(_) => Note::NotSaved(id),
        };
        let is_saved = outcome == Note::Saved(id);
        notes.push(outcome);
        self.push_notes(notes);
        is_saved
    }

    /// If another hero is being played, that one is saved first. An earlier save of the same hero
    /// replaces the unsaved game.
    pub fn load(&mut self, id: SlotId) -> bool {
        self.stop_waiting();
        let Some((hero, adventure)) = self.saves.get(id).map(|it| it.hero).zip(self.preview(id))
        else {
            let is_beyond = matches!(id, SlotId::Manual(SLOTS..));
            let note = if is_beyond { Note::NoSuchSlot } else { Note::NothingThere(id) };
            self.push_notes(vec![note]);
            return false;
        };
        let losses = Note::of_losses(self.saves.slots.losses(id));
        if self.game.as_ref().is_some_and(|game| game.hero != hero) {
            self.suspend();
        }
        let autosave_turn = self.autosave_after(adventure.turns());
        let master = Master::resume(adventure, self.words.lang);
        let game = Game { master, hero, is_saved: true, autosave_turn, slot_to_overwrite: None };
        self.begin(game, [Note::Loaded(id)].into_iter().chain(losses).collect());
        true
    }

    /// Autosaves, if there is anything new.
    pub fn suspend(&mut self) {
        self.stop_waiting();
        if self.has_unsaved_progress() {
            let mut notes = Vec::new();
            self.autosave(&mut notes);
            self.push_notes(notes);
        }
    }

    pub fn preview(&self, id: SlotId) -> Option<Adventure> {
        Adventure::restore(&self.rules, &self.saves.get(id)?.adventure).ok()
    }

    /// Where to save if the player does not say.
    pub fn usual_slot(&self) -> Option<usize> {
        self.saves.usual_slot(self.game.as_ref()?.hero)
    }

    pub fn retry_saves(&mut self) {
        self.saves.retry();
    }

    /// The same between games. If another program has played on, and nothing here is unsaved, the
    /// game in memory gives way to that one's.
    pub fn follow_saves(&mut self) {
        let latest = |saves: &Saves| saves.latest().map(|(_, saved)| saved.clone());
        let before = latest(&self.saves);
        self.retry_saves();
        if latest(&self.saves) != before && !self.has_unsaved_progress() {
            self.game = None;
            self.saves.reread(&self.rules);
        }
    }

    pub fn failed_write(&self) -> Option<&Notice> {
        self.saves.failed_write()
    }

    /// An autosave waits for the end of a fight, since it might otherwise store a hero who cannot
    /// survive.
    pub(super) fn autosave_if_due(&mut self, notes: &mut Vec<Note>) {
        let is_due = |Game { master, autosave_turn, .. }: &Game| {
            master.stage() != Stage::Fighting
                && master.adventure().is_some_and(|it| it.turns() >= *autosave_turn)
        };
        if self.game.as_ref().is_some_and(is_due) && self.autosave(notes) {
            notes.push(Note::Autosaved);
        }
    }

    /// Carries out a save or load that names its slot.
    pub(super) fn handle_request(&mut self, request: Option<Request>) {
        let Some(game) = &mut self.game else { return };
        let asked_before = game.slot_to_overwrite.take();
        match request {
            Some(Request::Load(Some(number))) => _ = self.load(usize::from(number).into()),
            Some(Request::Save(Some(number))) => {
                let index = usize::from(number).checked_sub(1).unwrap_or(SLOTS);
                let id = SlotId::Manual(index);
                match self.saves.get(id).filter(|it| it.hero != game.hero) {
                    Some(other) if asked_before != Some(index) => {
                        game.slot_to_overwrite = Some(index);
                        let warning = Note::WouldOverwrite(id, other.adventure.name.clone());
                        self.push_notes(vec![warning]);
                    }
                    _ => _ = self.save(index),
                }
            }
            _ => {}
        }
    }

    fn autosave(&mut self, notes: &mut Vec<Note>) -> bool {
        let Some(saved) = self.snapshot() else { return false };
        if let Some(other) = self.saves.in_the_way_of(saved.hero).cloned() {
            let name = other.adventure.name.clone();
            let Some(moved_to) = self.saves.move_aside(other) else { return false };
            notes.push(Note::Moved(name, moved_to));
        }
        let next = self.autosave_after(saved.adventure.turns);
        let is_written = self.saves.write(SlotId::Auto, saved);
        if let Some(game) = self.game.as_mut().filter(|_| is_written) {
            (game.is_saved, game.autosave_turn) = (true, next);
        }
        is_written
    }

    fn autosave_after(&self, turn: u64) -> u64 {
        let interval = u64::from(self.rules.settings().autosave_turns);
        (turn - turn % interval).saturating_add(interval)
    }

    fn snapshot(&self) -> Option<SavedGame> {
        let game = self.game.as_ref().filter(|_| self.can_save())?;
        let adventure = game.master.adventure()?.save();
        Some(SavedGame { saved_at: date::now(), hero: game.hero, is_moved: false, adventure })
    }

    fn push_notes(&mut self, notes: Vec<Note>) {
        if !notes.is_empty() {
            self.turns.push_back(Turn { notes, understood: true, ..Turn::default() });
        }
    }
}

pub fn names_a_slot(request: Request) -> bool {
    matches!(request, Request::Save(Some(_)) | Request::Load(Some(_)))
}
