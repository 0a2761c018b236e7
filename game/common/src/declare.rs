//! The derives and columns that rows and choices share.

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
///
/// `#[usual]` on a leading `id`, or on a `name` straight after it, stands for the help and the
/// pattern that most tables share. `#[usual(hyphens)]` lets the id hold hyphens too.
///
/// `#[column(range(min = 0, max = 9), default)]` on a field gives its limits as `schemars` spells
/// them, and then what a blank cell means as `serde` does. A game builds without `schemars`.
#[macro_export]
macro_rules! record {
    ($(#[$attribute:meta])* pub struct $name:ident { #[usual] pub id: Id<$row:ident>, $($rest:tt)* }) => {
        $crate::record!(@after_id [$(#[$attribute])*] $name [
            /// # 代號
            /// A unique name in lower-case letters, digits and underscores. Saved games use it, so change it with the command `rename`.
            /// zh: 不可重複，只用小寫英文字母、數字與底線。存檔以此辨認這一列，要更改請用 `rename` 指令。
            #[column(regex(pattern = "^[a-z][a-z0-9_]*$"))]
            pub id: Id<$row>,
        ] $($rest)*);
    };
    ($(#[$attribute:meta])* pub struct $name:ident { #[usual(hyphens)] pub id: Id<$row:ident>, $($rest:tt)* }) => {
        $crate::record!(@after_id [$(#[$attribute])*] $name [
            /// # 代號
            /// A unique name in lower-case letters, digits, hyphens and underscores. Saved games use it, so change it with the command `rename`.
            /// zh: 不可重複，只用小寫英文字母、數字、連字號與底線。存檔以此辨認這一列，要更改請用 `rename` 指令。
            #[column(regex(pattern = "^[a-z][a-z0-9_-]*$"))]
            pub id: Id<$row>,
        ] $($rest)*);
    };
    ($(#[$attribute:meta])* pub struct $name:ident { $(#[$($own:tt)*])* pub id: $key:ty, #[usual] $($rest:tt)* }) => {
        $crate::record!(@after_id [$(#[$attribute])*] $name [$(#[$($own)*])* pub id: $key,] #[usual] $($rest)*);
    };
    (@after_id $attributes:tt $name:ident [$($done:tt)*] #[usual] pub name: $text:ident, $($rest:tt)*) => {
        $crate::record!(@after_id $attributes $name [
            $($done)*
            /// # 名稱
            /// The name that players see.
            /// zh: 玩家看到的名稱。
            pub name: $text,
        ] $($rest)*);
    };
    (@after_id [$($attributes:tt)*] $name:ident [$($done:tt)*] $($rest:tt)*) => {
        $crate::record!($($attributes)* pub struct $name { $($done)* $($rest)* });
    };
    ($(#[$attribute:meta])* pub struct $name:ident {$(
        $(#[
            $(doc = $doc:literal)?
            $(column($limit:ident $bounds:tt $(, $($default:tt)+)?))?
            $(serde $serde:tt)?
            $(cfg_attr $condition:tt)?
        ])*
        pub $field:ident: $type:ty,
    )*}) => {
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        $(#[$attribute])*
        pub struct $name {$(
            $(
                $(#[doc = $doc])?
                $(#[cfg_attr(feature = "schemars", schemars($limit $bounds))] $(#[serde($($default)+)])?)?
                $(#[serde $serde])?
                $(#[cfg_attr $condition])?
            )*
            pub $field: $type,
        )*}
    };
}

/// Declares a [`Choice`]. Each variant's doc comment starts with `# its Chinese name`.
#[macro_export]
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
