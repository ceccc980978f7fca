#pragma once

#include <span>

#include "game/view.hpp"
#include "games/tetra/view/coach.hpp"
#include "games/tetra/view/early_moves.hpp"
#include "games/tetra/view/falling.hpp"
#include "games/tetra/view/keys.hpp"
#include "games/tetra/view/pile.hpp"
#include "games/tetra/view/thumb.hpp"
#include "games/tetra/view/tutor.hpp"
#include "games/tetra/view/viewpoint.hpp"
#include "stage/strike.hpp"

namespace quintet::tetra {

/// Hands input to the keys, the thumb and the camera, and events to everything that moves.
class View final : public GameView {
 public:
  View(const Rules& rules, Feedback& feedback)
      : rules_(rules),
        feedback_(feedback),
        keys_(rules),
        early_moves_(rules),
        viewpoint_(rules),
        coach_(rules) {}

  void show(std::span<const Event> events);

  void configure(const Options& options) override;
  void begin(Commands& commands) override;
  void before_tick(Commands& commands) override;

  void gesture(const Gesture& gesture, Commands& commands) override;
  void second_tap(glm::vec2 point, Commands& commands) override;
  bool key(const Key& key, Commands& commands) override;
  void interrupt() override;
  void suggest(Command advice) override { coach_.suggest(advice); }

  void spectate() override { watched_ = true; }
  void miniaturise(bool small) override { small_ = small; }
  std::optional<Rect> nook() const override { return layout_.nook; }

  std::optional<Lesson> lesson() const override;
  Hud hud() const override;
  Text explain_ending() const override;
  Figures figures() const override;

  void suit(const Stage& stage) override;
  void fit(glm::vec2 room) override;
  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override;

 private:
  int previews() const;
  void draw_surroundings(Frame& frame, const Stage& stage) const;
  void draw_banner(Frame& frame, const Stage& stage) const;

  const Rules& rules_;
  Feedback& feedback_;
  Choices choices_ = kUsualChoices;
  Layout layout_ = kWide;
  bool small_ = false;
  bool watched_ = false;

  Keys keys_;
  Thumb thumb_;
  EarlyMoves early_moves_;
  Viewpoint viewpoint_;

  Pile pile_;
  FallingPiece falling_;
  Coach coach_;
  Tutor tutor_;
  Effects effects_;
  ThreatMotion threat_;
  Tween hold_;
  Tween next_;
  Tween level_;
  Tween ending_;
};

}  // namespace quintet::tetra
