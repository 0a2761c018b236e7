//! The hero: figures, rolls, growth, belongings and magic.

mod figures;
mod growth;
mod items;
mod magic;
mod pack;
mod rolls;
