import { readFileSync } from "node:fs";
import path from "node:path";
import { readLogo } from "../../../sizing/report/logo";
import { ROOT } from "../../support/programs";

const PNG = readFileSync(path.join(ROOT, "taskpane/icons/icon-80.png"));
/** The markers of a picture 300 wide and 100 high: start, JFIF, frame, scan and end. */
const JPEG = Buffer.from(
  "ffd8 ffe000104a46494600010100000100010000 ffc0000b080064012c01011100 ffda0008010100003f0000 ffd9".replaceAll(
    " ",
    "",
  ),
  "hex",
);

test("a logo is known by its content, whatever its name", () => {
  expect(readLogo("logo.jpg", PNG)).toMatchObject({ type: "png", width: 80, height: 80 });
  expect(readLogo("logo.png", JPEG)).toMatchObject({ type: "jpg", width: 300, height: 100 });
});

test.each([
  ["an empty file", Buffer.alloc(0), "is not a PNG or JPEG"],
  ["an SVG", Buffer.from('<svg width="9" height="9"/>'), "is not a PNG or JPEG"],
  ["half a PNG", PNG.subarray(0, PNG.length / 2), "is damaged or incomplete"],
  ["a PNG's signature", PNG.subarray(0, 8), "is damaged or incomplete"],
  ["a JPEG without its end", JPEG.subarray(0, -2), "is damaged or incomplete"],
  ["a large file", Buffer.concat([PNG, Buffer.alloc(2_000_000)]), "is over 2 MB"],
])("%s is refused by name", (_, bytes, reason) => {
  expect(() => readLogo("ours.png", bytes)).toThrow(`ours.png ${reason}`);
});
