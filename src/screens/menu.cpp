#include "screens/menu.hpp"

#include <array>

namespace quintet {
namespace {

Json write_row(const Row& row) {
  constexpr std::array kKindIds{"primary", "button", "beside",   "tile",    "item",     "card",
                                "medals",  "toggle", "segments", "stepper", "picker",   "gallery",
                                "ladder",  "slider", "calendar", "letters", "language", "link"};
  return Json::object({{"kind", kKindIds[static_cast<std::size_t>(row.kind)]},
                       {"id", row.id},
                       {"label", row.label},
                       {"detail", row.detail},
                       {"letters", row.letters},
                       {"icon", row.icon},
                       {"options", Json::array(row.options)},
                       {"value", row.value},
                       {"enabled", row.enabled}});
}

}  // namespace

int Row::highest_value() const {
  if (kind == Kind::Calendar) {
    return value;
  }
  if (!options.empty()) {
    return static_cast<int>(options.size()) - 1;
  }
  return kind == Kind::Toggle ? 1 : 0;
}

Row button(Row::Kind kind, std::string_view id, TextId label, std::string_view icon,
           std::function<void()> act) {
  return {.kind = kind,
          .id = id,
          .label = label,
          .icon = icon,
          .choose = [act = std::move(act)](int /*value*/) { act(); }};
}

Json Menu::write() const {
  return Json::object({{"title", title},
                       {"text", text},
                       {"lines", Json::array(lines)},
                       {"startsAtTop", starts_at_top},
                       {"rows", Json::array(rows, write_row)}});
}

}  // namespace quintet
