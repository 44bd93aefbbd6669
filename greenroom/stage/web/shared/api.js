// The server's HTTP API.

// Joining can be held up on purpose while someone at the same address is guessing codes.
const PATIENCE_MS = 30_000;

/** `message` is fit to show. `status` is 0 when no answer came. */
export class ApiError extends Error {
  constructor(status, code, message) {
    super(message);
    Object.assign(this, { status, code });
  }

  /** Whether asking again later could get a different answer. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export async function request(method, path, body, patience = PATIENCE_MS) {
  let response, text;
  try {
    response = await fetch(path, {
      method,
      headers: method === "GET" ? {} : { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, "unreachable", "Greenroom can’t be reached. Check the connection.");
  }
  const answer = parse(text);
  if (response.ok) return answer;
  const message = answer?.message ?? `The server answered with error ${response.status}.`;
  throw new ApiError(response.status, answer?.code ?? "failed", message);
}

/** An id for one message. `crypto.randomUUID` does not exist on plain HTTP. */
export function messageId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret after the `#`, which then leaves the address bar and the history. */
export function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, "", location.pathname);
  return fragment;
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
