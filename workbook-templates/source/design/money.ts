/** How amounts are shown. A line without a price is never counted as free. */

import type { Quantity, TableColumn } from "../../../src/workbook/blueprint";
import { figure, onlyIf, text, type Formula } from "../../../src/workbook/formula";
import { FORMATS, tintWords } from "../../../src/workbook/theme";

export const NOT_PRICED = "not priced";

export const AS_MONEY: Partial<Quantity> = {
  format: FORMATS.whole,
  tints: tintWords({ warn: [NOT_PRICED] }),
};

export const AS_UNIT_PRICE = { ...AS_MONEY, format: FORMATS.hundredths };

export const ifOrdered = { when: "[canOrder]", otherwise: '"incomplete"' };

export const unlessOpen = (isOpen: Formula, amount: Formula) =>
  `IF(${isOpen},${text(NOT_PRICED)},${amount})`;

/** Nothing costs nothing, whatever its price. */
export const priced = (quantity: Formula, price: Formula) =>
  `IF(${quantity}=0,0,${unlessOpen(`${price}=""`, `${quantity}*${price}`)})`;

/** A blank input would be copied as 0. */
export const blankOr = (input: string) => `IF([${input}]="","",[${input}])`;

/** "Price, EUR" */
export const inCurrency = (label: string) =>
  `${text(label)}&${onlyIf('[currency]<>""', '", "&[currency]')}`;

export const moneyColumn = (quantity: string, label: string): TableColumn => ({
  quantity,
  labelFormula: inCurrency(label),
});

/** "1,200 EUR" */
export const withCurrency = (amount: Formula) => `TRIM(${figure(amount)}&" "&[currency])`;
