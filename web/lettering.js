// Draws words that the program's typeface lacks, in the browser's own fonts.

const MEASURING_EM = 100;
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

/** @param {number} em */
function chooseFont(em) {
  pen.font = `bold ${em}px ui-rounded, system-ui, sans-serif`;
}

export const letteringCalls = {
  /** @param {string} words */
  measureWords(words) {
    chooseFont(MEASURING_EM);
    return pen.measureText(words).width / MEASURING_EM;
  },

  /**
   * @param {string} words
   * @param {{em: number, size: [number, number], origin: [number, number], colour: number[]}} stamp
   */
  drawWords(words, { em, size, origin, colour }) {
    [pen.canvas.width, pen.canvas.height] = size;
    chooseFont(em);
    pen.fillStyle = `rgb(${colour.join()})`;
    pen.fillText(words, ...origin);
    return new Uint8Array(pen.getImageData(0, 0, ...size).data.buffer);
  },
};
