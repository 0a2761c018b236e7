//! Merges the defined names.

use sheetbake_types::message;
use sheetbake_xlsx::{DefinedName, EditError, Workbook};

use crate::{
    align::Layouts,
    conflict::{Conflicts, Spot},
    references::Formulas,
    three_way::{GUEST, HOST, each, winner},
};

fn is_same(a: &DefinedName, b: &DefinedName) -> bool {
    a.sheet == b.sheet && a.name.to_uppercase() == b.name.to_uppercase()
}

pub(crate) fn merge(
    base: &Workbook,
    host: &mut Workbook,
    guest: &Workbook,
    layouts: &Layouts,
    conflicts: &mut Conflicts,
) -> Result<(), EditError> {
    let all = each([base, host, guest], Workbook::names)?;
    let is_new =
        |it: &&DefinedName| !it.is_automatic() && !all[HOST].iter().any(|own| is_same(own, it));
    let mut merged = Vec::new();
    for name in all[HOST].iter().chain(all[GUEST].iter().filter(is_new)) {
        let versions = all.each_ref().map(|names| names.iter().find(|it| is_same(it, name)));
        let formulas = Formulas { layouts, own: name.sheet.as_deref().unwrap_or_default() };
        let texts = versions.map(|it| it.map(|it| it.formula.as_str()));
        let side = winner(&texts.map(|it| it.map(|it| formulas.normal(it))));
        let formula = match side {
            _ if name.is_automatic() => Some(name.formula.clone()),
            Some(side) if versions[side].is_none() => continue,
            Some(side) => formulas.joined(texts, side, false),
            None => None,
        };
        if formula.is_none() {
            let (what, spot) = (&name.name, Spot { sheet: formulas.own, cell: None });
            let texts = texts.map(|it| it.unwrap_or_default().to_owned());
            conflicts.values(
                spot,
                &message!("the defined name {what}", "已定義的名稱 {what}"),
                &texts,
            );
        }
        let mut kept = name.clone();
        kept.formula = formula.unwrap_or(kept.formula);
        merged.push(kept);
    }
    host.set_names(&merged)
}
