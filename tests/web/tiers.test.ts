import assert from "node:assert/strict";
import { test } from "node:test";
import { automaticTier, chosenQuality, pixelRatio } from "../../web/render/tiers.ts";

const FLAGSHIP = { software: false, handheld: true, cores: 8, gigabytes: 8 };

test("the tier follows the device", () => {
  assert.equal(automaticTier(FLAGSHIP), "high");
  assert.equal(automaticTier({ ...FLAGSHIP, gigabytes: 4 }), "medium");
  assert.equal(automaticTier({ ...FLAGSHIP, cores: 2 }), "medium");
  assert.equal(automaticTier({ ...FLAGSHIP, gigabytes: 2 }), "low");
  assert.equal(automaticTier({ ...FLAGSHIP, software: true }), "low");
});

test("of the devices that do not tell their memory, an iPhone starts lower than a Mac", () => {
  const iPhone = { ...FLAGSHIP, cores: 4, gigabytes: undefined };
  assert.equal(automaticTier(iPhone), "medium");
  assert.equal(automaticTier({ ...iPhone, handheld: false }), "high");
});

test("the address outranks the setting", () => {
  assert.equal(chosenQuality("?quality=low", "medium"), "low");
  assert.equal(chosenQuality("?quality=ultra", "medium"), "medium");
  assert.equal(chosenQuality("", "auto"), "auto");
});

test("the low tier spends fewer pixels without a GPU than with one", () => {
  assert.equal(pixelRatio("low", { ...FLAGSHIP, software: true }, 3), 1);
  assert.equal(pixelRatio("low", FLAGSHIP, 3), 1.5);
  assert.equal(pixelRatio("high", FLAGSHIP, 1), 1);
});
