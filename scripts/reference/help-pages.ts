import MarkdownIt from "markdown-it";
import { CATALOGUE } from "../../functions/catalogue";
import { entry, overview } from "./markdown";

const markdown = new MarkdownIt();

const page = (title: string, text: string) => `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'">
<title>${title} · CTX Sizer</title>
<link rel="icon" href="../icons/icon-32.png">
<link rel="stylesheet" href="help.css">
<nav><a href="index.html"><img src="../icons/icon-64.png" alt=""> CTX Sizer functions</a></nav>
<main>
${markdown.render(text)}</main>
</html>
`;

/** The pages that each function's help link opens, by file name. */
export const helpPages = (): [file: string, html: string][] => [
  [
    "index.html",
    page(
      "Function reference",
      overview(({ name }) => `${name}.html`),
    ),
  ],
  ...CATALOGUE.map((fn): [string, string] => [`${fn.name}.html`, page(fn.name, entry(fn, "#"))]),
];
