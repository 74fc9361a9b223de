/** Makes the add-in's changes steps of the grid's Undo. Univer itself records only its commands. */

import {
  AddWorksheetMergeMutation,
  InsertSheetMutation,
  RemoveSheetMutation,
  RemoveWorksheetMergeMutation,
  SetRangeValuesMutation,
  SetRangeValuesUndoMutationFactory,
  SetWorksheetRowCountMutation,
  SetWorksheetRowHeightMutation,
  type IInsertSheetMutationParams,
  type ISetRangeValuesMutationParams,
} from "@univerjs/preset-sheets-core";
import { CommandType, ICommandService, IUndoRedoService } from "@univerjs/presets";
import type { IMutationInfo, Injector, IUndoRedoItem } from "@univerjs/presets";
import type { DefinedNames } from "./defined-names";
import type { ChartData, WorkbookParts } from "./parts";

const RESTORE = "workbench.mutation.restore";
/** Undo leaves these as they are. */
const SIZES = [SetWorksheetRowCountMutation.id, SetWorksheetRowHeightMutation.id];

/** `restore` sees to names and charts. Univer's own undo of a drawing fails once it has moved. */
const isKept = ({ id }: IMutationInfo) => !/drawing|defined-name/.test(id);

interface Recorded {
  readonly injector: Injector;
  readonly names: DefinedNames;
  readonly workbook: { getId(): string };
  readonly parts: WorkbookParts;
}

interface Recording {
  items: Pick<IUndoRedoItem, "undoMutations" | "redoMutations">[];
  /** The names and parts at its start, as JSON. */
  before: string;
  canUndo: boolean;
  isChanged: boolean;
}

export class UndoHistory {
  /** Draws the charts anew, given those that were drawn. */
  redrawCharts: (drawn: ChartData[]) => void = () => {};
  private readonly service;
  private recording?: Recording;
  /** The top of the history, if the add-in made it. */
  private last?: { group: unknown; step: IUndoRedoItem };

  constructor(private readonly grid: Recorded) {
    this.service = grid.injector.get(IUndoRedoService);
    // The service is a lazy proxy, which keeps giving its own method after an assignment.
    const push = this.service.pushUndoRedo.bind(this.service);
    Object.defineProperty(this.service, "pushUndoRedo", {
      value: (item: IUndoRedoItem) => {
        // The cell editor has a history of its own.
        if (item.unitID !== grid.workbook.getId()) return push(item);
        if (this.recording) return this.add(this.recording, item);
        this.last = undefined;
        push(item);
      },
    });
    grid.injector.get(ICommandService).registerCommand({
      id: RESTORE,
      type: CommandType.MUTATION,
      handler: (_, params) => this.restore((params as { state: string }).state),
    });
  }

  /** Where `canUndo` is false, any change before `finish` clears the history. */
  start(canUndo: boolean) {
    this.recording = { items: [], before: this.state(), canUndo, isChanged: false };
  }

  /** Call before a mutation that no command of Univer's makes. */
  record(mutation: IMutationInfo) {
    const { recording } = this;
    if (!recording || SIZES.includes(mutation.id)) return;
    const inverse = recording.canUndo ? this.inverseOf(mutation) : undefined;
    if (inverse) this.add(recording, { undoMutations: [inverse], redoMutations: [mutation] });
    else this.recordIrreversible();
  }

  recordIrreversible() {
    if (this.recording) Object.assign(this.recording, { canUndo: false, isChanged: true });
  }

  /** The changes join the last step if that has the same `group`. */
  finish(group: unknown) {
    const { recording } = this;
    this.recording = undefined;
    const after = this.state();
    if (!recording || (!recording.isChanged && after === recording.before)) return;
    const unitID = this.grid.workbook.getId();
    if (!recording.canUndo) return this.clear();

    const { items, before } = recording;
    const restoring = (state: string) => ({ id: RESTORE, params: { state } });
    const undo = [...items]
      .reverse()
      .flatMap(({ undoMutations }) => undoMutations)
      .filter(isKept);
    const redo = items.flatMap(({ redoMutations }) => redoMutations).filter(isKept);
    const joined = this.last?.group === group ? this.last?.step : undefined;
    const step = joined ?? { unitID, undoMutations: [], redoMutations: [] };
    step.undoMutations = [...undo, restoring(before), ...step.undoMutations];
    step.redoMutations = [...step.redoMutations, ...redo, restoring(after)];
    if (!joined) this.service.pushUndoRedo(step);
    this.last = { group, step };
  }

  clear() {
    this.last = undefined;
    this.service.clearUndoRedo(this.grid.workbook.getId());
  }

  private add(recording: Recording, item: Recording["items"][number]) {
    recording.items.push(item);
    recording.isChanged = true;
  }

  private inverseOf({ id, params }: IMutationInfo): IMutationInfo | undefined {
    switch (id) {
      case SetRangeValuesMutation.id: {
        const written = params as ISetRangeValuesMutationParams;
        return { id, params: SetRangeValuesUndoMutationFactory(this.grid.injector, written) };
      }
      case AddWorksheetMergeMutation.id:
        return { id: RemoveWorksheetMergeMutation.id, params };
      case InsertSheetMutation.id: {
        const { unitId, sheet } = params as IInsertSheetMutationParams;
        const removed = { unitId, subUnitId: sheet.id, subUnitName: sheet.name };
        return { id: RemoveSheetMutation.id, params: removed };
      }
      default:
        return undefined;
    }
  }

  private state(): string {
    const { charts, pageLayouts } = this.grid.parts;
    return JSON.stringify({ names: this.grid.names.all(), parts: { charts, pageLayouts } });
  }

  private restore(state: string): boolean {
    this.last = undefined;
    if (state === this.state()) return true;
    const { names, parts } = JSON.parse(state) as {
      names: ReturnType<DefinedNames["all"]>;
      parts: Partial<WorkbookParts>;
    };
    const now = new Map(this.grid.names.all().map(({ name, formula }) => [name, formula]));
    for (const { name, formula } of names) {
      if (now.get(name) !== formula) this.grid.names.define(name, formula);
      now.delete(name);
    }
    for (const name of now.keys()) this.grid.names.remove(name);
    const drawn = this.grid.parts.charts;
    Object.assign(this.grid.parts, parts);
    // What the redrawing records is thrown away.
    this.start(false);
    this.redrawCharts(drawn);
    this.recording = undefined;
    return true;
  }
}
