const plain = (rows) => rows?.map((row) => row.replace(/[^.]/g, "#")) ?? null;

/** The cases say which cells are filled, and not in what colours. */
export function derive(answer) {
  const { rows, dock } = answer.position;
  return { ...answer, position: { ...answer.position, rows: plain(rows), dock: dock.map(plain) } };
}
