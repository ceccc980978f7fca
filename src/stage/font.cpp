#include "stage/font.hpp"

#include <algorithm>

namespace quintet {
namespace {

/// How far an outline hangs below its letters, in digit heights, which makes them look raised.
constexpr float kOutlineDrop = 0.07F;

int glyph_of(char letter) {
  const int upper = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
  const int glyph = upper - Font::kFirstGlyph;
  return glyph >= 0 && glyph < Font::kGlyphCount ? glyph : '?' - Font::kFirstGlyph;
}

}  // namespace

float Font::width(std::string_view text) const {
  float total = 0;
  for (const char letter : text) {
    total += advances_[glyph_of(letter)];
  }
  return total;
}

void Font::draw(Frame& frame, int batch, std::string_view text, const glm::mat4& parent,
                const TextStyle& style) const {
  const float natural_width = width(text);
  const float height = std::min(style.height, style.max_width / std::max(natural_width, 0.01F));

  // A glyph's detail is its column and row in the atlas, then 1 for its outline or 0 for its face.
  const auto draw_line = [&](Colour colour, float outline) {
    float pen = -natural_width / 2;
    for (const char letter : text) {
      const int glyph = glyph_of(letter);
      const int row = glyph / kAtlasColumns;
      const glm::vec3 centre{pen + advances_[glyph] / 2, -kOutlineDrop * outline, 0};
      const Pose pose{.position = centre * height, .scale = glm::vec3(kCellSize * height)};
      pen += advances_[glyph];
      if (letter != ' ') {
        frame.add(batch, {.transform = parent * pose.matrix(),
                          .colour = colour,
                          .detail = {glyph % kAtlasColumns, row, outline, 0}});
      }
    }
  };
  if (style.outline.alpha > 0) {
    draw_line(style.outline, 1);
  }
  draw_line(style.colour, 0);
}

}  // namespace quintet
