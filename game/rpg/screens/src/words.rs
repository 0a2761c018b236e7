//! The words that both front ends have for saves and for the model.

use easy_ext::ext;
use game_common::TextKey;
use game_host::{screens, storage::SlotId};
use rpg_rules::Save;
use rpg_schema::{Content, Saying, UiKey};

use super::{
    model::Failure,
    saves::{MovedTo, SLOTS, SavedGame},
    session::Note,
};

pub type Words = screens::Words<Content>;

#[ext(SessionWords)]
pub impl Words {
    fn slot_name(self, id: SlotId) -> String {
        match id {
            SlotId::Auto => self.get(UiKey::Autosave),
            SlotId::Manual(index) => self.fill(UiKey::SlotName, &[&(index + 1)]),
        }
    }

    fn saved_game(self, saved: &SavedGame) -> String {
        let Save { name, level, job, place, .. } = &saved.adventure;
        let job = self.content.jobs.get(*job).map_or("", |row| self.pick(row.name));
        let place = self.content.places.get(*place).map_or("", |row| self.pick(row.name));
        self.fill(UiKey::SavedHero, &[name, level, &job, &place])
    }

    fn note(self, note: &Note) -> String {
        let of_slot = |key, id: &SlotId| self.fill(key, &[&self.slot_name(*id)]);
        match note {
            Note::Saved(id) => of_slot(UiKey::NoteSaved, id),
            Note::Loaded(id) => of_slot(UiKey::NoteLoaded, id),
            Note::Autosaved => self.get(UiKey::NoteAutosaved),
            Note::NoSuchSlot => self.fill(UiKey::NoteNoSuchSlot, &[&SLOTS]),
            Note::NothingThere(id) => of_slot(UiKey::NoteNothingThere, id),
            Note::NothingToSave => self.get(UiKey::NoteNothingToSave),
            Note::NotSaved(id) => of_slot(UiKey::NoteNotSaved, id),
            Note::WouldOverwrite(id, name) => {
                self.fill(UiKey::NoteWouldOverwrite, &[&self.slot_name(*id), name])
            }
            Note::Moved(name, MovedTo::Slot(index)) => {
                self.fill(UiKey::NoteMovedToSlot, &[name, &self.slot_name(SlotId::Manual(*index))])
            }
            Note::Moved(name, MovedTo::File(path)) => {
                self.fill(UiKey::NoteMovedToFile, &[name, &path.display()])
            }
            Note::Retired(losses) => self.losses(losses),
            Note::TookAs(label) => self.fill(UiKey::ModelTookAs, &[label]),
            Note::FellBack(cause) => self.fill(UiKey::ModelFellBack, &[&self.failure(*cause)]),
        }
    }

    fn failure(self, failure: Failure) -> String {
        self.get(match failure {
            Failure::Status(status) => return self.fill(UiKey::ModelStatus, &[&status]),
            Failure::RateLimited { seconds } => {
                return self.fill(UiKey::ModelRateLimited, &[&seconds]);
            }
            Failure::NoModel => {
                let id = Saying::ModelUnnamed.id();
                return self
                    .content
                    .narration
                    .find(id)
                    .map_or(id, |row| row.text.get(self.lang))
                    .into();
            }
            Failure::TimedOut => UiKey::ModelTimedOut,
            Failure::Unreachable => UiKey::ModelUnreachable,
            Failure::BadKey => UiKey::ModelBadKey,
            Failure::Malformed => UiKey::ModelMalformed,
            Failure::TooLong => UiKey::ModelTooLong,
            Failure::CutShort => UiKey::ModelCutShort,
            Failure::IllegalCommand => UiKey::ModelIllegalCommand,
            Failure::InventedFigure => UiKey::ModelInventedFigure,
            Failure::Unfit => UiKey::ModelUnfit,
            Failure::Skipped => UiKey::ModelSkipped,
        })
    }
}
