// All that a view shows is in its address, after the #, so Back and bookmarks work.

const address = {
  parts: new URLSearchParams(),
  /** Whether the last change was made by typing. */
  isTyped: false,
  typedInto: null,

  read() {
    this.parts = new URLSearchParams(location.hash.slice(1));
  },

  get(name) {
    return this.parts.get(name) ?? "";
  },

  /** This address with some parts changed. A part may have several values, or none. */
  with(changes, parts = new URLSearchParams(this.parts)) {
    for (const [name, value] of Object.entries(changes)) {
      parts.delete(name);
      for (const one of [value].flat()) if (one) parts.append(name, one);
    }
    return `#${parts}`;
  },

  /** Another view, in the same language. */
  of(parts) {
    return this.with({ ...parts, lang: this.get("lang") }, new URLSearchParams());
  },

  ofTable(table, parts) {
    return this.of({ game: table.section.name, table: table.name, ...parts });
  },

  /** A row opens beside the view that is shown. */
  ofRow(row) {
    const { table } = row;
    if (table.isSettings) return this.ofTable(table, { q: this.get("find") });
    const isShown = this.get("table") === table.name && this.get("game") === table.section.name;
    return this.with({ row: row.key, in: isShown ? null : table.path });
  },

  /** What is typed into one field in one go is one step for Back. */
  go(target, typedInto = null) {
    history[typedInto && typedInto === this.typedInto ? "replaceState" : "pushState"](null, "", target);
    this.typedInto = typedInto;
    this.isTyped = Boolean(typedInto);
    draw();
  },

  follow() {
    this.typedInto = null;
    this.isTyped = false;
    draw();
  },
};
