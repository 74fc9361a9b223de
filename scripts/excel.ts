// `npm run excel`: has the development certificate made and trusted, then serves the add-in.
import { spawnSync } from "node:child_process";
import { CLI } from "./build/outputs";

const flags = process.argv.slice(2);
const node = (...args: string[]) =>
  spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;

const needsCertificate = !flags.some((flag) => /^(--cert|--key|--http|--help|-h)\b/.test(flag));
const ready =
  !needsCertificate || node(require.resolve("office-addin-dev-certs/cli.js"), "install") === 0;

process.exitCode = ready ? node(CLI, "serve", ...flags) : 1;
