//! Merges validations and conditional formats: each rule applies where the sides together put it.

use std::collections::BTreeSet;

use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, EditError, Rule, RuleKind, Span};

use super::SheetMerge;
use crate::three_way::{BASE, GUEST, HOST, each, merged};

/// One rule, with the parts that each version has split it into.
struct Versions {
    identity: String,
    parts: [Vec<Rule>; 3],
}

impl SheetMerge<'_, '_> {
    pub(super) fn rules(&mut self) -> Result<(), EditError> {
        RuleKind::BOTH.into_iter().try_for_each(|kind| self.rules_of(kind))
    }

    fn rules_of(&mut self, kind: RuleKind) -> Result<(), EditError> {
        let mut all = Vec::<Versions>::new();
        let rules =
            each(self.workbooks(), |it| it.sheet(self.name).map(|sheet| sheet.rules(kind)))?;
        for (version, rule) in [HOST, GUEST, BASE]
            .into_iter()
            .flat_map(|it| rules[it].iter().map(move |rule| (it, rule)))
        {
            let identity = self.identity(version, rule);
            let at = all.iter().position(|it| it.identity == identity).unwrap_or_else(|| {
                all.push(Versions { identity, parts: Default::default() });
                all.len() - 1
            });
            all[at].parts[version].push(rule.clone());
        }
        let (mut result, mut is_changed) = (Vec::<Rule>::new(), false);
        for Versions { parts, .. } in all {
            let areas = parts
                .each_ref()
                .map(|it| Vec::from_iter(it.iter().flat_map(|it| it.areas.clone())));
            let texts =
                |version: usize| Vec::from_iter(parts[version].iter().map(|it| &it.formulas));
            if areas[GUEST] == areas[BASE] && texts(GUEST) == texts(BASE) {
                result.extend_from_slice(&parts[HOST]);
                continue;
            }
            let rule = match (parts[HOST].first(), parts[GUEST].first()) {
                (Some(own), _) => own.clone(),
                (None, Some(rule)) => self.host.adopt_rule(self.name, self.guest, rule)?,
                (None, None) => continue,
            };
            result.push(self.with_joined_formulas(rule.with_areas(merged_cells(&areas)), &parts));
            is_changed = true;
        }
        if is_changed && kind == RuleKind::Validation {
            self.one_validation_a_cell(&mut result);
        }
        if is_changed {
            self.host.sheet_mut(self.name)?.set_rules(kind, result);
        }
        Ok(())
    }

    /// The same for a rule whatever cells it applies to, and however its ranges have grown.
    fn identity(&self, version: usize, rule: &Rule) -> String {
        // LibreOffice writes a 0 for each formula that a rule does not have.
        let count = rule
            .formulas
            .iter()
            .rposition(|it| !matches!(it.trim(), "" | "0"))
            .map_or(0, |last| last + 1);
        let formulas =
            rule.formulas[..count].iter().map(|text| self.formulas().pattern(text, rule.anchor()));
        format!(
            "{} {:?}",
            rule.signature(self.workbooks()[version].styles()),
            Vec::from_iter(formulas)
        )
    }

    fn with_joined_formulas(&self, mut rule: Rule, parts: &[Vec<Rule>; 3]) -> Rule {
        let versions =
            parts.each_ref().map(|it| it.first().map(|it| it.with_areas(rule.areas.clone())));
        for (at, text) in rule.formulas.iter_mut().enumerate() {
            let texts = versions.each_ref().map(|it| Some(it.as_ref()?.formulas.get(at)?.as_str()));
            if let Some(joined) = self.formulas().joined(texts, HOST, true) {
                *text = joined;
            }
        }
        rule
    }

    /// The host's come first, so they stand.
    fn one_validation_a_cell(&mut self, rules: &mut [Rule]) {
        for at in 1..rules.len() {
            let taken: Vec<_> =
                rules[..at].iter().flat_map(|it| it.areas.iter().copied()).collect();
            let own = &rules[at].areas;
            let Some(both) = own.iter().find(|area| taken.iter().any(|it| it.overlaps(**area)))
            else {
                continue;
            };
            let what =
                message!("the dropdown or validation of {both}", "{both} 的下拉選單或資料驗證");
            self.conflicts.both_changed(self.spot(both.first), &what);
            rules[at] =
                rules[at].with_areas(cells_where([own, &taken], |[own, taken]| own && !taken));
        }
    }
}

fn merged_cells(areas: &[Vec<Area>; 3]) -> Vec<Area> {
    cells_where(areas.each_ref(), merged)
}

/// The cells that pass a test of which of the sets they are in.
fn cells_where<const N: usize>(
    sets: [&Vec<Area>; N],
    test: impl Fn([bool; N]) -> bool,
) -> Vec<Area> {
    let bands = |axis: Axis, areas: &mut dyn Iterator<Item = &Area>| -> Vec<Span> {
        let edges = areas.map(|it| axis.span(*it)).flat_map(|(first, last)| [first, last + 1]);
        Vec::from_iter(BTreeSet::from_iter(edges)).windows(2).map(|it| (it[0], it[1] - 1)).collect()
    };
    let mut found = Vec::<Area>::new();
    for (left, right) in bands(Axis::Columns, &mut sets.iter().copied().flatten()) {
        let is_here = |it: &&Area| (it.first.column..=it.last.column).contains(&left);
        let here = sets.map(|set| Vec::from_iter(set.iter().filter(is_here)));
        let mut runs = Vec::<Span>::new();
        for (top, bottom) in bands(Axis::Rows, &mut here.iter().flatten().copied()) {
            let is_in = here
                .each_ref()
                .map(|set| set.iter().any(|it| it.contains(CellAddress::new(top, left))));
            match runs.last_mut() {
                _ if !test(is_in) => {}
                Some(run) if run.1 + 1 == top => run.1 = bottom,
                _ => runs.push((top, bottom)),
            }
        }
        for (top, bottom) in runs {
            let is_beside = |it: &&mut Area| {
                Axis::Rows.span(**it) == (top, bottom) && it.last.column + 1 == left
            };
            match found.iter_mut().find(is_beside) {
                Some(area) => area.last.column = right,
                None => found.push(Area::between(
                    CellAddress::new(top, left),
                    CellAddress::new(bottom, right),
                )),
            }
        }
    }
    found
}
