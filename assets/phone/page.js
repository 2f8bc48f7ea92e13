// Draws the view that the game sends, and sends taps back. It knows no rule, and writes only text.

import { keepAwake } from "./awake.js";
import { showCard } from "./card.js";
import { $, control, showImage, write } from "./dom.js";
import { guarded } from "./guard.js";
import { connect } from "./link.js";
import { showGuessers, showNames, showRace, showReview } from "./lists.js";
import { showSand } from "./sand.js";
import { recall, remember } from "./storage.js";
import { showWriting, takeDraft } from "./writing.js";

const PLAYS = ["found", "pass", "buzz"];

const troubles = JSON.parse(document.body.dataset.troubles);
const controls = [...document.querySelectorAll("[data-action]")];
const name = $("name");
let view = { buttons: {}, teams: [] };
let lastNudge = null;

function show(next) {
  const before = view;
  view = next;
  // On a page that has just opened, no thumb is on its way to another button.
  if (before.stage) guarded(() => draw(before), view.stage !== before.stage, view.guard ?? 0);
  else draw(before);
  if (view.buzzes > before.buzzes) flash("#ff3d5e", [180, 60, 180]);
  if (view.nudge && view.nudge !== lastNudge) flash("#3ddc84", [90, 60, 90, 60, 240]);
  if (view.stage !== "offline") lastNudge = view.nudge;
}

function draw(before) {
  const { body } = document;
  const team = view.teams[view.seat?.side];
  const has = (action) => action in view.buttons;
  if (view.language) document.documentElement.lang = view.language;
  body.dataset.stage = view.stage;
  body.dataset.seat = view.seat ? (view.seat.side ?? "table") : "none";
  body.style.setProperty("--team", team?.colour ?? "");
  body.style.setProperty("--title", view.teams[view.team]?.colour ?? "");
  const states = {
    seated: view.seat,
    asking: view.question,
    guessing: view.sand && view.stage === "turn" && !view.card,
    "all-plays": PLAYS.every(has),
    "stands-in": view.standsIn,
    "two-ways": ["describe", "lend", "turn-backs"].filter(has).length > 1,
    "has-notice": view.notice,
    "has-guesser": has("choose-guesser"),
  };
  for (const [state, isOn] of Object.entries(states)) body.classList.toggle(state, Boolean(isOn));

  $("words").hidden = Boolean(view.card || view.review);
  for (const part of ["kicker", "title", "hint", "count", "reminder", "question"]) write($(part), view[part]);
  write($("notice"), view.writing ? "" : view.notice);
  $("logo").hidden = Boolean(view.seat) && view.stage !== "offline";
  const pawn = view.teams[view.stage === "over" ? view.team : view.seat?.side]?.pawn;
  $("pawns").hidden = !pawn || Boolean(view.count || view.writing || view.question || states.guessing);
  if (pawn) showImage($("pawns").firstChild, pawn);

  showControls();
  showHeader(before, team);
  showSand(view.sand, view.stage === "turn");
  showNames(view);
  showGuessers(view);
  showRace(view);
  showReview(view, send);
  showWriting(view, send);
  showCard(view.card);
}

// The name's field is beside the join buttons, and moves to the header once the phone has a seat.
function showHeader(before, team) {
  const header = document.querySelector("header");
  const home = view.seat ? header : $("entry");
  header.hidden = !view.seat;
  $("entry").hidden = Boolean(view.seat) || !view.askName;
  if (name.parentNode !== home) home.prepend(name);
  if (view.seat && (view.name !== before.name || view.stage !== before.stage)) setName(view.name);
  name.hidden = !view.askName;
  name.placeholder = name.ariaLabel = view.askName ?? "";
  write($("label"), view.piles || (view.askName && team) ? "" : view.seat?.label);
  $("piles").hidden = !view.piles;
  for (const pile of $("piles").children) write(pile, view.piles?.[pile.dataset.pile]);
  showRename();
}

function setName(text) {
  name.value = text;
  remember("name", text);
}

function showRename() {
  const isEdited = "rename" in view.buttons && name.value !== view.name;
  control("rename").hidden = !isEdited;
  const team = view.teams[view.seat?.side]?.name;
  write($("team"), view.piles || isEdited || team === view.name ? "" : team);
}

function showControls() {
  for (const each of controls) {
    const label = view.buttons[each.dataset.action];
    each.hidden = label === undefined;
    if (!each.hidden && each.matches("button")) write(each.querySelector("span") ?? each, label);
  }
  view.teams.forEach(({ name: label, colour, pawn }, side) => {
    const button = control(`join-${side}`);
    button.style.setProperty("--face", colour);
    button.ariaLabel = label;
    if (!button.hidden) showImage(button.firstChild, pawn);
  });
  const teams = $("seats").querySelectorAll("button:not([hidden]) img").length;
  $("seats").classList.toggle("many", teams > 2);
  $("seats").classList.toggle("crowded", teams > 4);
}

function flash(colour, pattern) {
  vibrate(pattern);
  document.querySelector("main").animate({ backgroundColor: [colour, "transparent"] }, 600);
}

// Chromium logs an error for a vibration that comes before the first tap.
function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

function showTrouble(kind) {
  const [title, hint] = troubles[kind];
  show({ stage: "offline", title, hint, teams: [], buttons: {} });
}

const sendLine = connect(show, showTrouble);

function send(action, fields = {}) {
  const draft = action === "send-card" ? takeDraft() : {};
  sendLine({ action, card: view.card?.number, stage: view.stage, name: name.value, ...draft, ...fields });
  vibrate(15);
}

for (const each of controls) {
  const { action } = each.dataset;
  each.classList.toggle("play", PLAYS.includes(action));
  if (each.matches("select")) {
    each.addEventListener("change", () => each.value && send(action, { name: each.value }));
  } else if (each.matches(".play, .round")) {
    // In a turn a finger counts as it lands. A click with no pointer behind it is a keyboard's or a screen reader's.
    each.addEventListener("pointerdown", (event) => event.button === 0 && send(action));
    each.addEventListener("click", (event) => event.detail === 0 && send(action));
    each.addEventListener("contextmenu", (event) => event.preventDefault());
  } else {
    each.addEventListener("click", () => send(action));
  }
}
name.value = recall("name");
name.addEventListener("input", () => {
  if (!view.seat) remember("name", name.value);
  showRename();
});
name.addEventListener("keydown", ({ key }) => {
  if (key !== "Enter") return;
  name.blur();
  if (!control("rename").hidden) send("rename");
});
keepAwake($("awake"));
