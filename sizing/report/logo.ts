/** A firm's logo, for a report's cover. */

import { imageSize } from "image-size";
import { InputError } from "../../src/refusal";

export const MAX_LOGO_MB = 2;

export interface Logo {
  type: "png" | "jpg";
  data: Uint8Array;
  width: number;
  height: number;
}

/** A file that was cut short still has its header, but lacks the marker that ends its format. */
const FORMATS = [
  { type: "png", start: "\x89PNG", body: "IDAT", end: "IEND" },
  { type: "jpg", start: "\xff\xd8\xff", body: "\xff\xda", end: "\xff\xd9" },
] as const;

/** Comes first, so that a large file is never read. */
export function checkLogoSize(name: string, bytes: number): void {
  if (bytes > MAX_LOGO_MB * 1_000_000) {
    throw new InputError(`${name} is over ${MAX_LOGO_MB} MB, which is too large for a logo`);
  }
}

export function readLogo(name: string, data: Uint8Array): Logo {
  checkLogoSize(name, data.length);
  const text = Array.from(data, (byte) => String.fromCharCode(byte)).join("");
  const format = FORMATS.find(({ start }) => text.startsWith(start));
  if (!format) throw new InputError(`${name} is not a PNG or JPEG picture, which a logo must be`);
  const size = sizeOf(data);
  const body = text.indexOf(format.body);
  if (!size?.width || !size.height || body < 0 || !text.includes(format.end, body)) {
    throw new InputError(`${name} is damaged or incomplete: save the logo again`);
  }
  return { type: format.type, data, width: size.width, height: size.height };
}

function sizeOf(data: Uint8Array) {
  try {
    return imageSize(data);
  } catch {
    return undefined;
  }
}
