// The keyboard's short cuts. Everything else is a link, a button or a field, which Tab reaches.

const openers = () => [...byId("view").querySelectorAll(".opener")];

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const isSearching = target.matches(".search");
  const isInField = target.matches("input, select");
  if (key === "/" && !isInField)
    (document.querySelector(".toolbar .search") ?? document.querySelector("#bar .search")).select();
  else if (key === "Escape" && document.body.classList.contains("has-menu")) showMenu(false);
  else if (key === "Escape" && !byId("row").hidden) address.go(address.with({ row: null, in: null }));
  else if (key === "Enter" && isSearching) openers()[0]?.click();
  else if (key === "ArrowDown" && (isSearching || !isInField) && openers().length) step(1);
  else if (key === "ArrowUp" && !isInField && openers().length) step(-1);
  else return;
  event.preventDefault();
}

/** Moves to the next row of the list. An open row follows. */
function step(by) {
  const all = openers();
  const focused = all.indexOf(document.activeElement);
  const from = focused >= 0 ? focused : all.findIndex((it) => it.hasAttribute("aria-current"));
  const next = all[Math.max(0, Math.min(all.length - 1, from + by))];
  next.focus();
  next.closest("tr, article, li").scrollIntoView({ block: "nearest" });
  if (!byId("row").hidden && !next.row.table.isSettings) address.go(next.href, "arrows");
}
