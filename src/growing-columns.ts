type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array;

/** Typed arrays of one length, which grows. */
export class GrowingColumns<Columns extends Record<keyof Columns, Column>> {
  length = 0;
  private capacity = 0;

  /** Takes an empty array of the right type for each column. Memory is claimed for at least `slab` rows at a time. */
  constructor(
    public columns: Columns,
    private readonly slab = 0,
  ) {}

  /** Makes room for more rows, and returns the arrays, which may be new ones. */
  reserve(count: number): Columns {
    if (this.length + count <= this.capacity) return this.columns;
    this.capacity = Math.max(this.slab, 2 * this.length + count);
    return (this.columns = this.map((old) => {
      const larger = new (old.constructor as new (length: number) => Column)(this.capacity);
      larger.set(old.subarray(0, this.length));
      return larger;
    }));
  }

  /** Hands over the rows without copying them, and starts again in the memory after them. */
  take(): Columns {
    const rows = this.map((column) => column.subarray(0, this.length));
    this.columns = this.map((column) => column.subarray(this.length));
    this.capacity -= this.length;
    this.length = 0;
    return rows;
  }

  private map(change: (column: Column) => Column): Columns {
    const changed = { ...this.columns };
    for (const name in changed) changed[name] = change(changed[name]) as Columns[typeof name];
    return changed;
  }
}
