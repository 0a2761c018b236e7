//! 文字冒險 in the window. `controller` alone changes the state; `view` draws it.

mod action;
mod controller;
mod hit_effects;
#[cfg(feature = "live-reload")]
mod live;
mod log;
#[cfg(feature = "live-reload")]
mod proofreading;
mod showcase;
mod sounds;
mod staging;
mod view;
mod words;

#[cfg(test)]
mod tests;

use std::mem;

use game_engine::{Edit, Flow, Scroll, SoundRequest, TypedLine, Ui};
use game_host::{
    Env, ExtraOption, Guest, Opening, Outcome, Poster, Request,
    preferences::Preferences,
    screens::{Clock, CommonKey, paging::Pages},
    storage::{DataFolder, Notice},
};
use rpg_master::{Line, Master, NumberedChoice, Stage};
use rpg_rules::Adventure;
use rpg_schema::{Content, Npc, UiKey};
use sheetbake_types::Id;

use self::{
    action::{Action, Dialog, List, Screen, Subject},
    hit_effects::HitEffects,
    log::Log,
};
use super::{Words, model::ModelFlags, session::Session};

pub struct Rpg {
    session: Session,
    words: Words,
    preferences: Preferences,
    screen: Screen,
    /// Only the last is shown.
    dialogs: Vec<Dialog>,
    subject: Option<Subject>,
    pages: Pages<List>,
    log: Log,
    line: TypedLine,
    /// The master's choices as of the last turn. They take too long to work out in every frame.
    choices: Vec<NumberedChoice>,
    /// Its legal lines, as of the last dialog to open.
    orders: Vec<Line>,
    /// Whoever spoke last.
    speaker: Option<Id<Npc>>,
    hit_effects: HitEffects,
    clock: Clock,
    cues: Vec<&'static str>,
    request: Option<Request>,
}

impl Rpg {
    fn stage(&self) -> Option<Stage> {
        self.session.master().map(Master::stage)
    }

    fn adventure(&self) -> Option<&Adventure> {
        self.session.master()?.adventure()
    }

    fn has_living_hero(&self) -> bool {
        self.adventure().is_some() && self.stage() != Some(Stage::Fallen)
    }

    fn screen_name(&self) -> Option<String> {
        let key = match (self.dialogs.last(), self.screen) {
            (Some(dialog), _) => view::heading(*dialog),
            (None, Screen::Title) => return None,
            (None, Screen::Creation) => UiKey::NewHero,
            (None, Screen::Play) => {
                return Some(self.words.pick(self.adventure()?.place().name).into());
            }
        };
        Some(self.words.get(key))
    }
}

impl Guest for Rpg {
    type Content = Content;
    type Action = Action;
    type Flags = ModelFlags;

    const NAME: &str = "rpg";
    const ABOUT: &str = "文字冒險, the text RPG";
    const POSTER: Option<Poster> = Some(Poster {
        name: CommonKey::RpgTitle,
        pitch: CommonKey::RpgPitch,
        key: 'T',
        scenery: "rpg/title",
        portrait: "rpg/faces/wizard",
    });
    const FOLDER: Option<&str> = Some(super::FOLDER);
    const OPTIONS: &[ExtraOption] = &[];

    fn open(
        content: &'static Content,
        opening: Opening<'_>,
        flags: Option<ModelFlags>,
    ) -> Outcome<Self> {
        let env = opening.env;
        Ok(Self {
            session: Session::open(content, opening, flags.and_then(|it| it.endpoint()))?,
            words: env.words(content),
            preferences: env.preferences,
            screen: Screen::Title,
            dialogs: Vec::new(),
            subject: None,
            pages: Pages::default(),
            log: Log::new(view::log_area(Screen::Play)),
            line: TypedLine::default(),
            choices: Vec::new(),
            orders: Vec::new(),
            speaker: None,
            hit_effects: HitEffects::default(),
            clock: Clock::default(),
            cues: Vec::new(),
            request: None,
        })
    }

    fn env_changed(&mut self, env: Env) {
        (self.words, self.preferences) = (env.words(self.words.content), env.preferences);
        self.session.set_common(env.common);
        self.session.set_lang(env.lang);
        self.log_ready_turns();
    }

    fn draw(&self, ui: &mut Ui<Action>) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action) -> Flow {
        self.carry_out(action)
    }

    fn advance(&mut self, seconds: f32) {
        self.clock.advance(seconds);
        self.hit_effects.advance(seconds);
        self.log_ready_turns();
    }

    fn finish_animations(&mut self) {
        self.hit_effects = HitEffects::default();
    }

    fn is_moving(&self) -> bool {
        let has_sparks = self.screen == Screen::Title && !self.preferences.reduced_motion;
        (has_sparks && self.dialogs.is_empty())
            || self.hit_effects.is_moving()
            || self.session.is_waiting()
            || self.request.is_some()
    }

    fn takes_typing(&self) -> bool {
        self.screen != Screen::Title && self.dialogs.is_empty()
    }

    fn edit(&mut self, edit: Edit) {
        self.line.edit(edit);
    }

    fn scroll(&mut self, scroll: Scroll) {
        if self.takes_typing() {
            self.log.scroll(scroll);
        }
    }

    fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn take_sound(&mut self) -> SoundRequest {
        let music = sounds::music(self.adventure().filter(|_| self.screen == Screen::Play));
        SoundRequest { music, cues: mem::take(&mut self.cues) }
    }

    fn sound_of(action: Action) -> &'static str {
        match action {
            Action::Open(_) | Action::TurnPage(..) | Action::NewHero | Action::ToTitle => "page",
            _ => "click",
        }
    }

    fn window_title(&self) -> String {
        self.words.window_title(UiKey::GameTitle, self.screen_name())
    }

    fn failed_write(&self) -> Option<&Notice> {
        self.session.failed_write()
    }

    fn saves_came_free(&mut self, _: &DataFolder) {
        match self.screen {
            Screen::Title => self.session.follow_saves(),
            _ => self.session.retry_saves(),
        }
    }
}
