// The catalogue's data, with the ways between its parts. `catalogue/section.rs` gives its shape.

const DATA = JSON.parse(byId("data").textContent);
const TABLES = DATA.sections.flatMap((section) => section.tables);

for (const section of DATA.sections) {
  for (const table of section.tables) {
    Object.assign(table, { section, path: section.name ? `${section.name}/${table.name}` : table.name });
    table.columns.forEach((column, at) => Object.assign(column, { at, of: (row) => row.cells[at] ?? null }));
    table.rows.forEach((row, position) => Object.assign(row, { table, position }));
  }
}

/** Works a thing out once for each object, when it is first wanted. */
function lazy(work) {
  const known = new Map();
  return (owner) => (known.has(owner) ? known : known.set(owner, work(owner))).get(owner);
}

const linkedRow = (section, [table, row]) => section.tables[table].rows[row];

const rowsByKey = lazy((table) => new Map(table.rows.map((row) => [row.key, row])));

const nameOf = (row) => pick(row.name) || row.key;

/** The rows that a row refers to, as `[column, row]`. */
function referencesOf(row) {
  return row.table.columns.flatMap((column) => {
    const links = leavesOf(column.of(row)).flatMap((it) => (it.to ? [it.to] : (it.links ?? [])));
    return [...new Set(links.map((it) => linkedRow(row.table.section, it)))].map((it) => [column, it]);
  });
}

/** For each row that is referred to: the rows that do so, by their column. */
const referrersIn = lazy((section) => {
  const all = new Map();
  for (const row of section.tables.flatMap((table) => table.rows)) {
    for (const [column, target] of referencesOf(row)) {
      const own = all.get(target) ?? all.set(target, new Map()).get(target);
      (own.get(column) ?? own.set(column, []).get(column)).push(row);
    }
  }
  return all;
});

const picturesOf = (row) =>
  row.pictures ?? row.cells.flatMap(leavesOf).flatMap((it) => (it.file === undefined ? [] : [it.picture]));

const hasPictures = lazy((table) => table.rows.some((row) => picturesOf(row).length));

/** The columns that can be sorted and filtered: a table's own, and those that its game adds. */
const columnsOf = lazy((table) => {
  const added = (word, kind, of) => ({ name: `(${word})`, word, kind, of });
  const card = added("card", "text", (row) => (row.card ? { languages: row.card } : null));
  const strength = added("strength", "number", (row) =>
    row.measure ? { percent: row.measure.value } : null,
  );
  const isFilled = (column) => table.rows.some((row) => column.of(row) !== null);
  return [card, strength, ...table.columns].filter(isFilled);
});

const labelOf = (column) => (column.word ? say(column.word) : pick(column.label).replaceAll("_", " "));

const titleOf = (owner) =>
  pick(owner.title)
    .replaceAll("_", " ")
    .replace(/^[a-z]/, (it) => it.toUpperCase());

/** The cell of a row's column, such as "C12", in one language's column if it has several. */
function cellAddress(row, column, tag) {
  const { sheets } = row.table;
  if (!row.at) return "";
  const own = sheets[row.at[0]];
  const sheet = own.isVertical ? sheets.find((it) => Object.keys(it.spots[column.at] ?? {}).length) : own;
  const spots = sheet?.spots[column.at] ?? {};
  const spot = tag === undefined ? pick(spots) : spots[tag];
  return spot ? spot + (sheet.isVertical ? "" : row.at[1]) : "";
}
