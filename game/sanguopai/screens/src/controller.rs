//! What each action does: the only code that changes the game's state.

use game_host::seed;
use sanguopai_rules::{Command, Event, Run, Setup};

use super::{
    Action, Dialog, Sanguopai, Screen, Session, Subject, action::Paged, lessons::Lesson,
    menus::SeedField,
};

impl Sanguopai {
    pub(super) fn carry_out(&mut self, action: Action) {
        match action {
            Action::Show(screen) => self.show(screen),
            Action::Open(dialog) => {
                self.menus.picked_card = None;
                self.dialogs.push(dialog);
            }
            Action::Close => _ = self.dialogs.pop(),
            Action::Host(_) | Action::Skip => {}
            Action::ChooseLord(lord) => self.menus.lord = Some(lord),
            Action::ChooseTier(tier) => self.menus.tier = Some(tier),
            Action::EditSeed(edit) => {
                self.menus.seed = self.menus.seed.after(edit).unwrap_or(self.menus.seed);
            }
            Action::Replay(entry) => self.prepare_replay(entry),
            Action::Start => self.start_run(),
            Action::TryAgain => {
                if let Some(played) = self.session.as_ref().map(|it| it.run.view()) {
                    self.menus.tier = Some(played.tier().id);
                    self.menus.lord = played.lord().map(|lord| lord.id);
                }
                self.start_run();
            }
            Action::ChooseTab(tab) => self.menus.tab = tab,
            Action::TurnPage(list, towards) => self.menus.pages.turn(list, towards),
            Action::Rule(command) => self.command(command),
            Action::ToggleCard(place) => {
                if let Some(session) = &mut self.session {
                    session.selection.toggle(place);
                }
            }
            Action::PickCard(place) => self.menus.picked_card = Some(place),
            Action::AskRoute => self.dialogs.push(Dialog::Route),
            Action::March(route) => {
                self.command(Command::ChooseRoute(route));
                self.command(Command::Continue);
            }
            Action::MoveGeneral(towards) => {
                if let Some(&Dialog::Detail(Subject::Held(slot))) = self.dialogs.last() {
                    self.command(Session::move_general(slot, towards));
                }
            }
            Action::DismissToast => self.toasts.dismiss(),
            Action::FinishLesson(lesson) => self.finish_lessons(&[lesson]),
            Action::SkipLessons => self.finish_lessons(&Lesson::ALL),
            Action::RestartLessons => {
                self.saves.profile.edit(|profile| profile.lessons.clear());
                self.dialogs.clear();
            }
        }
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.dialogs.clear();
    }

    /// Puts a run on screen as it stands, with nothing to animate.
    pub(super) fn show_run(&mut self, run: Run) {
        self.session = Some(Session::new(run, &[]));
        self.show(Screen::Run);
    }

    fn prepare_replay(&mut self, entry: usize) {
        let (profile, content) = (self.saves.profile.get(), self.words.content);
        let Some(past) = profile.history.get(entry) else { return };
        let tier = content.tiers.get(past.tier).filter(|&tier| profile.has_unlocked(content, tier));
        self.menus.tier = tier.map(|tier| tier.id);
        let lord = past.lord.and_then(|id| content.lords.get(id));
        self.menus.lord = lord.filter(|&lord| profile.has_unlocked(content, lord)).map(|it| it.id);
        self.menus.seed = SeedField::offering(past.seed);
        self.show(Screen::NewRun);
    }

    fn start_run(&mut self) {
        let achievements = Some(self.saves.profile.get().achievements.iter().copied().collect());
        let (seed, lord, tier) = (self.menus.seed.value, self.menus.lord, self.menus.tier);
        let setup = Setup { seed, lord, tier, achievements, ..self.opening.clone() };
        // Only a lord or tier that the content lacks could fail, and the menu offers none.
        let Ok((run, events)) = Run::set_up(&self.rules, &setup) else { return };
        self.saves.start_run(self.session.as_ref().map(|session| &session.run));
        self.toasts.after_move(self.saves.record(&run, &events));
        self.session = Some(Session::new(run, &events));
        self.menus.seed = SeedField::offering(seed::after(seed));
        self.show(Screen::Run);
    }

    fn command(&mut self, command: Command) {
        let Some(session) = &mut self.session else { return };
        let lesson = Lesson::due(session.run.view(), self.saves.profile.get());
        let Some(events) = session.apply(command) else { return };
        let view = session.run.view();
        match command {
            Command::MoveGeneral { to, .. } if !self.dialogs.is_empty() => {
                self.dialogs = vec![Dialog::Detail(Subject::Held(to))];
            }
            Command::ReorderDeck { .. } | Command::Promote(_) => {}
            _ => self.dialogs.clear(),
        }
        // New generals are on the market's first page.
        if command == Command::Reroll || events.contains(&Event::MarketOpened) {
            self.menus.pages.turn_to_first(Paged::Offers);
        }
        let next = view.stage() + 1;
        if events.contains(&Event::MarketOpened)
            && next < view.stage_count()
            && view.opponent_at(next).enemy.campaign != view.enemy().campaign
        {
            self.dialogs.push(Dialog::Campaign(next));
        }
        let learnt = lesson.filter(|lesson| lesson.is_learnt_by(command, view));
        for lesson in learnt.into_iter().chain(Lesson::outgrown_by(command)) {
            self.saves.profile.update(|profile| profile.lessons.insert(lesson.key().into()));
        }
        self.toasts.after_move(self.saves.record(&session.run, &events));
    }

    fn finish_lessons(&mut self, lessons: &[Lesson]) {
        let keys = lessons.iter().map(|lesson| lesson.key().to_owned());
        self.saves.profile.edit(|profile| profile.lessons.extend(keys));
    }
}
