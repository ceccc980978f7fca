import type { Batch, Tier } from "../bridge/messages.ts";

export interface TierSettings {
  /** Physical materials, reflections and shadow maps, in place of our own cheap candy shader. */
  physical: boolean;
  antialias: boolean;
  maxPixelRatio: number;
  /** Steps in each eighth of a turn of a bevel. */
  bevelSegments: number;
  /** Steps round a sphere's outline. With none it is painted on a quad. */
  sphereSegments: number;
}

export const TIERS: Record<Tier, TierSettings> = {
  low: {
    physical: false,
    antialias: false,
    maxPixelRatio: 1.5,
    bevelSegments: 2,
    sphereSegments: 0,
  },
  medium: {
    physical: false,
    antialias: true,
    maxPixelRatio: 2,
    bevelSegments: 3,
    sphereSegments: 42,
  },
  high: {
    physical: true,
    antialias: true,
    maxPixelRatio: 2.5,
    bevelSegments: 3,
    sphereSegments: 48,
  },
};

/** The shadows' catcher has one of Three.js's materials, which cannot read our quads. */
export function isQuad({ mesh, finish }: Batch, tier: TierSettings): boolean {
  return mesh === "sphere" ? tier.sphereSegments === 0 : mesh === "quad" && finish !== "shadows";
}

export interface Device {
  /** Whether WebGL is drawn by the processor. */
  software: boolean;
  /** A phone or a tablet. */
  handheld: boolean;
  cores: number;
  /** Only Chromium tells. */
  gigabytes: number | undefined;
}

/** Safari tells neither an iPhone's memory nor its model, so each is taken for a middling one. */
export function automaticTier(device: Device): Tier {
  const { software, handheld, cores, gigabytes = handheld ? 4 : 8 } = device;
  if (software || gigabytes <= 2) {
    return "low";
  }
  return gigabytes <= 4 || cores < 4 ? "medium" : "high";
}

/** Without a GPU every pixel is dear, so the low tier then draws no more than the page has. */
export function pixelRatio(tier: Tier, device: Device, screenRatio: number): number {
  return Math.min(screenRatio, tier === "low" && device.software ? 1 : TIERS[tier].maxPixelRatio);
}

/** The address outranks the player's setting. */
export function chosenQuality(search: string, setting: Tier | "auto"): Tier | "auto" {
  const asked = new URLSearchParams(search).get("quality");
  return asked === "low" || asked === "medium" || asked === "high" ? asked : setting;
}
