/** Keeps a small canvas showing a look, at the size that the screen needs. */

import type { Library } from "../adapters/library";
import type { Turn } from "../adapters/models";
import type { Pixels } from "../adapters/sheets";
import { NoWebGL } from "../adapters/studio";

const LARGEST = 2560;

export class Painter {
  private painted?: Pixels;

  constructor(readonly canvas: HTMLCanvasElement) {}

  paint(library: Library, look: string, pixels: number, turn?: Turn): void {
    const width = Math.max(1, Math.min(LARGEST, Math.round(pixels)));
    let source: Pixels | undefined;
    try {
      source = library.picture(look, width, turn);
    } catch (error) {
      if (!(error instanceof NoWebGL)) throw error; // Lost for now: the last picture stays.
    }
    if (!source || (source === this.painted && this.canvas.width === width)) return;
    this.painted = source;
    const height = Math.max(1, Math.round((width * source.height) / source.width));
    const { canvas, x, y } = source;
    const pen = Object.assign(this.canvas, { width, height }).getContext("2d");
    if (!pen) return;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(canvas, x, y, source.width, source.height, 0, 0, width, height);
  }
}
