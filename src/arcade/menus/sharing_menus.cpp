// The replays that are kept, and the ways to send a replay or a challenge to someone.

#include "arcade/menus/menus.hpp"
#include "arcade/messages/messages.hpp"
#include "core/text.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

Row link_row(const GameInfo& game, const std::string& link, std::string invitation) {
  return {.kind = Kind::Link,
          .id = "link",
          .label = std::move(invitation),
          .detail = std::string(game.id) + "/" + link};
}

Row kept_row(Lobby& lobby, Kept kept, std::string_view id, std::string_view label) {
  Navigation& navigation = lobby.navigation;
  const std::optional<Replay> replay = lobby.profile.replay(navigation.visit->slot(), kept);
  Row row = button(Kind::Item, id, label, "", [&navigation, replay] {
    if (replay) {
      navigation.watch(*replay);
    }
  });
  row.detail =
      replay ? with_commas(replay->score) + (replay->assisted ? ", assisted" : "") : "None yet";
  row.enabled = replay.has_value();
  return row;
}

}  // namespace

Menu replays_menu(Lobby& lobby) {
  Navigation& navigation = lobby.navigation;
  return {.title = "Replays",
          .rows = {kept_row(lobby, Kept::Best, "best", "Your best game"),
                   kept_row(lobby, Kept::Latest, "latest", "Your latest game"),
                   modes_row(navigation, Kind::Segments), file_row(lobby, "Open a replay file"),
                   back_row(navigation, Kind::Primary, "Done")},
          .starts_at_top = true};
}

Menu share_replay_menu(Lobby& lobby) {
  Navigation& navigation = lobby.navigation;
  const GameInfo& game = *navigation.game();
  const Replay& replay = *navigation.theatre->replay();
  Menu menu{.title = "Share this replay", .starts_at_top = true};
  if (const std::optional<std::string> link = write_link(replay)) {
    menu.text = "The whole game is in the link.";
    menu.rows.push_back(
        link_row(game, *link,
                 "Watch me make " + with_commas(replay.score) + " in " + std::string(game.title)));
  } else {
    menu.text = "This game does not fit in a link. Send it as a file, which Replays opens.";
  }
  menu.rows.push_back(button(Kind::Button, "save", "Save as a file", "export", [&] {
    lobby.outbox.push_back(download_message(replay.file_name(), replay.write().dump()));
  }));
  menu.rows.push_back(back_row(navigation, Kind::Primary, "Done"));
  return menu;
}

Menu share_challenge_menu(Navigation& navigation) {
  const GameInfo& game = *navigation.game();
  const std::string target = with_commas(navigation.challenge.target);
  return {.title = "Challenge a friend",
          .text = "They get the same deal, and your " + target + " to beat.",
          .rows = {link_row(game, write_link(game, navigation.challenge),
                            "Can you beat my " + target + " in " + std::string(game.title) + "?"),
                   back_row(navigation, Kind::Primary, "Done")},
          .starts_at_top = true};
}

Row challenge_row(Navigation& navigation, Challenge challenge) {
  return button(Kind::Button, "challenge", "Challenge a friend", "share", [&navigation, challenge] {
    navigation.open(Sheet::ShareChallenge);
    navigation.challenge = challenge;
  });
}

Row file_row(Lobby& lobby, std::string_view label) {
  return button(Kind::Button, "import", label, "import",
                [&] { lobby.outbox.push_back(Json::object({{"type", "chooseFile"}})); });
}

}  // namespace quintet
