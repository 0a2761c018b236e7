//! The system's default sound device.

use std::sync::{
    Arc, Once,
    atomic::{AtomicBool, Ordering},
};

use cpal::{
    Device, ErrorKind, FromSample, OutputCallbackInfo, SampleFormat, SizedSample, Stream,
    StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::SharedMixer;

/// Plays the mixer until it is dropped.
pub struct Output {
    _stream: Stream,
    is_broken: Arc<AtomicBool>,
}

impl Output {
    pub fn open(mixer: &SharedMixer) -> Option<Self> {
        silence_alsa_errors();
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let open_as = match config.sample_format() {
            SampleFormat::I16 => Self::open_as::<i16>,
            SampleFormat::U16 => Self::open_as::<u16>,
            SampleFormat::I32 => Self::open_as::<i32>,
            _ => Self::open_as::<f32>,
        };
        open_as(&device, config.into(), mixer.clone())
    }

    fn open_as<T: SizedSample + FromSample<f32>>(
        device: &Device,
        config: StreamConfig,
        mixer: SharedMixer,
    ) -> Option<Self> {
        let (rate, channels) = (config.sample_rate, usize::from(config.channels.max(1)));
        let (silenced, mut mono) = (Once::new(), Vec::new());
        let fill = move |buffer: &mut [T], _: &OutputCallbackInfo| {
            silenced.call_once(silence_alsa_errors);
            mono.resize(buffer.len() / channels, 0.0);
            mixer.lock().fill(&mut mono, rate);
            for (frame, &sample) in buffer.chunks_mut(channels).zip(&mono) {
                // Only the front pair of a surround system.
                frame.fill(T::EQUILIBRIUM);
                frame[..channels.min(2)].fill(T::from_sample(sample));
            }
        };
        let is_broken = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_broken);
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => flag.store(true, Ordering::Relaxed),
        };
        let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, is_broken })
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken.load(Ordering::Relaxed)
    }
}

/// ALSA would print a screenful about a device that is merely absent.
fn silence_alsa_errors() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
