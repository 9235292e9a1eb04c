/** In the app, the address's `#` names the game. */

import { MAX_LINK_LENGTH } from "../protocol";

export const route = () => location.hash.slice(1, MAX_LINK_LENGTH);

export function showInAddress(game: string): void {
  const hash = game === "hub" ? "" : `#${game}`;
  if (location.hash.split("/")[0] === hash) return;
  history.pushState(null, "", location.pathname + location.search + hash);
}
