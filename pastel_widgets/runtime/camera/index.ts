/** The camera script. It is built apart from the stage's, and sent only when it is first needed. */

import type { Pixels } from "../adapters/sheets";
import { chooseFile, download } from "../dom";
import type { Said } from "../link/link";
import type { AnyEffect, CameraNews, Crop, Lens } from "../protocol";
import type { Screen } from "../screen/screen";
import type { Stage } from "../stage";
import { Album, squarePhoto } from "./album";
import { Film } from "./film";
import { paintElement } from "./paint";
import { Viewfinder } from "./viewfinder";

const MAX_PHOTO_BYTES = 25_000_000;

export type Tell = (news: Omit<Said<CameraNews>, "type">) => void;

export default class CameraKit {
  private readonly tell: Tell = (news) =>
    void this.stage.link.send({ type: "CameraNews", ...news });
  private readonly album: Album;
  private readonly viewfinder: Viewfinder;
  private readonly film = new Film(() => this.screen);

  constructor(private readonly stage: Stage) {
    this.album = new Album(stage.model.get("_storage_prefix"), this.tell, () => stage.redraw());
    this.viewfinder = new Viewfinder(stage, this.tell);
  }

  focus({ album, stream }: Lens): void {
    this.album.name = album;
    this.viewfinder.streamId = stream;
  }

  /** Called after each drawing of the scene. */
  update(): void {
    this.viewfinder.update();
    if (!this.stage.wakefulness.awake) this.film.stopClip();
  }

  picture(crop: Crop): Pixels | undefined {
    return this.album.picture(crop);
  }

  stream(): MediaStream {
    return this.film.stream();
  }

  play(effect: AnyEffect): void {
    switch (effect.type) {
      case "OpenCamera":
        this.viewfinder.allow();
        break;
      case "TakePhoto": {
        const photo = this.viewfinder.capture();
        if (photo) void this.album.add(effect.name, photo);
        break;
      }
      case "ChoosePhoto":
        this.choose(effect.name);
        break;
      case "DeletePhotos":
        this.album.delete(effect.keys);
        break;
      case "Snapshot":
        this.snapshot(effect.node)?.toBlob((png) => png && download(`${effect.filename}.png`, png));
        break;
      case "StartClip":
        this.film.startClip(effect, () => this.tell({ what: "clip" }));
        break;
      case "StopClip":
        this.film.stopClip();
        break;
      case "SendPicture":
        void this.send(effect.ticket, effect.name);
    }
  }

  close(): void {
    this.viewfinder.release();
    this.film.close();
  }

  private get screen(): Screen | undefined {
    const screens = [...this.stage.screens];
    return screens.find(({ inView }) => inView) ?? screens[0];
  }

  private snapshot(node: string): HTMLCanvasElement | undefined {
    const { screen } = this;
    const subject = node ? screen?.actors.get(node)?.body : screen?.root;
    const canvas = document.createElement("canvas");
    return subject && paintElement(subject, canvas, node ? 1200 : 1600, node ? "" : ".p-Dialog");
  }

  private async send(ticket: number, name: string): Promise<void> {
    const { screen } = this;
    // A picture asked for with the very first scene would catch it fading in.
    const arriving = screen?.root.getAnimations({ subtree: true }) ?? [];
    const finite = arriving.filter((each) => each.effect?.getTiming().iterations === 1);
    await Promise.allSettled(finite.map((each) => each.finished));
    const picture = name ? await this.album.load(name) : this.snapshot("");
    this.tell({ what: "picture", ticket, data: picture?.toDataURL().split(",")[1] });
  }

  private choose(name: string): void {
    chooseFile("image/*", async (file) => {
      if (file.size > MAX_PHOTO_BYTES) return this.tell({ what: "too-big" });
      // Decoding turns a phone's photo upright, and drawing it anew leaves its location behind.
      const image = await createImageBitmap(file).catch(() => undefined);
      if (!image) return this.tell({ what: "no-picture" });
      await this.album.add(name, squarePhoto(image, image.width, image.height));
      image.close();
    });
  }
}
