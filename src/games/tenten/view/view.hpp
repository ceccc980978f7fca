#pragma once

#include <span>

#include "game/momentum.hpp"
#include "game/view.hpp"
#include "games/tenten/view/controls.hpp"
#include "games/tenten/view/grid.hpp"
#include "games/tenten/view/shelf.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"

namespace quintet::tenten {

/// Ties the controls to the shelf and the grid, and the rules' events to what is seen and heard.
class View final : public GameView {
 public:
  View(const Rules& rules, Feedback& feedback);

  void show(std::span<const Event> events);

  void gesture(const Gesture& gesture, Commands& commands) override;
  void second_tap(glm::vec2 point, Commands& commands) override;
  bool key(const Key& key, Commands& commands) override;
  void interrupt() override;
  void suggest(Command advice) override;
  void begin(Commands& /*commands*/) override { shelf_.deal(); }

  std::optional<Lesson> lesson() const override;
  Hud hud() const override;
  Text explain_ending() const override;

  void suit(const Stage& stage) override { theme_ = stage.theme; }
  void fit(glm::vec2 room) override { layout_ = Layout(room); }
  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override;

 private:
  void show(const Event& event);
  void answer(Controls::Response response);
  bool hurried() const;
  std::optional<Meter> meter() const;
  float introduction_place() const;

  const Rules& rules_;
  Feedback& feedback_;
  int theme_ = 0;

  Layout layout_;
  Controls controls_;
  Shelf shelf_;
  Grid grid_;
  Effects effects_;
  Momentum momentum_{3};

  /// What the piece in hand would do at its target.
  std::optional<Outcome> preview_;
  Tween glow_;
  Tween gloom_;
  Hint<Move> hint_;

  /// Moves in a row that have cleared a line. It earns praise, not points, so it is not saved.
  int streak_ = 0;
};

}  // namespace quintet::tenten
