//! The pages of 淨化者.

use sanguopai_schema::survivors::Content;

use super::Documented;

impl Documented for Content {
    const DOCS: Option<&'static str> = Some("docs/survivors");
}
