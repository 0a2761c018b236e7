//! Runs a game without a window, on a steady clock, to take screenshots and to time its frames.

pub(super) mod raster;

use std::{
    hint::black_box,
    mem,
    time::{Duration, Instant},
};

use game_common::Image;

use super::{
    CANVAS, Game, Point, Steering, input::Input, mesh::Mesh, shell::Shell, viewport::Viewport,
};

pub const FRAMES_A_SECOND: usize = 60;
const FRAME_SECONDS: f32 = 1.0 / FRAMES_A_SECOND as f32;
const PHOTO_SCALE: u32 = 2;

pub struct Offscreen<G: Game> {
    shell: Shell<G>,
    mesh: Mesh,
    /// Time since the last frame that went to input, and to decoding the pictures that it brought
    /// up.
    input_time: Duration,
}

/// What one frame took, before the graphics driver was given it.
#[derive(Clone, Copy)]
pub struct FrameCost {
    pub time: Duration,
    pub quads: usize,
}

impl<G: Game> Offscreen<G> {
    pub fn new(game: G) -> Self {
        Self { shell: Shell::new(game), mesh: Mesh::default(), input_time: Duration::ZERO }
    }

    pub fn game(&mut self) -> &mut G {
        &mut self.shell.game
    }

    pub fn steer(&mut self, steering: Steering) {
        self.shell.steering = steering;
    }

    pub fn wait(&mut self, frames: usize) {
        for _ in 0..frames {
            self.shell.advance(FRAME_SECONDS);
        }
    }

    /// Rests the pointer on a choice. `None` if it is not on screen.
    pub fn point_at(&mut self, action: G::Action) -> Option<()> {
        let start = Instant::now();
        let spots = self.shell.frame().spots;
        let rect = spots.iter().find(|spot| spot.action == Some(action))?.rect;
        // A later spot may overlap all but its corner.
        self.shell.handle(Input::PointAt(Point::new(rect.x + 1, rect.y + 1)));
        self.input_time += start.elapsed();
        Some(())
    }

    pub fn screenshot(&self) -> Image {
        raster::paint(&self.shell.frame().shapes).enlarged(PHOTO_SCALE)
    }

    /// Does what the window does for a frame, short of sending it to the driver.
    pub fn time_frame(&mut self) -> FrameCost {
        let start = Instant::now();
        self.wait(1);
        black_box((self.shell.game.take_sound(), self.shell.game.window_state()));
        self.mesh.build(&self.shell.frame().shapes);
        black_box(self.mesh.triangles(Viewport::fit(CANVAS.width, CANVAS.height)));
        black_box(self.mesh.atlas.take_uploads());
        let time = start.elapsed() + mem::take(&mut self.input_time);
        FrameCost { time, quads: self.mesh.quads.len() }
    }
}
