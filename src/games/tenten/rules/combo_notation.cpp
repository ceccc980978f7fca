#include "games/tenten/rules/combo_notation.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace quintet::tenten {
namespace {

constexpr std::array<std::pair<std::string_view, std::int64_t ComboState::*>, 6> kCounts{
    {{"gems", &ComboState::gems},
     {"bombs", &ComboState::bombs},
     {"crates", &ComboState::crates},
     {"turned", &ComboState::turned},
     {"sweeps", &ComboState::sweeps},
     {"atOnce", &ComboState::at_once}}};

int read_twist(const Field& id) {
  std::array<std::string_view, kTwists.size()> ids;
  std::ranges::transform(kTwists, ids.begin(), &Twist::id);
  return id.choice(ids);
}

Json write_setup(const Setup& setup) {
  return Json::object({{"hardness", setup.hardness},
                       {"bombEvery", setup.bomb_every},
                       {"turnEvery", setup.turn_every},
                       {"toCome", Json::array(setup.to_come)}});
}

Setup read_setup(const Field& field) {
  Setup setup{.hardness = field.integer_or("hardness", 0, 0, 100),
              .bomb_every = field.integer_or("bombEvery", 0, 0, 100),
              .turn_every = field.integer_or("turnEvery", 0, 0, 100)};
  if (const auto to_come = field.find("toCome")) {
    for (const Field& piece : to_come->items(0, Setup::kMostToCome)) {
      setup.to_come.push_back(piece.integer(0, kPieces.size() - 1));
    }
  }
  return setup;
}

Cells read_marks(const Field& list) {
  Cells marks;
  for (const Field& mark : list.items(0, kCellCount)) {
    const std::vector<Field> pair = mark.items(2, 2);
    marks = marks | Cells(Cell{pair[0].integer(0, kSide - 1), pair[1].integer(0, kSide - 1)});
  }
  return marks;
}

}  // namespace

void write_combo_position(const Rules::State& state, Json& position) {
  const ComboState& combo = state.combo;
  if (combo.twist) {
    position.set("twist", kTwists[*combo.twist].id);
  }
  if (state.setup) {
    position.set("setup", write_setup(*state.setup));
  }
  position.set("combo", combo.streak.write());
  position.set("earned",
               Json::object({{"bombs", combo.earned.bombs}, {"turns", combo.earned.turns}}));
  position.set("marks", Json::array(combo.marks, [](Cell cell) {
                 return Json::array(std::array{cell.x, cell.y});
               }));
  position.set("turnable", Json::array(state.dock, [](const std::optional<Piece>& piece) {
                 return piece && piece->turnable;
               }));
}

void read_combo_position(const Field& position, Rules::State& state) {
  ComboState& combo = state.combo;
  // These first, since they set the range of the streak's grace.
  if (const auto setup = position.find("setup")) {
    state.setup = read_setup(*setup);
  }
  if (const auto twist = position.find("twist")) {
    combo.twist = read_twist(*twist);
  }
  if (const auto streak = position.find("combo")) {
    combo.streak = Combo::read(*streak, state.combo_tuning().streak);
  }
  if (const auto earned = position.find("earned")) {
    combo.earned = {.bombs = (*earned)["bombs"].integer(0, Earned::kMost),
                    .turns = (*earned)["turns"].integer(0, Earned::kMost)};
  }
  if (const auto marks = position.find("marks")) {
    combo.marks = read_marks(*marks);
  }
  combo.marks = combo.marks - state.board.filled();
  if (const auto turnable = position.find("turnable")) {
    const std::vector<Field> slots = turnable->items(kSlots, kSlots);
    for (int slot = 0; slot < kSlots; ++slot) {
      if (std::optional<Piece>& piece = state.dock[slot]) {
        piece->turnable = slots[slot].boolean();
      }
    }
  }
}

void write_combo_counts(const ComboState& combo, Json& snapshot) {
  for (const auto& [name, count] : kCounts) {
    snapshot.set(name, combo.*count);
  }
}

void read_combo_counts(const Field& snapshot, ComboState& combo) {
  for (const auto& [name, count] : kCounts) {
    combo.*count = snapshot[name].integer64(0, kLargestCount);
  }
}

}  // namespace quintet::tenten
