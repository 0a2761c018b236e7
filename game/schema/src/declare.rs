//! The derives that every row and every choice share.

/// An enum that designers pick from a dropdown.
pub trait Choice: Copy + Eq + 'static {
    /// Every choice, in the dropdown's order.
    const ALL: &'static [Self];

    /// The name that snapshots use, such as `round_start`.
    fn key(self) -> &'static str;

    /// The Chinese name: the title of the variant's doc comment.
    fn label(self) -> &'static str;
}

/// Declares a row, or a struct inside one.
macro_rules! record {
    ($(#[$attribute:meta])* pub struct $name:ident $fields:tt) => {
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        $(#[$attribute])*
        pub struct $name $fields
    };
}

/// Declares a [`Choice`]. Each variant's doc comment starts with `# its Chinese name`.
macro_rules! choice {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $(#[doc = $title:literal] $(#[$($more:tt)*])* $variant:ident,)*
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, strum::IntoStaticStr)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        $(#[$attribute])*
        pub enum $name {
            $(#[doc = $title] $(#[$($more)*])* $variant,)*
        }

        impl $crate::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn key(self) -> &'static str {
                self.into()
            }

            fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                }
                .trim_start_matches([' ', '#'])
            }
        }
    };
}
