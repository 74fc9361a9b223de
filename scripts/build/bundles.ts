import path from "node:path";
import MinimizerPlugin from "minimizer-webpack-plugin";
import webpack, { type Configuration } from "webpack";
import { licenceNotices } from "./licences";
import { CLI, DIST, ROOT, WORKBENCH } from "./outputs";

export const BUNDLES = ["functions", "pane", "cli", "workbench"] as const;
export type Bundle = (typeof BUNDLES)[number];

const CONFIGURATIONS: Record<Bundle, Configuration> = {
  // One file, because Excel may call a function as soon as the script has run.
  functions: {
    entry: { functions: "./functions/excel.ts" },
    output: { path: DIST, asyncChunks: false, publicPath: "" },
    plugins: [licenceNotices("licences/functions.txt")],
  },
  pane: {
    entry: {
      taskpane: "./taskpane/main-excel.tsx",
      browser: "./taskpane/main-browser.tsx",
    },
    output: {
      path: DIST,
      chunkFilename: "chunks/[name].[contenthash:8].js",
      clean: { keep: (file) => !file.startsWith("chunks") },
    },
    plugins: [licenceNotices("licences/pane.txt")],
  },
  cli: {
    entry: { "ctx-sizer": "./cli/main.ts" },
    target: "node20",
    output: { path: path.dirname(CLI), asyncChunks: false },
    plugins: [
      new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true }),
      licenceNotices("licences.txt"),
    ],
  },
  workbench: {
    entry: { page: "./workbench/page/main.ts", inject: "./workbench/host/inject.ts" },
    mode: "none",
    output: { path: WORKBENCH, clean: true },
    optimization: { minimize: false, nodeEnv: "production" },
  },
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

export function buildBundle(bundle: Bundle): Promise<void> {
  return compile({
    ...CONFIGURATIONS[bundle],
    name: bundle,
    cache: {
      type: "filesystem",
      name: bundle,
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
