//! The lines and the JSON keys that the games' results share. Names end their lines, so that columns
//! line up in any script.

pub mod chart;
mod groups;
mod heading;
pub mod json;
mod tolls;
mod voice;

pub use self::{
    groups::{Grouping, Groups},
    heading::Heading,
    tolls::{Culprit, Tolls},
    voice::Voice,
};
