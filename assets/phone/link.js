// The line to the game. It mends itself, and the phone's secret gets it its seat back.
// It is a WebSocket or, when one will not open, plain requests.

import { recall, remember } from "./storage.js";

const RETRY_MS = 700;
const OPENING_MS = 2500;
const SILENCE_MS = 5000;
const FULL = 503;

function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function secret() {
  if (/^[0-9a-f]{32}$/.test(recall("phone"))) return recall("phone");
  const fresh = randomHex();
  remember("phone", fresh);
  return fresh;
}

// Both kinds of line call `hear` with each message and `fail` when they break, and give `send` and `close`.

function openSocket(phone, hear, fail) {
  const socket = new WebSocket(new URL(`link?phone=${phone}`, import.meta.url.replace(/^http/, "ws")));
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = () => fail();
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

function openPolling(phone, hear, fail) {
  const query = `?phone=${phone}&line=${randomHex()}`;
  // Under the page's own referrer policy, some browsers would hide the origin, which the game checks.
  const post = (path, options) =>
    fetch(new URL(path + query, import.meta.url), { method: "POST", referrerPolicy: "same-origin", ...options });
  let isOpen = true;
  let wasHeard = false;
  let lastTap = Promise.resolve();

  async function listen() {
    while (isOpen) {
      const answer = await post("poll");
      if (!answer.ok) throw answer.status;
      const view = await answer.json();
      wasHeard = true;
      if (isOpen) hear(view);
    }
  }

  listen().catch((status) => isOpen && fail(status));
  return {
    send: (body) => (lastTap = lastTap.then(() => isOpen && post("tap", { body })).catch(() => {})),
    close() {
      isOpen = false;
      if (wasHeard) post("bye", { keepalive: true }).catch(() => {});
    },
  };
}

// Returns the function that sends. A tap made while the line is down is dropped, never sent late.
// `onTrouble` is told "lost", "blocked" (the game has never answered) or "full".
export function connect(onView, onTrouble) {
  const phone = secret();
  let open = openSocket;
  let line = null;
  let timer = 0;
  let isAlive = false;
  let trouble = "blocked";

  function after(milliseconds, then) {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  }

  function hangUp() {
    clearTimeout(timer);
    line?.close();
    line = null;
    if (isAlive) onTrouble(trouble);
    isAlive = false;
  }

  function retry(status) {
    // A line that never answered gives way to the other kind. Only plain requests can tell why they failed.
    const tryPolling = !isAlive && open === openSocket;
    if (!isAlive && !tryPolling) onTrouble(status === FULL ? "full" : trouble);
    if (!isAlive) open = tryPolling ? openPolling : openSocket;
    hangUp();
    after(tryPolling ? 0 : RETRY_MS, dial);
  }

  function hear(view) {
    [isAlive, trouble] = [true, "lost"];
    after(SILENCE_MS, retry);
    if (view.stage) onView(view);
  }

  function dial() {
    if (line || document.hidden) return;
    after(open === openSocket ? OPENING_MS : SILENCE_MS, retry);
    try {
      line = open(phone, hear, retry);
    } catch {
      retry();
    }
  }

  // A dark screen shows no card, and the game should know at once.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : dial()));
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", dial);
  dial();
  return (tap) => line?.send(JSON.stringify(tap));
}
