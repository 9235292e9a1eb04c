/** The ipycanvas adapter: finds the pixels that Python drew. */

import type { WidgetManager } from "../link/jupyter";
import type { Cutout } from "../protocol";

interface CanvasModel {
  canvas: HTMLCanvasElement;
  get(trait: "_canvas_manager"): { currentProcessing: Promise<void> };
}

/** A rectangle of a canvas. */
export interface Pixels {
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
  width: number;
  height: number;
}

export async function loadCutout(cutout: Cutout, widgets: WidgetManager): Promise<Pixels> {
  const sheet = await widgets.get_model<CanvasModel>(cutout.sheet);
  // The drawing commands arrived before this patch, but pictures decode in their own time.
  await sheet.get("_canvas_manager").currentProcessing;
  return { ...cutout, canvas: sheet.canvas };
}
