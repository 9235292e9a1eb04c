/** The game as a video stream, and clips recorded from it without leaving the browser. */

import { download } from "../dom";
import type { StartClip } from "../protocol";
import type { Screen } from "../screen/screen";
import { paintElement } from "./paint";

const FRAMES_PER_SECOND = 24;
const LONGEST_SIDE = 960;

export class Film {
  private canvas = document.createElement("canvas");
  private streams: MediaStream[] = [];
  private timer = 0;
  private recorder?: MediaRecorder;

  constructor(private readonly screen: () => Screen | undefined) {}

  /** The canvas is painted for as long as any stream is live. */
  stream(): MediaStream {
    this.paint();
    const stream = this.canvas.captureStream();
    this.streams.push(stream);
    this.timer ||= setTimeout(this.run);
    return stream;
  }

  startClip({ filename, seconds }: StartClip, done: () => void): void {
    this.stopClip();
    const stream = this.stream();
    const recorder = new MediaRecorder(stream, { videoBitsPerSecond: 3e6 });
    const limit = setTimeout(() => this.stopClip(), seconds * 1000 - 200);
    recorder.ondataavailable = ({ data }) => {
      if (data.size) download(`${filename}.${data.type.includes("mp4") ? "mp4" : "webm"}`, data);
    };
    recorder.onstop = () => {
      clearTimeout(limit);
      end(stream);
      done();
    };
    recorder.start();
    this.recorder = recorder;
  }

  stopClip(): void {
    if (this.recorder?.state === "recording") this.recorder.stop();
  }

  close(): void {
    this.stopClip();
    this.streams.forEach(end);
  }

  private run = (): void => {
    const began = performance.now();
    this.streams = this.streams.filter(({ active }) => active);
    if (!document.hidden) this.paint();
    // On a slow device, filming takes at most half of the time.
    const took = performance.now() - began;
    const rest = Math.max(took, 1000 / FRAMES_PER_SECOND - took);
    this.timer = this.streams.length ? setTimeout(this.run, rest) : 0;
  };

  private paint(): void {
    const root = this.screen()?.root;
    if (root?.offsetWidth) paintElement(root, this.canvas, LONGEST_SIDE, ".p-Dialog[inert]");
  }
}

function end(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
