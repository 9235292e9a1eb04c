/** One widget's scene: what Python last said, with the player's guesses laid over it. */

import type CameraKit from "./camera";
import { loadCamera } from "./camera-loader";
import { download } from "./dom";
import { type AnyModel, underVoila } from "./jupyter";
import { Library } from "./library";
import { Lifeline } from "./lifeline";
import { Link, type Said } from "./link";
import type { AnyEffect, AnyNode, Hello, Patch, Root, Touch } from "./protocol";
import { MAX_LINK_LENGTH } from "./protocol";
import { Round } from "./round";
import type { Screen } from "./screen";
import { Speaker } from "./sound";
import { Storage } from "./storage";
import { NoWebGL } from "./studio";
import { Wakefulness } from "./wakefulness";

type Change = (node: AnyNode) => Partial<AnyNode>;

export class Stage {
  private announceCamera?: (camera: CameraKit) => void;
  readonly screens = new Set<Screen>();
  readonly fullscreen: boolean;
  readonly followsAddress: boolean;
  readonly link: Link;
  readonly lifeline: Lifeline;
  readonly storage: Storage;
  readonly speaker = new Speaker();
  readonly round = new Round(this);
  readonly wakefulness: Wakefulness;
  library: Library;
  camera?: CameraKit;
  /** Settles once the camera script has come, which it does only if it is needed. */
  readonly cameraLoaded = new Promise<CameraKit>((resolve) => {
    this.announceCamera = resolve;
  });
  lastTouched = "";
  private nodes = new Map<string, AnyNode>();
  private guessed = new Map<string, AnyNode>();
  private guesses: { input: number; id: string; change: Change }[] = [];
  private clock = () => 0;
  private applying = Promise.resolve();
  private introduced = false;
  private resizing = 0;
  private life = new AbortController();

  constructor(readonly model: AnyModel) {
    const { signal } = this.life;
    this.fullscreen = model.get<boolean>("fullscreen") && underVoila();
    this.followsAddress = model.get<boolean>("_follows_address") && underVoila();
    this.library = this.newLibrary();
    this.link = new Link(
      model,
      () => this.introduce(),
      (patch) => this.receive(patch),
    );
    this.lifeline = new Lifeline(this.link, model.widget_manager.kernel, () => this.redraw());
    this.wakefulness = new Wakefulness(this, signal);
    const watched = () => this.wakefulness.awake;
    this.storage = new Storage(model.get("_storage_prefix"), this.link, watched, signal);
    if (this.followsAddress) {
      const navigate = () => this.link.send({ type: "Navigate", route: route() });
      addEventListener("hashchange", navigate, { signal });
    }
  }

  get root(): Root | undefined {
    return this.nodes.get("root") as Root | undefined;
  }

  /** The game's time, in seconds. */
  get now(): number {
    return this.clock();
  }

  node(id: string): AnyNode | undefined {
    return this.guessed.get(id) ?? this.nodes.get(id);
  }

  all(): AnyNode[] {
    return [...this.nodes.values()].map((node) => this.guessed.get(node.id) ?? node);
  }

  /** A screen has a new size: say hello, or once it settles, let Python draw sharper art. */
  measured(screen: Screen): void {
    clearTimeout(this.resizing);
    if (this.introduced) {
      const resize = () => this.link.send({ type: "Resize", screen: screen.measures });
      this.resizing = setTimeout(resize, 200);
    } else {
      this.introduced = true;
      void document.fonts.load('600 16px "Pastel Fredoka"').then(() => this.link.hello());
    }
  }

  /** Tell Python of a gesture, and show its feedback now. */
  touch(touch: Omit<Said<Touch>, "type">, feedback: AnyEffect[] = [], patient = false): number {
    const input = this.link.send({ type: "Touch", game: this.root?.game, ...touch }, patient);
    this.lastTouched = touch.node ?? "";
    for (const effect of feedback) {
      const change = expectation(effect);
      if (change && "node" in effect) this.guess(input, effect.node || this.lastTouched, change);
    }
    this.redraw();
    this.play(feedback);
    return input;
  }

  /** Show a change to a node until Python has dealt with an input. */
  guess(input: number, id: string, change: Change): void {
    this.guesses.push({ input, id, change });
    const node = this.node(id);
    if (node) this.guessed.set(id, { ...node, ...change(node) } as AnyNode);
  }

  play(effects: AnyEffect[], touched = this.lastTouched): void {
    for (const effect of effects) {
      if (effect.delay > 0) {
        setTimeout(() => this.play([{ ...effect, delay: 0 }], touched), effect.delay * 1000);
      } else {
        this.camera?.play(effect);
        if (!this.wakefulness.awake) continue;
        if (effect.type === "Play") this.speaker.play(this.library.sounds.get(effect.sound));
        else if (effect.type === "Climb") {
          const pressed = this.all().filter((node) => node.pressed && climbs(node)).length;
          const step = effect.sounds[(pressed - 1) % effect.sounds.length] ?? null;
          const sound = this.node(touched)?.pressed ? step : effect.release;
          this.speaker.play(this.library.sounds.get(sound));
        } else if (effect.type === "Vibrate") {
          if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(effect.milliseconds);
        } else if (effect.type === "Download") {
          download(effect.filename, new Blob([effect.text]));
        } else for (const screen of this.screens) screen.effects.play(effect, touched);
      }
    }
  }

  redraw(): void {
    for (const screen of this.screens) screen.draw();
    this.round.update();
    this.camera?.update();
    const music = this.wakefulness.awake ? this.root?.music : null;
    this.speaker.loop(music ?? null, this.library.sounds.get(music ?? null));
  }

  close(): void {
    this.life.abort();
    this.camera?.close();
    clearTimeout(this.resizing);
    for (const screen of this.screens) screen.close();
    for (const part of [this.link, this.lifeline, this.library, this.speaker]) part.close();
  }

  private newLibrary(): Library {
    return new Library(this.model.widget_manager, (crop) => this.camera?.picture(crop));
  }

  private introduce(): Said<Hello> | undefined {
    const screen = [...this.screens].find((each) => each.measures.width)?.measures;
    this.introduced = !!screen;
    const url = this.followsAddress ? location.href.split("#")[0] : "";
    const stored = this.storage.entries() as Hello["stored"];
    return (
      screen && { type: "Hello", screen, stored, url, route: this.followsAddress ? route() : "" }
    );
  }

  private receive(patch: Patch): void {
    // Stored before it is shown, so that nothing the player has seen can be lost.
    this.storage.write(patch);
    const { now, clock_runs: runs } = patch;
    const arrived = performance.now();
    const clock = () => now + (runs ? (performance.now() - arrived) / 1000 : 0);
    this.applying = this.applying.then(() => this.apply(patch, clock)).catch(console.error);
  }

  private async apply(patch: Patch, clock: () => number): Promise<void> {
    const library = patch.fresh ? this.newLibrary() : this.library;
    let drawable = true;
    await library.add(patch.assets).catch((error) => {
      drawable = !(error instanceof NoWebGL);
      if (!drawable) this.link.send({ type: "Lack", what: "webgl" });
      // Otherwise Python has closed these widgets already, and a fresh patch is on its way.
    });
    if (patch.lens?.script) this.camera ??= await loadCamera(patch.lens.script, this);
    if (patch.lens) this.camera?.focus(patch.lens);
    if (this.life.signal.aborted) return;
    const previous = this.root?.game;
    if (patch.fresh) {
      this.library.close();
      this.library = library;
      this.nodes.clear();
    }
    for (const id of patch.removed) this.nodes.delete(id);
    for (const node of patch.nodes) this.nodes.set(node.id, node);
    this.clock = clock;

    const confirmed = patch.confirmed[this.link.client] ?? 0;
    const open = this.guesses.filter(({ input }) => input > confirmed);
    [this.guesses, this.guessed] = [[], new Map()];
    for (const { input, id, change } of open) this.guess(input, id, change);

    if (this.followsAddress && this.root && this.root.game !== previous)
      showInAddress(this.root.game);
    if (!drawable) return;
    this.redraw();
    this.play(patch.effects);
    if (this.camera) this.announceCamera?.(this.camera);
  }
}

function expectation(effect: AnyEffect): Change | undefined {
  switch (effect.type) {
    case "Hide":
    case "Show":
      return () => ({ hidden: effect.type === "Hide" });
    case "Toggle":
      return (node) => ({ pressed: effect.to ?? !node.pressed });
    case "Add":
      return (node) =>
        node.type === "Counter"
          ? { value: String(BigInt(node.value) + BigInt(effect.amount)) }
          : {};
  }
}

const climbs = ({ tap }: AnyNode) =>
  tap?.type === "Tap" && tap.feedback.some((effect) => effect.type === "Climb");

const route = () => location.hash.slice(1, MAX_LINK_LENGTH);

function showInAddress(game: string): void {
  const hash = game === "hub" ? "" : `#${game}`;
  if (location.hash.split("/")[0] === hash) return;
  history.pushState(null, "", location.pathname + location.search + hash);
}
