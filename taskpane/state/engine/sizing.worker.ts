import { expose } from "comlink";
import { EDITIONS } from "../../../src/site/saved-state";
import type { fillWorkbook } from "../../../sizing/fill-workbook";
import type { improve } from "../../../sizing/improve/improve";
import type { rangeOf } from "../../../sizing/range/range";
import type { wordReport } from "../../../sizing/report/word-report";
import { revisionOf } from "../../../workbook-templates/source/build/plan-workbook";
import { sizeSite } from "../../../sizing/size-site";
import type { TemplateId } from "../../../workbook-templates/source/templates";

const jobs = {
  size: sizeSite,
  isRevisionOf: (template: TemplateId, revision: string) =>
    EDITIONS.some((edition) => revisionOf(template, edition) === revision),
  async improve(...args: Parameters<typeof improve>) {
    return (await import("../../../sizing/improve/improve")).improve(...args);
  },
  async range(...args: Parameters<typeof rangeOf>) {
    return (await import("../../../sizing/range/range")).rangeOf(...args);
  },
  async report(...args: Parameters<typeof wordReport>) {
    return (await import("../../../sizing/report/word-report")).wordReport(...args);
  },
  async fill(...args: Parameters<typeof fillWorkbook>) {
    const writer = await import("../../../sizing/fill-workbook");
    return (await writer.fillWorkbook(...args)).bytes as Uint8Array<ArrayBuffer>;
  },
};

export type Jobs = typeof jobs;

expose(jobs);
