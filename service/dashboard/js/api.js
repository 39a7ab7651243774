// The public API. The token is in a cookie that scripts cannot read.

import { say, t } from "./language.js";

const PATIENCE_MS = 30_000; // a request that a pulled cable left hanging must not hold up the next one

export class ApiError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export function queryString(values) {
  const given = Object.entries(values).filter(([, value]) => value != null && value !== "");
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export const url = (path, query = {}) => `/api/v1${path}${queryString(query)}`;
export const boardPath = (id) => `/boards/${encodeURIComponent(id)}`;

async function request(address, options) {
  const response = await fetch(address, options).catch((error) => {
    if (error.name === "AbortError") throw error;
    throw new ApiError("offline", t("The service cannot be reached."));
  });
  if (response.ok) return response;
  if (response.status === 401) location.reload(); // the service then answers with its sign-in form
  const error = await response.json().catch(() => ({ message: `HTTP ${response.status}` }));
  const away = error.code === "database-away";
  throw new ApiError(error.code, away ? t("The database cannot be reached.") : say(error.message));
}

function read(path, query, { signal, cache }) {
  const signals = [signal, AbortSignal.timeout(PATIENCE_MS)].filter(Boolean);
  return request(url(path, query), { signal: AbortSignal.any(signals), cache });
}

export const get = async (path, query, signal) => (await read(path, query, { signal })).json();

/** `body` is a plain object, or FormData for an upload. */
export async function send(method, path, body, query) {
  const json = body?.constructor === Object;
  const headers = { "X-Knotline": "1", ...(json && { "Content-Type": "application/json" }) };
  const response = await request(url(path, query), {
    method,
    headers,
    body: json ? JSON.stringify(body) : body,
  });
  return response.status === 204 ? null : response.json();
}

/** Part of a board's picture. The caller closes the bitmap, whose memory the collector does not see. */
export async function getBitmap(id, region, options) {
  const response = await read(`${boardPath(id)}/image`, region, options);
  return createImageBitmap(await response.blob());
}
