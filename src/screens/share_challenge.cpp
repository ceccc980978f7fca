#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> ShareChallengeSheet::menu(Context& context) const {
  const GameInfo& game = context.visit().info();
  const Text target = marked_score(challenge.target, challenge.assisted);
  return Menu{.title = "challenge.title",
              .text = {"challenge.text", target},
              .rows = {link_row(game, write_link(game, challenge),
                                {"challenge.message", target, game.title}),
                       done_row(context)},
              .starts_at_top = true};
}

}  // namespace quintet
