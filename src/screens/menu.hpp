#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace quintet {

/// One row of a menu. We own its value and its action; the page owns its layout and focus.
struct Row {
  enum class Kind : std::uint8_t {
    Primary,  ///< The button that the menu is for, which Enter presses from any row but a button.
    Button,
    Beside,    ///< A small button on the primary's line.
    Tile,      ///< A small button, of which several share a line.
    Item,      ///< A button that is a line of a list, with its `detail` at the end.
    Toggle,    ///< `value` is 0 or 1.
    Segments,  ///< `value` is an index into `options`, which all show.
    Stepper,   ///< The same, one option at a time.
    Gallery,   ///< The same, with a picture for each from the screen's `shop`.
    Slider,    ///< The same, along a track.
    Text,      ///< A few letters, which start as `detail`.
    Link,      ///< The route in `detail`, for the host to copy or to share with `label`.
  };

  Kind kind = Kind::Button;
  std::string_view id;
  std::string label;
  std::string detail;

  /// One of the names in web/screens/icons.tsx.
  std::string_view icon;

  std::vector<std::string> options;
  int value = 0;
  bool enabled = true;

  /// Called with the new value, which for a button is 0; or, for text, with the new text.
  std::function<void(int)> choose;
  std::function<void(std::string_view)> type;

  int highest_value() const;
};

Row button(Row::Kind kind, std::string_view id, std::string_view label, std::string_view icon,
           std::function<void()> act);

struct Menu {
  std::string title;
  std::string text;

  /// A list to read, under the text.
  std::vector<std::string> lines;

  std::vector<Row> rows;

  /// The focus starts on the first row, and not on the primary button.
  bool starts_at_top = false;

  Json write() const;
};

}  // namespace quintet
