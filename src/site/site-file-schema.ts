import * as z from "zod";
import { Refusal } from "../refusal";
import { allowed, readField, type Field } from "./field";
import { INPUT_TABLES, mapTables } from "./input-tables";
import { INPUT_NAMES, SITE_INPUTS } from "./site-inputs";
import { nameKey, type InputTable } from "./tables/table";

export const SITE_FILE_FORMAT = 3;

// The pane's content security policy forbids the code that zod would otherwise compile.
z.config({ jitless: true });

/** Takes what a wizard field takes ("15 min", "yes"), but publishes the form that we write. */
function fieldSchema(field: Field, about = {}) {
  return z
    .union([z.string(), z.number(), z.boolean(), z.null()], `must be ${allowed(field)}`)
    .transform((given, context): unknown => {
      const value = readField<Field>(field, given);
      if (!(value instanceof Refusal)) return value;
      context.addIssue(value.reason);
      return z.NEVER;
    })
    .pipe(writtenForm(field))
    .optional()
    .meta({ title: "unit" in field ? `${field.label} (${field.unit})` : field.label, ...about });
}

function writtenForm(field: Field): z.ZodType {
  switch (field.kind) {
    case "number": {
      const number = (field.whole ? z.int() : z.number()).min(field.min).max(field.max);
      return field.blank === undefined ? number : number.nullable();
    }
    case "text":
      return z.string().max(field.maxLength);
    case "choice":
      if (field.read) return z.string().meta({ examples: field.choices });
      return z.enum([...field.choices, ...(field.blank === undefined ? [] : [""])]);
    case "clock":
      return z.string().meta({ examples: ["07:30"] });
    case "yesNo":
      return z.boolean();
  }
}

const hasDistinctNames = (byName: object) =>
  new Set(Object.keys(byName).map(nameKey)).size === Object.keys(byName).length;

function tableSchema({ fields, namedColumns, maxRows, noun }: InputTable) {
  const row = z.strictObject({
    ...Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, fieldSchema(field)])),
    ...(namedColumns && {
      [namedColumns.key]: z
        .record(z.string().max(fields.name.maxLength), fieldSchema(namedColumns.field))
        .refine(hasDistinctNames, "a name is used twice")
        .optional(),
    }),
  });
  return z.array(row).max(maxRows, `a site has at most ${maxRows} ${noun}s`).optional();
}

const inputsSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(SITE_INPUTS).map(([name, input]) => [
      name,
      fieldSchema(input, { description: input.reason, default: input.default }),
    ]),
  ),
);

const importMark = z.strictObject({
  file: z.string().max(255),
  value: z.number(),
  assumed: z.string().max(255).optional(),
});

export const siteFileSchema = z
  .strictObject({
    $schema: z.string().optional(),
    formatVersion: z.int().min(1).max(SITE_FILE_FORMAT),
    template: z.string().max(60).optional().describe("The template that sizes this site."),
    ...mapTables((id) => tableSchema(INPUT_TABLES[id])),
    inputs: inputsSchema.optional(),
    imports: z
      .partialRecord(z.enum(INPUT_NAMES), importMark)
      .optional()
      .describe("An input counts as imported from the file for as long as it has this value."),
  })
  .meta({
    title: "CTX Sizer site file",
    description: 'A file without "locations" is a firm\'s defaults.',
  });

export const siteFileJsonSchema = () => z.toJSONSchema(siteFileSchema);
