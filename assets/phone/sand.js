// The sand: a bar above the card, or the glass itself for those who have no card.

import { $ } from "./dom.js";

const LAST_SECONDS = 10;
// The game sends the sand every second. If it stops, so does the page.
const LONGEST_GUESS_SECONDS = 1.2;

let sand = null;
let runs = false;
let receivedAt = 0;

export function showSand(next, isRunning) {
  [sand, runs, receivedAt] = [next, isRunning, performance.now()];
  $("sand").hidden = !sand;
  if (sand && $("glasses").children.length !== sand.glasses) {
    const glass = () => $("glass").content.cloneNode(true);
    $("glasses").replaceChildren(...Array.from({ length: sand.glasses }, glass));
  }
  pour();
}

function pour() {
  if (!sand) return;
  const since = runs ? (performance.now() - receivedAt) / 1000 : 0;
  const left = Math.max(sand.left - Math.min(since, LONGEST_GUESS_SECONDS), 0);
  $("grains").style.transform = `scaleX(${left / sand.total})`;
  $("sand").classList.toggle("low", left <= LAST_SECONDS);
  if ($("seconds").textContent !== String(Math.ceil(left))) $("seconds").textContent = Math.ceil(left);
  [...$("glasses").children].forEach((glass, index) => {
    const fallen = Math.min(Math.max((1 - left / sand.total) * sand.glasses - index, 0), 1);
    // The bulb narrows, so its level drops ever faster.
    glass.style.setProperty("--top", (1 - fallen) ** 0.55);
    glass.style.setProperty("--heap", fallen ** 0.7);
    glass.classList.toggle("flows", fallen > 0 && fallen < 1);
  });
}

setInterval(pour, 100);
