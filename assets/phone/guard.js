// Late and hammered taps. A button that has just come, or moved, stays off for a moment: for longer where
// another just was, and until the thumb has rested. The buttons of the running turn are never held back.

const NEW_MS = 400;
const REPLACING_MS = 1200;
const REST_MS = 500;

let vacated = [];
const armedAt = new Map();
let timer = 0;

function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

function measure() {
  const shown = [...document.querySelectorAll("button")].filter((button) => button.offsetParent);
  return new Map(shown.map((button) => [button, button.getBoundingClientRect()]));
}

function arm() {
  const now = performance.now();
  for (const [button, time] of armedAt) {
    button.disabled = time > now;
    if (!button.disabled) armedAt.delete(button);
  }
  clearTimeout(timer);
  if (armedAt.size) timer = setTimeout(arm, Math.min(...armedAt.values()) - now);
}

// Runs `redraw`, then holds back what it brought. On a new stage every button is new, for `seconds` at least.
export function guarded(redraw, isNewStage, seconds) {
  const places = measure();
  redraw();
  const [now, shown] = [performance.now(), measure()];
  const stays = (button) => !isNewStage && shown.has(button) && places.has(button) && overlap(shown.get(button), places.get(button));
  const left = [...places].filter(([button]) => !stays(button)).map(([, box]) => ({ box, until: now + REPLACING_MS }));
  vacated = [...vacated.filter(({ until }) => until > now), ...left];
  for (const [button, box] of shown) {
    if (stays(button) || button.matches(".play, .round, [data-action='send-card'], [data-action='rename']")) continue;
    const waits = vacated.filter((place) => overlap(place.box, box)).map(({ until }) => until);
    armedAt.set(button, Math.max(now + NEW_MS, now + (isNewStage ? seconds * 1000 : 0), ...waits, armedAt.get(button) ?? 0));
  }
  arm();
}

addEventListener("pointerdown", () => {
  for (const [button, time] of armedAt) armedAt.set(button, Math.max(time, performance.now() + REST_MS));
});
