//! What a game's screens ask of their host.

use crate::preferences::Change;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Options,
    /// To the next one.
    SwitchLanguage,
    SetLanguage(game_common::Lang),
    Prefer(Change),
    /// The game of this [`NAME`](crate::Guest::NAME).
    Play(&'static str),
    /// The game whose title screen has the others' posters.
    PlayFirstGame,
    Quit,
    ExplainFailedWrite,
    #[cfg(feature = "live-reload")]
    ListFaults,
    #[cfg(feature = "live-reload")]
    ListWarnings,
    #[cfg(feature = "live-reload")]
    TurnFaults(crate::screens::paging::Towards),
}

/// A game's actions, which include the requests that it passes to its host.
pub trait GuestAction: Copy + PartialEq + From<Request> {
    /// Closes the dialog in front, be it the game's or the host's.
    const CLOSE: Self;

    fn request(self) -> Option<Request>;
}

/// Makes a [`GuestAction`] of an enum that has the variants `Host(Request)` and `Close`.
#[macro_export]
macro_rules! impl_guest_action {
    ($action:ty) => {
        impl From<$crate::Request> for $action {
            fn from(request: $crate::Request) -> Self {
                Self::Host(request)
            }
        }

        impl $crate::GuestAction for $action {
            const CLOSE: Self = Self::Close;

            fn request(self) -> Option<$crate::Request> {
                if let Self::Host(request) = self { Some(request) } else { None }
            }
        }
    };
}
