//! What each folder of workbooks adds to the pipeline.

mod common;
mod sanguopai;
mod survivors;
