//! The games together.

#[cfg(feature = "live-reload")]
mod live;
#[cfg(feature = "baked")]
mod switching;
