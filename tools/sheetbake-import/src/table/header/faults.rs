//! What is wrong with a header.

use std::collections::HashMap;

use sheetbake_model::{Step, workbook::CellAddress};
use sheetbake_types::{Message, message};

use super::{Binding, Header};
use crate::{
    Code, Diagnostic, Place,
    diagnostic::Fault,
    names::{listed, shortened},
    table::{TablePlan, appearance::struck_header},
};

impl Header {
    /// The faults of a header that runs along a row of this sheet.
    pub fn faults_in_row(&self, plan: &TablePlan, sheet: &Place) -> Vec<Diagnostic> {
        let how_to_add = message!("add it to this header row", "請在這一列標題中加上它");
        self.faults(plan, &|cell| sheet.at(cell), &how_to_add)
    }

    /// `at` gives a cell of the header its place. `how_to_add` is the help for a missing column.
    pub fn faults(
        &self,
        plan: &TablePlan,
        at: &dyn Fn(CellAddress) -> Place,
        how_to_add: &Message,
    ) -> Vec<Diagnostic> {
        let mut missing = Vec::from_iter(Self::required(plan).filter(|&it| !self.has(it)));
        let mut faults = Vec::new();
        for title in &self.unknown {
            let meant = plan.headers.nearest(&title.text, |it| !self.has(it));
            let text = shortened(&title.text);
            if let Some(position) = missing.iter().position(|&column| Some(column) == meant) {
                let name = plan.columns[missing.remove(position)].titled();
                let help = plan.doubt_of_script(&text).unwrap_or_else(|| {
                    message!(
                        "this header says \"{text}\"; did you mean {name}?",
                        "這個標題寫的是「{text}」，是不是要寫 {name}？"
                    )
                });
                faults.push(missing_column(&name).with_help(help).at(at(title.at)));
            } else {
                let fault = unknown_column(&text, meant, plan).at(at(title.at));
                faults.push(if plan.schema.row.is_closed { fault } else { fault.into_warning() });
            }
        }
        let first =
            CellAddress::new(self.row, self.bindings.first().map_or(0, |it| it.sheet_column));
        for column in missing {
            let fault = missing_column(&plan.columns[column].titled());
            faults.push(fault.with_help(how_to_add.clone()).at(at(first)));
        }
        for (binding, other) in self.overlaps(plan) {
            let [here, there] = [binding, other].map(|it| at(self.headed[it.headed].title.at));
            let name = Step::header(&plan.columns[binding.column].name, &other.path);
            faults.extend(there.cell.map(|there| duplicate_column(&name, there).at(here)));
        }
        let struck = self.headed.iter().filter(|it| it.title.is_struck);
        faults.extend(struck.map(|it| struck_header().at(at(it.title.at))));
        faults
    }

    /// Each binding that holds what another holds, or a part of that.
    fn overlaps(&self, plan: &TablePlan) -> Vec<(&Binding, &Binding)> {
        let mut first = HashMap::new();
        for binding in &self.bindings {
            first.entry((binding.column, &binding.path[..])).or_insert(binding);
        }
        let mut overlaps = Vec::from_iter(self.bindings.iter().filter_map(|binding| {
            let Binding { column, path, .. } = binding;
            let reader = plan.columns[*column].reader.at(path);
            let is_spread =
                path.last() == Some(&Step::EachRow) || reader.is_some_and(|it| it.can_be_spread());
            let ends = 0..path.len() + usize::from(!is_spread);
            let mut others = ends.filter_map(|end| first.get(&(*column, &path[..end])));
            Some((binding, *others.find(|other| other.headed != binding.headed)?))
        }));
        overlaps.dedup_by_key(|(binding, _)| binding.headed);
        overlaps
    }
}

impl TablePlan<'_> {
    /// What to tell of a header that names several columns once its script is changed.
    pub(crate) fn doubt_of_script(&self, header: &str) -> Option<Message> {
        let meant = Some(self.headers.in_other_script(header)).filter(|it| it.len() > 1)?;
        let all = listed(meant.into_iter().map(|column| self.columns[column].titled()));
        Some(message!(
            "in the other script, \"{header}\" may be any of {all}; write the one that you mean",
            "「{header}」經過簡繁轉換，可能是 {all}；請寫明是哪一個"
        ))
    }
}

fn missing_column(name: &str) -> Fault {
    let message = message!("the required column {name} is missing", "缺少必填欄位 {name}");
    Fault::new(Code::MissingColumn, message)
}

fn unknown_column(text: &str, meant: Option<usize>, plan: &TablePlan) -> Fault {
    let parts = plan.headers.fields_after(text);
    let help = match meant {
        _ if let Some(help) = plan.doubt_of_script(text) => help,
        _ if plan.headers.may_name_a_language(text) => message!(
            "if it holds a translation, give its language a row in the table of languages, or correct the header. If it holds notes, start its header with #",
            "如果這一欄是譯文，請在語言表為這種語言新增一列，或更正標題。如果是備註，請在標題前加上 #"
        ),
        _ if !parts.is_empty() => {
            let mut names = Vec::from_iter(parts.iter().map(|field| field.name.clone()));
            names.sort();
            names.dedup();
            let all = listed(names);
            message!(
                "it may end in one of {all}. If it holds notes, start its header with #",
                "它的結尾可以是 {all} 之一。如果這一欄是備註，請在標題前加上 #"
            )
        }
        Some(column) => {
            let name = plan.columns[column].titled();
            message!(
                "did you mean {name}? If it holds notes, start its header with #",
                "是不是要寫 {name}？如果這一欄是備註，請在標題前加上 #"
            )
        }
        None => {
            let all = listed(plan.columns.iter().map(|column| column.name.clone()));
            message!(
                "if it holds notes, start its header with #. The columns are {all}",
                "如果這一欄是備註，請在標題前加上 #。可用的欄位有 {all}"
            )
        }
    };
    let message = message!(
        "\"{text}\" is not a column of this table, so its cells are not read",
        "「{text}」不是這張表的欄位，它的內容不會被讀取"
    );
    Fault::new(Code::UnknownColumn, message).with_help(help)
}

pub(crate) fn duplicate_column(name: &str, first: CellAddress) -> Fault {
    let message = message!(
        "the column {name} stands here and also at {first}",
        "欄位 {name} 同時出現在這裡和 {first}"
    );
    Fault::new(Code::DuplicateColumn, message).with_help(message!(
        "keep one of them; a header that starts with # makes the other a column of notes",
        "請只保留一欄；在另一欄的標題前加上 #，它就會成為備註"
    ))
}
