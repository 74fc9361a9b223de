import { NAMESPACE } from "../../../functions/catalogue";
import { rewrite, textOf, tokensOf, type Token } from "./tokens";

/** Also as Excel shows a call that it has lost track of: `_xldudf_CTX_NAME`, `[2]!CTX.NAME`. */
const OUR_FUNCTION = new RegExp(
  String.raw`^(?:\[\d+\]!)?(?:_xldudf_${NAMESPACE}_|${NAMESPACE}\.)(\w+)$`,
  "i",
);

const ourName = ({ kind, text }: Token) =>
  kind === "word" ? OUR_FUNCTION.exec(text)?.[1]?.toUpperCase() : undefined;

/** The formula with each of our functions spelt as a user types it. */
export const withTypedNames = (formula: string) =>
  rewrite(formula, (token) => {
    const name = ourName(token);
    return name === undefined ? token.text : `${NAMESPACE}.${name}`;
  });

export interface Call {
  name: string;
  text: string;
  /** The source of each argument; "" for one that is skipped. */
  args: string[];
}

/** The calls of our functions in a formula, from left to right and so outermost first. */
export function callsIn(formula: string): Call[] {
  const tokens = tokensOf(formula);
  return tokens.flatMap((token, start) => {
    const name = ourName(token);
    if (name === undefined || tokens[start + 1]?.text !== "(") return [];
    const args: Token[][] = [[]];
    let depth = 0;
    for (const [offset, next] of tokens.slice(start + 2).entries()) {
      if (next.text === ")" && depth === 0) {
        const sources = args.map((argument) => textOf(argument).trim());
        const text = textOf(tokens.slice(start, start + offset + 3));
        return [{ name, text, args: sources.join() === "" ? [] : sources }];
      }
      if (/^[({[]$/.test(next.text)) depth++;
      if (/^[)}\]]$/.test(next.text)) depth--;
      if (next.text === "," && depth === 0) args.push([]);
      else args.at(-1)?.push(next);
    }
    return [];
  });
}
