/** Photos, kept in this browser's IndexedDB. Those of a scratch game are kept only in memory. */

import { createStore, delMany, get, set, type UseStore } from "idb-keyval";
import type { Pixels } from "../adapters/sheets";
import type { Crop } from "../protocol";
import type { Tell } from "./index";

const SIDE = 640;

type Photo = HTMLCanvasElement;

/** The middle of a picture, scaled down. */
export function squarePhoto(
  source: CanvasImageSource,
  width: number,
  height: number,
  mirrored = false,
): Photo {
  const side = Math.min(SIDE, width, height);
  return cropped(source, width, height, { width: side, height: side }, (pen) => {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, side);
    if (mirrored) pen.transform(-1, 0, 0, 1, side, 0);
  });
}

function cropped(
  source: CanvasImageSource,
  sourceWidth: number,
  sourceHeight: number,
  { width, height }: { width: number; height: number },
  prepare: (pen: CanvasRenderingContext2D) => void,
): Photo {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const scale = Math.max(width / sourceWidth, height / sourceHeight);
  const [wide, tall] = [sourceWidth * scale, sourceHeight * scale];
  prepare(pen);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, (width - wide) / 2, (height - tall) / 2, wide, tall);
  return canvas;
}

export class Album {
  name = "";
  private photos = new Map<string, { photo: Promise<Photo | undefined>; ready?: Photo }>();
  private crops = new WeakMap<Photo, Map<Crop, Pixels>>();
  private database?: UseStore;

  constructor(
    private readonly prefix: string,
    private readonly tell: Tell,
    private readonly onChange: () => void,
  ) {}

  /** Nothing at first, if the photo has yet to be read. */
  picture(crop: Crop): Pixels | undefined {
    void this.load(crop.name);
    const photo = this.photos.get(this.key(crop.name))?.ready;
    if (!photo) return;
    const crops = this.crops.get(photo) ?? new Map<Crop, Pixels>();
    this.crops.set(photo, crops);
    if (!crops.has(crop)) crops.set(crop, shaped(photo, crop));
    return crops.get(crop);
  }

  load(name: string): Promise<Photo | undefined> {
    const key = this.key(name);
    const entry = this.photos.get(key) ?? {
      photo: this.read(key).then((photo) => {
        entry.ready = photo;
        photo ? this.onChange() : this.tell({ what: "lost", name });
        return photo;
      }),
      ready: undefined as Photo | undefined,
    };
    this.photos.set(key, entry);
    return entry.photo;
  }

  async add(name: string, photo: Photo): Promise<void> {
    const key = this.key(name);
    this.photos.set(key, { photo: Promise.resolve(photo), ready: photo });
    try {
      if (this.name) await set(this.prefix + key, photo.toDataURL("image/jpeg", 0.88), this.store);
    } catch {
      this.tell({ what: "unsaved" });
    }
    this.tell({ what: "photo", name });
    this.onChange();
  }

  delete(keys: string[]): void {
    for (const key of keys) this.photos.delete(key);
    const stored = keys.filter((key) => !key.startsWith("/")).map((key) => this.prefix + key);
    if (stored.length) void delMany(stored, this.store).catch(() => {});
  }

  private get store(): UseStore {
    this.database ??= createStore("pastel-photos", "photos");
    return this.database;
  }

  private key(name: string): string {
    return `${this.name}/${name}`;
  }

  private async read(key: string): Promise<Photo | undefined> {
    try {
      const image = Object.assign(new Image(), {
        src: (await get(this.prefix + key, this.store)) ?? "",
      });
      await image.decode();
      return squarePhoto(image, image.width, image.height);
    } catch {
      return undefined;
    }
  }
}

function shaped(photo: Photo, crop: Crop): Pixels {
  const scale = photo.width / Math.max(crop.width, crop.height);
  const [width, height] = [Math.ceil(crop.width * scale), Math.ceil(crop.height * scale)];
  const canvas = cropped(photo, photo.width, photo.height, { width, height }, (pen) => {
    if (crop.shape === "oval") pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 7);
    else pen.roundRect(0, 0, width, height, width * 0.16);
    pen.clip();
  });
  return { canvas, x: 0, y: 0, width, height };
}
