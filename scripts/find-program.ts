import { existsSync } from "node:fs";
import path from "node:path";

export type Program = "chromium" | "soffice" | "pdftoppm";

interface Whereabouts {
  install: string;
  variable: string;
  commands: string[];
  /** Under /Applications on a Mac, or Program Files on Windows. */
  applications: string[];
}

const PROGRAMS: Record<Program, Whereabouts> = {
  chromium: {
    install: "Chromium, Chrome or Edge",
    variable: "CHROMIUM_PATH",
    commands: ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"],
    applications: [
      "Chromium.app/Contents/MacOS/Chromium",
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ],
  },
  soffice: {
    install: "LibreOffice Calc",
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

const under = (folders: (string | undefined)[], names: string[]) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? path.join(folder, name) : [])));

/** A system program's full path: from its variable if set, else PATH, else its usual place. */
export function findProgram(program: Program, env = process.env): string | undefined {
  const { variable, commands, applications } = PROGRAMS[program];
  const chosen = env[variable];
  if (chosen) return existsSync(chosen) ? chosen : undefined;
  const suffix = process.platform === "win32" ? ".exe" : "";
  const executables = commands.map((command) => command + suffix);
  return [
    ...under(env.PATH?.split(path.delimiter) ?? [], executables),
    ...under(
      ["/Applications", env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA],
      applications,
    ),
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
