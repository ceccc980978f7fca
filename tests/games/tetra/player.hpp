#pragma once

#include "games/tetra/play.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet::tetra {

/// A position, its view, and a player's hands.
struct Player {
  explicit Player(const std::string& text = R"({"queue":"OTLJ","level":-1})",
                  Mode mode = Mode::Marathon)
      : rules(position(text, mode)), view(rules, feedback) {}

  void key(std::string_view action, bool down = true) {
    view.key({.code = action, .down = down}, commands);
    obey();
  }

  void strike(std::initializer_list<std::string_view> actions) {
    for (const std::string_view action : actions) {
      key(action);
      key(action, false);
    }
  }

  void touch(Gesture::Phase phase, glm::vec2 point, double seconds) {
    view.gesture({.phase = phase, .point = point, .touch = true, .seconds = seconds}, commands);
    obey();
  }

  /// In ten even steps.
  void drag(glm::vec2 from, glm::vec2 by, double seconds) {
    touch(Gesture::Phase::Press, from, 0);
    for (int step = 1; step <= 10; ++step) {
      touch(Gesture::Phase::Drag, from + by * (static_cast<float>(step) / 10), seconds * step / 10);
    }
    touch(Gesture::Phase::Release, from + by, seconds);
  }

  void tick(int count) {
    for (int tick = 0; tick < count; ++tick) {
      view.before_tick(commands);
      obey();
      wait(rules, 1);
    }
  }

  void obey() {
    for (const Command command : std::exchange(commands, {})) {
      Rules::Events events;
      rules.apply(command, events);
      view.show(events);
    }
  }

  void set(Option option, int value) {
    Options options{.values = {kUsualChoices.begin(), kUsualChoices.end()}};
    options.values[option] = value;
    view.configure(options);
  }

  int x() const { return rules.piece().corner.x; }
  int y() const { return rules.piece().bottom(); }

  Rules rules;
  Feedback feedback;
  View view;
  Commands commands;
};

}  // namespace quintet::tetra
