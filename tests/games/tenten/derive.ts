const plain = (rows) => rows?.map((row) => row.replace(/[^.gbXxw]/g, "#")) ?? null;

/** The cases say which cells are filled and which are special, and not their colours. */
export function derive(answer) {
  const { rows, dock } = answer.position;
  return { ...answer, position: { ...answer.position, rows: plain(rows), dock: dock.map(plain) } };
}
