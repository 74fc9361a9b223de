// Loaded on first use, since the plans come with it.
export { explainSelection } from "./cells/explain";
export { repairFormulas } from "./cells/repair";
export { insertFormula, readSelection } from "./cells/selection";
export { createWorkbook } from "./new-workbook";
export { build } from "./sizing/build";
export { readStatus } from "./sizing/read";
export { discardUnfinished } from "./sizing/unfinished";
export { update } from "./sizing/update";
