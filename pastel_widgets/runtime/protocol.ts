// Generated from the Python types by scripts/write_protocol.py.
export interface Keyframes {
  type: "Keyframes";
  seconds: number;
  tracks: Record<string, (number)[]>;
  ease: "smooth" | "linear" | "in" | "out" | "spring";
  delay: number;
  pivot: [number, number];
}
export interface Pose {
  type: "Pose";
  y: number;
  scale: number;
  angle: number;
}
export interface Flight {
  type: "Flight";
  start: number;
  seconds: number;
  x: number;
  y: number;
}
export interface Note {
  type: "Note";
  hertz: number;
  at: number;
  seconds: number;
  voice: "bell" | "marimba" | "pluck" | "soft" | "brass" | "noise";
  volume: number;
  slide: number;
}
export interface Score {
  type: "Score";
  notes: (Note)[];
  seconds: number;
}
export interface Effect {
  type: "Effect";
  delay: number;
}
export interface Play {
  type: "Play";
  sound: string;
  delay: number;
}
export interface Climb {
  type: "Climb";
  sounds: (string)[];
  release: string | null;
  delay: number;
}
export interface Animate {
  type: "Animate";
  motion: string;
  node: string;
  delay: number;
}
export interface Burst {
  type: "Burst";
  node: string;
  count: number;
  art: string | null;
  colors: (string)[];
  size: number;
  spread: number;
  rain: boolean;
  delay: number;
}
export interface Float {
  type: "Float";
  text: string;
  node: string;
  art: string | null;
  color: string;
  amount: string | null;
  delay: number;
}
export interface Say {
  type: "Say";
  text: string;
  art: string | null;
  delay: number;
}
export interface Vibrate {
  type: "Vibrate";
  milliseconds: number;
  delay: number;
}
export interface Download {
  type: "Download";
  filename: string;
  text: string;
  delay: number;
}
export interface Copy {
  type: "Copy";
  text: string;
  delay: number;
}
export interface Guess {
  type: "Guess";
  node: string;
  delay: number;
}
export interface Hide {
  type: "Hide";
  node: string;
  delay: number;
}
export interface Show {
  type: "Show";
  node: string;
  delay: number;
}
export interface Toggle {
  type: "Toggle";
  node: string;
  to: boolean | null;
  delay: number;
}
export interface Add {
  type: "Add";
  node: string;
  amount: number;
  delay: number;
}
export interface Shot {
  type: "Shot";
  delay: number;
}
export interface OpenCamera {
  type: "OpenCamera";
  delay: number;
}
export interface TakePhoto {
  type: "TakePhoto";
  name: string;
  delay: number;
}
export interface ChoosePhoto {
  type: "ChoosePhoto";
  name: string;
  delay: number;
}
export interface DeletePhotos {
  type: "DeletePhotos";
  keys: (string)[];
  delay: number;
}
export interface Snapshot {
  type: "Snapshot";
  filename: string;
  node: string;
  delay: number;
}
export interface StartClip {
  type: "StartClip";
  filename: string;
  seconds: number;
  delay: number;
}
export interface StopClip {
  type: "StopClip";
  delay: number;
}
export interface SendPicture {
  type: "SendPicture";
  ticket: number;
  name: string;
  delay: number;
}
export interface Tap {
  type: "Tap";
  do: unknown;
  feedback: (AnyEffect)[];
  keys: (string)[];
  timed: boolean;
}
export interface Upload {
  type: "Upload";
  do: unknown;
  accept: string;
}
export interface Drag {
  type: "Drag";
  kind: string;
  value: unknown;
  feedback: (AnyEffect)[];
  lift: Pose;
}
export interface Drop {
  type: "Drop";
  kind: string;
  do: unknown | null;
  feedback: (AnyEffect)[];
  then: "stay" | "vanish" | "return";
  wanted: boolean;
}
export interface Slide {
  type: "Slide";
  left: number;
  right: number;
  speed: number;
  key_speed: number;
}
export interface Catch {
  type: "Catch";
  do: unknown;
  start: number;
  end: number;
  reach: number;
  feedback: (AnyEffect)[];
}
export interface Node {
  type: "Node";
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Sprite {
  type: "Sprite";
  look: string;
  children: string[];
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Group {
  type: "Group";
  children: string[];
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Board {
  type: "Board";
  children: string[];
  fit: "contain" | "cover";
  anchor: "top" | "center" | "bottom";
  reach: number;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Box {
  type: "Box";
  children: string[];
  look: "" | "panel" | "pill" | "well";
  color: string;
  gap: number;
  padding: number | null;
  align: "stretch" | "start" | "center" | "end";
  justify: "start" | "center" | "end" | "space-between";
  max_width: number;
  scroll: boolean;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Column {
  type: "Column";
  children: string[];
  look: "" | "panel" | "pill" | "well";
  color: string;
  gap: number;
  padding: number | null;
  align: "stretch" | "start" | "center" | "end";
  justify: "start" | "center" | "end" | "space-between";
  max_width: number;
  scroll: boolean;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Row {
  type: "Row";
  children: string[];
  look: "" | "panel" | "pill" | "well";
  color: string;
  gap: number;
  padding: number | null;
  align: "stretch" | "start" | "center" | "end";
  justify: "start" | "center" | "end" | "space-between";
  max_width: number;
  scroll: boolean;
  wrap: boolean;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Split {
  type: "Split";
  children: string[];
  look: "" | "panel" | "pill" | "well";
  color: string;
  gap: number;
  padding: number | null;
  align: "stretch" | "start" | "center" | "end";
  justify: "start" | "center" | "end" | "space-between";
  max_width: number;
  scroll: boolean;
  across: boolean;
  wide_height: number;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Grid {
  type: "Grid";
  children: string[];
  look: "" | "panel" | "pill" | "well";
  color: string;
  gap: number;
  padding: number | null;
  align: "stretch" | "start" | "center" | "end";
  justify: "start" | "center" | "end" | "space-between";
  max_width: number;
  scroll: boolean;
  columns: number;
  wide_columns: number;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Dialog {
  type: "Dialog";
  children: string[];
  close: unknown | null;
  color: string;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Text {
  type: "Text";
  text: string;
  size: number;
  color: string;
  bold: boolean;
  outline: string;
  align: "start" | "center" | "end";
  live: boolean;
  selectable: boolean;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Button {
  type: "Button";
  label: string;
  do: unknown | null;
  art: string | null;
  color: string;
  size: number;
  stacked: boolean;
  children: string[];
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Counter {
  type: "Counter";
  value: string;
  art: string | null;
  text: string;
  rate: string;
  since: number;
  size: number;
  color: string;
  pill: boolean;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Bar {
  type: "Bar";
  value: number;
  most: number;
  color: string;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Timer {
  type: "Timer";
  seconds: number;
  do: unknown;
  elapsed: number;
  art: string | null;
  paused: boolean;
  cues: (AnyEffect)[];
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Field {
  type: "Field";
  do: unknown;
  text: string;
  placeholder: string;
  lines: number;
  max_length: number;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Root {
  type: "Root";
  game: string;
  children: string[];
  sky: (string)[];
  sky_drifts: boolean;
  music: string | null;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Mute {
  type: "Mute";
  on: string;
  off: string;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Viewfinder {
  type: "Viewfinder";
  shape: "oval" | "rounded";
  selfie: boolean;
  id: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  grow: number;
  scale: number;
  angle: number;
  opacity: number;
  hidden: boolean;
  dimmed: boolean;
  needs: [string, string] | null;
  appears_at: number;
  when: "" | "pressed" | "unpressed" | "wanted";
  pressed: boolean | null;
  pressed_pose: Pose | null;
  enter: string | null;
  exit: string | null;
  loop: string | null;
  flight: Flight | null;
  tap: Tap | Upload | null;
  drag: Drag | null;
  drops: (Drop)[];
  slide: Slide | null;
  catch: Catch | null;
}
export interface Crop {
  type: "Crop";
  name: string;
  width: number;
  height: number;
  shape: "oval" | "rounded";
}
export interface Screen {
  type: "Screen";
  width: number;
  height: number;
  ratio: number;
  unit: number;
}
export interface Touch {
  type: "Touch";
  game: string;
  node: string;
  gesture: "tap" | "drop" | "catch" | "timer" | "text";
  carried: string;
  seconds: number;
  x: number;
  text: string;
}
export interface Resize {
  type: "Resize";
  screen: Screen;
}
export interface Return {
  type: "Return";
  away: number;
}
export interface Navigate {
  type: "Navigate";
  route: string;
}
export interface Stored {
  type: "Stored";
  key: string;
  text: string;
  writer: string;
  idle: number;
  away: number;
}
export interface Lack {
  type: "Lack";
  what: "webgl" | "storage" | "space";
}
export interface CameraNews {
  type: "CameraNews";
  what: "photo" | "lost" | "unsaved" | "closed" | "clip" | "picture" | "refused" | "missing" | "insecure" | "too-big" | "no-picture";
  name: string;
  ticket: number;
  data: string;
}
export interface Inputs {
  type: "Inputs";
  client: string;
  first: number;
  inputs: Input[];
}
export interface Hello {
  type: "Hello";
  client: string;
  screen: Screen;
  stored: (Stored)[];
  confirmed: number;
  url: string;
  route: string;
}
export interface Cutout {
  type: "Cutout";
  sheet: string;
  x: number;
  y: number;
  width: number;
  height: number;
}
export interface Piece {
  type: "Piece";
  shape: string;
  color: string;
  at: [number, number, number];
  turn: [number, number, number];
  size: [number, number, number];
  art: string;
}
export interface Studio {
  type: "Studio";
  renderer: string;
  matte: string;
  glossy: string;
  decal: string;
}
export interface Solid {
  type: "Solid";
  studio: Studio;
  pieces: (Piece)[];
  width: number;
  height: number;
  tilt: number;
  look_at: number;
  glossy: boolean;
}
export interface Lens {
  type: "Lens";
  album: string;
  stream: string;
  script: string;
}
export interface Write {
  type: "Write";
  key: string;
  text: string;
  backup: string;
}
export interface Patch {
  type: "Patch";
  number: number;
  confirmed: Record<string, number>;
  now: number;
  clock_runs: boolean;
  fresh: boolean;
  greets: string;
  assets: Record<string, Cutout | Solid | Keyframes | Score | Crop>;
  nodes: AnyNode[];
  removed: (string)[];
  effects: AnyEffect[];
  writes: (Write)[];
  writer: string;
  keeper: string;
  playing: string;
  lens: Lens | null;
}
export type AnyNode = Sprite | Group | Board | Column | Row | Split | Grid | Dialog | Text | Button | Counter | Bar | Timer | Field | Root | Mute | Viewfinder;
export type AnyEffect = Play | Climb | Animate | Burst | Float | Say | Vibrate | Download | Copy | Hide | Show | Toggle | Add | OpenCamera | TakePhoto | ChoosePhoto | DeletePhotos | Snapshot | StartClip | StopClip | SendPicture;
export type Input = Touch | Resize | Return | Navigate | Stored | Lack | CameraNews;
export type Definition = Cutout | Solid | Keyframes | Score | Crop;
export const LIFT = 1.1;
export const LONGEST_WAIT = 1000000000;
export const MAX_FILE_BYTES = 4000000;
export const MAX_INPUTS = 200;
export const MAX_LINK_LENGTH = 100000;
const node = {"id":"","name":"","x":0,"y":0,"width":0,"height":0,"grow":0,"scale":1,"angle":0,"opacity":1,"hidden":false,"dimmed":false,"needs":null,"appears_at":0,"when":"","pressed":null,"pressed_pose":null,"enter":null,"exit":null,"loop":null,"flight":null,"tap":null,"drag":null,"drops":[],"slide":null,"catch":null};
export const DEFAULTS: Record<string, object> = {
  Keyframes: {"ease":"smooth","delay":0,"pivot":[0.5,0.5]},
  Pose: {"y":0,"scale":1,"angle":0},
  Flight: {},
  Note: {"at":0,"seconds":0.25,"voice":"marimba","volume":0.5,"slide":1},
  Score: {},
  Effect: {"delay":0},
  Play: {"delay":0},
  Climb: {"release":null,"delay":0},
  Animate: {"node":"","delay":0},
  Burst: {"node":"","count":16,"art":null,"colors":["#ff8fc0","#ffcb47","#86e0bd","#8fcdff","#c3a5ff","#ffb98f"],"size":12,"spread":90,"rain":false,"delay":0},
  Float: {"node":"","art":null,"color":"#d12f7c","amount":null,"delay":0},
  Say: {"art":null,"delay":0},
  Vibrate: {"milliseconds":50,"delay":0},
  Download: {"delay":0},
  Copy: {"delay":0},
  Guess: {"node":"","delay":0},
  Hide: {"node":"","delay":0},
  Show: {"node":"","delay":0},
  Toggle: {"node":"","to":null,"delay":0},
  Add: {"node":"","amount":1,"delay":0},
  Shot: {"delay":0},
  OpenCamera: {"delay":0},
  TakePhoto: {"delay":0},
  ChoosePhoto: {"delay":0},
  DeletePhotos: {"delay":0},
  Snapshot: {"node":"","delay":0},
  StartClip: {"seconds":20,"delay":0},
  StopClip: {"delay":0},
  SendPicture: {"name":"","delay":0},
  Tap: {"feedback":[],"keys":[],"timed":false},
  Upload: {"accept":""},
  Drag: {"value":null,"feedback":[],"lift":{"type":"Pose","y":-12,"scale":1.1}},
  Drop: {"do":null,"feedback":[],"then":"return","wanted":false},
  Slide: {"speed":2000,"key_speed":420},
  Catch: {"feedback":[]},
  Sprite: {...node, "children":[]},
  Group: {...node, "children":[]},
  Board: {...node, "children":[],"fit":"contain","anchor":"center","reach":0},
  Box: {...node, "children":[],"look":"","color":"","gap":8,"padding":null,"align":"stretch","justify":"center","max_width":0,"scroll":false},
  Column: {...node, "children":[],"look":"","color":"","gap":8,"padding":null,"align":"stretch","justify":"center","max_width":0,"scroll":false},
  Row: {...node, "children":[],"look":"","color":"","gap":8,"padding":null,"align":"center","justify":"center","max_width":0,"scroll":false,"wrap":false},
  Split: {...node, "children":[],"look":"","color":"","gap":8,"padding":null,"align":"stretch","justify":"center","max_width":0,"scroll":false,"across":false,"wide_height":0},
  Grid: {...node, "children":[],"look":"","color":"","gap":8,"padding":null,"align":"stretch","justify":"center","max_width":0,"scroll":false,"columns":2,"wide_columns":0},
  Dialog: {...node, "children":[],"close":null,"color":""},
  Text: {...node, "size":17,"color":"","bold":false,"outline":"","align":"center","live":false,"selectable":false},
  Button: {...node, "label":"","do":null,"art":null,"color":"#ff8fc0","size":18,"stacked":false,"children":[]},
  Counter: {...node, "art":null,"text":"{}","rate":"0","since":0,"size":18,"color":"","pill":true},
  Bar: {...node, "most":100,"color":"#ff8fc0"},
  Timer: {...node, "elapsed":0,"art":null,"paused":false,"cues":[]},
  Field: {...node, "text":"","placeholder":"","lines":1,"max_length":200},
  Root: {...node, "sky_drifts":false,"music":null},
  Mute: {...node, },
  Viewfinder: {...node, "shape":"oval","selfie":true},
  Crop: {},
  Screen: {},
  Touch: {"carried":"","seconds":0,"x":0,"text":""},
  Resize: {},
  Return: {},
  Navigate: {},
  Stored: {"writer":"","idle":0,"away":0},
  Lack: {},
  CameraNews: {"name":"","ticket":0,"data":""},
  Inputs: {},
  Hello: {"stored":[],"confirmed":0,"url":"","route":""},
  Cutout: {},
  Piece: {"color":"#ffffff","at":[0,0,0],"turn":[0,0,0],"size":[1,1,1],"art":""},
  Studio: {},
  Solid: {},
  Lens: {},
  Write: {"backup":""},
  Patch: {"now":0,"clock_runs":true,"fresh":false,"greets":"","assets":{},"nodes":[],"removed":[],"effects":[],"writes":[],"writer":"","keeper":"","playing":"","lens":null},
};
