/** A guest's connection to the lobby. It notices when it has died, and dials again until closed. */
class Line {
  static #BEAT = 2000;
  /** So many beats without an answer mean that the Wi-Fi has gone. */
  static #DEAD = 3;
  static #FIRST_PAUSE = 250;
  static #LONGEST_PAUSE = 2000;

  #greeting;
  #hear;
  /** @type {WebSocket | null} */
  #socket = null;
  #unanswered = 0;
  #pause = Line.#FIRST_PAUSE;
  #redial = 0;
  #beating = setInterval(() => this.#beat(), Line.#BEAT);
  #closed = new AbortController();

  /**
   * @param {object} greeting
   * @param {(message: LobbyMessage) => void} hear A break comes as the type "lost".
   */
  constructor(greeting, hear) {
    this.#greeting = greeting;
    this.#hear = hear;
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    this.#dial();
  }

  /** @param {object} message While the line is down it is lost, and so can never come late. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#beating);
    this.#hangUp();
  }

  #dial() {
    this.#hangUp();
    const address = new URL(location.pathname.replace(/party\/*$/i, "link?explain"), location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => this.send(this.#greeting);
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#unanswered = 0;
      if (message.type === "welcome") this.#pause = Line.#FIRST_PAUSE;
      this.#hear(message);
    };
  }

  #hangUp() {
    clearTimeout(this.#redial);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#unanswered = 0;
  }

  #lose() {
    this.#hangUp();
    this.#redial = setTimeout(() => this.#dial(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, Line.#LONGEST_PAUSE);
    this.#hear({ type: "lost" });
  }

  #beat() {
    if (!this.#socket) return;
    if (this.#unanswered++ >= Line.#DEAD) this.#lose();
    else this.send({ type: "ping" });
  }

  /** A phone that was locked may hold a socket that only looks open: it gets one beat to answer. */
  #wake() {
    if (document.hidden) return;
    if (!this.#socket) this.#dial();
    else {
      this.send({ type: "ping" });
      this.#unanswered = Line.#DEAD;
      clearInterval(this.#beating);
      this.#beating = setInterval(() => this.#beat(), Line.#BEAT);
    }
  }
}
