#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/momentum.hpp"
#include "game/view.hpp"
#include "games/bubbles/view/cannon.hpp"
#include "games/bubbles/view/cluster.hpp"
#include "games/bubbles/view/combo_reactions.hpp"
#include "games/bubbles/view/controls.hpp"
#include "games/bubbles/view/debris.hpp"
#include "games/bubbles/view/flyer.hpp"
#include "games/bubbles/view/rack.hpp"
#include "games/bubbles/view/reactions.hpp"
#include "stage/hint.hpp"

namespace quintet::bubbles {

/// Ties the controls to the rules, and the rules to what is seen and heard. The rules settle a shot
/// at once; the view holds its results back until the bubble has flown there, or the next move.
class View final : public GameView {
 public:
  View(const Rules& rules, Feedback& feedback);

  void show(std::span<const Event> events);
  void suggest(Command advice) override;

  void gesture(const Gesture& gesture, Commands& commands) override;
  bool key(const Key& key, Commands& commands) override;
  void interrupt() override { controls_.let_go(); }

  /// From the shot that clears a round until the next has swelled into place. A match never waits.
  bool is_between_boards() const override;

  /// Only in Versus does a log hold the aiming. Elsewhere a watched shot is shown as a hint.
  void spectate() override { spectated_ = rules_.state().mode == Mode::Versus; }
  void miniaturise(bool small) override { small_ = small; }
  std::optional<Rect> nook() const override { return kNook; }

  std::optional<Lesson> lesson() const override;
  Hud hud() const override;
  Text explain_ending() const override;

  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override;

 private:
  struct Advice {
    Flight flight;
    Hue hue = Hue::Red;
  };

  bool flying() const { return !held_back_.empty(); }
  void launch(const Event& shot);
  void fly(float seconds);
  void land();
  void play(const Event& event);
  void play_landing(const Event& shot);
  void play_clearing(const Outcome& outcome);
  void forget_hint();
  void steer();
  void withhold_blind_moves(Commands& commands) const;

  Waiting waiting() const;
  void draw_miniature(Frame& frame, const Stage& stage) const;
  void draw_aim(Frame& frame, const Stage& stage) const;
  void draw_cannon(Frame& frame, const Stage& stage) const;

  const Rules& rules_;

  /// The game as it is drawn, and as it will be once the shot in flight has landed.
  Rules::State shown_;
  Rules::State ahead_;

  /// The shot in flight, and then all that has happened since it was fired.
  std::vector<Event> held_back_;
  Flyer flyer_;

  Hint<Advice> hint_;
  Tween guide_entrance_;

  bool spectated_ = false;
  bool small_ = false;

  /// Where the player of a spectated board aims, in tenths of a degree. It moves at a hand's pace.
  static constexpr float kSwingHalfLife = 0.07F;
  Glide swing_{0, kSwingHalfLife};

  Controls controls_;
  ThreatMotion threat_;
  Momentum momentum_;
  Cannon cannon_;
  Cluster cluster_;
  Effects effects_;
  Debris debris_{effects_};
  Reactions reactions_;
  ComboReactions combo_reactions_;
};

}  // namespace quintet::bubbles
