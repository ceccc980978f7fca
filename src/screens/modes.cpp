#include <algorithm>

#include "play/aims.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

bool has_a_mission(Context& context, Slot slot) {
  const Wallet wallet = context.profile.wallet();
  return std::ranges::any_of(missions_on(context.games, context.profile.today().day),
                             [&](const Aim& mission) {
                               return mission.slot() == slot && !mission.is_in(wallet.awards());
                             });
}

Row mode_card(Context& context, Contest& contest) {
  const ModeInfo& mode = contest.slot().mode_info();
  Row card = button(Row::Kind::Card, mode.id, mode.name, "", [&] {
    context.navigation.close();
    choose_contest(context, contest);
  });
  const Run saved = context.profile.load_run(contest.slot());
  card.detail = contest.invite(saved).summary;
  card.value = contest.slot() == context.visit().slot() ? 1 : 0;
  if (saved.game && !contest.is_stale(saved)) {
    card.options.emplace_back("modes.in-progress");
  }
  if (has_a_mission(context, contest.slot())) {
    card.options.emplace_back("aims.mission");
  }
  return card;
}

}  // namespace

std::optional<Menu> ModesSheet::menu(Context& context) {
  Menu menu{.title = "modes.title"};
  for (const auto& contest : context.visit().contests().all()) {
    if (contest->is_open()) {
      menu.rows.push_back(mode_card(context, *contest));
    }
  }
  menu.rows.push_back(done_row(context));
  return menu;
}

}  // namespace quintet
