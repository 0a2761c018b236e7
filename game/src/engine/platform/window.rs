//! One tick of the loop: input, time, sound, and perhaps a frame.

use std::time::Instant;

use notan::{
    app::{App, AppState, Event, Graphics, Plugins},
    input::{keyboard::KeyCode, mouse::MouseButton},
};

use super::{
    Until, audio::Audio, gamepad::Gamepads, keyboard::Keyboard, pace::Pace, renderer::Renderer,
};
use crate::{
    engine::{Flow, Game, Point, input::Input, shell::Shell, viewport::Viewport},
    preferences::Change,
};

pub struct Window<G: Game> {
    shell: Shell<G>,
    renderer: Option<Renderer>,
    keyboard: Keyboard,
    gamepads: Gamepads,
    audio: Audio,
    /// Each input costs a layout, and a mouse can report a thousand moves a second.
    pending_move: Option<Point>,
    is_fullscreen: bool,
    until: Until,
}

impl<G: Game> AppState for Window<G> {}

impl<G: Game<Action: From<Change>>> Window<G> {
    pub fn new(game: G, renderer: Option<Renderer>, until: Until) -> Self {
        Self {
            is_fullscreen: game.preferences().fullscreen,
            shell: Shell::new(game),
            renderer,
            keyboard: Keyboard::default(),
            gamepads: Gamepads::start(),
            audio: Audio::start(),
            pending_move: None,
            until,
        }
    }

    pub fn on_event(&mut self, app: &mut App, plugins: &mut Plugins, event: Event) {
        let mut on_canvas = |x, y| viewport(app).to_canvas(physical(app, x, y));
        match event {
            Event::MouseMove { x, y } => self.pending_move = Some(on_canvas(x, y)),
            Event::MouseLeft { .. } => self.send(app, Some(Input::PointerLeft)),
            Event::MouseDown { button: MouseButton::Left, x, y } => {
                let click = Input::Click(on_canvas(x, y));
                self.send(app, Some(click));
            }
            Event::KeyDown { key } => {
                if key == KeyCode::F11 && !self.keyboard.holds(key) {
                    self.shell.game.act(Change::Fullscreen.into());
                }
                let control = self.keyboard.press(key);
                self.send(app, control.map(Input::Press));
            }
            Event::KeyUp { key } => self.keyboard.release(key),
            Event::WindowResize { .. } | Event::ScreenAspectChange { .. } => {}
            _ => return,
        }
        if let Some(mut pace) = plugins.get_mut::<Pace>() {
            pace.stir();
        }
    }

    pub fn on_tick(&mut self, app: &mut App, plugins: &mut Plugins) {
        let Some(mut pace) = plugins.get_mut::<Pace>() else { return };
        self.send(app, None);
        for control in self.gamepads.take_controls(Instant::now()) {
            // Unlike keys, a gamepad is heard by every program at once.
            if app.window().is_focused() {
                self.send(app, Some(Input::Press(control)));
                pace.stir();
            }
        }
        let game = &mut self.shell.game;
        // Asked before too, for the frame in which a movement ends.
        let was_moving = game.is_moving();
        game.advance(pace.seconds());
        if was_moving || game.is_moving() {
            pace.redraw();
        }
        self.audio.play(game.take_sound(), game.preferences());
        if self.is_fullscreen != game.preferences().fullscreen {
            self.is_fullscreen ^= true;
            app.window().set_fullscreen(self.is_fullscreen);
        }
    }

    pub fn on_draw(&mut self, app: &mut App, graphics: &mut Graphics) {
        if let Some(renderer) = &mut self.renderer {
            renderer.draw(graphics, &self.shell.frame().shapes, viewport(app));
        }
        let title = self.shell.game.window_title();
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
            if self.shell.handle(input) == Flow::Quit {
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
