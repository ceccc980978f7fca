// The patterns are thin lines and small shapes, because with no GPU every covered pixel is dear.
// Each has a fixed number of parts, sized by the page, so none outgrows its batch on any screen.

#include "games/tenten/view/backdrop.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "core/random.hpp"
#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {
namespace {

struct Page {
  Frame& frame;
  const Look& look;
  Rect sky;

  /// The point at these shares of the width and height, from the bottom left.
  glm::vec2 at(float across, float up) const {
    return sky.low + sky.size() * glm::vec2(across, up);
  }

  void line(glm::vec2 from, glm::vec2 to, float width, float opacity = 1, float fade = 0) const {
    const glm::vec2 way = to - from;
    draw_shape(frame, Marks,
               {.centre = {(from + to) / 2.F, kPage},
                .size = {width, glm::length(way)},
                .colour = look.pattern.faded(opacity),
                .fade = fade,
                .radians = std::atan2(-way.x, way.y)});
  }

  /// A `stroke` of 0 fills it.
  void circle(glm::vec2 centre, float diameter, float stroke, float opacity = 1) const {
    draw_circle(frame, Marks, {centre, kPage}, diameter / 2, look.pattern.faded(opacity), stroke);
  }

  /// Calls `draw(point, random)` at `count` evenly strewn points, but for those behind the tray.
  template <class Draw>
  void scatter(int count, Draw draw) const {
    // Steps of these irrational shares never bunch up or fall into rows.
    constexpr glm::vec2 kStep{0.7548777F, 0.5698403F};
    constexpr Rect kTray{.low = {-kHalfTray, -kHalfTray}, .high = {kHalfTray, kHalfTray}};
    for (int index = 0; index < count; ++index) {
      Random random(index);
      const glm::vec2 share = glm::fract(kStep * static_cast<float>(index) + 0.31F);
      if (const glm::vec2 point = at(share.x, share.y); !kTray.contains(point)) {
        draw(point, random);
      }
    }
  }
};

/// Calls `draw(share)` with `count` shares that are evenly spread between 0 and 1.
template <class Draw>
void repeat(int count, Draw draw) {
  for (int index = 0; index < count; ++index) {
    draw((static_cast<float>(index) + 0.5F) / static_cast<float>(count));
  }
}

void draw_pieces(const Page& page) {
  // Only beside the board: on a phone they would show through the scores.
  constexpr float kKeepClear = 8;
  page.scatter(17, [&](glm::vec2 point, Random& random) {
    if (std::abs(point.x) < kKeepClear) {
      return;
    }
    const auto family = static_cast<Family>(random.below(kFamilyCount - 1));
    const Piece& piece = *std::ranges::find(kPieces, family, &Piece::family);
    const Pose pose{.position = {point, kPage},
                    .scale = glm::vec3(0.85F),
                    .radians = {0, 0, random.between(-0.6F, 0.6F)}};
    for (const Cell cell : piece.cells) {
      draw_shape(page.frame, Marks,
                 {.centre = {offset_in(piece, cell), 0},
                  .size = glm::vec2(0.9F),
                  .colour = page.look.colour_of(piece.family).faded(page.look.pattern.alpha),
                  .corner = page.look.corner},
                 pose.matrix());
    }
  });
}

void draw_stars(const Page& page) {
  page.scatter(50, [&](glm::vec2 point, Random& random) {
    point.x += random.between(-0.6F, 0.6F);
    const float brightness = random.between(0.25F, 1);
    page.circle(point, 0.06F + 0.08F * brightness, 0, brightness);
    if (brightness > 0.8F) {
      for (const glm::vec2 arm : {glm::vec2(0.26F, 0), glm::vec2(0, 0.26F)}) {
        page.line(point - arm, point + arm, 0.04F, 0.6F);
      }
    }
  });
}

void draw_planks(const Page& page) {
  constexpr int kPlanks = 9;
  Random random(3);
  repeat(kPlanks + 1, [&](float share) {
    const float top = share * (kPlanks + 1) / kPlanks;
    const float bottom = top - 1.F / kPlanks;
    page.line(page.at(0, top), page.at(1, top), 0.07F);
    const float joint = random.between(0.05F, 0.95F);
    page.line(page.at(joint, bottom), page.at(joint, top), 0.06F);
    repeat(7, [&](float across) {
      const float height = std::lerp(bottom, top, across);
      const float start = random.between(-0.2F, 0.8F);
      page.line(page.at(start, height), page.at(start + 0.45F, height), 0.05F, 0.5F, 1);
    });
  });
}

void draw_sand(const Page& page) {
  page.scatter(11, [&](glm::vec2 point, Random& random) {
    const float widest = random.between(2.6F, 4.2F);
    repeat(4, [&](float share) { page.circle(point, widest * share, 0.07F, 1.4F - share); });
  });
}

void draw_awning(const Page& page) {
  const float lean = 0.5F * page.sky.size().y / page.sky.size().x;
  constexpr int kStripes = 12;
  const float width = 0.36F * page.sky.size().x * (1 + lean) / kStripes;
  repeat(kStripes, [&](float share) {
    const float foot = std::lerp(-1.1F * lean, 1.F, share);
    page.line(page.at(foot, -0.05F), page.at(foot + 1.1F * lean, 1.05F), width);
  });
}

void draw_bubbles(const Page& page) {
  page.scatter(40, [&](glm::vec2 point, Random& random) {
    const float diameter = 0.25F + 1.1F * ease_in(random.between(0, 1));
    page.circle(point, diameter, 0.045F);
    page.circle(point + glm::vec2(-0.2F, 0.2F) * diameter, 0.18F * diameter, 0, 1.6F);
  });
}

/// A floor that runs away to the horizon.
void draw_lattice(const Page& page) {
  constexpr float kHorizon = 0.46F;
  const glm::vec2 vanishing_point = page.at(0.5F, kHorizon);
  repeat(21, [&](float share) {
    const glm::vec2 foot = page.at(0.5F, 0) + glm::vec2(4 * page.sky.size().y * (share - 0.5F), 0);
    page.line(vanishing_point, foot, 0.08F, 1, 0.9F);
  });
  repeat(9, [&](float share) {
    const float height = kHorizon * (1 - ease_in(share));
    page.line(page.at(0, height), page.at(1, height), 0.08F, share);
  });
}

void draw_rays(const Page& page) {
  const float reach = 0.7F * glm::length(page.sky.size());
  repeat(48, [&](float share) {
    const glm::vec2 way{std::cos(2 * kPi * share), std::sin(2 * kPi * share)};
    page.line(way * kHalfGrid, way * std::max(reach, kHalfTray), 0.09F, 1, -1);
  });
}

}  // namespace

void draw_backdrop(Frame& frame, const Stage& stage) {
  // In the order of `Backdrop`.
  constexpr std::array kPatterns{draw_pieces, draw_stars,   draw_planks,  draw_sand,
                                 draw_awning, draw_bubbles, draw_lattice, draw_rays};
  const Look& look = look_of(stage.theme);
  kPatterns[std::to_underlying(look.backdrop)](
      {.frame = frame, .look = look, .sky = stage.camera.visible()});
}

}  // namespace quintet::tenten
