/** The years of the term. Each is bought for its own last day. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { counted, type Formula } from "../../../../src/workbook/formula";
import { constant, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { columnWhere } from "../../common/vocabulary";
import type { Axis } from "../joins";

export const YEARS: RowSet = { title: "Per year", size: "years", labelColumn: "year" };

export const BY_YEAR: Axis = { key: "Year", per: YEARS, count: "[years]" };

export const whereYear = columnWhere("[.row]<=[yearCount]", YEARS);

/** The rise in a column since the row above, which the first year lacks. */
export const riseIn = (column: string, year: Formula) => `[${column}]-IF(${year}=1,0,[${column}^])`;

export const TERM_RULES: Model = {
  monthsPerYear: constant(
    "Months per year",
    12,
    "Cloud prices and the cost per user are by the month.",
  ),
  yearCount: siteWide("Years that are costed", "IF([designIsValid],[years],0)", rowIn(YEARS)),
  year: whereYear("Year", "[.row]", rowIn(YEARS)),
  yearFraction: whereYear("Share of the final users", "(1+[yearlyGrowth])^([year]-[years])", {
    format: "0.0%",
  }),
  yearsInWords: siteWide("Years in words", counted("N([years])", "year")),
};
