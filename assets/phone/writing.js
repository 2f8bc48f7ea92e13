// The form on which a guest writes a card. The draft is kept on the phone until the game has accepted it.

import { $, control, fill, make, write } from "./dom.js";
import { recall, remember } from "./storage.js";

const fields = [...$("draft").querySelectorAll("input")];
// The number of the card being edited, or null for a new one.
let editing = null;
let sentWord = null;

function setDraft(words, number = null) {
  fields.forEach((field, index) => (field.value = words[index] ?? ""));
  editing = number;
  keepDraft();
}

function keepDraft() {
  remember("draft", JSON.stringify({ words: fields.map((field) => field.value), editing }));
}

export function takeDraft() {
  const [word, ...forbidden] = fields.map((field) => field.value);
  sentWord = word;
  return { word, forbidden, item: editing };
}

function cardRow({ number, word, forbidden, author }, writing, dropLabel, send) {
  const row = make("li");
  row.append(make("p", word));
  row.firstChild.append(make("small", forbidden.join(", ")), make("small", author && `✎ ${author}`));
  const add = (action, label, onclick) => {
    row.append(make("button", label, { className: "small", onclick }));
    row.lastChild.dataset.action = action;
  };
  if (writing.edit) {
    add("edit-card", writing.edit, () => {
      setDraft([word, ...forbidden], number);
      fields[0].focus();
    });
  }
  add("drop-card", dropLabel, () => {
    if (editing === number) setDraft([]);
    send("drop-card", { item: number });
  });
  return row;
}

export function showWriting({ writing, buttons, notice, accepted }, send) {
  $("writing").hidden = !writing;
  $("draft").hidden = !buttons["send-card"];
  fill($("written"), writing?.cards && [writing.cards, writing.edit], () =>
    writing.cards.map((card) => cardRow(card, writing, buttons["drop-card"], send)),
  );
  if (!writing) return;
  write($("idea"), writing.idea);
  write($("example"), writing.example);
  write($("tally"), writing.count);
  write($("verdict"), notice);
  $("verdict").classList.toggle("good", Boolean(accepted));
  fields.forEach((field, index) => (field.placeholder = field.ariaLabel = index ? `${writing.forbidden} ${index}` : writing.word));
  if (accepted && accepted === sentWord) {
    if (fields[0].value === sentWord) setDraft([]);
    sentWord = null;
    $("idea").scrollIntoView({ block: "nearest" });
  }
}

try {
  const kept = JSON.parse(recall("draft"));
  setDraft(kept.words, kept.editing);
} catch {} // There is no draft yet.

fields.forEach((field, index) => {
  field.addEventListener("input", keepDraft);
  field.addEventListener("keyup", ({ key }) => key === "Enter" && (fields[index + 1] ?? control("send-card")).focus());
});
