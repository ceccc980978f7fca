#pragma once

#include <span>

#include "game/momentum.hpp"
#include "game/view.hpp"
#include "games/balls/view/controls.hpp"
#include "games/balls/view/escapes.hpp"
#include "games/balls/view/heap.hpp"
#include "games/balls/view/layout.hpp"
#include "games/balls/view/reactions.hpp"

namespace quintet::balls {

/// Ties the controls to the rules, and the rules to what is seen and heard. The physics is the
/// animation, so the view lags the rules by less than a tick.
class View final : public GameView {
 public:
  View(const Rules& rules, Feedback& feedback);

  void show(std::span<const Event> events);

  void gesture(const Gesture& gesture, Commands& commands) override;
  bool key(const Key& key, Commands& commands) override { return controls_.key(key, commands); }
  void press(int /*button*/, Commands& commands) override { controls_.shake(commands); }
  void before_tick(Commands& commands) override { controls_.before_tick(commands); }
  void interrupt() override { controls_.let_go(); }
  void suggest(Command advice) override;
  void recall(Collection collection) override { reactions_.recall(collection); }
  void run_out_of_moves() override { empty_handed_ = true; }

  std::optional<Lesson> lesson() const override;
  Hud hud() const override;
  Text explain_ending() const override;

  void fit(glm::vec2 room) override { layout_ = layout_for(room, rules_.box().mode()); }
  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override;

 private:
  bool hints_at_shake() const { return hint_.move() == kShake; }
  std::optional<float> hinted_aim() const;
  void draw_hand(Frame& frame, const Stage& stage) const;

  const Rules& rules_;
  Layout layout_ = kTall;

  Controls controls_;
  Heap heap_;
  Escapes escapes_;
  Effects effects_;
  Momentum momentum_;
  Showcase showcase_;
  Feedback& feedback_;
  Reactions reactions_;

  /// The bot's drop, within the walls, or its shake.
  Hint<Command> hint_;

  /// The dead line's height, as it is drawn.
  Glide line_;
  Tween new_highest_;
  Tween gloom_;
  bool empty_handed_ = false;
};

}  // namespace quintet::balls
