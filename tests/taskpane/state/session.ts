/** The wizard's state, worked as its controls work it. Rows are picked by their names. */

import { flatRows, INPUT_TABLES, mapTables } from "../../../src/site/input-tables";
import { INPUT_NAMES } from "../../../src/site/site-inputs";
import { reduce } from "../../../taskpane/state/actions";
import { draftOf, nameOf, readDraft } from "../../../taskpane/state/draft";
import { openingState } from "../../../taskpane/state/follow-workbook";
import { removalOf } from "../../../taskpane/state/removal";
import { pasteAction } from "../../../taskpane/wizard/paste/paste-action";
import { keeping } from "../../../taskpane/options/option-actions";

export const workbookWith = (site, options = [], template = "site-design") => ({
  kind: "sizing",
  template,
  saved: {
    site,
    problems: [],
    untidy: [],
    inputs: INPUT_NAMES,
    tables: mapTables((id) => ({
      columns: Object.keys(INPUT_TABLES[id].fields).map((key) => ({ key })),
    })),
  },
  changedFormulas: [],
  displaced: [],
  addedSheets: [],
  damage: [],
  options,
});

export class Session {
  constructor(public state) {}

  static inBrowser = (site, template = "site-design") =>
    new Session({ ...openingState({ kind: "empty" }), template, draft: draftOf(site) });
  static inWorkbook = (site, options = []) =>
    new Session(openingState(workbookWith(site, options)));

  get site() {
    return readDraft(this.state.draft).site;
  }
  get design() {
    return { template: this.state.template, site: this.site };
  }
  get said() {
    return this.state.notice?.text ?? "";
  }
  get optionNames() {
    return this.state.options.map(({ name }) => name);
  }

  column = (field, table = "locations") => flatRows(this.site, table).map((row) => row[field]);

  /** A number is a row's index. */
  indexOf = (row, table = "locations") =>
    typeof row === "number" ? row : this.state.draft[table].map(nameOf).indexOf(row);

  do(...actions) {
    this.state = actions.reduce(reduce, this.state);
    return this;
  }
  set = (input, entry) => this.do({ type: "enter", place: { input }, entry });
  enter = (row, field, entry, table = "locations") =>
    this.do({ type: "enter", place: { table, row: this.indexOf(row, table), field }, entry });
  /** The entries of one box, key by key. */
  type = (place, ...entries) =>
    this.do(...entries.map((entry, key) => ({ type: "enter", place, entry, continues: key > 0 })));
  rename = (row, name, table = "locations") => this.enter(row, "name", name, table);
  remove(row, table = "locations") {
    const { draft } = this.state;
    return this.do(removalOf(draft, table, draft[table][this.indexOf(row, table)]));
  }
  paste = (text, cell?) =>
    this.do(pasteAction(text, { ...this.state, cell }) ?? { type: "notify" });
  keep = (name) => this.do(keeping(this.state.options, name, this.design));
  undo = () => this.do({ type: "undo" });
  redo = () => this.do({ type: "redo" });

  /** The sheet now holds this site. */
  sheetHas = (site, options = this.state.workbook.options) =>
    this.do({ type: "workbookChanged", workbook: workbookWith(site, options) });
  apply() {
    const { options, workbook } = this.state;
    return this.do(
      { type: "written", sizing: workbookWith(this.site, workbook.options) },
      { type: "optionsWritten", options, workbook: workbookWith(this.site, options) },
    );
  }
}
