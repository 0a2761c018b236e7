//! Joins a game to input, with or without a window.

use super::{
    Attention, Control, Soundscape, Ui, focus::Focus, frame::Frame, input::Input, widgets,
};
use crate::preferences::Preferences;

/// A set of screens.
pub trait Game {
    /// Something that the player can choose.
    type Action: Copy + PartialEq;

    fn draw(&self, ui: &mut Ui<Self::Action>);

    /// Carries out an action that the last frame offered and did not refuse.
    fn act(&mut self, action: Self::Action) -> Flow;

    /// Lets time pass, once before each frame.
    fn advance(&mut self, seconds: f32);

    /// Brings every animation to its end. It comes before the action of any click or press.
    fn hurry(&mut self) {}

    /// Answers input that chose nothing.
    fn respond(&mut self, _: Gesture) {}

    /// Whether the next frame will differ even without input.
    fn is_moving(&self) -> bool;

    /// Each cue is given out once.
    fn take_sound(&mut self) -> Soundscape;

    fn preferences(&self) -> &Preferences;

    fn window_title(&self) -> String;
}

/// Input that chose nothing, and still deserves an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer or the focus came to another choice.
    Attended,
    Refused,
}

/// What an action led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    SameScreen,
    /// Keyboard focus is dropped, so that Confirm takes the new screen's default.
    NewScreen,
    /// A new screen too, but the focus is remembered.
    DialogOpened,
    /// The focus returns to where it was when the dialog opened.
    DialogClosed,
    Quit,
}

pub struct Shell<G: Game> {
    pub game: G,
    focus: Focus<G::Action>,
    behind_dialogs: Vec<Focus<G::Action>>,
}

impl<G: Game> Shell<G> {
    pub fn new(game: G) -> Self {
        Self { game, focus: Focus::Nowhere, behind_dialogs: Vec::new() }
    }

    /// Each input meets a fresh layout, so that several within one frame all land rightly.
    pub fn handle(&mut self, input: Input) -> Flow {
        let spots = self.lay_out().spots;
        let before = self.focus.find(&spots);
        // The input is read against what was on show, before the show is hurried on.
        let chosen = self.focus.handle(input, &spots);
        if matches!(input, Input::Click(_) | Input::Press(_)) {
            self.game.hurry();
        }
        if let Some(at) = self.focus.find(&spots).filter(|_| chosen.is_none()) {
            let was_tried = matches!(input, Input::Click(_) | Input::Press(Control::Confirm))
                || matches!(self.focus, Focus::Refused(_));
            if was_tried && spots[at].refusal.is_some() {
                self.game.respond(Gesture::Refused);
            } else if before != Some(at) && spots[at].action.is_some() {
                self.game.respond(Gesture::Attended);
            }
        }
        let flow = chosen.map_or(Flow::SameScreen, |action| self.game.act(action));
        let next = match flow {
            Flow::SameScreen | Flow::Quit => return flow,
            Flow::NewScreen => {
                self.behind_dialogs.clear();
                None
            }
            Flow::DialogOpened => {
                self.behind_dialogs.push(self.focus);
                None
            }
            Flow::DialogClosed => {
                self.behind_dialogs.pop().filter(|it| matches!(it, Focus::Keys(_)))
            }
        };
        if !matches!(self.focus, Focus::Pointer(_)) {
            self.focus = next.unwrap_or(Focus::Nowhere);
        }
        flow
    }

    pub fn frame(&self) -> Frame<G::Action> {
        // Only a finished layout tells which of two overlapping spots is under the pointer.
        let plain = self.lay_out();
        let Some(position) = self.focus.find(&plain.spots) else { return plain };
        let spot = &plain.spots[position];
        let has_keys = matches!(self.focus, Focus::Keys(_));
        let mut ui = Ui::new(spot.action, has_keys);
        self.game.draw(&mut ui);
        if matches!(self.focus, Focus::Reading(_)) {
            widgets::halo(&mut ui, spot.rect, Attention::Attended);
        }
        widgets::tooltip(&mut ui, spot);
        ui.finish()
    }

    #[cfg(test)]
    pub fn focused(&self) -> Option<G::Action> {
        match self.focus {
            Focus::Keys(action) => Some(action),
            _ => None,
        }
    }

    fn lay_out(&self) -> Frame<G::Action> {
        let mut ui = Ui::new(None, false);
        self.game.draw(&mut ui);
        ui.finish()
    }
}
