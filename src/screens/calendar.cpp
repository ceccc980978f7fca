#include <algorithm>
#include <string>

#include "play/daily.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

/// A letter for each day up to today, from the first that has a mark: its medal as a digit, "p" if
/// it was played for none, or else "0".
std::string marks_until(int today, const GameEntry& game, Profile& profile) {
  constexpr int kMostDays = 3660;
  const Wallet wallet = profile.wallet();
  const Days played = days_played(profile, game);
  std::string marks;
  for (int day = std::max(today - kMostDays, 0); day <= today; ++day) {
    const auto medal = static_cast<int>(wallet.awards().medal(game.info.id, day));
    const char mark = medal == 0 && played.contains(day) ? 'p' : static_cast<char>('0' + medal);
    if (mark != '0' || !marks.empty()) {
      marks += mark;
    }
  }
  return marks;
}

}  // namespace

std::optional<Menu> CalendarSheet::menu(Context& context) {
  const int today = context.profile.today().day;
  const auto show_day = [&](int day) {
    context.navigation.close();
    context.navigation.set_link("");
    context.visit().show(context.visit().contests().offer_day(day));
  };
  return Menu{
      .title = "calendar.title",
      .text = "calendar.text",
      .rows = {{.kind = Row::Kind::Calendar,
                .id = "day",
                .label = "calendar.title",
                .letters = marks_until(today, context.visit().slot().game(), context.profile),
                .value = today,
                .choose = show_day},
               done_row(context)},
      .starts_at_top = true};
}

}  // namespace quintet
