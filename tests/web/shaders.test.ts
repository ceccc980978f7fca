import assert from "node:assert/strict";
import { test } from "node:test";
import { candy, GLYPH, SHAPE } from "../../web/render/shaders.ts";

test("no varying is flat, which Metal and Direct3D emulate", () => {
  const solid = candy({ mesh: "sphere", texture: "plain", size: [1, 1, 1] });
  for (const source of [SHAPE, GLYPH, solid].flatMap(Object.values)) {
    assert.match(source, /\bvarying\b/);
    assert.doesNotMatch(source, /\bflat (varying|in|out)\b/);
  }
});
