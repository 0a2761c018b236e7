//! The window. Nothing outside this module names notan.

mod keyboard;
mod renderer;

use std::{cell::RefCell, rc::Rc};

use notan::{
    app::{App, AppState, Event, Graphics, WindowConfig},
    input::mouse::MouseButton,
    log::LogConfig,
};

use self::{keyboard::Keyboard, renderer::Renderer};
use super::{CANVAS, Flow, Game, Point, input::Input, shell::Shell, viewport::Viewport};

const FIRST_SCALE: u32 = 2;
const LONGEST_STEP: f32 = 0.1;

/// Why there was no window, in the system's words where it gave any.
#[derive(Debug)]
pub struct NoWindow(pub Option<String>);

struct Window<G: Game> {
    shell: Shell<G>,
    keyboard: Keyboard,
    renderer: Option<Renderer>,
}

impl<G: Game> AppState for Window<G> {}

/// Plays `game` until the player quits.
pub fn run<G: Game + 'static>(game: G) -> Result<(), NoWindow> {
    let (width, height) = (CANVAS.width as u32, CANVAS.height as u32);
    let config = WindowConfig::new()
        .set_title(&game.window_title())
        .set_app_id(env!("CARGO_PKG_NAME"))
        .set_size(width * FIRST_SCALE, height * FIRST_SCALE)
        .set_min_size(width, height)
        .set_resizable(true)
        .set_high_dpi(true)
        .set_vsync(true)
        .set_lazy_loop(true);

    // notan only logs most failures and returns `Ok`, so success is reaching `set_up`.
    let outcome = Rc::new(RefCell::new(Err(NoWindow(None))));
    let set_up = {
        let outcome = Rc::clone(&outcome);
        move |app: &mut App, graphics: &mut Graphics| {
            let renderer = Renderer::new(graphics).inspect_err(|_| app.exit());
            *outcome.borrow_mut() =
                renderer.as_ref().map(|_| ()).map_err(|cause| NoWindow(Some(cause.clone())));
            Window {
                shell: Shell::new(game),
                keyboard: Keyboard::default(),
                renderer: renderer.ok(),
            }
        }
    };
    notan::init_with(set_up)
        .add_config(config)
        .add_config(LogConfig::error().use_colors(false))
        .event(on_event::<G>)
        .draw(on_draw::<G>)
        .build()
        .map_err(|cause| NoWindow(Some(cause)))?;
    outcome.replace(Ok(()))
}

/// notan's sizes and positions are logical; a crisp scale needs physical ones.
fn physical(app: &mut App, x: i32, y: i32) -> Point {
    let dpi = app.window().dpi();
    Point::new((f64::from(x) * dpi) as i32, (f64::from(y) * dpi) as i32)
}

fn viewport(app: &mut App) -> Viewport {
    let (width, height) = app.window().size();
    let size = physical(app, width as i32, height as i32);
    Viewport::fit(size.x, size.y)
}

fn on_event<G: Game>(app: &mut App, window: &mut Window<G>, event: Event) {
    let mut on_canvas = |x, y| viewport(app).to_canvas(physical(app, x, y));
    let input = match event {
        Event::MouseMove { x, y } => Some(Input::PointAt(on_canvas(x, y))),
        Event::MouseLeft { .. } => Some(Input::PointerLeft),
        Event::MouseDown { button: MouseButton::Left, x, y } => Some(Input::Click(on_canvas(x, y))),
        Event::KeyDown { key } => window.keyboard.press(key).map(Input::Press),
        Event::KeyUp { key } => {
            window.keyboard.release(key);
            None
        }
        _ => None,
    };
    if input.is_some_and(|input| window.shell.handle(input) == Flow::Quit) {
        app.exit();
    }
}

fn on_draw<G: Game>(app: &mut App, graphics: &mut Graphics, window: &mut Window<G>) {
    // The first frame after a rest must not swallow the animation that woke it.
    window.shell.game.advance(app.timer.delta_f32().min(LONGEST_STEP));
    if window.shell.game.is_moving() {
        app.window().request_frame();
    }
    if let Some(renderer) = &mut window.renderer {
        renderer.draw(graphics, &window.shell.frame().shapes, viewport(app));
    }
    let title = window.shell.game.window_title();
    if app.window().title() != title {
        app.window().set_title(&title);
    }
}
