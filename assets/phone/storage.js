// What the phone remembers.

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
