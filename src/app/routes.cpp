#include "app/routes.hpp"

#include <algorithm>
#include <string>

#include "core/bad_input.hpp"
#include "core/encoding.hpp"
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

void refuse(Context& context, const std::string& why) {
  context.errands.emplace_back(Notice{.text = why + " Nothing has changed."});
}

void follow_link(Context& context, const GameEntry& game, const std::string& link) {
  try {
    std::visit(LinkFollower{context.navigation, context.visit()}, read_link(game, link));
    context.navigation.set_link(link);
  } catch (const NewerInput&) {
    refuse(context, "That link was made by a newer Quintet. Reload to update.");
  } catch (const BadInput&) {
    refuse(context, "That link cannot be opened: it is damaged.");
  }
}

/// In a player's words. The command line gives the reader's own, which say where.
std::string why_unreadable(std::string_view bytes, bool ends_early) {
  if (bytes.size() > kMostFileBytes) {
    return "This is not a Quintet file: ours are " + std::to_string(kMostFileBytes >> 20U) +
           " MB at most.";
  }
  const std::string text = as_utf8(bytes, kMostFileBytes);
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) {
    return "This file is empty.";
  }
  if (text[first] == '{' && ends_early) {
    return "This file is cut short. Save or send it again.";
  }
  return text[first] == '{' && text.contains("\"quintet\":") ? "This file is damaged."
                                                             : "This is not a Quintet file.";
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
  } catch (const BadInput& error) {
    refuse(context, "That link cannot be opened: " + std::string(error.what()) + ".");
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
    refuse(context, "This file was made by a newer Quintet. Reload to update.");
  } catch (const CutInput&) {
    refuse(context, why_unreadable(bytes, true));
  } catch (const BadInput&) {
    refuse(context, why_unreadable(bytes, false));
  }
}

}  // namespace quintet
