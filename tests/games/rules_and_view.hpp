#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "game/game.hpp"
#include "stage/hint.hpp"
#include "support/english.hpp"

namespace quintet {

/// Any game's rules and view, for the tests of hints and of calm drawing.
template <class Rules, class View>
struct RulesAndView {
  static constexpr glm::vec2 kRoom{390, 700};

  RulesAndView(Rules start, std::span<const Batch> scenery)
      : rules(std::move(start)), view(rules, feedback), batches(scenery) {
    view.fit(kRoom);
  }

  void apply(Command command) {
    std::vector<typename Rules::Event> events;
    ASSERT_TRUE(rules.apply(command, events));
    view.show(events);
  }

  void tick(int count) {
    for (int tick = 0; tick < count; ++tick) {
      std::vector<typename Rules::Event> events;
      rules.tick(events);
      view.show(events);
    }
  }

  void key(std::string_view code, std::string_view label = "") {
    Commands commands;
    view.key({.code = code, .label = label}, commands);
    view.key({.code = code, .label = label, .down = false}, commands);
    for (const Command command : commands) {
      apply(command);
    }
  }

  void settle() {
    for (int frame = 0; frame < 400 && !view.at_rest(); ++frame) {
      view.advance(0.05F);
    }
    ASSERT_TRUE(view.at_rest());
  }

  std::vector<Instance> drawn(int batch, bool calm = false) const {
    const Camera camera(view.framing(), {.canvas_size = kRoom, .board = {.high = kRoom}});
    Frame frame(batches);
    frame.add_pane(camera);
    view.draw(frame, {.camera = camera, .preview = {.high = {1, 1}}, .calm = calm});
    EXPECT_FALSE(frame.overflowed());
    return {std::from_range, frame.instances(batch)};
  }

  /// The middle of everything that is drawn in a hint's gold.
  std::vector<glm::vec2> gold() const {
    std::vector<glm::vec2> found;
    for (int batch = 0; batch < std::ssize(batches); ++batch) {
      for (const Instance& instance : drawn(batch)) {
        if (instance.colour == kHintGold) {
          found.emplace_back(instance.transform[3]);
        }
      }
    }
    return found;
  }

  bool gold_at(glm::vec2 point) const {
    return std::ranges::any_of(gold(),
                               [&](glm::vec2 mark) { return glm::distance(mark, point) < 0.01F; });
  }

  std::string description() const { return english(view.hud().description); }

  Rules rules;
  Feedback feedback;
  View view;
  std::span<const Batch> batches;
};

}  // namespace quintet
