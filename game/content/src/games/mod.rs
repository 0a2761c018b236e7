//! What each folder of workbooks adds to the pipeline.

mod common;
mod rpg;
mod sanguopai;
mod survivors;
