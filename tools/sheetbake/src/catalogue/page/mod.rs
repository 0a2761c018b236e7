//! Joins the styles, the scripts and the data into one file.

use std::{fs, path::Path};

use super::Catalogue;

/// The page's name.
pub const INDEX: &str = "index.html";
const GENERATOR: &str = r#"<meta name="generator" content="sheetbake">"#;

macro_rules! joined {
    ($folder:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!($folder, "/", $file)), "\n"),*)
    };
}

const STYLES: &str = joined!("styles":
    "theme.css" "frame.css" "controls.css" "cells.css" "rows.css" "record.css" "lists.css"
);
/// A page that is opened from a file may load no modules, so these share one scope.
const SCRIPTS: &str = joined!("scripts":
    "dom.js" "words.js" "address.js" "language.js" "data.js" "cells.js" "strength.js" "query.js"
    "filters.js" "grid.js" "cards.js" "record.js" "table.js" "search.js" "changes.js" "home.js"
    "frame.js" "keys.js" "main.js"
);

pub(super) fn html(catalogue: &Catalogue) -> String {
    // With no `<` in the data, no cell can end the element that holds it.
    let data = serde_json::to_string(catalogue).expect("its maps all have text for keys");
    include_str!("index.html")
        .replace("/* styles */", STYLES)
        .replace("/* scripts */", SCRIPTS)
        .replace("\"data goes here\"", &data.replace('<', "\\u003c"))
}

/// The page takes another name where someone has put a page of their own.
pub(crate) fn free_name(folder: &Path) -> &'static str {
    match fs::read(folder.join(INDEX)) {
        Ok(page) if !String::from_utf8_lossy(&page).contains(GENERATOR) => "catalogue.html",
        _ => INDEX,
    }
}
