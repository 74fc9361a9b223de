import { choose, invalidArgument, lacking } from "../errors";
import type { Grid } from "../grid";
import type { Range } from "./range";
import { colour, setters } from "./range-format";

const LONGEST_LIST = 255;
const LONGEST_ALERT = 255;

type Bounds = { formula1: number; formula2: number; operator: string };
type ValidationRule = { list?: { source: string }; wholeNumber?: Bounds; decimal?: Bounds };

export function dataValidation({ api, workbook }: Grid, range: Range) {
  function build({ list, wholeNumber, decimal }: ValidationRule) {
    const bounds = wholeNumber ?? decimal;
    const rule = api.newDataValidation();
    if (bounds) {
      choose({ Between: true }, bounds.operator);
      return rule.requireNumberBetween(bounds.formula1, bounds.formula2, bounds === wholeNumber);
    }
    if (!list) throw lacking("that kind of validation");
    if (list.source.length > LONGEST_LIST) throw invalidArgument("The list is too long.");
    if (!list.source.startsWith("=")) return rule.requireValueInList(list.source.split(","));
    const source = workbook.getDefinedName(list.source.slice(1));
    if (!source) throw invalidArgument("A named range you specified cannot be found.");
    return rule.requireValueInRange(range.sheet.getRange(source.getFormulaOrRefString()));
  }

  return setters({
    rule(rule: ValidationRule) {
      range.checkUnlocked();
      const look = { renderMode: api.Enum.DataValidationRenderMode.ARROW, allowBlank: true };
      range.cells.setDataValidation(build(rule).setOptions(look).build());
    },
    errorAlert({ message }: { message: string }) {
      if (message.length > LONGEST_ALERT) throw invalidArgument("The message is too long.");
      const errorStyle = api.Enum.DataValidationErrorStyle.STOP;
      const alert = { showErrorMessage: true, error: message, errorStyle };
      range.cells.getDataValidation()?.setOptions(alert);
    },
  });
}

export function conditionalFormats(range: Range) {
  return {
    add(type: string) {
      range.checkUnlocked();
      choose({ Custom: true }, type);
      const { sheet, cells } = range;
      const start = sheet.newConditionalFormattingRule().whenFormulaSatisfied("=FALSE");
      let rule = start.setRanges([cells.getRange()]);
      const { cfId } = rule.build();
      sheet.addConditionalFormattingRule({ ...rule.build(), cfId });
      const change = (changed: typeof rule) => {
        rule = changed;
        sheet.setConditionalFormattingRule(cfId, { ...rule.build(), cfId });
      };
      return {
        custom: {
          rule: setters({ formula: (text: string) => change(rule.whenFormulaSatisfied(text)) }),
          format: {
            font: setters({
              bold: (on: boolean) => change(rule.setBold(on)),
              color: (color: string) => change(rule.setFontColor(colour(color).rgb)),
            }),
            fill: setters({
              color: (color: string) => change(rule.setBackground(colour(color).rgb)),
            }),
          },
        },
      };
    },
  };
}
