#include "screens/prizes.hpp"
#include "screens/rows.hpp"

namespace quintet {

namespace {

Json write_tip(const Tip& tip) {
  return Json::object({{"heading", Text(tip.heading)}, {"text", Text(tip.text)}});
}

std::array<Tip, 5> tips_for_a_match(const GameInfo& game) {
  return {game.tips[0],
          game.tips[1],
          {"versus.tip-attack", game.versus.summary},
          {"versus.tip-cancel", "versus.tip-cancel-text"},
          {"versus.tip-win", "versus.tip-win-text"}};
}

}  // namespace

std::optional<Menu> HelpSheet::menu(Context& context) {
  return Menu{.title = "menu.help", .rows = {done_row(context)}};
}

void HelpSheet::describe(Context& context, Json& message) {
  const Visit& visit = context.visit();
  if (context.navigation.versus() != nullptr) {
    message.set("tips", Json::array(tips_for_a_match(visit.info()), write_tip));
    return;
  }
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
      tips.push(write_tip(tip));
    }
  }
  message.set("tips", tips);
}

}  // namespace quintet
