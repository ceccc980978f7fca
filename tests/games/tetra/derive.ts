/** Cases do not mind which piece left a cell. */
export function derive(answer) {
  const rows = answer.position.rows.map((row) => row.replace(/[^.g]/g, "#"));
  return { ...answer, position: { ...answer.position, rows } };
}
