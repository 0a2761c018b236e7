//! Sound, on threads of its own: a frame never waits for a device or a decoder.

mod clip;
mod device;
mod mixer;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use game_engine::{SoundRequest, WindowState};

use self::{clip::Clip, device::Output, mixer::Mixer};

/// How soon a device that was missing is looked for again.
const RETRY: Duration = Duration::from_secs(3);
/// How soon a device that broke is let go.
const CHECK: Duration = Duration::from_millis(200);

#[derive(Clone, Default, PartialEq)]
struct Request {
    sound: SoundRequest,
    music_volume: f32,
    sound_volume: f32,
}

pub struct Audio {
    requests: Sender<Request>,
    /// The last request, without its cues.
    previous: Request,
}

impl Audio {
    pub fn start() -> Self {
        let (requests, received) = mpsc::channel();
        thread::spawn(move || serve(&received));
        Self { requests, previous: Request::default() }
    }

    pub fn play(&mut self, sound: SoundRequest, state: &WindowState) {
        let WindowState { music_volume, sound_volume, .. } = *state;
        let request = Request { sound, music_volume, sound_volume };
        if request != self.previous {
            self.previous = request.clone();
            self.previous.sound.cues.clear();
            // Were the thread gone, the game would only be silent.
            let _ = self.requests.send(request);
        }
    }
}

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn serve(requests: &Receiver<Request>) {
    let (mixer, mut request) = (SharedMixer::default(), Request::default());
    let (mut output, mut next_try) = (None::<Output>, Instant::now());
    loop {
        output.take_if(|output| output.is_broken());
        if output.is_none() && Instant::now() >= next_try {
            *mixer.lock() = Mixer::default();
            (output, next_try) = (Output::open(&mixer), Instant::now() + RETRY);
        }
        request.sound.cues.clear();
        match requests.recv_timeout(CHECK) {
            Ok(next) => request = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if output.is_some() {
            carry_out(&request, &mixer);
        }
    }
}

fn carry_out(request: &Request, mixer: &SharedMixer) {
    let music = request.sound.music.and_then(|name| Clip::named("music", name));
    let cues = Vec::from_iter(request.sound.cues.iter().filter_map(|it| Clip::named("sounds", it)));
    cues.iter().for_each(|cue| cue.decode());
    let mut mixer = mixer.lock();
    mixer.set_gains(gain(request.music_volume), gain(request.sound_volume));
    cues.into_iter().for_each(|cue| mixer.start_cue(cue));
    if let (true, Some(music)) = (mixer.set_music(music), music) {
        // It takes long enough to make the next cue late.
        thread::spawn(|| music.decode());
    }
}

/// Squared, so that the steps sound about even: half way is 12 dB down.
fn gain(volume: f32) -> f32 {
    volume.powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn volume_runs_from_silence_to_the_file_as_it_is() {
        assert_eq!([0.0, 0.5, 1.0].map(gain), [0.0, 0.25, 1.0]);
    }
}
