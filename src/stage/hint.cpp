#include "stage/hint.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/geometric.hpp>

#include "stage/shape.hpp"

namespace quintet {
namespace {

/// As shares of the line's width.
constexpr float kEdgeWidth = 0.3F;
constexpr float kStudWidth = 1.7F;
constexpr float kGlowWidth = 3;
constexpr float kArrowWidth = 1.4F;

constexpr float kWashOpacity = 0.3F;
constexpr float kFirstScale = 0.6F;

constexpr std::array<glm::vec2, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

}  // namespace

HintPen::HintPen(Frame& frame, const Style& style)
    : frame_(frame),
      batch_(style.batch),
      // Never 0, which as a stroke would fill its shape.
      width_(style.line_width * std::max(ease_out(style.arrival), 0.1F)),
      edge_(kEdgeWidth * width_),
      scale_(style.calm ? 1 : std::lerp(kFirstScale, 1.F, overshoot(style.arrival))),
      wash_(kHintGold.faded(kWashOpacity * style.arrival)) {}

void HintPen::frame(glm::vec2 centre, glm::vec2 size, float corner) const {
  const auto draw = [&](Colour colour, float margin, float stroke) {
    draw_shape(frame_, batch_,
               {.centre = {centre, 0},
                .size = size * scale_ + 2 * margin,
                .colour = colour,
                .corner = corner * scale_ + margin,
                .stroke = stroke});
  };
  // A glow along the line, where a wash would muddy what the frame holds.
  draw_shape(frame_, batch_,
             {.centre = {centre, 0},
              .size = size * scale_ + kGlowWidth * width_,
              .colour = wash_,
              .corner = corner * scale_ + kGlowWidth * width_ / 2,
              .blur = width_,
              .stroke = (kGlowWidth + 1) * width_});
  draw(kHintEdge, width_ / 2 + edge_, width_ + 2 * edge_);
  draw(kHintGold, width_ / 2, width_);
}

void HintPen::cells(std::span<const glm::vec2> centres) const {
  glm::vec2 middle{0};
  for (const glm::vec2 centre : centres) {
    middle += centre / static_cast<float>(centres.size());
  }
  const auto seen = [&](glm::vec2 point) { return middle + (point - middle) * scale_; };
  const auto has_cell_at = [&](glm::vec2 point) {
    return std::ranges::any_of(centres,
                               [&](glm::vec2 each) { return glm::distance(each, point) < 0.5F; });
  };

  for (const glm::vec2 centre : centres) {
    draw_shape(frame_, batch_,
               {.centre = {seen(centre), 0}, .size = glm::vec2(scale_), .colour = wash_});
  }
  for (const Coat coat : {Coat::Edge, Coat::Gold}) {
    for (const glm::vec2 centre : centres) {
      line(coat, seen(centre), seen(centre), kStudWidth * width_);
      for (const glm::vec2 out : kSides) {
        if (const glm::vec2 along{out.y, out.x}; !has_cell_at(centre + out)) {
          line(coat, seen(centre + (out - along) / 2.F), seen(centre + (out + along) / 2.F),
               width_);
        }
      }
    }
  }
}

void HintPen::dot(glm::vec2 centre) const {
  for (const Coat coat : {Coat::Edge, Coat::Gold}) {
    line(coat, centre, centre, kStudWidth * width_);
  }
}

void HintPen::arrow(glm::vec2 tip, float width) const {
  constexpr float kSteepness = 0.8F;
  for (const Coat coat : {Coat::Edge, Coat::Gold}) {
    for (const float side : {-1.F, 1.F}) {
      line(coat, tip, tip + glm::vec2(side, kSteepness) * width * scale_ / 2.F,
           kArrowWidth * width_);
    }
  }
}

void HintPen::line(Coat coat, glm::vec2 from, glm::vec2 to, float width) const {
  const float thickness = coat == Coat::Edge ? width + 2 * edge_ : width;
  const glm::vec2 way = to - from;
  draw_shape(frame_, batch_,
             {.centre = {(from + to) / 2.F, 0},
              .size = {glm::length(way) + thickness, thickness},
              .colour = coat == Coat::Edge ? kHintEdge : kHintGold,
              .corner = thickness / 2,
              .radians = std::atan2(way.y, way.x)});
}

}  // namespace quintet
