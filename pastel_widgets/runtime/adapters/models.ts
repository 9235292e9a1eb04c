/** Joins a model's pieces into one mesh, and keeps its picture while it stands still. */

import type { WidgetManager } from "../link/jupyter";
import type { Piece, Solid } from "../protocol";
import type { Pixels } from "./sheets";
import { photograph, type Studio, threeObject } from "./studio";
import { type Geometry, type Mesh, radians, type Texture, type Thing } from "./three";

// three.js constants.
const LINEAR_FILTER = 1006;
const PREMULTIPLIED_BLENDING = { blending: 5, blendSrc: 201, blendDst: 205 };
const STILLS_KEPT = 3;

export interface Turn {
  spin: number;
  tip: number;
}

const textures = new WeakMap<HTMLCanvasElement, Texture>();

export class Model {
  private stills = new Map<number, Pixels>();
  /** The art that its pictures were made with: a photo can change under the same key. */
  private decals = new Map<string, Pixels | undefined>();
  private built?: { group: Thing; meshes: Mesh[] };

  private constructor(
    private readonly solid: Solid,
    private readonly studio: Studio,
    private readonly shapes: (Geometry | Thing)[],
  ) {}

  static async load(solid: Solid, studio: Studio, widgets: WidgetManager): Promise<Model> {
    const shapes = solid.pieces.map(({ shape }) => threeObject<Geometry | Thing>(shape, widgets));
    return new Model(solid, studio, await Promise.all(shapes));
  }

  /** An orthographic camera sees a model the same wherever it stands, so one render serves all. */
  picture(width: number, art: (key: string) => Pixels | undefined, turn?: Turn): Pixels {
    if ([...this.decals].some(([key, pixels]) => pixels !== art(key))) this.dispose();
    const kept = turn ? undefined : this.stills.get(width);
    if (kept) return kept;
    this.built ??= this.assemble(art);
    const { group } = this.built;
    const height = Math.max(1, Math.round((width * this.solid.height) / this.solid.width));
    group.rotation.set(radians(turn?.tip ?? 0), radians(turn?.spin ?? 0), 0);
    const live = photograph(this.studio, group, this.solid, [width, height]);
    if (turn) return { canvas: live, x: 0, y: 0, width, height };
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(live, 0, 0);
    if (this.stills.size >= STILLS_KEPT) this.stills.clear();
    const still = { canvas, x: 0, y: 0, width, height };
    this.stills.set(width, still);
    this.dismantle(); // A mesh is far larger than its picture, and most models never turn.
    return still;
  }

  dispose(): void {
    this.dismantle();
    for (const decal of this.decals.values()) if (decal) textures.get(decal.canvas)?.dispose();
    this.stills.clear();
  }

  private dismantle(): void {
    for (const { geometry } of this.built?.meshes ?? []) geometry.dispose();
    this.built = undefined;
  }

  private assemble(art: (key: string) => Pixels | undefined): { group: Thing; meshes: Mesh[] } {
    const { solid, studio } = this;
    this.decals = new Map(solid.pieces.map((piece) => [piece.art, art(piece.art)]));
    const group = studio.scene.clone(false);
    const batches = new Map<HTMLCanvasElement | undefined, Geometry[]>();
    solid.pieces.forEach((piece, at) => {
      const shape = this.shapes[at];
      const decal = this.decals.get(piece.art);
      const holder = placed(studio.scene.clone(false), piece);
      if (shape?.isObject3D) {
        holder.add(shape.clone());
        group.add(holder);
      } else if (shape && (decal || !piece.art)) {
        const sheet = decal?.canvas;
        if (!batches.has(sheet)) batches.set(sheet, []);
        batches.get(sheet)?.push(this.baked(shape, holder, piece, decal));
      }
    });
    const meshes = [...batches].map(([sheet, geometries]) => this.joined(geometries, sheet));
    for (const mesh of meshes) group.add(mesh);
    return { group, meshes };
  }

  /** A copy of the shape in its place, with its colour or its part of the sheet in each vertex. */
  private baked(shape: Geometry, holder: Thing, piece: Piece, decal?: Pixels): Geometry {
    const geometry = shape.clone();
    geometry.applyMatrix(holder.matrix);
    const { position, uv } = geometry.attributes;
    if (decal && uv) {
      const { canvas, x, y, width, height } = decal;
      uv.array = uv.array.map((share, at) =>
        at % 2
          ? 1 - (y + (1 - share) * height) / canvas.height
          : (x + share * width) / canvas.width,
      );
    } else if (position) {
      const rgb = this.studio.matte.material.color.clone().set(piece.color).toArray();
      const colors = position.array.map((_, at) => rgb[at % 3] ?? 1);
      geometry.addAttribute("color", new position.constructor(colors, 3));
    }
    return geometry;
  }

  private joined(geometries: Geometry[], sheet?: HTMLCanvasElement): Mesh {
    const { matte, glossy, decal } = this.studio;
    const mesh = (sheet ? decal : this.solid.glossy ? glossy : matte).clone();
    mesh.geometry = mesh.geometry.clone();
    mesh.geometry.setIndex(corners(geometries));
    for (const name of sheet ? ["position", "uv"] : ["position", "normal", "color"]) {
      const parts = geometries.flatMap((geometry) => geometry.attributes[name] ?? []);
      const whole = new Float32Array(parts.reduce((sum, part) => sum + part.array.length, 0));
      let filled = 0;
      for (const { array } of parts) {
        whole.set(array, filled);
        filled += array.length;
      }
      if (parts[0]) {
        mesh.geometry.addAttribute(name, new parts[0].constructor(whole, name === "uv" ? 2 : 3));
      }
    }
    if (sheet) {
      const map = textures.get(sheet) ?? new decal.material.map.constructor(sheet);
      // Without mipmaps a sheet of any size will do; premultiplied, its edges stay clean.
      Object.assign(map, {
        minFilter: LINEAR_FILTER,
        generateMipmaps: false,
        premultiplyAlpha: true,
      });
      textures.set(sheet, map);
      mesh.material = Object.assign(mesh.material.clone(), PREMULTIPLIED_BLENDING, { map });
    }
    return mesh;
  }
}

/** Each triangle's corners, as places in the joined vertices. Shared ones are lit only once. */
function corners(geometries: Geometry[]): number[] {
  const joined: number[] = [];
  let first = 0;
  for (const { index, attributes } of geometries) {
    const count = attributes.position?.count ?? 0;
    for (const corner of index?.array ?? Array(count).keys()) joined.push(first + corner);
    first += count;
  }
  return joined;
}

function placed(holder: Thing, { at, turn, size }: Piece): Thing {
  holder.position.set(...at);
  holder.rotation.set(radians(turn[0]), radians(turn[1]), radians(turn[2]));
  holder.scale.set(...size);
  holder.updateMatrix();
  return holder;
}
