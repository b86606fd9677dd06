/** Watches that Pyxel's canvas shows something, and stands in for it once WebGL is lost. */
class Picture {
  seen = false;
  /** @type {CanvasRenderingContext2D | null} */
  #spare = null;

  /** @param {() => void} lost */
  constructor(lost) {
    byId("pyxel-screen").addEventListener("webglcontextlost", lost, { capture: true });
  }

  /** Call it in a frame: afterwards WebGL's picture can no longer be read. */
  look() {
    if (this.seen) return;
    queueMicrotask(() => {
      const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
      const copy = makeElement("canvas", "", { width: "16", height: "10" }).getContext("2d");
      if (!copy || !canvas.width || !canvas.height) return;
      copy.drawImage(canvas, 0, 0, 16, 10);
      const pixels = new Uint32Array(copy.getImageData(0, 0, 16, 10).data.buffer);
      this.seen ||= pixels.some((pixel) => pixel !== pixels[0]);
    });
  }

  /**
   * @param {string} indices One character a pixel.
   * @param {number[]} colours
   */
  paint(indices, colours) {
    this.#spare ??= byId("pyxel-screen")
      .appendChild(makeElement("canvas", "", { id: "spare-canvas", width: "320", height: "200" }))
      .getContext("2d");
    const image = new ImageData(320, 200);
    const pixels = new DataView(image.data.buffer);
    for (let place = 0; place < indices.length; place++) {
      pixels.setUint32(4 * place, (colours[indices.charCodeAt(place)] << 8) | 0xff);
    }
    this.#spare?.putImageData(image, 0, 0);
    this.seen = true;
  }
}
