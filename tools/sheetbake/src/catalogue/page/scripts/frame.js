// What stands around every view: the bar, and the list of tables.

function drawBar() {
  const search = searchField(say("searchAll"), (find) => address.go(address.of({ find }), "all"));
  const option = (it) => make("option", { value: it.tag, selected: it === language }, languageName(it));
  const onchange = ({ target }) => address.go(address.with({ lang: target.value }));
  const onclick = () => showMenu(!document.body.classList.contains("has-menu"));
  fill(
    byId("bar"),
    make("button.button.skip", { onclick: () => (openers()[0] ?? byId("view")).focus() }, say("skip")),
    make("button.button.menu", { onclick, "aria-label": say("tables"), "aria-controls": "tables" }, "☰"),
    make("a.brand", { href: address.of({}) }, say("catalogue")),
    search,
    make(
      "select",
      { onchange, "aria-label": say("language"), "data-focus": "language" },
      DATA.languages.map(option),
    ),
  );
}

function showMenu(isShown) {
  document.body.classList.toggle("has-menu", isShown);
  document.querySelector(".menu").setAttribute("aria-expanded", isShown);
  if (isShown) byId("tables").querySelector("[aria-current], a")?.focus();
}

function drawTableList() {
  const entry = (href, name, count) =>
    make("a", { href }, make("bdi", null, name), make("span.count", null, count));
  const tableEntry = (table) =>
    Object.assign(entry(address.ofTable(table), titleOf(table), rowCount(table)), { table });
  const group = (section, at) =>
    section.name
      ? make(
          "details",
          { open: at === 0 && !address.get("game") },
          make("summary", null, titleOf(section)),
          section.tables.map(tableEntry),
        )
      : section.tables.map(tableEntry);
  const changes = DATA.sections.flatMap(changesIn).length;
  byId("tables").setAttribute("aria-label", say("tables"));
  fill(
    byId("tables"),
    DATA.since !== null &&
      Object.assign(entry(address.of({ view: "changes" }), say("changes"), String(changes)), {
        table: "changes",
      }),
    DATA.sections.map(group),
    make("p.quiet", null, say("keys")),
  );
}

/** `shown` is a table, or the name of another view. */
function markInTableList(shown) {
  for (const link of byId("tables").querySelectorAll("a")) {
    if (link.table !== shown) link.removeAttribute("aria-current");
    else {
      link.setAttribute("aria-current", "page");
      link.closest("details")?.setAttribute("open", "");
      link.scrollIntoView({ block: "nearest" });
    }
  }
}
