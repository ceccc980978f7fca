#include "arcade/menu.hpp"

#include <array>

namespace quintet {
namespace {

Json write_row(const Row& row) {
  constexpr std::array kKindIds{"primary", "button", "toggle", "stepper"};
  return Json::object({{"kind", kKindIds[static_cast<std::size_t>(row.kind)]},
                       {"id", row.id},
                       {"label", row.label},
                       {"detail", row.detail},
                       {"icon", row.icon},
                       {"options", Json::array(row.options)},
                       {"value", row.value}});
}

}  // namespace

int Row::highest_value() const {
  if (kind == Kind::Stepper) {
    return static_cast<int>(options.size()) - 1;
  }
  return kind == Kind::Toggle ? 1 : 0;
}

Json Menu::write() const {
  return Json::object({{"title", title}, {"text", text}, {"rows", Json::array(rows, write_row)}});
}

}  // namespace quintet
