// One row in full: its card, its strength, its cells, and the rows that it is linked with.

/** More rows than this are left to their table's filter. */
const MOST_REFERRERS = 40;

function drawRecord(row) {
  const { table } = row;
  const part = (word, ...children) => make(`section.of-${word}`, null, make("h3", null, say(word)), children);
  const change = table.section.changes.find(
    (it) => table.section.tables[it.table] === table && it.row === row.position,
  );
  const references = referencesOf(row);
  const referrers = [...(referrersIn(table.section).get(row) ?? [])];
  const blanks = table.columns.filter((it) => it.of(row) === null && it.kind !== "note");
  const filled = table.columns.filter((it) => it.of(row) !== null);
  return [
    make(
      "header",
      null,
      make(
        "a",
        { href: address.ofTable(table, { row: row.key }) },
        joined([titleOf(table.section), titleOf(table)].filter(Boolean), " › "),
      ),
      closeButton(),
    ),
    make(
      "div.portrait",
      null,
      picturesOf(row)
        .slice(0, 4)
        .map((it) => make("span.emblem", null, picture(it))),
      make("h2", null, rowName(row)),
    ),
    cardText(row),
    filled.filter((it) => it.kind === "note").map((it) => drawNote(row, it)),
    placeOf(row),
    change && change.kind === "changed" && linesOf(change).length > 0 && part("changes", changeLines(change)),
    row.measure &&
      part(
        "strength",
        make("p", null, say(row.measure.measure)),
        drawStrength(row),
        make("p.quiet", null, intervalText(row.measure)),
        staleNotice(table.section),
      ),
    references.length > 0 && part("refersTo", drawReferences(references)),
    referrers.length > 0 &&
      part(
        "referredBy",
        referrers.map(([column, rows]) => drawReferrers(row, column, rows)),
      ),
    part(
      "cells",
      make(
        "dl.fields",
        null,
        filled.filter((it) => it.kind !== "note").map((column) => drawField(row, column)),
      ),
      blanks.length > 0 && make("p.quiet", null, say("blanks", blanks.map(labelOf).join(", "))),
    ),
  ];
}

const closeButton = () =>
  make("a.button.close", { href: address.with({ row: null, in: null }), "aria-label": say("close") }, "✕");

function placeOf(row) {
  if (!row.at) return null;
  const sheet = row.table.sheets[row.at[0]];
  const cell = sheet.isVertical
    ? ""
    : row.table.columns.map((column) => cellAddress(row, column)).find(Boolean);
  const steps = [sheet.file, sheet.name, cell].filter(Boolean);
  return make(
    "p.place",
    null,
    joined(
      steps.map((it) => make("bdi", null, it)),
      " › ",
    ),
  );
}

/** A text is given in the language that is being read, and then in the others. */
function drawField(row, column, hasHelp) {
  const cell = column.of(row);
  const value = (inner, tag, isOther) =>
    make(
      isOther ? "dd.other" : "dd",
      null,
      make(
        "span",
        { lang: tag && locale(tag) },
        isOther && make("small", null, tag),
        drawCell(inner, row.table.section, column),
      ),
      make("span.key", null, cellAddress(row, column, tag)),
    );
  const own = cell?.languages && pickedTag(cell.languages);
  const others = Object.entries(cell?.languages ?? {}).filter(([tag]) => tag !== own);
  return make(
    "div",
    null,
    make(
      "dt",
      { title: pick(column.help) || null },
      labelOf(column),
      hasHelp && make("small", null, pick(column.help)),
    ),
    value(own ? cell.languages[own] : cell, own),
    others.map(([tag, inner]) => value(inner, tag, true)),
    column.note && make("dd", null, make("p.note", null, column.note)),
  );
}

const linkGroup = (label, ...links) =>
  make("div.links", null, make("span.quiet", null, label), make("span.items", null, links));

function drawReferences(references) {
  const columns = [...new Set(references.map(([column]) => column))];
  return columns.map((column) =>
    linkGroup(
      labelOf(column),
      references.filter((it) => it[0] === column).map((it) => rowLink(it[1])),
    ),
  );
}

function drawReferrers(target, column, rows) {
  const { table } = rows[0];
  const href = address.ofTable(table, { [`is.${column.name}`]: target.key });
  const link = (row) => make("a.tag.plain", { href: address.ofRow(row) }, nameOf(row));
  return linkGroup(
    `${titleOf(table)} · ${labelOf(column)}`,
    rows.slice(0, MOST_REFERRERS).map(link),
    rows.length > 3 &&
      make("a.more", { href }, rows.length > MOST_REFERRERS ? say("all", rows.length) : say("inTable")),
  );
}
