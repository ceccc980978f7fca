#pragma once

namespace quintet {

/// Follows a run of scoring moves for the music, where the rules keep no streak of their own. It is
/// no part of a saved run.
class Momentum {
 public:
  /// The run goes on for as long as one move in this many scores.
  explicit Momentum(int patience = 1) : patience_(patience) {}

  void note_move() {
    if (++moves_since_score_ > patience_) {
      scoring_moves_ = 0;
    }
  }

  /// The last move has scored, perhaps not for the first time.
  void note_score() {
    scoring_moves_ += moves_since_score_ > 0 ? 1 : 0;
    moves_since_score_ = 0;
  }

  void note_move(bool scored) {
    note_move();
    if (scored) {
      note_score();
    }
  }

  bool on_a_streak() const { return scoring_moves_ >= kStreakMoves; }

 private:
  static constexpr int kStreakMoves = 3;

  int patience_;
  int moves_since_score_ = 0;
  int scoring_moves_ = 0;
};

}  // namespace quintet
