/** The ipywebrtc adapter: shows a CameraStream while a viewfinder is on screen and in sight. */

import { element } from "../dom";
import type { Stage } from "../stage";
import { squarePhoto } from "./album";
import type { Tell } from "./index";

interface CameraStreamModel {
  captureStream(): Promise<MediaStream>;
  cameraStream?: Promise<MediaStream>;
}

export class Viewfinder {
  streamId = "";
  private allowed = false;
  private open?: { id: string; stream?: MediaStream };
  private video?: HTMLVideoElement;

  constructor(
    private readonly stage: Stage,
    private readonly tell: Tell,
  ) {}

  /** The player has tapped, here, a button that says it opens the camera. Good for one opening. */
  allow(): void {
    this.allowed = true;
  }

  update(): void {
    const { stage, streamId } = this;
    const node = stage.nodes.all().find((each) => each.type === "Viewfinder");
    const screen = [...stage.screens].find(({ inView }) => inView);
    const actor = node && stage.wakefulness.awake && screen?.actors.get(node.id);
    if (this.open && (!actor || this.open.id !== streamId)) this.release();
    if (streamId && !actor && !stage.wakefulness.awake) {
      [this.streamId, this.allowed] = ["", false];
      this.tell({ what: "closed" });
    }
    if (!actor || !streamId || !this.allowed) return;
    this.allowed = false;
    this.video = Object.assign(element("video", "p-video", actor.body), {
      autoplay: true,
      muted: true,
      playsInline: true,
    });
    this.video.style.borderRadius = node.shape === "oval" ? "50%" : "16%";
    this.video.style.transform = node.selfie ? "scaleX(-1)" : "";
    void this.start(streamId, this.video);
  }

  /** What the viewfinder shows, mirrored if that is. */
  capture(): HTMLCanvasElement | undefined {
    const { video } = this;
    if (!video || video.readyState < video.HAVE_CURRENT_DATA) return;
    return squarePhoto(video, video.videoWidth, video.videoHeight, !!video.style.transform);
  }

  /** At once: the link may be down, and Python may never hear. */
  release(): void {
    for (const track of this.open?.stream?.getTracks() ?? []) track.stop();
    this.video?.remove();
    this.open = this.video = undefined;
  }

  private async start(id: string, video: HTMLVideoElement): Promise<void> {
    const open: typeof this.open = { id };
    this.open = open;
    if (!navigator.mediaDevices) return this.tell({ what: "insecure" });
    try {
      const model = await this.stage.model.widget_manager.get_model<CameraStreamModel>(id);
      const asking = model.captureStream();
      // We stop the tracks ourselves. Closing a model that held a refusal would raise it, uncaught.
      model.cameraStream = undefined;
      open.stream = await asking;
      if (this.open === open) video.srcObject = open.stream;
      else for (const track of open.stream.getTracks()) track.stop();
    } catch (error) {
      this.tell({ what: (error as Error).name === "NotAllowedError" ? "refused" : "missing" });
    }
  }
}
