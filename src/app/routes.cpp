#include "app/routes.hpp"

#include <algorithm>
#include <string>

#include "core/bad_input.hpp"
#include "record/files.hpp"

namespace quintet {
namespace {

struct LinkFollower {
  Navigation& navigation;
  Visit& visit;

  void operator()(const Replay& replay) const { navigation.watch(replay); }
  void operator()(const Challenge& challenge) const {
    visit.show(visit.contests().offer(challenge));
  }
  void operator()(DailyLink /*link*/) const {
    visit.show(visit.contests().in(Slot::of_daily(visit.slot().game())));
  }
};

void refuse(Context& context, std::string_view what, const BadInput& error) {
  context.errands.emplace_back(errand::ShowNotice{"That " + std::string(what) +
                                                  " cannot be opened: " + error.what() +
                                                  ". Nothing has changed."});
}

}  // namespace

void open_route(Context& context, std::string_view game_id, std::string_view link) {
  const auto found = std::ranges::find(context.games, game_id,
                                       [](const GameEntry* entry) { return entry->info.id; });
  context.navigation.enter(found == context.games.end() ? nullptr : *found);
  if (found == context.games.end() || link.empty()) {
    return;
  }
  try {
    std::visit(LinkFollower{context.navigation, context.visit()}, read_link(**found, link));
    context.navigation.set_link(link);
  } catch (const BadInput& error) {
    refuse(context, "link", error);
  }
}

void open_file(Context& context, std::string_view bytes) {
  try {
    const Json parsed = parse_file(bytes);
    const Field file(parsed);
    if (kind_of_file(file) == FileKind::Export) {
      context.navigation.open(ImportSheet{.import = std::make_unique<Import>(context.games, file)});
    } else {
      const Replay replay = Replay::read(context.games, file);
      context.navigation.enter(&replay.recording.slot.game());
      context.navigation.watch(replay);
    }
  } catch (const BadInput& error) {
    refuse(context, "file", error);
  }
}

}  // namespace quintet
