import { CATALOGUE } from "./catalogue";

// Excel converts nothing for `any`, so that one adapter reads blanks, text and ranges alike.
const ANY_RANGE = { type: "any", dimensionality: "matrix" } as const;

/** The content of functions.json. */
export const functionsMetadata = (baseUrl: string) => ({
  allowErrorForDataTypeAny: true,
  functions: CATALOGUE.map(({ name, help, parameters }) => ({
    id: name,
    name,
    description: help,
    helpUrl: `${baseUrl}/help/${name}.html`,
    parameters: parameters.map((parameter) => ({
      name: parameter.name,
      description: parameter.help,
      ...ANY_RANGE,
      ...(parameter.optional && { optional: true }),
    })),
    result: ANY_RANGE,
  })),
});
