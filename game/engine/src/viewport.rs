//! Where the canvas lies in a window.

use super::{CANVAS, Point};

/// The canvas at the largest whole scale that fits, centred. Sizes are in physical pixels.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub window: (i32, i32),
    origin: Point,
    scale: i32,
}

impl Viewport {
    pub fn fit(width: i32, height: i32) -> Self {
        let scale = (width / CANVAS.width).min(height / CANVAS.height).max(1);
        let spare = (width - CANVAS.width * scale, height - CANVAS.height * scale);
        let origin = Point::new(spare.0 / 2, spare.1 / 2);
        Self { window: (width.max(1), height.max(1)), origin, scale }
    }

    /// From a size that was divided by `dpi` and rounded down. Of the sizes that it may have been,
    /// one that the canvas fills is likeliest: a whole screen of 2560×1440 at 150%, say.
    pub fn fit_logical((width, height): (u32, u32), dpi: f64) -> Self {
        let physical = |logical: u32, canvas: i32| {
            let [least, beyond] =
                [logical, logical + 1].map(|it| (f64::from(it) * dpi).ceil() as i32);
            (least..beyond).find(|pixels| pixels % canvas == 0).unwrap_or(least)
        };
        Self::fit(physical(width, CANVAS.width), physical(height, CANVAS.height))
    }

    /// The canvas pixel under a pixel of the window. On the bars it lies outside the canvas.
    pub fn to_canvas(self, pixel: Point) -> Point {
        let along = |pixel: i32, origin: i32| (pixel - origin).div_euclid(self.scale);
        Point::new(along(pixel.x, self.origin.x), along(pixel.y, self.origin.y))
    }

    /// A place on the canvas in OpenGL's clip space.
    pub fn to_clip_space(self, x: f32, y: f32) -> [f32; 2] {
        let x = (self.origin.x as f32 + x * self.scale as f32) / self.window.0 as f32;
        let y = (self.origin.y as f32 + y * self.scale as f32) / self.window.1 as f32;
        [2.0 * x - 1.0, 1.0 - 2.0 * y]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_window_gets_a_whole_scale_and_bars() {
        let viewport = Viewport::fit(1500, 1000);
        assert_eq!(viewport.to_canvas(Point::new(110, 140)), Point::new(0, 0));
        assert_eq!(viewport.to_canvas(Point::new(1389, 859)), Point::new(639, 359));
        assert!(!CANVAS.contains(viewport.to_canvas(Point::new(109, 500))));
    }

    #[test]
    fn a_fractional_scale_factor_loses_no_step_of_scale() {
        let viewport = Viewport::fit_logical((1706, 960), 1.5);
        assert_eq!((viewport.window, viewport.scale), ((2560, 1440), 4));
        assert_eq!(Viewport::fit_logical((1279, 720), 1.0).scale, 1);
    }

    #[test]
    fn a_minimised_window_still_has_finite_coordinates() {
        let corner = Viewport::fit(0, 0).to_clip_space(640.0, 360.0);
        assert!(corner.iter().all(|coordinate| coordinate.is_finite()));
    }
}
