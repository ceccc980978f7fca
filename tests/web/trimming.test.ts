// What the build leaves out of Three.js, and of the module that a first move waits for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ownersIn } from "../../scripts/split-module.ts";
import { prune } from "../../scripts/three/prune.ts";
import { withoutDeadBlocks } from "../../scripts/three/shaders.ts";

test("a method stays if live code names it, and a branch if its class is there", async () => {
  const pruned = prune(
    `export class Mesh {
       isMesh = true;
       draw(other) { return other.isSprite ? this.drawSprite() : other.isMesh ? this.drawMesh() : 0; }
       drawMesh() { return Array.isArray([]) ? "mesh" : ""; }
       drawSprite() { return "sprite"; }
       toJSON() { return this.toJSON(); }
     }`,
    new Set(["draw"]),
  );
  const { Mesh } = await import(`data:text/javascript,${encodeURIComponent(pruned)}`);
  assert.deepEqual(Object.getOwnPropertyNames(Mesh.prototype), ["constructor", "draw", "drawMesh"]);
  assert.equal(new Mesh().draw(new Mesh()), "mesh");
});

test("a shader loses only the blocks that can never be compiled", () => {
  const trimmed = (text) => withoutDeadBlocks(text.replaceAll(";", "\n")).replaceAll("\n", ";");
  assert.equal(
    trimmed("#ifdef USE_SHEEN;#if A;a;#else;b;#endif;#else;c;#endif"),
    "#if 0;#else;c;#endif",
  );
  assert.equal(trimmed("#if ( NUM_SPOT_LIGHTS > 0 ) && defined( B );a;#endif"), "#if 0;#endif");
  for (const condition of [
    "ifdef USE_SHADOWMAP",
    "ifndef USE_SHEEN",
    "if defined( USE_SHEEN ) || A",
  ]) {
    assert.equal(trimmed(`#${condition};a;#endif`), `#${condition};a;#endif`);
  }
});

test("a function is a game's only if nothing else leads to it", () => {
  const owners = ownersIn(
    `  "start" [style="filled", fillcolor="gray"];
  "start" -> "5balls4info"; // call
  "5balls4draw" -> "sphere"; // call
  "5balls4draw" -> "shape"; // call
  "5Tetra4draw" -> "shape"; // call
  "shape" -> "corner"; // call
  "5balls4draw" [style="filled, rounded"];
  "5Tetra4draw" [style="filled, rounded"];`,
    ["balls", "tetra"],
  );
  assert.deepEqual(Object.fromEntries(owners), {
    start: "",
    "5balls4info": "",
    shape: "",
    corner: "",
    "5balls4draw": "balls",
    sphere: "balls",
    "5Tetra4draw": "tetra",
  });
});
