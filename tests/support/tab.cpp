#include "support/tab.hpp"

#include <array>
#include <cctype>
#include <stdexcept>
#include <utility>

#include "record/files.hpp"

namespace quintet {
namespace {

Json box(int left, int top, int right, int bottom) {
  return Json::object({{"left", left}, {"top", top}, {"right", right}, {"bottom", bottom}});
}

}  // namespace

Tab::Tab(Games games, Browser& browser, std::uint64_t seed)
    : arcade(games, browser, seed), thinker_(games) {
  resize(390, 844);
}

void Tab::request(const Json& request) {
  arcade.request(request.dump());
  collect();
}

void Tab::open(std::string_view game, std::string_view link) {
  request(Json::object({{"type", "route"}, {"game", game}, {"link", link}}));
}

void Tab::open_file(std::string_view bytes) {
  arcade.open_file(bytes);
  collect();
}

void Tab::transport(std::string_view action, std::int64_t move) {
  if (screen() != "watching") {
    throw std::runtime_error("the " + screen() + " screen has no transport");
  }
  request(Json::object({{"type", "transport"}, {"action", action}, {"move", move}}));
}

bool Tab::answer() {
  if (std::exchange(answered_, count("question")) == count("question")) {
    return false;
  }
  const std::string text = thinker_.think(latest("question")["text"].text());
  request(Json::object({{"type", "answer"}, {"text", text}}));
  return true;
}

void Tab::resize(int width, int height) {
  request(Json::object({{"type", "viewport"},
                        {"width", width},
                        {"height", height},
                        {"board", box(8, 80, width - 8, height - 110)},
                        {"preview", box(width / 2 - 20, 25, width / 2 + 20, 65)}}));
}

void Tab::choose(std::string_view id, int value) {
  if (!row(id)["enabled"].boolean()) {
    throw std::runtime_error("the row " + std::string(id) + " is disabled");
  }
  choose_blindly(id, value);
}

void Tab::choose_blindly(std::string_view id, int value) {
  request(Json::object({{"type", "choose"}, {"row", id}, {"value", value}}));
}

void Tab::press(int button) {
  request(Json::object({{"type", "press"}, {"button", button}}));
}

void Tab::key(std::string_view code, bool down) {
  const std::string label =
      code.starts_with("Key") ? std::string(1, static_cast<char>(std::tolower(code.back()))) : "";
  request(Json::object({{"type", "key"}, {"code", code}, {"label", label}, {"down", down}}));
}

void Tab::tap_key(std::string_view code) {
  key(code, true);
  key(code, false);
}

void Tab::pointer(Pointer::Action action, glm::vec2 pixel, int id) {
  arcade.pointer({.action = action, .id = id, .touch = true, .pixel = pixel});
  collect();
}

void Tab::fumble(Random& random) {
  constexpr std::array kKeys{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter",
                             "Digit1",    "Digit2",     "KeyZ",    "KeyX",      "KeyC"};
  const auto somewhere = [&] {
    const float x = random.between(0, 390);
    return glm::vec2(x, random.between(0, 844));
  };
  const int kind = random.below(20);
  if (kind == 0) {
    press(random.below(4));
  } else if (kind < 8) {
    const char* code = kKeys[random.below(kKeys.size())];
    key(code, random.below(3) > 0);
  } else if (kind < 12) {
    const auto action = static_cast<Pointer::Action>(random.below(5));
    const int id = random.below(2);
    pointer(action, somewhere(), id);
  } else {
    pointer(Pointer::Action::Down, somewhere());
    const glm::vec2 end = somewhere();
    pointer(Pointer::Action::Move, end);
    pointer(Pointer::Action::Up, end);
  }
}

bool Tab::run_frames(int count, double frames_per_second) {
  bool wants_more = false;
  for (int frame = 0; frame < count; ++frame) {
    wants_more = arcade.advance(1 / frames_per_second);
    collect();
  }
  return wants_more;
}

void Tab::settle() {
  for (int frame = 0; run_frames(1, 20); ++frame) {
    if (frame == 2000) {
      throw std::runtime_error("the arcade never comes to rest");
    }
  }
}

std::vector<std::string> Tab::row_labels() const {
  std::vector<std::string> labels;
  for (const Field& row : latest("screen")["menu"]["rows"].items(0, 100)) {
    labels.emplace_back(english(row["label"]));
  }
  return labels;
}

Field Tab::row(std::string_view id) const {
  for (const Field& each : latest("screen")["menu"]["rows"].items(0, 100)) {
    if (each["id"].text() == id) {
      return each;
    }
  }
  throw std::runtime_error("the " + screen() + " screen has no row " + std::string(id));
}

std::string Tab::menu_text() const {
  const Field menu = latest("screen")["menu"];
  std::string text = english(menu["title"]) + " " + english(menu["text"]);
  for (const Field& line : menu["lines"].items(0, 100)) {
    text += " " + english(line);
  }
  return text;
}

void Tab::collect() {
  const std::optional<std::string> text = arcade.take_messages();
  if (!text) {
    return;
  }
  const Json messages = Json::parse(*text, 2 * kMostFileBytes);
  for (const Field& message : Field(messages).items(1, 1000)) {
    const std::string type(message["type"].text());
    ++counts_[type];
    latest_[type] = message.copy();
    if (type == "phrase") {
      phrases.push_back(english(message["text"]));
    } else if (type == "notice") {
      (message["stays"].text() == "aGlance" ? cheers : notices).push_back(english(message["text"]));
    }
  }
}

}  // namespace quintet
