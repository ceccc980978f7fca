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
    Primary,  ///< The button that the menu is for. It has the focus at first.
    Button,
    Toggle,   ///< `value` is 0 or 1.
    Stepper,  ///< `value` is an index into `options`.
  };

  Kind kind = Kind::Button;
  std::string_view id;
  std::string_view label;
  std::string detail;

  /// One of the names in web/screens/icons.tsx.
  std::string_view icon;

  std::vector<std::string_view> options;
  int value = 0;

  /// Called with the new value, which for a button is 0.
  std::function<void(int)> choose;

  int highest_value() const;
};

struct Menu {
  std::string title;
  std::string text;
  std::vector<Row> rows;

  Json write() const;
};

}  // namespace quintet
