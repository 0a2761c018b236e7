//! What `cargo xtask play` needs of this game: a place to start, and new content under a run.

mod jump;
mod proofreading;

use game_common::NewChanges;
use game_host::{
    Outcome,
    live::{Fault, Jump, Proofreader, Reload},
};
use sanguopai_rules::{Rules, SetupError};
use sanguopai_schema::Content;
use sheetbake_types::Message;

use super::{Action, Sanguopai, Screen, animation::Animation, saves::SavedRun, words::RowWords};

impl Reload for Sanguopai {
    type Saved = SavedRun;

    fn jump(&mut self, jump: &Jump) -> Result<(), Message> {
        self.is_all_open = true;
        self.carry_out(Action::SkipLessons);
        self.unlock_everything();
        if let Some(opening) = jump::setup(jump, self.words.content)? {
            (self.menus.lord, self.menus.tier) = (opening.lord, opening.tier);
            self.opening = opening;
            self.carry_out(Action::Start);
        }
        Ok(())
    }

    fn continue_saved(&mut self) {
        if self.session.is_some() {
            self.carry_out(Action::Show(Screen::Run));
        }
    }

    fn swap(&mut self, content: &'static Content) -> Result<(), Fault> {
        let rules = Rules::new(content).map_err(fault)?;
        let run = self.session.as_ref().map(|session| &session.run);
        let run = self.saves.carry_over(run, &rules).map_err(fault)?;
        if let Some((session, run)) = self.session.as_mut().zip(run) {
            session.run = run;
            session.animation = Animation::of(session.run.view());
        }
        let changes = NewChanges::after(self.words.content.id_changes.len(), content.id_changes);
        self.menus.tier = self.menus.tier.map(|id| changes.id(id));
        self.menus.lord = self.menus.lord.map(|id| changes.id(id));
        self.opening.enemy = self.opening.enemy.map(|id| changes.id(id));
        self.opening.generals.iter_mut().for_each(|id| *id = changes.id(*id));
        (self.rules, self.words.content) = (rules, content);
        self.words.keep_terms_whole();
        self.menus.tier.take_if(|&mut id| content.tiers.get(id).is_none());
        self.menus.lord.take_if(|&mut id| content.lords.get(id).is_none());
        self.opening.enemy.take_if(|&mut id| content.enemies.get(id).is_none());
        self.opening.generals.retain(|&id| content.generals.get(id).is_some());
        self.opening.relics.retain(|&id| content.relics.get(id).is_some());
        if self.is_all_open {
            self.unlock_everything();
        }
        Ok(())
    }

    fn proofread(reader: &mut Proofreader<Self>) -> Outcome<()> {
        proofreading::all_screens(reader)
    }

    fn before_action(&mut self, action: Action) {
        if matches!(action, Action::Start | Action::TryAgain) {
            self.session = None;
        }
    }
}

impl Sanguopai {
    /// Any row may be the one being tuned.
    fn unlock_everything(&mut self) {
        let content = self.words.content;
        let mut profile = self.saves.profile.get().clone();
        profile.achievements.extend(content.achievements.iter().map(|row| row.id));
        profile.seen.generals.extend(content.generals.iter().map(|row| row.id));
        profile.seen.enemies.extend(content.enemies.iter().map(|row| row.id));
        profile.seen.schemes.extend(content.schemes.iter().map(|row| row.id));
        profile.seen.relics.extend(content.relics.iter().map(|row| row.id));
        profile.seen.formations.extend(content.formations.iter().map(|row| row.id));
        profile.seen.edits.extend(content.edits.iter().map(|row| row.id));
        profile.seen.inscriptions.extend(content.inscriptions.iter().map(|row| row.id));
        // The profile is written only if it has changed, since writing would slow every reload.
        if profile != *self.saves.profile.get() {
            self.saves.profile.edit(|saved| *saved = profile);
        }
    }
}

fn fault(error: SetupError) -> Fault {
    match error {
        SetupError::MissingRow { table, key } => Fault::missing_row(table, key),
        _ => Fault::of_run(&error),
    }
}
