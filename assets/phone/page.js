// Draws the view that the game sends, and sends taps back. It knows no rule, and writes only text.

import { keepAwake } from "./awake.js";
import { showCard } from "./card.js";
import { connect, recall, remember } from "./link.js";
import { showSand } from "./sand.js";

// Changing seats moves every button, and the second half of a double tap would land on another.
const SEAT_GUARD_SECONDS = 0.4;

const $ = (id) => document.getElementById(id);
const buttons = [...document.querySelectorAll("[data-action]")];
let view = { buttons: {}, pawns: [] };
let guardTimer = 0;

// Unchanged text is left alone, or a screen reader would say it again every second.
function write(element, text) {
  const words = String(text ?? "");
  element.hidden = words === "";
  if (element.textContent !== words) element.textContent = words;
}

function show(next) {
  const before = view;
  view = next;
  document.documentElement.lang = view.language;
  document.body.dataset.stage = view.stage;
  document.body.dataset.seat = view.seat ? (view.seat.side ?? "table") : "none";
  document.querySelector("header").hidden = !view.seat;
  $("words").hidden = Boolean(view.card);
  for (const part of ["kicker", "title", "hint", "count", "reminder", "change"]) write($(part), view[part]);
  $("title").dataset.team = view.team ?? "";
  $("logo").hidden = Boolean(view.seat) && view.stage !== "offline";
  write($("label"), view.piles ? "" : view.seat?.label);
  $("name").hidden = !view.askName;
  $("name").placeholder = $("name").ariaLabel = view.askName ?? "";
  $("piles").hidden = !view.piles;
  for (const pile of $("piles").children) write(pile, view.piles?.[pile.dataset.pile]);
  document.body.classList.toggle("guessing", Boolean(view.sand) && view.stage === "turn" && !view.card);
  showSand(view.sand, view.stage === "turn");
  showPawns();
  showButtons();
  showCard(view.card);
  if (view.stage !== before.stage) guard(before.seat ? view.guard : 0);
  else if (view.seat?.side !== before.seat?.side) guard(SEAT_GUARD_SECONDS);
  if (view.buzzes > before.buzzes) buzz();
}

function showPawns() {
  view.pawns.forEach((file, side) => {
    const address = new URL(file, import.meta.url).href;
    const big = $("pawns").children[side];
    for (const image of [big, document.querySelector(`[data-action="join-${side}"] img`)]) {
      if (image.src !== address) image.src = address;
    }
    big.hidden = !view.seat || view.seat.side === 1 - side;
  });
}

function showButtons() {
  for (const button of buttons) {
    const label = view.buttons[button.dataset.action];
    button.hidden = label === undefined;
    if (!button.hidden) write(button.querySelector("span") ?? button, label);
  }
}

function guard(seconds) {
  const disable = (disabled) => buttons.forEach((button) => (button.disabled = disabled));
  clearTimeout(guardTimer);
  disable(seconds > 0);
  if (seconds > 0) guardTimer = setTimeout(disable, seconds * 1000, false);
}

function buzz() {
  navigator.vibrate?.([180, 60, 180]);
  document.querySelector("main").animate({ backgroundColor: ["#ff3d5e", "transparent"] }, 600);
}

function showLost() {
  if (!view.stage) return;
  const { language, pawns, seat, offline } = view;
  show({ language, pawns, seat, offline, stage: "offline", ...offline, buttons: {} });
}

const send = connect(show, showLost);

function tap(button) {
  if (button.disabled) return;
  send({ action: button.dataset.action, card: view.card?.number, stage: view.stage, name: $("name").value });
  navigator.vibrate?.(15);
}

for (const button of buttons) {
  // A finger counts as it lands. A click with no pointer behind it comes from a keyboard or a screen reader.
  button.addEventListener("pointerdown", (event) => event.button === 0 && tap(button));
  button.addEventListener("click", (event) => event.detail === 0 && tap(button));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
$("name").value = recall("name");
$("name").addEventListener("input", () => remember("name", $("name").value));
$("name").addEventListener("keydown", (event) => event.key === "Enter" && $("name").blur());
keepAwake($("awake"));
