import type { Stage } from "../stage";
import type CameraKit from "./index";

export async function loadCamera(script: string, stage: Stage): Promise<CameraKit> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const module: { default: typeof CameraKit } = await import(url);
  URL.revokeObjectURL(url);
  return new module.default(stage);
}
