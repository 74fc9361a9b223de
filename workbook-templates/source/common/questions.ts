import type { FieldValue } from "../../../src/site/field";
import type { TableId } from "../../../src/site/input-tables";
import type { InputGroup, InputName } from "../../../src/site/site-inputs";

/**
 * What a subject asks of the user, on the input sheets and in the wizard. It is apart from the
 * subject's rules so that the pane can show its first steps before those have loaded.
 */
export interface Questions {
  inputs?: InputName[];
  /** The columns of each input table that it uses. */
  columns?: Partial<Record<TableId, string[]>>;
  /** Inputs that the wizard shows only while another holds one of some choices. */
  followUps?: Partial<Record<InputName, [choice: InputName, ...values: FieldValue[]]>>;
  /** Narrower titles for its steps, for a template in which they hold nothing else. */
  stepTitles?: Partial<Record<InputGroup, string>>;
}

export const STORM = ["logonWindow", "logonShare", "peakFactor"] as const;

/** A location's own logon figures. */
export const OWN_STORM = [...STORM, "minLogonWindow"];

export const TITLE_PAGE = ["customer", "author", "issueDate", "revision"] as const;
