//! Adds the music and the cues into one channel, at the device's rate.

use std::ptr;

use super::clip::{Clip, Wave};

const CROSS_FADE_SECONDS: f32 = 0.6;
/// Beyond this many, a new cue ends the oldest.
const MOST_CUES: usize = 24;
/// So that a hundred hits are not deafening, one sound starts no sooner than this after itself,
const REPEAT_SECONDS: f64 = 0.05;
/// and beyond this many of it, a new one ends the oldest.
const MOST_OF_ONE_CUE: usize = 3;
/// Above this level the sum is compressed, so that it never clips.
const KNEE: f32 = 0.8;

#[derive(Default)]
pub struct Mixer {
    wanted: Option<&'static Clip>,
    /// The wanted loop, and those that are fading out.
    loops: Vec<Playback>,
    cues: Vec<Playback>,
    music_gain: f32,
    cue_gain: f32,
}

struct Playback {
    clip: &'static Clip,
    /// In the clip's own samples.
    position: f64,
    /// How far a loop has faded in, from 0 to 1.
    fade_in: f32,
}

impl Playback {
    fn new(clip: &'static Clip) -> Self {
        Self { clip, position: 0.0, fade_in: 0.0 }
    }

    fn plays(&self, clip: &Clip) -> bool {
        ptr::eq(self.clip, clip)
    }

    fn wave(&self) -> Option<&'static Wave> {
        self.clip.wave().filter(|wave| !wave.samples.is_empty())
    }

    /// A Catmull-Rom curve through the samples; a straight line would add a hiss.
    fn next_sample(&mut self, wave: &Wave, rate: u32) -> f32 {
        let (length, whole) = (wave.samples.len(), self.position as usize);
        let at = |offset| f32::from(wave.samples[(whole + offset) % length]) / 32768.0;
        let (a, b, c, d) = (at(length - 1), at(0), at(1), at(2));
        let t = (self.position - whole as f64) as f32;
        self.position += f64::from(wave.rate) / f64::from(rate);
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        b + 0.5 * t * (c - a + t * bend)
    }
}

impl Mixer {
    pub fn set_gains(&mut self, music: f32, cues: f32) {
        (self.music_gain, self.cue_gain) = (music, cues);
    }

    /// Tells whether that starts a loop. It is heard once it is decoded.
    pub fn set_music(&mut self, music: Option<&'static Clip>) -> bool {
        self.wanted = music;
        let new = music.filter(|clip| !self.loops.iter().any(|playback| playback.plays(clip)));
        self.loops.extend(new.map(Playback::new));
        new.is_some()
    }

    pub fn start_cue(&mut self, cue: &'static Clip) {
        let is_fresh = |playback: &Playback| {
            playback
                .wave()
                .is_none_or(|wave| playback.position < REPEAT_SECONDS * f64::from(wave.rate))
        };
        let alike = Vec::from_iter((0..self.cues.len()).filter(|&at| self.cues[at].plays(cue)));
        if alike.iter().any(|&at| is_fresh(&self.cues[at])) {
            return;
        }
        if alike.len() == MOST_OF_ONE_CUE {
            self.cues.remove(alike[0]);
        } else if self.cues.len() == MOST_CUES {
            self.cues.remove(0);
        }
        self.cues.push(Playback::new(cue));
    }

    pub fn fill(&mut self, output: &mut [f32], rate: u32) {
        output.fill(0.0);
        self.loops.retain_mut(|playback| {
            let is_wanted = self.wanted.is_some_and(|clip| playback.plays(clip));
            let Some(wave) = playback.wave() else { return is_wanted };
            let fade = if is_wanted { 1.0 } else { -1.0 } / (CROSS_FADE_SECONDS * rate as f32);
            for sum in &mut *output {
                playback.fade_in = (playback.fade_in + fade).clamp(0.0, 1.0);
                // The root keeps the power of two unlike loops even.
                *sum +=
                    playback.next_sample(wave, rate) * playback.fade_in.sqrt() * self.music_gain;
            }
            is_wanted || playback.fade_in > 0.0
        });
        self.cues.retain_mut(|playback| {
            let Some(wave) = playback.wave() else { return false };
            output.iter_mut().all(|sum| {
                *sum += playback.next_sample(wave, rate) * self.cue_gain;
                playback.position < wave.samples.len() as f64
            })
        });
        for sum in output.iter_mut().filter(|sum| sum.abs() > KNEE) {
            let excess = ((sum.abs() - KNEE) / (1.0 - KNEE)).tanh();
            *sum = (KNEE + (1.0 - KNEE) * excess).copysign(*sum);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 1000;
    const QUARTER: i16 = 8192;

    fn steady(level: i16, length: usize) -> &'static Clip {
        Clip::of(Wave { rate: RATE, samples: vec![level; length] })
    }

    fn mixer() -> Mixer {
        Mixer { music_gain: 1.0, cue_gain: 1.0, ..Mixer::default() }
    }

    fn heard(mixer: &mut Mixer, length: usize, rate: u32) -> Vec<f32> {
        let mut output = vec![f32::NAN; length];
        mixer.fill(&mut output, rate);
        output
    }

    #[test]
    fn cues_overlap_and_end() {
        let (mut mixer, cue) = (mixer(), steady(QUARTER, 52));
        mixer.start_cue(cue);
        mixer.start_cue(cue);
        assert_eq!(heard(&mut mixer, 50, RATE), [0.25; 50]);
        mixer.start_cue(cue);
        let output = heard(&mut mixer, 53, RATE);
        assert_eq!([1, 2, 51, 52].map(|at| output[at]), [0.5, 0.25, 0.25, 0.0]);
    }

    #[test]
    fn a_cue_asked_for_without_end_is_heard_thrice_at_most_and_ends_no_other() {
        let (mut mixer, hit) = (mixer(), steady(QUARTER / 2, 1000));
        mixer.start_cue(steady(QUARTER / 4, 1000));
        let levels = Vec::from_iter((0..900).map(|_| {
            mixer.start_cue(hit);
            heard(&mut mixer, 1, RATE)[0] - 0.0625
        }));
        assert_eq!([49, 50, 100, 899].map(|at| levels[at]), [0.125, 0.25, 0.375, 0.375]);
    }

    #[test]
    fn a_loop_keeps_its_pitch_and_has_no_seam_at_another_rate() {
        let tone =
            |at: usize, period: f32| (at as f32 / period * std::f32::consts::TAU).sin() / 4.0;
        let samples = (0..40).map(|at| (tone(at, 20.0) * 32768.0) as i16).collect();
        let mut mixer = mixer();
        mixer.set_music(Some(Clip::of(Wave { rate: RATE, samples })));
        for (at, sample) in heard(&mut mixer, 2000, 1500).into_iter().enumerate().skip(1000) {
            assert!((sample - tone(at, 30.0)).abs() < 0.001, "{sample} at {at}");
        }
    }

    #[test]
    fn new_music_fades_in_as_the_old_fades_out() {
        let (mut mixer, first) = (mixer(), steady(QUARTER, 7));
        assert!(mixer.set_music(Some(first)));
        heard(&mut mixer, 1000, RATE);
        assert!(!mixer.set_music(Some(first)));
        mixer.set_music(Some(steady(-QUARTER, 7)));
        let output = heard(&mut mixer, 1000, RATE);
        assert!(output[0] > 0.23 && output[299].abs() < 0.01);
        assert_eq!((output[999], mixer.loops.len()), (-0.25, 1));
    }

    #[test]
    fn each_gain_acts_on_its_own_kind_and_a_din_never_clips() {
        let mut mixer = mixer();
        mixer.set_music(Some(steady(QUARTER, 7)));
        mixer.set_gains(0.0, 0.5);
        mixer.start_cue(steady(QUARTER, 1));
        assert_eq!(heard(&mut mixer, 2, RATE), [0.125, 0.0]);
        (0..40).for_each(|_| mixer.start_cue(steady(i16::MIN, 1)));
        assert!((-1.0..-KNEE).contains(&heard(&mut mixer, 1, RATE)[0]));
    }
}
