// Small helpers. Whatever the game sends is written as text, never as HTML.

export const $ = (id) => document.getElementById(id);
export const control = (action) => document.querySelector(`[data-action="${action}"]`);

export function make(tag, textContent = "", properties = {}) {
  return Object.assign(document.createElement(tag), { textContent }, properties);
}

// Unchanged text is left alone, or a screen reader would say it again every second.
export function write(element, text) {
  const words = String(text ?? "");
  element.hidden = words === "";
  if (element.textContent !== words) element.textContent = words;
}

export function showImage(image, file) {
  const address = new URL(file, import.meta.url).href;
  if (image.src !== address) image.src = address;
}

const drawn = new WeakMap();

// Rebuilds a list only when its data has changed, so that an open menu or a finger on a row is not disturbed.
export function fill(list, data, makeChildren) {
  const key = JSON.stringify(data ?? null);
  if (drawn.get(list) === key) return;
  drawn.set(list, key);
  list.replaceChildren(...(data ? makeChildren() : []));
}
