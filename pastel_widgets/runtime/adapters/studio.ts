/** The pythreejs adapter: one WebGL renderer for the whole page, which photographs models. */

import { perPage, type WidgetManager } from "../link/jupyter";
import type { Solid, Studio as StudioIds } from "../protocol";
import type { Camera, Mesh, Renderer, RendererView, Thing, ThreeModel } from "./three";
import { radians } from "./three";

const CAMERA_DISTANCE = 3000;

export class NoWebGL extends Error {}

export interface Studio {
  scene: Thing;
  camera: Camera;
  matte: Mesh;
  glossy: Mesh;
  decal: Mesh;
}

const shared = perPage<{
  context?: WebGLRenderingContext | null;
  renderer?: Renderer;
  Renderer?: Promise<Renderer["constructor"]>;
  Made?: Renderer["constructor"];
}>("webgl", () => ({}));

/** A new context replaces one that the browser has taken back. */
function context(): WebGLRenderingContext {
  if (!shared.context || shared.context.isContextLost()) {
    const options: WebGLContextAttributes = { alpha: true, antialias: true };
    shared.context = document.createElement("canvas").getContext("webgl", options);
    shared.renderer = undefined;
  }
  if (!shared.context) throw new NoWebGL();
  return shared.context;
}

export async function threeObject<Obj>(id: string, widgets: WidgetManager): Promise<Obj> {
  const model = await widgets.get_model<ThreeModel<Obj>>(id);
  await model.initPromise;
  return model.obj;
}

export async function openStudio(ids: StudioIds, widgets: WidgetManager): Promise<Studio> {
  context();
  const model = await widgets.get_model<ThreeModel<never>>(ids.renderer);
  await model.initPromise;
  // pythreejs shares eight renderers among its views and takes them back at will, so borrow
  // one only to learn its class.
  shared.Renderer ??= widgets.create_view<RendererView>(model).then((view) => {
    if (!view.renderer) view.acquireRenderer();
    const made = view.renderer.constructor;
    view.remove();
    return made;
  });
  shared.Made = await shared.Renderer;
  return {
    scene: (model.get("scene").obj as Thing).clone(),
    camera: (model.get("camera").obj as Camera).clone(),
    matte: await threeObject(ids.matte, widgets),
    glossy: await threeObject(ids.glossy, widgets),
    decal: await threeObject(ids.decal, widgets),
  };
}

/** The result is valid until the next photograph. */
export function photograph(
  { scene, camera }: Studio,
  subject: Thing,
  solid: Solid,
  [width, height]: [number, number],
): HTMLCanvasElement {
  const gl = context();
  if (!shared.Made) throw new NoWebGL();
  shared.renderer ??= new shared.Made({ canvas: gl.canvas, context: gl, alpha: true });
  const { renderer } = shared;
  if (gl.canvas.width !== width || gl.canvas.height !== height) {
    renderer.setSize(width, height, false);
  }
  [camera.left, camera.right] = [-solid.width / 2, solid.width / 2];
  [camera.bottom, camera.top] = [-solid.height / 2, solid.height / 2];
  camera.updateProjectionMatrix();
  const tilt = radians(solid.tilt);
  const [up, forward] = [Math.sin(tilt) * CAMERA_DISTANCE, Math.cos(tilt) * CAMERA_DISTANCE];
  camera.position.set(0, solid.look_at + up, forward);
  camera.rotation.set(-tilt, 0, 0);
  scene.add(subject);
  renderer.render(scene, camera);
  scene.remove(subject);
  // three.js keeps every scene's last meshes for good, and with them the sheets that they show.
  renderer.renderLists.dispose();
  return renderer.domElement;
}
