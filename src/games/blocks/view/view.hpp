#pragma once

#include <span>

#include "game/momentum.hpp"
#include "game/view.hpp"
#include "games/blocks/rules/rescue.hpp"
#include "games/blocks/view/controls.hpp"
#include "games/blocks/view/playback.hpp"
#include "games/blocks/view/queue.hpp"
#include "games/blocks/view/stacks.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"

namespace quintet::blocks {

/// Ties the controls to the playback, and the playback to what is seen and heard.
class View final : public GameView {
 public:
  View(const Rules& rules, Feedback& feedback);

  void show(std::span<const Event> events);

  void gesture(const Gesture& gesture, Commands& commands) override;
  bool key(const Key& key, Commands& commands) override;
  void press(int button, Commands& commands) override;
  void interrupt() override { controls_.let_go(); }
  void suggest(Command advice) override;
  void run_out_of_moves() override;

  std::optional<Lesson> lesson() const override;
  Hud hud() const override;
  Text explain_ending() const override;

  void fit(glm::vec2 room) override;
  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override;

 private:
  void answer(Controls::Response response);
  void take_effect(const Event& step, const Position& before, Feedback& feedback);
  void catch_up();
  void settle_now();
  void on_settled();
  void write_buttons(Hud& hud) const;
  void write_combo(Hud& hud) const;
  void write_status(Hud& hud) const;
  bool settled() const { return !playback_.running(); }

  const Rules& rules_;
  Feedback& feedback_;

  Controls controls_;
  Playback playback_;
  Stacks stacks_;
  Queue queue_;
  Effects effects_;
  Momentum momentum_;
  Showcase showcase_;
  Hint<Command> hint_;
  Tween gloom_;

  /// Kept from when the board last settled, since it takes a search.
  Text predicament_;

  /// Kept from the last move, for the same reason.
  FatalDrops fatal_;

  /// In cells, over the waiting block.
  float headroom_ = 0;

  /// A move limit has ended the run, so no row will come.
  bool out_of_moves_ = false;

  /// Set until the next input, to say why a swap was not made.
  bool swap_was_useless_ = false;
};

}  // namespace quintet::blocks
