// Which rows an address asks for, and in what order.

const folded = (text) => text.normalize("NFKC").toLowerCase().replaceAll("_", " ");

const searchWords = (text) => folded(text).split(/\s+/).filter(Boolean);

/** All that a cell can be found by, in every language at once. */
function searchText(cell, section) {
  const texts = leavesOf(cell).map((leaf) => {
    if (typeof leaf === "boolean") return "";
    if (leaf.words) return [leaf.choice, ...Object.values(leaf.words)].join("\n");
    if (!leaf.to) return textOf(leaf, section);
    const row = linkedRow(section, leaf.to);
    return [row.key, ...Object.values(row.name)].join("\n");
  });
  return texts.join("\n");
}

const searchTexts = lazy((table) => {
  const columns = columnsOf(table).filter((it) => it.word !== "strength");
  const headings = table.isSettings ? table.columns.map(settingHeading).join("\n") : "";
  return table.rows.map((row) =>
    folded(headings + columns.map((it) => searchText(it.of(row), table.section)).join("\n")),
  );
});

const settingHeading = (column) =>
  [column.name, ...Object.values(column.label), column.note ?? "", ""].join("\n");

function rowsWith(table, words) {
  if (!words.length) return table.rows;
  const texts = searchTexts(table);
  return table.rows.filter((_, at) => words.every((word) => texts[at].includes(word)));
}

/** A blank cell, among the values of a filter. */
const BLANK = "∅";

/** What a cell can be filtered by, as `[value in the address, cell that shows it]`. */
function facetsOf(cell, section, column) {
  const facets = leavesOf(cell).flatMap((leaf) => {
    const links = leaf.to ? [leaf.to] : leaf.links;
    if (links) return links.map((link) => [linkedRow(section, link).key, { to: link }]);
    if (leaf.words) return [[leaf.choice, leaf]];
    const isOwn = typeof leaf !== "object" && column.kind !== "nested" && !cell.languages;
    return isOwn ? [[String(leaf), leaf]] : [];
  });
  return cell === null ? [[BLANK, null]] : facets;
}

const numbersOf = (cell) =>
  leavesOf(cell)
    .map(numberOf)
    .filter((it) => it !== undefined);

/** Whether a column's range is typed in percent, as most of its numbers are. */
function isInPercent(table, column) {
  const numbers = table.rows.flatMap((row) => leavesOf(column.of(row))).filter(numberOf);
  return 2 * numbers.filter((it) => it.percent !== undefined).length > numbers.length;
}

/** The filters of the address: `is.COLUMN` once for each choice, `min.COLUMN` and `max.COLUMN`. */
function filtersOf(table) {
  const filters = columnsOf(table).map((column) => {
    const bound = (end) => parseFloat(address.get(`${end}.${column.name}`));
    return {
      column,
      choices: address.parts.getAll(`is.${column.name}`),
      min: bound("min"),
      max: bound("max"),
    };
  });
  return filters.filter((it) => it.choices.length || hasRange(it));
}

const hasRange = ({ min, max }) => !Number.isNaN(min) || !Number.isNaN(max);

function passing(rows, table, filter) {
  const { column, choices, min, max } = filter;
  const inUnit = hasRange(filter) && isInPercent(table, column) ? inPercent : (it) => it;
  const isChosen = (cell) => facetsOf(cell, table.section, column).some(([value]) => choices.includes(value));
  const isInRange = (cell) => numbersOf(cell).some((it) => !(inUnit(it) < min || inUnit(it) > max));
  return rows.filter(
    (row) =>
      (!choices.length || isChosen(column.of(row))) && (!hasRange(filter) || isInRange(column.of(row))),
  );
}

const sortColumn = (table) => columnsOf(table).find((it) => it.name === address.get("sort"));

/** Blank cells come last in both directions. */
function sorted(rows, table) {
  const column = sortColumn(table);
  const direction = address.get("order") === "down" ? -1 : 1;
  if (!column) return direction < 0 ? [...rows].reverse() : rows;
  const collator = new Intl.Collator(locale(), { numeric: true });
  const keyed = rows.map((row) => {
    const cell = column.of(row);
    const number = numberOf([cell].flat()[0]);
    return {
      row,
      isBlank: cell === null,
      number,
      text: number === undefined ? textOf(cell, table.section) : String(number),
    };
  });
  const compare = (a, b) =>
    a.number === undefined || b.number === undefined ? collator.compare(a.text, b.text) : a.number - b.number;
  return keyed.sort((a, b) => a.isBlank - b.isBlank || direction * compare(a, b)).map((it) => it.row);
}

function wantedRows(table) {
  const found = rowsWith(table, searchWords(address.get("q")));
  return sorted(
    filtersOf(table).reduce((rows, filter) => passing(rows, table, filter), found),
    table,
  );
}
