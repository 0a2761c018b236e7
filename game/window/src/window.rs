//! One tick of the loop: input, time, sound, and perhaps a frame.

use std::{mem, time::Instant};

use game_engine::{Device, Edit, Flow, Input, Point, Program, Scroll, viewport::Viewport};
use notan::{
    app::{App, AppState, Event, Graphics, Plugins},
    input::{keyboard::KeyCode, mouse::MouseButton},
};

use super::{
    Until, arrival::Arrival, audio::Audio, gamepad::Gamepads, keyboard::Keyboard, pace::Pace,
    renderer::Renderer, wheel::Wheel,
};

pub struct Window<G> {
    game: G,
    renderer: Option<Renderer>,
    keyboard: Keyboard,
    gamepads: Gamepads,
    audio: Audio,
    /// Each input costs a layout, and a mouse can report a thousand moves a second.
    pending_move: Option<Point>,
    wheel: Wheel,
    arrival: Arrival,
    device: Device,
    has_focus: bool,
    is_fullscreen: bool,
    until: Until,
}

impl<G> AppState for Window<G> {}

impl<G: Program> Window<G> {
    pub fn new(game: G, renderer: Option<Renderer>, until: Until) -> Self {
        Self {
            is_fullscreen: game.window_state().is_fullscreen,
            game,
            renderer,
            keyboard: Keyboard::default(),
            gamepads: Gamepads::start(),
            audio: Audio::start(),
            pending_move: None,
            wheel: Wheel::default(),
            arrival: Arrival::default(),
            device: Device::default(),
            has_focus: false,
            until,
        }
    }

    pub fn on_event(&mut self, app: &mut App, plugins: &mut Plugins, event: Event) {
        if !self.has_focus && app.window().is_focused() && Arrival::is_of_keyboard(&event) {
            return self.arrival.note(event);
        }
        let mut on_canvas = |x, y| viewport(app).to_canvas(physical(app, x, y));
        match event {
            Event::MouseMove { x, y } => self.pending_move = Some(on_canvas(x, y)),
            Event::MouseLeft { .. } => self.send(app, Some(Input::PointerLeft)),
            Event::MouseDown { button: MouseButton::Left, x, y } => {
                let click = Input::Click(on_canvas(x, y));
                self.device = Device::Keyboard;
                self.send(app, Some(click));
            }
            Event::MouseUp { button: MouseButton::Left, .. } => {
                self.send(app, Some(Input::MouseUp))
            }
            Event::KeyDown { key } => {
                if key == KeyCode::F11 && !self.keyboard.holds(key) {
                    self.game.toggle_fullscreen();
                }
                self.device = Device::Keyboard;
                let input = self.keyboard.input(key, self.game.window_state().takes_typing);
                self.send(app, input);
            }
            Event::ReceivedCharacter(written) => self.send(app, self.keyboard.character(written)),
            Event::Paste(text) if self.game.window_state().takes_typing => {
                for character in text.chars() {
                    self.send(app, Some(Input::Type(Edit::Paste(character))));
                }
            }
            Event::MouseWheel { delta_x, delta_y } => {
                let lines = Scroll::Lines(self.wheel.turn(delta_x, delta_y));
                self.send(app, Some(Input::Scroll(lines)));
            }
            Event::KeyUp { key } => self.keyboard.release(key),
            Event::WindowResize { .. } | Event::ScreenAspectChange { .. } => {}
            _ => return,
        }
        if let Some(mut pace) = plugins.get_mut::<Pace>() {
            pace.note_input();
        }
    }

    pub fn on_tick(&mut self, app: &mut App, plugins: &mut Plugins) {
        self.send(app, None);
        let had_focus = mem::replace(&mut self.has_focus, app.window().is_focused());
        if had_focus && !self.has_focus {
            // Their releases would go to another window.
            self.keyboard = Keyboard::default();
        }
        let (held, struck) = self.arrival.take();
        struck.into_iter().for_each(|event| self.on_event(app, plugins, event));
        held.into_iter().for_each(|key| self.keyboard.find_held(key));
        let Some(mut pace) = plugins.get_mut::<Pace>() else { return };
        let controls = self.gamepads.take_controls(Instant::now());
        let (mut steering, of_pad) = (self.keyboard.take_steering(), self.gamepads.take_steering());
        // Unlike keys, a gamepad is heard by every program at once.
        if self.has_focus {
            steering = steering.with(of_pad);
            for control in controls {
                self.device = Device::Gamepad;
                self.send(app, Some(Input::Press(control)));
                pace.note_input();
            }
        }
        // The press that starts or resumes a wave is no dash.
        steering.dash &= pace.is_real_time;
        let tick = self.game.tick(pace.seconds(), steering, self.device);
        pace.is_real_time = tick.is_real_time;
        if tick.has_moved {
            pace.redraw();
        }
        let state = self.game.window_state();
        self.audio.play(tick.sound, &state);
        if self.is_fullscreen != state.is_fullscreen {
            self.is_fullscreen ^= true;
            app.window().set_fullscreen(self.is_fullscreen);
        }
    }

    pub fn on_draw(&mut self, app: &mut App, graphics: &mut Graphics) {
        if let Some(renderer) = &mut self.renderer {
            renderer.draw(graphics, &self.game.shapes(), viewport(app));
        }
        let title = self.game.window_state().title;
        if app.window().title() != title {
            app.window().set_title(&title);
        }
        if self.until == Until::FirstFrame {
            app.exit();
        }
    }

    /// The pointer's last move goes first.
    fn send(&mut self, app: &mut App, input: Option<Input>) {
        for input in self.pending_move.take().map(Input::PointAt).into_iter().chain(input) {
            if self.game.handle(input) == Flow::Quit {
                app.exit();
            }
        }
    }
}

/// notan's sizes and positions are logical; a crisp scale needs physical ones.
fn physical(app: &mut App, x: i32, y: i32) -> Point {
    let dpi = app.window().dpi();
    Point::new((f64::from(x) * dpi) as i32, (f64::from(y) * dpi) as i32)
}

fn viewport(app: &mut App) -> Viewport {
    Viewport::fit_logical(app.window().size(), app.window().dpi())
}
