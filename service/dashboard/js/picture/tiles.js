// A 6 m board is too large for one image, so the viewer fetches the tiles in sight, at the detail in use.

import { getBitmap } from "../api.js";
import { paintBitmap } from "./paint.js";

const TILE_PX = 512;
const OVERVIEW_PX = 4096;
const MOST_KEPT = 160; // a megabyte each; a 4K screen can show about 100
const MOST_AT_ONCE = 3;
const RETRY_MS = 3000;

export class Tiles {
  overview = null;
  /** Why the picture on screen is missing or coarser than it should be. */
  error = null;
  #kept = new Map(); // least recently shown first
  #loading = new Set();
  #wanted = [];

  constructor(board, changed, signal) {
    Object.assign(this, { board, changed, signal });
    this.#fetch({ max_px: OVERVIEW_PX }, "overview", (bitmap) => (this.overview = bitmap));
    signal.addEventListener("abort", () => {
      this.overview?.close();
      this.#kept.forEach((bitmap) => bitmap.close());
    });
  }

  get busy() {
    return this.#loading.size > 0;
  }

  /** Coarser tiles stand in until the right ones arrive. */
  paint(context, view) {
    if (!this.overview) return;
    paintBitmap(context, view, this.overview);
    const shrink = 1 / (view.zoom * view.frame.coarsestMm * devicePixelRatio);
    const finest = 2 ** Math.max(0, Math.floor(Math.log2(shrink) + 0.25));
    const overviewStep = Math.max(...this.board.image_px) / OVERVIEW_PX;
    this.#wanted = [];
    for (const step of [finest * 4, finest * 2, finest].filter((each) => each < overviewStep)) {
      for (const tile of this.#inSight(view, step)) {
        const kept = this.#kept.get(tile.key);
        if (kept) {
          paintBitmap(context, view, kept, tile.box);
          this.#kept.delete(tile.key);
          this.#kept.set(tile.key, kept);
        } else if (step === finest) this.#wanted.push(tile);
      }
    }
    this.#fetchWanted();
  }

  *#inSight(view, step) {
    const [left, top, right, bottom] = view.frame.boxPx(view.boxMm);
    const [width, height] = this.board.image_px;
    const side = TILE_PX * step;
    for (let y = top - (top % side); y < bottom; y += side) {
      for (let x = left - (left % side); x < right; x += side) {
        yield {
          key: `${step}/${x}/${y}`,
          step,
          box: [x, y, Math.min(x + side, width), Math.min(y + side, height)],
        };
      }
    }
  }

  #fetchWanted() {
    for (const { key, step, box } of this.#wanted) {
      if (this.#loading.size >= MOST_AT_ONCE) return;
      if (this.#loading.has(key)) continue;
      const [left, top, right, bottom] = box;
      this.#fetch({ left, top, right, bottom, zoom: 1 / step }, key, (bitmap) => this.#keep(key, bitmap));
    }
  }

  #keep(key, bitmap) {
    this.#kept.set(key, bitmap);
    for (const [oldest, old] of this.#kept) {
      if (this.#kept.size <= MOST_KEPT) return;
      old.close();
      this.#kept.delete(oldest);
    }
  }

  async #fetch(region, key, keep) {
    this.#loading.add(key);
    while (!this.signal.aborted) {
      try {
        const bitmap = await getBitmap(this.board.id, region, { signal: this.signal });
        if (this.signal.aborted) return bitmap.close();
        keep(bitmap);
        this.error = null;
        break;
      } catch (error) {
        this.error = error;
        this.changed();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        if (this.overview) break; // a tile is asked for again only if it is still in sight
      }
    }
    this.#loading.delete(key);
    this.changed();
  }
}
