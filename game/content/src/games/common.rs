use sanguopai_schema::common::{self, Content};
use sheetbake::Pipeline;

use crate::{Authored, Gallery};

impl Authored for Content {
    const NAME: &'static str = "common";

    fn extend(pipeline: Pipeline<Self>, _: Gallery) -> Pipeline<Self> {
        pipeline.check(common::check)
    }
}
