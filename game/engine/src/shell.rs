//! Joins a game to input, with or without a window.

use std::cell::Cell;

use super::{
    Control, Device, Edit, Rect, Scroll, SoundRequest, Steering, Ui, WindowState,
    drag::Grip,
    focus::Focus,
    frame::Frame,
    input::{Direction, Input},
    widgets,
};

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
    fn finish_animations(&mut self) {}

    /// Answers input that chose nothing.
    fn respond(&mut self, _: Gesture) {}

    /// Whether the next frame will differ even without input.
    fn is_moving(&self) -> bool;

    /// Whether the player is steering. Meanwhile only Back and the pointer choose anything.
    fn is_real_time(&self) -> bool;

    /// Comes before each [`advance`](Self::advance) in real time.
    fn steer(&mut self, steering: Steering);

    fn edit(&mut self, _: Edit) {}

    fn scroll(&mut self, _: Scroll) {}

    /// Each cue is given out once.
    fn take_sound(&mut self) -> SoundRequest;

    fn window_state(&self) -> WindowState;

    fn toggle_fullscreen(&mut self);
}

/// Input that chose no action, but that the game may answer with a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer or the focus came to another choice.
    Highlighted,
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
    /// The spot just clicked. It shows no tooltip until the pointer has left, so that the result
    /// can be seen.
    clicked: Option<Rect>,
    is_mouse_down: bool,
    grip: Option<Grip<G::Action>>,
    /// The movement is held until it is changed. A dash is pressed once.
    pub steering: Steering,
    pub(super) device: Device,
    /// What the last frame highlighted, and whether keys had led there.
    last_highlighted: Cell<(Option<G::Action>, bool)>,
}

impl<G: Game> Shell<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            focus: Focus::Nowhere,
            behind_dialogs: Vec::new(),
            clicked: None,
            is_mouse_down: false,
            grip: None,
            steering: Steering::default(),
            device: Device::default(),
            last_highlighted: Cell::default(),
        }
    }

    /// Lets a frame's time pass, with the controls as they are held.
    pub fn advance(&mut self, seconds: f32) {
        if self.game.is_real_time() {
            self.game.steer(self.steering);
        }
        self.steering.dash = false;
        self.game.advance(seconds);
    }

    /// The screen is laid out anew for each input, since an earlier one in this frame may have
    /// changed it.
    pub fn handle(&mut self, input: Input) -> Flow {
        let is_real_time = self.game.is_real_time();
        match input {
            Input::Press(control) if is_real_time && control != Control::Back => {
                return Flow::SameScreen;
            }
            Input::Type(edit) => return self.pass_on(edit),
            Input::Scroll(scroll) => {
                self.game.scroll(scroll);
                return Flow::SameScreen;
            }
            Input::Click(_) => self.is_mouse_down = true,
            Input::PointerLeft => self.is_mouse_down = false,
            Input::MouseUp => {
                self.is_mouse_down = false;
                let grip = self.grip.take();
                if grip.and_then(Grip::drag).is_some() {
                    // The pointer is no longer where the focus last saw it.
                    self.focus = Focus::Nowhere;
                }
                let chosen = grip.and_then(Grip::release);
                return self.carry_out(chosen);
            }
            _ => {}
        }
        let spots = self.lay_out().spots;
        match (input, &mut self.grip) {
            (Input::PointAt(point), Some(grip)) => {
                grip.move_to(point, &spots);
                return Flow::SameScreen;
            }
            // Any other input may change what is being carried.
            _ => self.grip = None,
        }
        let before = self.focus.find(&spots);
        // The input is matched to what the player saw, before the animations are ended.
        let chosen = self.focus.handle(input, &spots);
        if !is_real_time && matches!(input, Input::Click(_) | Input::Press(_)) {
            self.game.finish_animations();
        }
        if let Some(at) = self.focus.find(&spots).filter(|_| chosen.is_none()) {
            let was_tried = matches!(input, Input::Click(_) | Input::Press(Control::Confirm))
                || matches!(self.focus, Focus::Refused(_));
            if was_tried && spots[at].refusal.is_some() {
                self.game.respond(Gesture::Refused);
            } else if before != Some(at) && spots[at].action.is_some() {
                self.game.respond(Gesture::Highlighted);
            }
        }
        self.clicked = match (input, self.focus.find(&spots)) {
            (Input::Click(_), Some(at)) if chosen.is_some() => Some(spots[at].rect),
            (Input::PointAt(point), _) => self.clicked.filter(|rect| rect.contains(point)),
            _ => None,
        };
        if let (Input::Click(point), Some(at), Some(_)) = (input, self.focus.find(&spots), chosen) {
            self.grip = Grip::on(&spots[at], point);
        }
        self.carry_out(chosen.filter(|_| self.grip.is_none()))
    }

    fn carry_out(&mut self, chosen: Option<G::Action>) -> Flow {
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

    /// The arrow keys move the caret until Tab focuses a choice, and again once the player types. A
    /// digit is still a shortcut where the screen binds it.
    fn pass_on(&mut self, edit: Edit) -> Flow {
        if let Edit::Insert(digit @ '0'..='9') = edit
            && self.lay_out().spots.iter().any(|it| it.controls.contains(&Control::Shortcut(digit)))
        {
            return self.handle(Input::Press(Control::Shortcut(digit)));
        }
        let direction = match edit {
            Edit::Earlier => Some(Direction::Up),
            Edit::Later => Some(Direction::Down),
            Edit::Left => Some(Direction::Left),
            Edit::Right => Some(Direction::Right),
            _ => None,
        };
        if let (Some(direction), Focus::Keys(_) | Focus::Reading(_)) = (direction, self.focus) {
            return self.handle(Input::Press(Control::Move(direction)));
        }
        self.focus = Focus::Nowhere;
        self.game.edit(edit);
        Flow::SameScreen
    }

    pub fn frame(&self) -> Frame<G::Action> {
        // Only a finished layout tells which of two overlapping spots is under the pointer. It is
        // nearly always the one of the frame before, which saves a second layout.
        let guess = self.last_highlighted.get();
        let mut ui = self.draw(guess);
        let spot = self.focus.find(ui.spots()).map(|position| ui.spots()[position].clone());
        let has_keys = spot.is_some() && matches!(self.focus, Focus::Keys(_));
        self.last_highlighted.set((spot.as_ref().and_then(|spot| spot.action), has_keys));
        if self.last_highlighted.get() != guess {
            ui = self.draw(self.last_highlighted.get());
        }
        let Some(spot) = &spot else { return ui.finish() };
        if matches!(self.focus, Focus::Reading(_)) {
            widgets::focus_ring(&mut ui, spot.rect, true);
        }
        if self.clicked.is_none() {
            widgets::tooltip(&mut ui, spot);
        }
        ui.finish()
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn focused(&self) -> Option<G::Action> {
        match self.focus {
            Focus::Keys(action) => Some(action),
            _ => None,
        }
    }

    fn lay_out(&self) -> Frame<G::Action> {
        self.draw((None, false)).finish()
    }

    fn draw(&self, (highlighted, has_keys): (Option<G::Action>, bool)) -> Ui<G::Action> {
        let mut ui = Ui::new(highlighted, has_keys);
        ui.device = self.device;
        ui.pressed = self.clicked.filter(|_| self.is_mouse_down);
        ui.drag = self.grip.and_then(Grip::drag);
        self.game.draw(&mut ui);
        ui
    }
}
