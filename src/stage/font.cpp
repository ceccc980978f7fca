#include "stage/font.hpp"

#include <algorithm>

namespace quintet {
namespace {

/// How far an outline hangs below its letters, in digit heights, which makes them look raised.
constexpr float kOutlineDrop = 0.07F;

/// How much wider than its advance a glyph may be, and how much its outline adds, in digit heights.
constexpr float kOverhang = 0.1F;
constexpr float kOutlineSpan = 0.2F;

int glyph_of(char letter) {
  return static_cast<int>(std::min(Font::kGlyphs.find(letter), Font::kGlyphs.size() - 1));
}

float fitted_height(float width, const TextStyle& style) {
  return std::min(style.height, style.max_width / std::max(width, 0.01F));
}

/// Calls `draw_coat` with the outline's colour and 1, and then with the face's and 0.
template <class DrawCoat>
void draw_coats(const TextStyle& style, const DrawCoat& draw_coat) {
  if (style.outline.alpha > 0) {
    draw_coat(style.outline, 1.F);
  }
  draw_coat(style.colour, 0.F);
}

}  // namespace

// A quad's detail is its column and row in the atlas, 1 for an outline, and its width in cells.

void Font::draw_number(Frame& frame, int batch, std::string_view number, const glm::mat4& parent,
                       const TextStyle& style) const {
  float width = 0;
  for (const char letter : number) {
    width += advances_[glyph_of(letter)];
  }
  const float height = fitted_height(width, style);
  draw_coats(style, [&](Colour colour, float outline) {
    float pen = -width / 2;
    for (const char letter : number) {
      const int glyph = glyph_of(letter);
      const int row = glyph / kAtlasColumns;
      const glm::vec3 centre{pen + advances_[glyph] / 2, -kOutlineDrop * outline, 0};
      // Most of a cell's width is blank, and with no GPU every pixel of a quad is dear.
      const float span = std::min(advances_[glyph] + kOverhang + kOutlineSpan * outline, kCellSize);
      const float cells = span / kCellSize;
      const float column = static_cast<float>(glyph % kAtlasColumns) + (1 - cells) / 2;
      const Pose pose{.position = centre * height, .scale = glm::vec3(span, kCellSize, 1) * height};
      pen += advances_[glyph];
      frame.add(batch, {.transform = parent * pose.matrix(),
                        .colour = colour,
                        .detail = {column, row, outline, cells}});
    }
  });
}

void Font::draw(Frame& frame, int batch, const Text& text, const glm::mat4& parent,
                const TextStyle& style) const {
  if (const std::optional<std::string_view> number = text.as_verbatim()) {
    draw_number(frame, batch, *number, parent, style);
    return;
  }
  const std::optional<int> place = frame.phrases().place_of(text);
  if (!place) {
    return;
  }
  const float width = frame.phrases().at(*place).width;
  const float height = fitted_height(width, style);
  const float span = width > 0 ? width + kPhraseMargin : 0;
  const float cell = std::max(kPhraseCellSize, span / kPhraseColumns);
  const int column = *place * kPhraseColumns % kAtlasColumns;
  const int row = kGlyphRows + *place * kPhraseColumns / kAtlasColumns;
  draw_coats(style, [&](Colour colour, float outline) {
    const Pose pose{.position = {0, -kOutlineDrop * outline * height, 0},
                    .scale = glm::vec3(span, cell, 1) * height};
    frame.add(batch, {.transform = parent * pose.matrix(),
                      .colour = colour,
                      .detail = {column, row, outline, span / cell}});
  });
}

}  // namespace quintet
