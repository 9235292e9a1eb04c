/** The parts of three.js r97 that the runtime uses. pythreejs exports none of its classes. */

type Own<Instance, Arguments extends unknown[] = []> = {
  constructor: new (...args: Arguments) => Instance;
};

interface Triple {
  set(x: number, y: number, z: number): void;
}

export interface Thing {
  position: Triple;
  rotation: Triple;
  scale: Triple;
  matrix: unknown;
  isObject3D: true;
  updateMatrix(): void;
  add(child: Thing): void;
  remove(child: Thing): void;
  clone(withChildren?: boolean): this;
}

export interface Camera extends Thing {
  left: number;
  right: number;
  top: number;
  bottom: number;
  updateProjectionMatrix(): void;
}

export interface Attribute extends Own<Attribute, [Float32Array, number]> {
  array: Float32Array;
  count: number;
}

export interface Geometry {
  index: { array: Iterable<number> } | null;
  attributes: Record<string, Attribute>;
  isObject3D?: undefined;
  clone(): Geometry;
  setIndex(corners: number[]): void;
  applyMatrix(matrix: unknown): void;
  addAttribute(name: string, attribute: Attribute): void;
  dispose(): void;
}

export interface Texture extends Own<Texture, [HTMLCanvasElement]> {
  dispose(): void;
}

export interface Material {
  map: Texture;
  color: { clone(): { set(css: string): { toArray(): number[] } } };
  clone(): Material;
}

export interface Mesh extends Thing {
  geometry: Geometry;
  material: Material;
}

export interface Renderer extends Own<Renderer, [object]> {
  domElement: HTMLCanvasElement;
  renderLists: { dispose(): void };
  setSize(width: number, height: number, updateStyle: false): void;
  render(scene: Thing, camera: Camera): void;
}

export interface ThreeModel<Obj> {
  obj: Obj;
  initPromise: Promise<void>;
  get(trait: string): { obj: unknown };
}

export interface RendererView {
  renderer: Renderer;
  acquireRenderer(): void;
  remove(): void;
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
