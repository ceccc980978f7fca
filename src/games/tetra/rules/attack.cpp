#include "games/tetra/rules/attack.hpp"

#include <algorithm>

namespace quintet::tetra {

int attack_of(const Clear& clear, const AttackTable& table) {
  if (clear.lines == 0) {
    return 0;
  }
  int rows = entry_or_last(table.lines, clear.lines);
  if (clear.perfect) {
    rows = table.perfect;
  } else if (clear.spin != Spin::None) {
    rows = clear.spin == Spin::Mini ? entry_or_last(table.mini_spin, clear.lines)
                                    : entry_or_last(table.spin, clear.lines);
  }
  return rows + (clear.back_to_back ? table.back_to_back : 0) +
         entry_or_last(table.combo, clear.combo);
}

int Threat::rows() const {
  int rows = 0;
  for (const Volley& volley : volleys()) {
    rows += volley.rows;
  }
  return rows;
}

int Threat::ripe_rows() const {
  int rows = 0;
  for (const Volley& volley : volleys()) {
    if (volley.ticks_left > 0) {
      break;
    }
    rows += volley.rows;
  }
  return rows;
}

void Threat::add(const Volley& volley) {
  if (count_ < kMostVolleys) {
    volleys_[count_++] = volley;
    return;
  }
  Volley& newest = volleys_.back();
  newest.rows = std::min(newest.rows + volley.rows, kMostRowsInVolley);
  newest.ticks_left = volley.ticks_left;
}

void Threat::tick() {
  for (Volley& volley : std::span(volleys_).first(count_)) {
    volley.ticks_left = std::max(volley.ticks_left - 1, 0);
  }
}

int Threat::remove(int most) {
  int removed = 0;
  while (count_ > 0 && removed < most) {
    Volley& oldest = volleys_.front();
    const int rows = std::min(oldest.rows, most - removed);
    oldest.rows -= rows;
    removed += rows;
    if (oldest.rows == 0) {
      std::shift_left(volleys_.begin(), volleys_.begin() + count_, 1);
      --count_;
    }
  }
  return removed;
}

int Duel::strike(int rows) {
  const int cancelled = threat.remove(rows);
  attack += rows;
  best_attack = std::max(best_attack, rows);
  sent += rows - cancelled;
  return cancelled;
}

}  // namespace quintet::tetra
