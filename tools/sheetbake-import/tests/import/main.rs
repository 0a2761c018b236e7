//! Each kind of ordinary file and of fault, in every format that can hold it.

mod cells;
mod conflicts;
mod damage;
mod dialects;
mod finding;
mod grid;
mod layout;
mod limits;
mod links;
mod looks;
mod no_data;
mod properties;
mod read;
mod rules;
mod shapes;
mod shown;
mod suggestions;
mod text_files;
mod unread;
mod write;
