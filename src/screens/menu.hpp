#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/text.hpp"

namespace quintet {

/// One row of a menu. We own its value and its action; the page owns its layout and focus.
struct Row {
  enum class Kind : std::uint8_t {
    Primary,  ///< The button that the menu is for, which Enter presses from any row but a button.
    Button,
    Beside,  ///< A small button on the primary's line.
    Tile,    ///< A small button, of which several share a line.
    Item,    ///< A button that is a line of a list, with its `detail` at the end.
    Card,    ///< A button with its `detail` under it, and `options` as tags. At 1 it is the chosen
             ///< one.
    Medals,  ///< A button that shows the screen's `medals`.
    Toggle,  ///< `value` is 0 or 1.
    Segments,  ///< `value` is an index into `options`, which all show.
    Stepper,   ///< The same, one option at a time.
    Picker,    ///< The same, and pressing it opens the list of modes.
    Gallery,   ///< The same, with a picture for each from the screen's `shop`.
    Ladder,    ///< The same, with a face for each from the screen's `ladder`.
    Slider,    ///< The same, along a track.
    Calendar,  ///< Any day up to `value`. `letters` has a mark for each of the last so many.
    Letters,   ///< A few to type, which start as `letters`.
    Language,  ///< The host's own list, of which `letters` is the tag that is chosen.
    Link,      ///< The route in `letters`, for the host to copy or to share with `label`, which
    ///< follows the lines in `options`.
  };

  Kind kind = Kind::Button;
  std::string_view id;
  Text label;
  Text detail;
  std::string letters;

  /// One of the names in web/screens/icons.tsx.
  std::string_view icon;

  std::vector<Text> options;
  int value = 0;
  bool enabled = true;

  /// Called with the new value, which for a button is 0; or with the new `letters`.
  std::function<void(int)> choose;
  std::function<void(std::string_view)> type;

  int highest_value() const;
};

Row button(Row::Kind kind, std::string_view id, TextId label, std::string_view icon,
           std::function<void()> act);

struct Menu {
  Text title;
  Text text;

  /// A list to read, under the text.
  std::vector<Text> lines;

  std::vector<Row> rows;

  /// The focus starts on the first row, and not on the primary button.
  bool starts_at_top = false;

  Json write() const;
};

}  // namespace quintet
