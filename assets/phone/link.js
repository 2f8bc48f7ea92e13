// The line to the game. It mends itself, and the phone's secret gets it its seat back.

const RETRY_MS = 700;
const SILENCE_MS = 5000;

// Browsers that block storage throw. The page then works until it is reloaded.
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {}
}

function secret() {
  if (/^[0-9a-f]{32}$/.test(recall("phone"))) return recall("phone");
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("phone", fresh);
  return fresh;
}

// Returns the function that sends. A tap made while the line is down is dropped, never sent late.
export function connect(onView, onLost) {
  const address = new URL(`link?phone=${secret()}`, import.meta.url.replace(/^http/, "ws"));
  let socket = null;
  let timer = 0;

  function after(milliseconds, then) {
    clearTimeout(timer);
    timer = setTimeout(then, milliseconds);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    onLost();
  }

  function retry() {
    hangUp();
    after(RETRY_MS, dial);
  }

  function dial() {
    if (socket || document.hidden) return;
    socket = new WebSocket(address);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, retry);
      const view = JSON.parse(data);
      if (view.stage) onView(view);
    };
    after(SILENCE_MS, retry);
  }

  // A dark screen shows no card, and the game should know at once.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : dial()));
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", dial);
  dial();
  return (tap) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(tap));
}
