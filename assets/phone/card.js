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

function spills(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
}

// Returns the largest size that fits, or 0.
function shrink(box, largest, smallest) {
  const fits = (size) => {
    box.style.fontSize = `${size}px`;
    return !spills(box) && [...box.children].every((line) => line.scrollWidth <= line.clientWidth);
  };
  let [low, high] = [smallest - 1, largest];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return fits(Math.max(low, smallest)) ? low : 0;
}

// Words are cut in two only when they would otherwise be too small to read.
function fit(box, largest) {
  box.classList.remove("broken");
  const size = shrink(box, largest, SMALLEST_UNBROKEN_PX);
  box.classList.toggle("broken", !size);
  return size || shrink(box, SMALLEST_UNBROKEN_PX, SMALLEST_PX);
}

function fitAll() {
  if (card.hidden) return;
  const isLarge = document.body.classList.contains("large");
  const isShort = forbidden.children.length <= 3;
  fit(word, isLarge || isShort ? 84 : 52);
  const inColumns = (areTwo) => {
    forbidden.classList.toggle("two-columns", areTwo);
    return fit(forbidden, isLarge ? 72 : isShort ? 46 : 34);
  };
  // Two columns are harder to read, so they must earn their place.
  if (forbidden.children.length <= 5 || inColumns(false) * 1.2 >= inColumns(true)) inColumns(false);
}

export function showCard(entry) {
  const key = JSON.stringify(entry ?? null);
  if (key === shown) return;
  shown = key;
  card.hidden = !entry;
  document.body.classList.toggle("large", Boolean(entry?.large));
  forbidden.hidden = !entry?.forbidden.length;
  card.classList.toggle("bare", forbidden.hidden);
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
