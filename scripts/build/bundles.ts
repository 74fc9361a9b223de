import { createHash } from "node:crypto";
import path from "node:path";
import MinimizerPlugin from "minimizer-webpack-plugin";
import webpack, { type Configuration } from "webpack";
import { licenceNotices } from "./licences";
import { ROOT, type Outputs } from "./outputs";

export const BUNDLES = ["functions", "pane", "cli", "workbench"] as const;
export type Bundle = (typeof BUNDLES)[number];

const CONFIGURATIONS: Record<Bundle, (outputs: Outputs) => Configuration> = {
  // One file, because Excel may call a function as soon as the script has run.
  functions: ({ site }) => ({
    entry: { functions: "./functions/excel.ts" },
    output: { path: site, asyncChunks: false, publicPath: "" },
    plugins: [licenceNotices("licences/functions.txt")],
  }),
  pane: ({ site }) => ({
    entry: {
      taskpane: "./taskpane/main-excel.tsx",
      browser: "./taskpane/main-browser.tsx",
    },
    output: {
      path: site,
      chunkFilename: "chunks/[name].[contenthash:8].js",
      clean: { keep: (file) => !file.startsWith("chunks") },
    },
    plugins: [licenceNotices("licences/pane.txt")],
  }),
  cli: ({ cli }) => ({
    entry: { "ctx-sizer": "./cli/main.ts" },
    target: "node20",
    output: { path: cli, asyncChunks: false },
    plugins: [
      new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true }),
      licenceNotices("licences.txt"),
    ],
  }),
  workbench: ({ workbench }) => ({
    entry: { page: "./workbench/page/main.ts", inject: "./workbench/host/inject.ts" },
    mode: "none",
    output: { path: workbench, clean: true },
    optimization: { minimize: false, nodeEnv: "production" },
  }),
};

const SHARED: Configuration = {
  context: ROOT,
  mode: "production",
  target: ["web", "es2022"],
  devtool: false,
  performance: false,
  resolve: { extensions: [".ts", ".tsx", "..."] },
  module: {
    rules: [
      {
        test: /\.tsx?$/,
        loader: "swc-loader",
        options: { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } },
      },
      { test: /\.css$/, use: ["style-loader", "css-loader"] },
    ],
  },
  optimization: {
    minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, extractComments: false })],
  },
};

export function buildBundle(bundle: Bundle, outputs: Outputs): Promise<void> {
  const destination = createHash("sha1").update(outputs.site).digest("hex").slice(0, 8);
  return compile({
    ...CONFIGURATIONS[bundle](outputs),
    name: bundle,
    cache: {
      type: "filesystem",
      name: `${bundle}-${destination}`,
      // webpack takes a package to be unchanged until its version changes, patched or not.
      buildDependencies: { config: [__filename, path.join(ROOT, "patches/")] },
    },
  });
}

/** Runs webpack with our settings, and throws its report if anything is wrong. */
export async function compile(configuration: Configuration): Promise<void> {
  const compiler = webpack({ ...SHARED, ...configuration });
  const stats = await new Promise<webpack.Stats>((resolve, reject) => {
    compiler.run((error, result) => {
      compiler.close(() => (result ? resolve(result) : reject(error ?? new Error("No result"))));
    });
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  if (stats.hasWarnings()) console.warn(stats.toString("errors-warnings"));
}
