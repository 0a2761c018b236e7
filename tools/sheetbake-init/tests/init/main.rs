//! Proposes schemas for folders of our own making, and reads the folders with them.

mod cells;
mod folder;
mod headers;
mod luban;
mod other_tools;
mod properties;
mod references;
mod tables;
