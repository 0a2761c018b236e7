//! Every colour on screen: old wood, bamboo, paper and ink, seal red, bronze, jade and indigo.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub const fn with_opacity(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }
}

pub const INK: Color = Color::rgb(0x1a1214);
pub const ASH: Color = Color::rgb(0x574c48);
pub const STONE: Color = Color::rgb(0x7d7268);
pub const MIST: Color = Color::rgb(0xa89a88);
pub const PAPER: Color = Color::rgb(0xf4ead0);
pub const WOOD: Color = Color::rgb(0x4a2f22);
pub const WOOD_LIGHT: Color = Color::rgb(0x73492c);
pub const BAMBOO_DARK: Color = Color::rgb(0xc9b07a);
pub const BAMBOO: Color = Color::rgb(0xe0cc98);
pub const BRONZE_DARK: Color = Color::rgb(0x6e4c1e);
pub const BRONZE: Color = Color::rgb(0xa8782f);
pub const GOLD: Color = Color::rgb(0xf2c14e);
pub const SEAL_DARK: Color = Color::rgb(0x701c1c);
pub const SEAL: Color = Color::rgb(0xb8302a);
pub const FLAME: Color = Color::rgb(0xf0784c);
pub const JADE_DARK: Color = Color::rgb(0x1d3a34);
pub const JADE: Color = Color::rgb(0x2f6b4f);
pub const JADE_LIGHT: Color = Color::rgb(0x8cc98a);
pub const INDIGO: Color = Color::rgb(0x33548c);
pub const SKY: Color = Color::rgb(0x92bcd8);
pub const TEAL: Color = Color::rgb(0x2c6870);
pub const PLUM: Color = Color::rgb(0x6e3f7c);

/// As a tint, it leaves only a picture's outline.
pub const BLACK: Color = Color::rgb(0);
pub const SHADOW: Color = INK.with_opacity(110);
/// Covers a screen behind a dialog.
pub const VEIL: Color = INK.with_opacity(200);
/// Catches the light on an upper edge.
pub const SHEEN: Color = PAPER.with_opacity(48);
