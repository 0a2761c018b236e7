// Makes elements. Text enters the page only here, and only as text nodes, so it is never markup.

const byId = (id) => document.getElementById(id);

/** `make("a.tag.quiet", { href, onclick }, ...children)`. Attributes and children may be absent. */
function make(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const joined = (items, separator) => items.flatMap((item, at) => (at ? [separator, item] : [item]));

/** A search field that waits for an input method to finish its word. */
function searchField(label, onsearch) {
  const search = (event) => event.isComposing || onsearch(event.target.value);
  return make("input.search", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    oninput: search,
    oncompositionend: search,
  });
}

/** Leaves alone the field in which someone is typing. */
function showValue(field, value) {
  if (field.value !== value && !(field === document.activeElement && address.isTyped)) field.value = value;
}

/** Runs `redraw`, and gives the focus back to the control that has the same `data-focus`. */
function keepingFocus(redraw) {
  const name = document.activeElement?.dataset.focus;
  redraw();
  if (name && document.activeElement === document.body) {
    const controls = [...document.querySelectorAll("[data-focus]")];
    (controls.find((it) => it.dataset.focus === name) ?? byId("view")).focus({ preventScroll: true });
  }
}
