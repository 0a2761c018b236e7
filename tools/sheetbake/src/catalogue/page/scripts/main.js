// Draws what the address asks for, and only the parts of it that have changed.

const drawn = { language: null, subject: null, view: null, list: null, row: null };

/** A table, or the name of another view. */
function subjectOfAddress() {
  if (address.get("find")) return "search";
  if (address.get("view") === "changes" && DATA.since !== null) return "changes";
  if (!address.get("table")) return "home";
  return (
    TABLES.find((it) => it.name === address.get("table") && it.section.name === address.get("game")) ??
    "missing"
  );
}

function viewOf(subject) {
  const missingView = () => ({ title: "", element: nothing("gone", address.get("table")), update() {} });
  const others = { search: searchView, changes: changesView, home: homeView, missing: missingView };
  return typeof subject === "string" ? others[subject]() : tableView(subject);
}

function draw() {
  address.read();
  chooseLanguage();
  keepingFocus(() => {
    if (drawn.language !== `${language.tag} ${address.get("lang")}`) {
      Object.assign(drawn, { language: `${language.tag} ${address.get("lang")}`, subject: null });
      document.documentElement.lang = locale();
      drawBar();
      drawTableList();
    }
    drawView();
    drawRow();
  });
}

function drawView() {
  const subject = subjectOfAddress();
  if (subject !== drawn.subject) {
    Object.assign(drawn, { subject, view: viewOf(subject), list: null });
    fill(byId("view"), drawn.view.element);
    byId("view").scrollTop = 0;
    markInTableList(subject);
    if (document.activeElement.matches("#tables a")) byId("view").focus();
  }
  showMenu(false);
  showValue(document.querySelector("#bar .search"), address.get("find"));
  // Opening a row leaves the list as it is, and so where it was scrolled to.
  const list = address.with({ row: null, in: null });
  if (list !== drawn.list) {
    drawn.list = list;
    drawn.view.update();
  }
}

function drawRow() {
  const [panel, key] = [byId("row"), address.get("row")];
  const table = address.get("in") ? TABLES.find((it) => it.path === address.get("in")) : drawn.subject;
  const row = table?.rows && key ? rowsByKey(table).get(key) : undefined;
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !key;
  panel.setAttribute("aria-label", row ? nameOf(row) : key);
  fill(
    panel,
    key &&
      (row ? drawRecord(row) : [make("header", null, make("span"), closeButton()), nothing("gone", key)]),
  );
  for (const link of openers())
    link.row === row ? link.setAttribute("aria-current", "true") : link.removeAttribute("aria-current");
  if (row !== drawn.row) {
    panel.scrollTop = 0;
    // The open row takes room from the list, whose cards then move.
    byId("view").querySelector(":is(tr, article, li):has([aria-current])")?.scrollIntoView({ block: "nearest" });
  }
  if (key && (hadFocus || (row !== drawn.row && !address.isTyped))) panel.focus();
  else if (hadFocus) (openers().find((it) => it.row === drawn.row) ?? byId("view")).focus();
  drawn.row = row;
  document.title = [row && nameOf(row), drawn.view.title, say("catalogue")].filter(Boolean).join(" · ");
}

addEventListener("hashchange", () => address.follow());
addEventListener("keydown", onKey);
draw();
