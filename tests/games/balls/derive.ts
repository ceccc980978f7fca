const WIDTH = 10;

/** No ball is more than a twentieth of its radius into a wall or the floor. */
const isInside = ({ x, y, r }) => Math.min(x, WIDTH - x, y) >= 0.95 * r;

/** Two balls overlap by no more than a tenth of the smaller radius. */
const areApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) >= a.r + b.r - 0.1 * Math.min(a.r, b.r);

/** Where a ball comes to rest is the solver's affair, so cases expect these instead. */
export function derive(answer) {
  const { balls } = answer.position;
  const pieces = balls.map(({ value }) => value);
  const values = pieces.filter(Number.isInteger).sort((a, b) => a - b);
  return {
    ...answer,
    values,
    specials: pieces.filter((piece) => !Number.isInteger(piece)),
    sum: values.reduce((total, value) => total + value, 0),
    inside: balls.every(isInside),
    apart: balls.every((ball, index) => balls.slice(0, index).every((to) => areApart(ball, to))),
  };
}
