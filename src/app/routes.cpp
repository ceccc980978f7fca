#include "app/routes.hpp"

#include <algorithm>
#include <string>

#include "core/bad_input.hpp"
#include "core/encoding.hpp"
#include "record/files.hpp"
#include "screens/review_ways.hpp"

namespace quintet {
namespace {

struct LinkFollower {
  Context& context;
  Visit& visit;

  void operator()(const Replay& replay) const { context.navigation.watch(replay); }
  void operator()(const JourneyLink& link) const {
    MapScreen::show(context);
    if (link.level) {
      MapScreen::show_card(context, *link.level);
    }
  }
  void operator()(const Challenge& challenge) const {
    visit.show(visit.contests().offer(challenge));
  }
  void operator()(VersusLink /*link*/) const { context.navigation.open_ladder(false); }

  void operator()(ReviewLink /*link*/) const {
    if (const std::optional<Replay> latest = latest_replay(context.profile, visit.slot().game())) {
      open_review(context, *latest);
    } else {
      context.errands.emplace_back(Notice{.text = "review.no-game"});
    }
  }

  void operator()(PracticeLink /*link*/) const { open_practice(context); }

  void operator()(DailyLink /*link*/) const {
    visit.show(visit.contests().in(Slot::of_daily(visit.slot().game())));
  }
};

void refuse(Context& context, const Text& why) {
  context.errands.emplace_back(Notice{.text = why.then("file.nothing-changed")});
}

void follow_link(Context& context, const GameEntry& game, const std::string& link) {
  try {
    std::visit(LinkFollower{context, context.visit()}, read_link(game, link));
    context.navigation.set_link(link);
  } catch (const NewerInput&) {
    refuse(context, "link.newer");
  } catch (const BadInput&) {
    refuse(context, "link.damaged");
  }
}

/// In a player's words. The command line gives the reader's own, which say where.
Text why_unreadable(std::string_view bytes, bool ends_early) {
  if (bytes.size() > kMostFileBytes) {
    return {"file.too-large", static_cast<int>(kMostFileBytes >> 20U)};
  }
  const std::string text = as_utf8(bytes, kMostFileBytes);
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) {
    return "file.empty";
  }
  if (text[first] == '{' && ends_early) {
    return "file.cut";
  }
  return text[first] == '{' && text.contains("\"quintet\":") ? "file.damaged" : "file.foreign";
}

}  // namespace

void open_route(Context& context, std::string_view game_id, std::string_view link) {
  const auto found = std::ranges::find(context.games, game_id,
                                       [](const GameEntry* entry) { return entry->info.id; });
  context.navigation.enter(found == context.games.end() ? nullptr : *found);
  if (found == context.games.end()) {
    return;
  }
  try {
    if (const std::string tidy = tidy_link((*found)->info, link); !tidy.empty()) {
      follow_link(context, **found, tidy);
    }
  } catch (const BadLink& error) {
    refuse(context, error.reason);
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
  } catch (const NewerInput&) {
    refuse(context, "file.newer");
  } catch (const CutInput&) {
    refuse(context, why_unreadable(bytes, true));
  } catch (const BadInput&) {
    refuse(context, why_unreadable(bytes, false));
  }
}

}  // namespace quintet
