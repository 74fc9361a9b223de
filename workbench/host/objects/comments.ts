import { blockAt, blockNamed } from "../../grid/block";
import type { GridSheet } from "../../grid/grid";
import type { CommentData } from "../../grid/parts";
import { requireItem } from "../errors";
import type { ExcelState } from "../excel-state";
import { withMembers } from "./members";
import { Range } from "./range";

/** The threaded comments or the notes of the workbook, or of one sheet. */
export class CommentCollection {
  constructor(
    private readonly state: ExcelState,
    private readonly sheet?: GridSheet,
    private readonly kind?: CommentData["kind"],
  ) {}

  /** A comment goes when its cell is deleted. */
  get items() {
    const isListed = ({ cell, kind }: CommentData) => {
      const block = blockNamed(this.state.grid, cell);
      return block && kind === this.kind && (this.sheet?.equalTo(block.sheet) ?? true);
    };
    return this.state.grid.parts.comments.filter(isListed).map((data) => this.toObject(data));
  }

  getItem(id: string) {
    return requireItem(this.items.find((comment) => comment.id === id));
  }

  add(cell: Range | string, content: string) {
    const { grid } = this.state;
    const block = typeof cell === "string" ? blockAt(grid, cell, this.sheet) : cell.block;
    const anchor = grid.names.addAnchor(requireItem(block).reference);
    const data = { id: crypto.randomUUID(), cell: anchor, content, kind: this.kind };
    grid.parts.comments.push(data);
    return this.toObject(data);
  }

  private toObject(data: CommentData) {
    const { state } = this;
    return withMembers(data, {
      getLocation: () => new Range(state, requireItem(blockNamed(state.grid, data.cell))),
    });
  }
}
