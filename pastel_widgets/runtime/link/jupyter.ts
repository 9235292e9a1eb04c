/** The parts of anywidget, ipywidgets and Jupyter's kernel client that the runtime uses. */

export interface Signal {
  connect(listener: () => void): void;
  disconnect(listener: () => void): void;
}

export interface Kernel {
  connectionStatus: "connected" | "connecting" | "disconnected";
  status: string;
  isDisposed: boolean;
  connectionStatusChanged: Signal;
  statusChanged: Signal;
  reconnect(): Promise<void>;
}

export interface WidgetManager {
  kernel?: Kernel | null;
  get_model<Model>(id: string): Promise<Model>;
  create_view<View>(model: unknown): Promise<View>;
}

export interface AnyModel {
  widget_manager: WidgetManager;
  get<Value>(trait: string): Value;
  set(traits: object): { comm?: { on_msg(listener: (message: unknown) => void): void } };
  send(content: unknown, callbacks?: unknown, buffers?: ArrayBuffer[]): void;
  on(event: "msg:custom", listener: (content: unknown, buffers: DataView[]) => void): void;
}

/**
 * anywidget gives a widget two seconds to load, and after that drops its every message. A slow
 * tablet can take longer, so messages go straight to ipywidgets' own handler.
 */
export function outliveDeadline(model: AnyModel): void {
  const real = model.set({}); // `model` is a proxy, but Backbone's `set` returns the real one.
  const plain = Object.getPrototypeOf(Object.getPrototypeOf(real));
  real.comm?.on_msg(plain._handle_comm_msg.bind(real));
}

export const underVoila = (): boolean => document.body.hasAttribute("data-voila");

/** anywidget loads this script once for each widget, so what they share hangs on the page. */
export function perPage<Value>(name: string, make: () => Value): Value {
  const page = globalThis as Record<symbol, Value>;
  const key = Symbol.for(`pastel_widgets.${name}`);
  page[key] ??= make();
  return page[key];
}
