//! The wheel and the touchpad, in lines.

/// notan reports 50 for a notch of the wheel, which is to move three lines.
const PIXELS_PER_LINE: f32 = 16.0;
/// What notan divides a touchpad's pixels by.
const TOUCHPAD_SCALE: f32 = 10.0;
/// What it reports for a direction in which the fingers have not moved.
const TOUCHPAD_LEAST: f32 = 0.1;

#[derive(Default)]
pub struct Wheel {
    /// What it has turned short of a line. A touchpad moves in small steps.
    rest: f32,
}

impl Wheel {
    /// The whole lines to scroll down by.
    pub fn turn(&mut self, across: f32, up: f32) -> i32 {
        // notan does not say which device it is, but only a touchpad never reports 0.
        let is_touchpad = across != 0.0 && up != 0.0;
        let pixels = match is_touchpad {
            true if up.abs() <= TOUCHPAD_LEAST && across.abs() > TOUCHPAD_LEAST => 0.0,
            true => up * TOUCHPAD_SCALE,
            false => up,
        };
        let lines = self.rest - pixels / PIXELS_PER_LINE;
        self.rest = lines.fract();
        lines as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(events: usize, across: f32, up: f32) -> i32 {
        let mut wheel = Wheel::default();
        (0..events).map(|_| wheel.turn(across, up)).sum()
    }

    #[test]
    fn a_notch_moves_three_lines_and_a_smooth_wheel_as_far() {
        assert_eq!([lines(1, 0.0, -50.0), lines(1, 0.0, 50.0), lines(10, 0.0, -5.0)], [3, -3, 3]);
    }

    #[test]
    fn a_touchpad_moves_a_line_for_sixteen_pixels_and_none_for_a_swipe_across() {
        assert_eq!([lines(20, -0.1, -0.8), lines(20, 0.3, 0.8)], [10, -10]);
        assert_eq!(lines(100, 2.0, -0.1), 0);
    }
}
