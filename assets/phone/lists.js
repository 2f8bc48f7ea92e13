// The parts of the page that hold a list: names to claim, the lone guesser, the race and the review.

import { $, control, fill, make, showImage, write } from "./dom.js";

const PILES = ["found", "buzzed", "passed"];

export function showNames(view) {
  const [menu, label] = [control("claim-name"), view.buttons["claim-name"]];
  menu.ariaLabel = label ?? "";
  fill(menu, label && [label, view.names], () => [
    make("option", label, { value: "" }),
    ...view.names.map(([name, side]) => make("option", `${name} · ${view.teams[side].name}`, { value: name })),
  ]);
}

export function showGuessers({ guessers, buttons }) {
  const label = buttons["choose-guesser"];
  $("guesser").hidden = !label;
  write($("guesser").firstChild, label);
  fill(control("choose-guesser"), label && guessers, () =>
    guessers.names.map((name) => make("option", name, { value: name, selected: name === guessers.chosen })),
  );
}

export function showRace({ race, teams }) {
  $("race").hidden = !race;
  fill($("race"), race?.length, () => race.map(() => make("img", "", { alt: "" })));
  race?.forEach((share, side) => {
    const pawn = $("race").children[side];
    showImage(pawn, teams[side].pawn);
    pawn.style.setProperty("--share", share);
    // Pawns stand a little apart, in the order of the race, so that the leader is always drawn ahead.
    const behind = race.filter((other, its) => other < share || (other === share && its < side));
    pawn.style.setProperty("--place", behind.length);
    pawn.style.setProperty("--last", race.length - 1);
  });
}

export function showReview({ review }, send) {
  $("review").hidden = !review;
  const rows = review?.rows.map(({ pile, ...row }) => row);
  fill($("review"), rows, () =>
    rows.map(({ item, word, note, contested }) => {
      const row = make("li", "", { className: contested ? "contested" : "" });
      row.append(make("p", word));
      if (note) row.firstChild.append(make("small", note));
      for (const pile of PILES) {
        const button = make("button", review.piles[pile], { onclick: () => send("move-card", { item, pile }) });
        Object.assign(button.dataset, { action: "move-card", pile });
        row.append(button);
      }
      return row;
    }),
  );
  review?.rows.forEach(({ pile }, index) => {
    for (const button of $("review").children[index].querySelectorAll("button")) {
      button.setAttribute("aria-pressed", button.dataset.pile === pile);
    }
  });
}
