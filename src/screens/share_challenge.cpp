#include "core/text.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> ShareChallengeSheet::menu(Context& context) const {
  const GameInfo& game = context.visit().info();
  const std::string target =
      with_commas(challenge.target) + (challenge.assisted ? " (assisted)" : "");
  return Menu{
      .title = "Challenge a friend",
      .text = "They get the same deal, and your " + target + " to beat.",
      .rows = {link_row(game, write_link(game, challenge),
                        "Can you beat my " + target + " in " + std::string(game.title) + "?"),
               done_row(context)},
      .starts_at_top = true};
}

}  // namespace quintet
