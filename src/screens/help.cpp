#include "screens/prizes.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> HelpSheet::menu(Context& context) {
  return Menu{.title = "menu.help", .rows = {done_row(context)}};
}

void HelpSheet::describe(Context& context, Json& message) {
  const Visit& visit = context.visit();
  const Terms terms = visit.run().game ? visit.run().terms() : visit.slot().terms(0);
  const std::span<const Tip> own =
      terms.level > 0 ? std::span<const Tip>() : visit.info().modes[terms.mode].tips;
  const Tip* const twist = twist_of(visit);
  // Those after the first two are of the endless game.
  const std::span<const Tip> usual =
      terms.level > 0 ? visit.info().tips.first(2) : visit.info().tips;
  Json tips = Json::array();
  for (const auto list :
       {own.empty() ? usual : usual.first(1), own, std::span(twist, twist != nullptr ? 1 : 0)}) {
    for (const Tip& tip : list) {
      tips.push(Json::object({{"heading", Text(tip.heading)}, {"text", Text(tip.text)}}));
    }
  }
  message.set("tips", tips);
}

}  // namespace quintet
