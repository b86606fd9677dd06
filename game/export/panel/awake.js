/** Keeps the screen from locking, by whatever the browser allows at this address. */
class Awake {
  /**
   * Six seconds of black and of silence, from ffmpeg's `color` and `anullsrc`, as H.264 and AAC.
   * A plain http page has no wake lock, but phones stay awake for a film that has sound.
   */
  static #FILM = `
AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAWTbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAD6AAAF3AAAQAAAQAA
AAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAA
Anl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAAAF3AAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAA
AAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAABdwAAAAAAABAAAAAAHxbWRpYQAAACBtZGhk
AAAAAAAAAAAAAAAAAABAAAABgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABnG1p
bmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAVxzdGJsAAAAuHN0c2QA
AAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAA
AAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAA
AQAAAAEAAAAUYnRydAAAAAAAAABWAAAAVgAAABhzdHRzAAAAAAAAAAEAAAAGAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0
c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAACxzdHN6AAAAAAAAAAAAAAAGAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAAKHN0Y28A
AAAAAAAABgAABccAAAX5AAAGIwAABk0AAAZ2AAAGnwAAAml0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAACAAAAAAAAF3AAAAAA
AAAAAAAAAAEBAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAkZWR0cwAAABxlbHN0AAAA
AAAAAAEAABdwAAAEAAABAAAAAAHhbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAAAfQAAAv4BVxAAAAAAALWhkbHIAAAAAAAAAAHNv
dW4AAAAAAAAAAAAAAABTb3VuZEhhbmRsZXIAAAABjG1pbmYAAAAQc21oZAAAAAAAAAAAAAAAJGRpbmYAAAAcZHJlZgAAAAAAAAAB
AAAADHVybCAAAAABAAABUHN0YmwAAAB+c3RzZAAAAAAAAAABAAAAbm1wNGEAAAAAAAAAAQAAAAAAAAAAAAIAEAAAAAAfQAAAAAAA
NmVzZHMAAAAAA4CAgCUAAgAEgICAF0AVAAAAAAAfQAAAAPoFgICABRWIVuUABoCAgAECAAAAFGJ0cnQAAAAAAAAfQAAAAPoAAAAg
c3R0cwAAAAAAAAACAAAALwAABAAAAAABAAADgAAAADRzdHNjAAAAAAAAAAMAAAABAAAAAQAAAAEAAAACAAAACAAAAAEAAAAHAAAA
BwAAAAEAAAAUc3RzegAAAAAAAAAEAAAAMAAAACxzdGNvAAAAAAAAAAcAAAXDAAAF2QAABgMAAAYtAAAGVgAABn8AAAaoAAAAGnNn
cGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAADAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRs
cgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABCW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARgg
BwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAG
QZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH
ARggBwAAAAVBmoAW9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBX1ARggBwEYIAcBGCAHARggBwEYIAcB
GCAHARggBw==`;
  static #REWIND_AT = 4;

  #wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  /** @type {HTMLVideoElement | undefined} */
  #video;

  constructor() {
    // A hidden page loses both, and a film may start only from a tap.
    document.addEventListener("visibilitychange", () => this.#apply());
    addEventListener("click", () => this.#apply());
  }

  /** @param {boolean} wanted */
  keep(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#apply();
  }

  #apply() {
    const on = this.#wanted && !document.hidden;
    if (navigator.wakeLock) this.#lock = this.#relock(this.#lock, on).catch(() => undefined);
    else if (!on) this.#video?.pause();
    else {
      this.#video ??= this.#makeVideo();
      this.#video.play().catch(() => {});
    }
  }

  /**
   * @param {Promise<WakeLockSentinel | undefined> | undefined} earlier
   * @param {boolean} on
   */
  async #relock(earlier, on) {
    const lock = await earlier;
    if (on) return lock?.released === false ? lock : navigator.wakeLock.request();
    await lock?.release();
    return undefined;
  }

  /** It is rewound by hand, since a film that loops or is muted lets an iPhone sleep. */
  #makeVideo() {
    const video = document.createElement("video");
    video.playsInline = true;
    video.src = `data:video/mp4;base64,${Awake.#FILM.replaceAll("\n", "")}`;
    video.addEventListener("timeupdate", () => {
      if (video.currentTime > Awake.#REWIND_AT) video.currentTime = 0;
    });
    return video;
  }
}
