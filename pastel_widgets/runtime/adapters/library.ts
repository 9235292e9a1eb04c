/** The assets that Python has sent, by key. */

import type { WidgetManager } from "../link/jupyter";
import type { Crop, Definition, Keyframes, Score } from "../protocol";
import { Model, type Turn } from "./models";
import { loadCutout, type Pixels } from "./sheets";
import { openStudio, type Studio } from "./studio";

export class Library {
  readonly motions = new Map<string | null, Keyframes>();
  readonly sounds = new Map<string | null, Score>();
  private art = new Map<string, Pixels>();
  private crops = new Map<string, Crop>();
  private models = new Map<string, Model>();
  private waits = new Set<() => void>();
  private studio?: Promise<Studio>;

  constructor(
    private readonly widgets: WidgetManager,
    private readonly photo: (crop: Crop) => Pixels | undefined,
  ) {}

  add(definitions: Record<string, Definition>): Promise<void> {
    return new Promise((done, fail) => {
      this.waits.add(done);
      this.load(definitions)
        .then(done, fail)
        .finally(() => this.waits.delete(done));
    });
  }

  /** Python has closed this library's widgets, and asking for one would take seconds to fail. */
  stopWaiting(): void {
    for (const done of this.waits) done();
  }

  private async load(definitions: Record<string, Definition>): Promise<void> {
    const loading = Object.entries(definitions).map(async ([key, asset]) => {
      if (asset.type === "Keyframes") this.motions.set(key, asset);
      else if (asset.type === "Score") this.sounds.set(key, asset);
      else if (asset.type === "Crop") this.crops.set(key, asset);
      else if (asset.type === "Cutout") this.art.set(key, await loadCutout(asset, this.widgets));
      else {
        this.studio ??= openStudio(asset.studio, this.widgets);
        this.models.set(key, await Model.load(asset, await this.studio, this.widgets));
      }
    });
    await Promise.allSettled(loading);
    await Promise.all(loading);
  }

  /** A look's pixels. A model is rendered `width` pixels wide; art has the size it was drawn at. */
  picture(key: string, width: number, turn?: Turn): Pixels | undefined {
    return this.flat(key) ?? this.models.get(key)?.picture(width, this.flat, turn);
  }

  private flat = (key: string): Pixels | undefined => {
    const crop = this.crops.get(key);
    return crop ? this.photo(crop) : this.art.get(key);
  };

  close(): void {
    for (const model of this.models.values()) model.dispose();
  }
}
