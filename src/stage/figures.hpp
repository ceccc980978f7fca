#pragma once

#include "stage/frame.hpp"

// Pictures that would take dozens of shapes, and take one quad each.
namespace quintet {

struct Expression {
  /// Which way the eyes look. It is no longer than 1.
  glm::vec2 gaze{0};

  /// From -1, aghast, to 1, laughing. The mouth opens towards either end.
  float cheer = 0;

  /// From 0 to 1.
  float eyes_shut = 0;
};

/// Eyes and a mouth, centred on the origin of `parent`, for a head whose radius is 1. `batch` has
/// the finish `Finish::Face`.
inline void draw_face(Frame& frame, int batch, const Expression& expression, Colour ink,
                      const glm::mat4& parent) {
  frame.add(batch, {.transform = parent * Pose{.scale = {1.5F, 0.7F, 1}}.matrix(),
                    .colour = ink,
                    .detail = {expression.gaze, expression.eyes_shut, expression.cheer}});
}

/// For a panel of equal cells that are sunk by `depth`, with ridges of that width between them.
constexpr Batch hollows(int columns, int rows, float depth, float ridge_width) {
  return {.finish = Finish::Hollows, .size = {columns, rows, depth}, .bevel = ridge_width};
}

struct Hollows {
  glm::vec3 centre{0};

  /// Of the cells together. The panel is a ridge's width larger on every side.
  glm::vec2 size{1};

  Colour floor;
  Colour ridge;
  float corner = 0;
};

/// It is opaque, so whatever is painted on it must lie a little in front.
inline void draw_hollows(Frame& frame, int batch, float ridge_width, const Hollows& panel) {
  const Pose pose{.position = panel.centre, .scale = {panel.size + 2 * ridge_width, 1}};
  frame.add(batch,
            {.transform = pose.matrix(),
             .colour = panel.floor,
             .detail = {panel.ridge.red, panel.ridge.green, panel.ridge.blue, panel.corner}});
}

}  // namespace quintet
