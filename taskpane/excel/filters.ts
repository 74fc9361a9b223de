import { InputError } from "../../src/refusal";

/** Excel puts what is written over filtered rows into the wrong cells (OfficeDev/office-js#224). */
export async function requireUnfiltered(
  context: Excel.RequestContext,
  places: { sheet: string }[],
) {
  const sheets = [...new Set(places.map(({ sheet }) => sheet))].map((name) => {
    const { autoFilter, tables } = context.workbook.worksheets.getItem(name);
    return {
      name,
      own: autoFilter.load("isDataFiltered"),
      tables: tables.load("items/autoFilter/isDataFiltered"),
    };
  });
  await context.sync();
  const filtered = sheets.find(
    ({ own, tables }) =>
      own.isDataFiltered || tables.items.some(({ autoFilter }) => autoFilter.isDataFiltered),
  );
  if (!filtered) return;
  throw new InputError(
    `A filter hides rows on the sheet "${filtered.name}", and Excel would write to the wrong ones. Choose Data > Clear there, then try again.`,
  );
}
