// The host's channel to a server. One socket is one visit, with a kernel of its own: see ../visits.py.

import { nextWait, say, Visit } from "./host.js";

const PING_MS = 10_000;
const ANSWER_MS = 6000;
const DOUBT_MS = 1500; // after a command, silence for this long is worth a ping
const TOO_LARGE_MS = 3000;

/** What we say when a socket closes, by its close code. @type {Record<number, string[]>} */
const ENDINGS = {
  1009: ["too-large", "That was too large to send. Getting your place back…"],
  4000: ["full", "Every seat is taken just now. You will be let in as soon as one is free."],
  4001: ["no-start", "Snowtutor could not open. Your progress is safe. Trying again…"],
  4002: ["died", "The game stopped. Your progress is safe. Getting your place back…"],
  4003: [
    "no-start",
    "Snowtutor's disk is full. Your progress is safe. Play resumes once there is room.",
  ],
};
const AWAY = ["away", "Snowtutor cannot be reached. Your progress is safe. Trying again…"];

class Socket {
  #socket = new WebSocket(new URL("visit", location.href).href.replace(/^http/, "ws"));
  #visit = new Visit(this);
  #pinger = setInterval(() => this.ping(), PING_MS);
  #silence = 0;
  #doubt = 0;
  #over = false;

  constructor() {
    this.#socket.onopen = () => this.#heard();
    this.#socket.onmessage = (event) => {
      this.#heard();
      this.#visit.receive(JSON.parse(event.data));
    };
    this.#socket.onclose = (event) => this.end(event.code);
    this.#expectAnswer();
  }

  get open() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** @param {string} text */
  send(text) {
    this.#socket.send(text);
    this.#doubt ||= setTimeout(() => this.ping(), DOUBT_MS);
  }

  /** After a sleep a socket can look open and carry nothing. Only asking tells. */
  ping() {
    const uploading = this.#socket.bufferedAmount > 0;
    if (!this.open || this.#visit.shownAt === Infinity) return;
    this.#socket.send("ping");
    if (!uploading) this.#expectAnswer();
  }

  /** @param {number} code */
  end(code) {
    if (this.#over) return;
    this.#over = true;
    clearInterval(this.#pinger);
    clearTimeout(this.#silence);
    this.#socket.onmessage = null;
    this.#socket.close();
    const [state, sentence] = ENDINGS[code] ?? AWAY;
    say(state, sentence);
    setTimeout(retry, code === 1009 ? TOO_LARGE_MS : nextWait(this.#visit));
  }

  #expectAnswer() {
    this.#silence ||= setTimeout(() => this.end(0), ANSWER_MS);
  }

  #heard() {
    clearTimeout(this.#silence);
    clearTimeout(this.#doubt);
    this.#silence = this.#doubt = 0;
  }
}

let current = new Socket();

/** Each socket that fails makes Firefox delay the next, by up to a minute. So ask over HTTP first. */
async function retry() {
  const signal = AbortSignal.timeout(ANSWER_MS);
  const answer = await fetch(location.pathname, {
    method: "HEAD",
    cache: "no-store",
    signal,
  }).catch(() => null);
  if (answer?.ok) return void (current = new Socket());
  say(AWAY[0], AWAY[1]);
  setTimeout(retry, nextWait());
}

addEventListener("online", () => current.ping());
addEventListener("offline", () => current.ping());
addEventListener("pagehide", () => current.end(0)); // a page kept for Back holds no kernel
document.addEventListener("visibilitychange", () => document.hidden || current.ping());
