// Rows as a table, whose headers sort it.

/** The rest of a list is seen in its open row. */
const MOST_ITEMS = 4;

function drawGrid(table, rows) {
  const all = columnsOf(table);
  const first = all.find((it) => it.kind === "name") ?? all.find((it) => it.kind === "key");
  const isNote = (column) => column.kind === "note";
  const others = all.filter((it) => it !== first && it.kind !== "key");
  const columns = [
    ...others.filter((it) => it.word),
    ...others.filter(isNote),
    ...others.filter((it) => !it.word && !isNote(it)),
  ];
  const line = (row) =>
    make(
      "tr",
      null,
      rowHeader(row, first),
      columns.map((column) => gridCell(row, column)),
    );
  const headers = [first ? gridHeader(first) : make("th", { scope: "col" }, "#"), columns.map(gridHeader)];
  return make(
    "table.grid",
    null,
    make("thead", null, make("tr", null, headers)),
    make("tbody", null, rows.map(line)),
  );
}

function gridHeader(column) {
  const isSorted = address.get("sort") === column.name;
  const isDown = isSorted && address.get("order") === "down";
  const href = address.with({
    sort: isDown ? null : column.name,
    order: isSorted && !isDown && "down",
    page: null,
  });
  return make(
    `th.of-${column.kind}`,
    {
      scope: "col",
      title: pick(column.help) || null,
      "aria-sort": isSorted && (isDown ? "descending" : "ascending"),
    },
    make("a", { href, "data-focus": `sort ${column.name}` }, labelOf(column)),
  );
}

function rowHeader(row, column) {
  const name = column ? rowName(row) : make("span.name", null, row.key);
  return make("th", { scope: "row" }, rowOpener(row, emblem(row), name));
}

function gridCell(row, column) {
  if (column.word === "strength") return make("td", null, drawStrength(row));
  const cell = column.of(row);
  if (Array.isArray(cell) && cell.some((it) => typeof it === "object" && !it?.written)) {
    const rest = cell.length > MOST_ITEMS && make("span.quiet", null, ` +${cell.length - MOST_ITEMS}`);
    return make("td", null, drawCell(cell.slice(0, MOST_ITEMS), row.table.section, column), rest);
  }
  const isLong = !cell?.to && !cell?.parts && textOf(cell, row.table.section).length > 24;
  const content = column.word === "card" ? cardText(row) : drawCell(cell, row.table.section, column);
  return make(`td.of-${column.kind}`, null, isLong ? make("div.long", null, content) : content);
}

/** The link that opens a row in any list. The arrow keys step through these. */
function rowOpener(row, ...children) {
  return Object.assign(make("a.opener", { href: address.ofRow(row) }, children), { row });
}

function rowName(row) {
  const hasOwnName = row.table.hasKey && nameOf(row) !== row.key;
  return make(
    "span.naming",
    null,
    make("bdi.name", null, nameOf(row)),
    hasOwnName && make("bdi.key", null, row.key),
  );
}
