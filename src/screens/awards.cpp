#include "screens/prizes.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> AwardsSheet::menu(Context& context) {
  return Menu{.title = "aims.title",
              .text = {"aims.text", context.profile.wallet().coins()},
              .rows = {done_row(context)}};
}

void AwardsSheet::describe(Context& context, Json& message) {
  const Wallet wallet = context.profile.wallet();
  const auto write_game = [&](const GameEntry* game) {
    return write_aims(badges_of(*game), wallet);
  };
  message.set("badges", Json::array(context.games, write_game));
}

}  // namespace quintet
