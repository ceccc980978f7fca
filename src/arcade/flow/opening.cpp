#include "arcade/flow/opening.hpp"

#include <algorithm>
#include <string>

#include "arcade/messages/messages.hpp"
#include "arcade/stored/files.hpp"
#include "core/bad_input.hpp"

namespace quintet {
namespace {

void enter(Lobby& lobby, const GameEntry* game) {
  lobby.navigation.pause();
  lobby.navigation = {};
  if (game != nullptr) {
    lobby.navigation.visit =
        std::make_unique<Visit>(*game, lobby.profile, lobby.feedback, lobby.seeds);
  }
}

void follow(Navigation& navigation, const Link& link) {
  if (const auto* replay = std::get_if<Replay>(&link)) {
    navigation.watch(*replay);
  } else if (const auto* challenge = std::get_if<Challenge>(&link)) {
    navigation.visit->offer(*challenge);
  } else {
    navigation.visit->show_mode(navigation.visit->slot().game->daily_mode());
  }
}

void refuse(Lobby& lobby, std::string_view what, const BadInput& error) {
  lobby.outbox.push_back(notice_message("That " + std::string(what) + " cannot be opened: " +
                                        error.what() + ". Nothing has changed."));
}

}  // namespace

void open_route(Lobby& lobby, std::string_view game_id, std::string_view link) {
  const auto found = std::ranges::find(lobby.games, game_id,
                                       [](const GameEntry* entry) { return entry->info.id; });
  enter(lobby, found == lobby.games.end() ? nullptr : *found);
  if (found == lobby.games.end() || link.empty()) {
    return;
  }
  try {
    follow(lobby.navigation, read_link(**found, link));
    lobby.navigation.link = link;
  } catch (const BadInput& error) {
    refuse(lobby, "link", error);
  }
}

void open_file(Lobby& lobby, std::string_view bytes) {
  Navigation& navigation = lobby.navigation;
  try {
    const Json parsed = parse_file(bytes);
    const Field file(parsed);
    if (kind_of_file(file) == FileKind::Export) {
      auto import = std::make_unique<Import>(lobby.games, file);
      navigation.pause();
      navigation.open(Sheet::Import);
      navigation.import = std::move(import);
    } else {
      const Replay replay = Replay::read(lobby.games, file);
      enter(lobby, replay.recording.slot.game);
      navigation.watch(replay);
    }
  } catch (const BadInput& error) {
    refuse(lobby, "file", error);
  }
}

}  // namespace quintet
