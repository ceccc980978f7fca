#include <array>

#include "play/daily.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

/// A day's result in a few lines, none of which gives the deal away.
std::vector<Text> tell_of_day(const Challenge& challenge, int day, Slot slot, Profile& profile) {
  const GameInfo& game = slot.info();
  std::vector<Text> lines{{"share.day", game.title, Text::day(day)}};
  if (const std::optional<int> twist = slot.terms(challenge.seed, challenge.version).twist) {
    lines.emplace_back("share.twist", slot.short_game(challenge.version).twists[*twist].heading);
  }
  const Text score = marked_score(challenge.target, challenge.assisted);
  const Medal medal = profile.wallet().awards().medal(game.id, day);
  constexpr std::array kPictures{"", "🥉", "🥈", "🥇"};
  lines.push_back(medal == Medal::None
                      ? Text("text.labelled", "hud.score", score)
                      : Text("share.medal", Text::verbatim(kPictures[static_cast<int>(medal)]),
                             name_of(medal), score));
  if (const int streak = days_played(profile, slot.game()).streak(profile.today()); streak > 1) {
    lines.emplace_back("home.streak", streak);
  }
  return lines;
}

}  // namespace

std::optional<Menu> ShareChallengeSheet::menu(Context& context) const {
  const Slot slot = context.visit().slot();
  const GameInfo& game = slot.info();
  const Challenge& challenge = boast.challenge;
  const Text target = marked_score(challenge.target, challenge.assisted);
  Row link = link_row(game, write_link(game, challenge), {"challenge.message", target, game.title});
  if (boast.day) {
    link.options = tell_of_day(challenge, *boast.day, slot, context.profile);
  }
  return Menu{.title = "challenge.title",
              .text = {"challenge.text", target},
              .rows = {link, done_row(context)},
              .starts_at_top = true};
}

}  // namespace quintet
