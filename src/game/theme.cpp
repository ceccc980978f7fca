#include "game/theme.hpp"

#include <cmath>
#include <cstdint>

#include "core/json.hpp"
#include "core/strings.hpp"

namespace quintet {
namespace {

Json write_colour(Colour colour) {
  std::uint64_t bits = 0;
  for (const float part : {colour.red, colour.green, colour.blue}) {
    bits = bits << 8U | std::lround(part * 255);
  }
  return "#" + hexadecimal(bits).substr(10);
}

}  // namespace

Json Theme::write_colours() const {
  return Json::object({{"dark", dark},
                       {"skyTop", write_colour(sky_top)},
                       {"skyBottom", write_colour(sky_bottom)},
                       {"glow", write_colour(glow)},
                       {"panel", write_colour(panel)},
                       {"accent", write_colour(accent)}});
}

}  // namespace quintet
