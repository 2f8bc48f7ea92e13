// The card, with its type as large as the screen allows.

import { make } from "./dom.js";

const COLOURS = ["blue", "green", "yellow", "red"];
const FRENCH_COLOURS = ["bleu", "vert", "jaune", "rouge"];
const SMALLEST_PX = 11;
const SMALLEST_UNBROKEN_PX = 17;

const card = document.getElementById("card");
const word = document.getElementById("word");
const forbidden = document.getElementById("forbidden");
let shown = "";

// As on the TV, a deck's own colour names each keep one of ours.
function colourOf(name) {
  const known = [...COLOURS, ...FRENCH_COLOURS].indexOf((name ?? "blue").toLowerCase());
  const index = known >= 0 ? known : [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
  return COLOURS[index % COLOURS.length];
}

function shrink(box, largest, smallest) {
  for (let size = largest; size >= smallest; size--) {
    box.style.fontSize = `${size}px`;
    if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return true;
  }
  return false;
}

// Words are cut in two only when they would otherwise be too small to read.
function fit(box, largest) {
  box.classList.remove("broken");
  if (shrink(box, largest, SMALLEST_UNBROKEN_PX)) return;
  box.classList.add("broken");
  shrink(box, 22, SMALLEST_PX);
}

function fitAll() {
  if (card.hidden) return;
  const isLarge = document.body.classList.contains("large");
  const few = forbidden.children.length <= 3;
  fit(word, isLarge || few ? 84 : 52);
  fit(forbidden, isLarge ? 72 : few ? 46 : 34);
}

export function showCard(entry) {
  const key = JSON.stringify(entry ?? null);
  if (key === shown) return;
  shown = key;
  card.hidden = !entry;
  document.body.classList.toggle("large", Boolean(entry?.large));
  forbidden.hidden = !entry?.forbidden.length;
  forbidden.classList.toggle("many", entry?.forbidden.length > 8);
  word.replaceChildren(...(entry ? [make("span", entry.word)] : []));
  forbidden.replaceChildren(...(entry?.forbidden ?? []).map((text) => make("li", text)));
  if (!entry) return;
  card.dataset.colour = colourOf(entry.colour);
  fitAll();
  if (!matchMedia("(prefers-reduced-motion)").matches) {
    card.animate({ transform: ["scale(.92) rotate(-3deg)", "none"] }, { duration: 140, easing: "ease-out" });
  }
}

new ResizeObserver(fitAll).observe(card);
document.fonts.addEventListener("loadingdone", fitAll);
