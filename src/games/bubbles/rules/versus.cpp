#include "games/bubbles/rules/versus.hpp"

#include <algorithm>

namespace quintet::bubbles {
namespace {

/// A column zigzags down the grid, so each of its cells touches the one above.
constexpr Cell cell_in_column(int row, int column) {
  return cell_at(row, std::min(column, columns_in(row) - 1));
}

Cell cell_under_column(const Board& board, int column) {
  int row = board.filled().depth();
  while (row > 0 && !board.filled().has(cell_in_column(row - 1, column))) {
    --row;
  }
  return cell_in_column(row, column);
}

}  // namespace

void Inbox::add(Warning warning) {
  const int bubbles = room_for(warning.bubbles);
  if (bubbles == 0) {
    return;
  }
  if (warned_of_ < kMostWarnings) {
    warnings_[warned_of_++] = {};
  }
  Warning& newest = warnings_[warned_of_ - 1];
  newest = {.bubbles = newest.bubbles + bubbles, .ticks_left = warning.ticks_left};
}

void Inbox::tick() {
  for (Warning& warning : std::span(warnings_).first(warned_of_)) {
    if (--warning.ticks_left == 0) {
      ripe_ += std::exchange(warning.bubbles, 0);
    }
  }
  drop_spent_warnings();
}

int Inbox::cancel(int most) {
  int cancelled = take_ripe(most);
  for (Warning& warning : std::span(warnings_).first(warned_of_)) {
    const int taken = std::min(warning.bubbles, most - cancelled);
    warning.bubbles -= taken;
    cancelled += taken;
  }
  drop_spent_warnings();
  return cancelled;
}

int Inbox::take_ripe(int most) {
  const int taken = std::min(ripe_, most);
  ripe_ -= taken;
  return taken;
}

int Inbox::waiting() const {
  int bubbles = ripe_;
  for (const Warning& warning : warnings()) {
    bubbles += warning.bubbles;
  }
  return bubbles;
}

void Inbox::drop_spent_warnings() {
  const auto spent =
      std::ranges::remove(std::span(warnings_).first(warned_of_), 0, &Warning::bubbles);
  warned_of_ -= static_cast<int>(spent.size());
}

Cells land_volley(Board& board, int bubbles, int hues, Random& volleys) {
  std::array<int, kColumns> chances{};
  chances.fill(1);
  Cells landed;
  for (int left = std::min(bubbles, kColumns); left > 0 && board.rows_to_spare() >= 0; --left) {
    const int column = volleys.weighted(chances);
    chances[column] = 0;
    const Cell cell = cell_under_column(board, column);
    board.put(cell, kHues[volleys.below(hues)]);
    landed |= Cells(cell);
  }
  return landed;
}

Hue deal_hue_alike(const Board& board, Random& deal) {
  Random draws(deal.next());
  if (board.filled().empty()) {
    return Hue::Red;
  }
  for (;;) {
    if (const Hue hue = kHues[draws.below(kHues.size())]; board.has(hue)) {
      return hue;
    }
  }
}

int peril_of(const Board& board, int waiting) {
  const int rows = kRows - 1 - board.rows_to_spare();
  return std::min(100 * (rows * kColumns + waiting) / (kRows * kColumns), 100);
}

}  // namespace quintet::bubbles
