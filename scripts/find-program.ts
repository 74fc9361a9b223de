import { existsSync } from "node:fs";
import path from "node:path";
import which from "which";

export type Program = "chromium" | "soffice" | "pdftoppm";

interface ProgramLocations {
  install: string;
  variable: string;
  commands: string[];
  /** Under /Applications on a Mac, or Program Files on Windows. */
  applications: string[];
}

const PROGRAMS: Record<Program, ProgramLocations> = {
  chromium: {
    install: "Chromium, Chrome or Edge",
    variable: "CHROMIUM_PATH",
    commands: [
      // The fastest: it builds no window around each page.
      "chromium-headless-shell",
      ...["chromium", "chromium-browser", "google-chrome", "microsoft-edge"],
    ],
    applications: [
      "Chromium.app/Contents/MacOS/Chromium",
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ],
  },
  soffice: {
    install: "LibreOffice Calc and Writer",
    variable: "SOFFICE_PATH",
    commands: ["soffice", "libreoffice"],
    applications: ["LibreOffice.app/Contents/MacOS/soffice", "LibreOffice/program/soffice.exe"],
  },
  pdftoppm: {
    install: "Poppler",
    variable: "PDFTOPPM_PATH",
    commands: ["pdftoppm"],
    applications: [],
  },
};

/** A system program's full path: from its variable if set, else PATH, else its usual place. */
export function findProgram(program: Program, env = process.env): string | undefined {
  const { variable, commands, applications } = PROGRAMS[program];
  const chosen = env[variable];
  if (chosen) return existsSync(chosen) ? chosen : undefined;
  const folders = ["/Applications", env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA];
  return [
    ...commands.flatMap((name) => which.sync(name, { path: env.PATH, nothrow: true }) ?? []),
    // Macs and Windows do not put applications on PATH.
    ...applications.flatMap((name) => folders.flatMap((at) => (at ? path.join(at, name) : []))),
  ].find((candidate) => existsSync(candidate));
}

export const notFound = (program: Program) =>
  `${program} was not found. Install ${PROGRAMS[program].install}, ` +
  `or set ${PROGRAMS[program].variable} to its path.`;

/** The full path of a program that must be there. */
export function programPath(program: Program): string {
  const found = findProgram(program);
  if (found === undefined) throw new Error(notFound(program));
  return found;
}
