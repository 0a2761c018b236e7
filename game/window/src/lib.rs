//! The window, sound and gamepads. No other crate names notan.

mod arrival;
mod audio;
mod gamepad;
mod keyboard;
mod pace;
mod renderer;
#[cfg(feature = "testing")]
pub mod testing;
mod wheel;
mod window;

use std::{cell::RefCell, rc::Rc, time::Instant};

use game_engine::{CANVAS, Program, assets};
use notan::{
    app::{App, Event, Graphics, Plugins, WindowConfig, assets::Assets},
    log::LogConfig,
};

use self::{pace::Pace, renderer::Renderer, window::Window};

const FIRST_SCALE: u32 = 2;
/// The desktop would blur a small icon to enlarge it.
const ICON_SCALE: u32 = 4;

/// How the desktop knows the program.
#[derive(Clone, Copy)]
pub struct Identity {
    pub app_id: &'static str,
    /// A picture of the assets.
    pub icon: &'static str,
}

/// Why there was no window, in the system's words where it gave any.
#[derive(Debug)]
pub struct NoWindow(pub Option<String>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    PlayerQuits,
    FirstFrame,
}

/// Plays `game` in a window.
pub fn run<G: Program + 'static>(
    game: G,
    identity: Identity,
    until: Until,
) -> Result<(), NoWindow> {
    let (width, height) = (CANVAS.width as u32, CANVAS.height as u32);
    let icon =
        assets::picture(identity.icon).map(|icon| &*icon.enlarged(ICON_SCALE).encode().leak());
    let state = game.window_state();
    let config = WindowConfig::new()
        .set_title(&state.title)
        .set_app_id(identity.app_id)
        .set_window_icon_data(icon)
        .set_taskbar_icon_data(icon)
        .set_size(width * FIRST_SCALE, height * FIRST_SCALE)
        .set_min_size(width, height)
        .set_fullscreen(state.is_fullscreen)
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
            Window::new(game, renderer.ok(), until)
        }
    };
    notan::init_with(set_up)
        .add_config(config)
        .add_config(LogConfig::error().use_colors(false))
        .add_plugin(Pace::new(Instant::now()))
        .event(
            |app: &mut App,
             _: &mut Assets,
             plugins: &mut Plugins,
             it: &mut Window<G>,
             event: Event| {
                it.on_event(app, plugins, event);
            },
        )
        .update(|app: &mut App, plugins: &mut Plugins, it: &mut Window<G>| it.on_tick(app, plugins))
        .draw(|app: &mut App, graphics: &mut Graphics, it: &mut Window<G>| {
            it.on_draw(app, graphics)
        })
        .build()
        .map_err(|cause| NoWindow(Some(cause)))?;
    outcome.replace(Ok(()))
}
