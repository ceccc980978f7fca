#include "core/combo.hpp"

#include "core/field.hpp"
#include "core/json.hpp"

namespace quintet {

Json Combo::write() const {
  return Json::object({{"steps", steps}, {"longest", longest}, {"grace", grace}});
}

Combo Combo::read(const Field& field, const Tuning& tuning) {
  const int steps = field["steps"].integer(0, kMostSteps);
  const std::optional<Field> longest = field.find("longest");
  return {
      .steps = steps,
      .longest = longest ? longest->integer(steps, kMostSteps) : steps,
      .grace = steps > 0 ? field["grace"].integer(1, tuning.grace) : field["grace"].integer(0, 0)};
}

}  // namespace quintet
