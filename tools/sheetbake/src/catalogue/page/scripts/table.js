// The view of one table. Its controls are made once, so that typing in them is never disturbed.

/** Only so many rows are drawn, which keeps a table of any length quick. */
const PAGE = 100;

function tableView(table) {
  const search = searchField(say("searchTable"), (q) => address.go(address.with({ q, page: null }), "table"));
  const count = make("span.count", { role: "status" });
  const results = make("div.results");
  const controls = table.isSettings ? null : tableControls(table);
  let shownPage;
  const isMeasured = table.rows.some((row) => row.measure);
  return {
    title: titleOf(table),
    element: [
      make(
        "div.heading",
        null,
        make(
          "h1",
          null,
          titleOf(table),
          folded(titleOf(table)) !== folded(table.name) && make("span.key", null, table.name),
          count,
        ),
        table.help && make("p.quiet", null, pick(table.help)),
        isMeasured && staleNotice(table.section),
        make("div.toolbar", null, search, controls?.buttons),
        controls?.below,
      ),
      results,
    ],
    update() {
      showValue(search, address.get("q"));
      if (table.isSettings) return fill(results, drawSettings(table));
      const rows = wantedRows(table);
      const pages = Math.ceil(rows.length / PAGE);
      const page = Math.max(1, Math.min(pages, parseInt(address.get("page")) || 1));
      const drawRows = layoutOf(table) === "cards" ? drawCards : drawGrid;
      controls.update();
      fill(
        count,
        rows.length < table.rows.length
          ? say("someRows", rows.length, table.rows.length)
          : sayRows(rows.length),
      );
      fill(
        results,
        rows.length
          ? drawRows(table, rows.slice((page - 1) * PAGE, page * PAGE))
          : nothing(table.rows.length ? "nothing" : "empty"),
        pages > 1 && pager(page, pages),
      );
      results.scrollTop = 0;
      if (page !== shownPage) byId("view").scrollTop = 0;
      shownPage = page;
    },
  };
}

const nothing = (word, ...values) => make("p.nothing", null, say(word, ...values));

function layoutOf(table) {
  const suitsCards =
    hasPictures(table) || columnsOf(table)[0]?.word === "card" || matchMedia("(width < 640px)").matches;
  return address.get("as") || (suitsCards ? "cards" : "grid");
}

function tableControls(table) {
  const change = (changes) => address.go(address.with({ page: null, ...changes }));
  const [panel, chips] = [make("div.filters", { hidden: true }), make("div.chips")];
  let filters;
  const opensFilters = make("button.button.filter", { "aria-expanded": "false" }, say("filter"));
  opensFilters.addEventListener("click", () => {
    if (!filters) fill(panel, (filters = filterPanel(table)).element);
    filters.update();
    panel.hidden = !panel.hidden;
    opensFilters.setAttribute("aria-expanded", !panel.hidden);
  });
  const sort = make(
    "select",
    { "aria-label": say("sort"), title: say("sort"), onchange: () => change({ sort: sort.value }) },
    make("option", { value: "" }, say("sheetOrder")),
    columnsOf(table).map((it) => make("option", { value: it.name }, labelOf(it))),
  );
  const isDown = () => address.get("order") === "down";
  const onclick = () => change({ order: !isDown() && "down" });
  const reverse = make("button.button", { "aria-label": say("reverse"), title: say("reverse"), onclick });
  const layout = (as) =>
    make("button.button", { value: as, onclick: () => address.go(address.with({ as })) }, say(as));
  const layouts = ["cards", "grid"].map(layout);
  return {
    buttons: [
      opensFilters,
      make("span.joined.sort", null, sort, reverse),
      make("span.joined.layouts", null, layouts),
    ],
    below: [panel, chips],
    update() {
      filters?.update();
      fill(chips, filterChips(table));
      sort.value = sortColumn(table)?.name ?? "";
      fill(reverse, isDown() ? "↓" : "↑");
      layouts.forEach((it) => it.setAttribute("aria-pressed", it.value === layoutOf(table)));
    },
  };
}

function pager(page, pages) {
  const turn = (word, to) =>
    make(
      "a.button",
      { href: to >= 1 && to <= pages && address.with({ page: to }), "data-focus": word },
      say(word),
    );
  const onchange = ({ target }) => address.go(address.with({ page: target.value }));
  const field = make("input", {
    type: "number",
    min: 1,
    max: pages,
    value: page,
    onchange,
    "aria-label": say("page"),
    "data-focus": "page",
  });
  return make("div.pager", null, turn("previous", page - 1), field, `/ ${pages}`, turn("next", page + 1));
}

function drawSettings(table) {
  const [row] = table.rows;
  const words = searchWords(address.get("q"));
  const isFound = (column) => {
    const text = folded(
      settingHeading(column) + pick(column.help) + searchText(column.of(row), table.section),
    );
    return words.every((word) => text.includes(word));
  };
  const fields = table.columns.filter(isFound).map((column) => drawField(row, column, true));
  return fields.length
    ? make("div.sheet", null, placeOf(row), make("dl.fields.settings", null, fields))
    : nothing("nothing");
}
