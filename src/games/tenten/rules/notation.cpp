#include "games/tenten/rules/notation.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/strings.hpp"
#include "core/syntax.hpp"
#include "games/tenten/rules/combo_notation.hpp"
#include "games/tenten/rules/tuning.hpp"

namespace quintet::tenten {
namespace {

constexpr std::array<Syntax::Argument, 3> kPlace{{{.name = "SLOT", .highest = kSlots - 1},
                                                  {.name = "X", .highest = kSide - 1},
                                                  {.name = "Y", .highest = kSide - 1}}};

/// By the number of quarter turns.
constexpr std::array kGrammar{Syntax{"place", kPlace}, Syntax{"place-90", kPlace},
                              Syntax{"place-180", kPlace}, Syntax{"place-270", kPlace}};

/// The initial of each family's colour in the first theme, in the order of `Family`.
constexpr std::string_view kLetters = "YLBPRCVATMGO#";
static_assert(kLetters.size() == kFamilyCount);
constexpr char kEmpty = '.';

/// In the order of `Special`. Outside Combo they are letters like any other.
constexpr std::string_view kSpecialLetters = " gbXxw";

void note_special(Specials& specials, Cell cell, char letter) {
  const std::array kinds{&specials.gems, &specials.bombs, &specials.crates, &specials.cracked,
                         &specials.walls};
  if (const std::size_t kind = kSpecialLetters.substr(1).find(letter); kind < kinds.size()) {
    *kinds[kind] = *kinds[kind] | Cells(cell);
  }
}

char letter_of(Special special, char plain) {
  return special == Special::None ? plain : kSpecialLetters[std::to_underlying(special)];
}

/// Calls `found(cell, letter)` for each filled cell of rows that are all `width` long.
template <class Found>
void read_rows(const std::vector<Field>& rows, int width, Found found) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::string_view text = rows[y].text();
    if (std::ssize(text) != width || !std::ranges::all_of(text, is_cell_mark)) {
      rows[y].expected("a row of " + std::to_string(width) + R"(, each ".", "#" or a letter)");
    }
    for (int x = 0; x < width; ++x) {
      if (text[x] != kEmpty) {
        found(Cell{x, y}, text[x]);
      }
    }
  }
}

template <class Letter>
Json write_rows(Cells cells, int width, int height, Letter letter_at) {
  std::vector<std::string> rows(height, std::string(width, kEmpty));
  for (const Cell cell : cells) {
    rows[cell.y][cell.x] = letter_at(cell);
  }
  return Json::array(rows);
}

Board read_board(const Field& rows, Mode mode) {
  Board board;
  Specials specials;
  read_rows(rows.items(kSide, kSide), kSide, [&](Cell cell, char letter) {
    const std::size_t family = std::min(kLetters.find(letter), kLetters.size() - 1);
    board.fill(Cells(cell), static_cast<Family>(family));
    note_special(specials, cell, letter);
  });
  board.set_specials(mode == Mode::Combo ? specials : Specials());
  return board;
}

bool connected(Cells cells) {
  Cells reached(cells.first());
  for (int step = 0; step < cells.count(); ++step) {
    for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
      reached = (reached | reached.moved(way) | reached.moved_back(way)) & cells;
    }
  }
  return reached == cells;
}

Piece read_piece(const Field& shape, Mode mode) {
  const std::vector<Field> rows = shape.items(1, kLongestPiece);
  const int width = std::clamp(static_cast<int>(rows[0].text().size()), 1, kLongestPiece);
  Piece piece;
  Specials specials;
  read_rows(rows, width, [&](Cell cell, char letter) {
    piece.add(cell);
    note_special(specials, cell, letter);
  });

  const bool fills_its_box = piece.width == width && piece.height == std::ssize(rows) &&
                             !(piece.cells & kTopRow).empty() &&
                             !(piece.cells & kLeftColumn).empty();
  if (!fills_its_box || !connected(piece.cells)) {
    shape.expected("one connected shape with no empty edge");
  }
  const auto* dealt = std::ranges::find(kPieces, piece.cells, &Piece::cells);
  piece.family = dealt == kPieces.end() ? Family::Other : dealt->family;
  if (mode == Mode::Combo) {
    piece.gems = specials.gems;
    piece.bombs = specials.bombs;
  }
  return piece;
}

Json write_piece(const std::optional<Piece>& piece) {
  if (!piece) {
    return {};
  }
  const Specials specials{.gems = piece->gems, .bombs = piece->bombs};
  return write_rows(piece->cells, piece->width, piece->height,
                    [&](Cell cell) { return letter_of(specials.at(cell), '#'); });
}

Dock read_dock(const Field& slots, Mode mode) {
  Dock dock;
  std::ranges::transform(slots.items(kSlots, kSlots), dock.begin(), [&](const Field& slot) {
    return slot.copy().dump() == "null" ? std::nullopt : std::optional(read_piece(slot, mode));
  });
  return dock;
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Board& board = rules.board();
  const auto letter_at = [&](Cell cell) {
    return letter_of(board.specials().at(cell),
                     kLetters[std::to_underlying(board.family_at(cell))]);
  };
  Json position = Json::object({{"rows", write_rows(board.filled(), kSide, kSide, letter_at)},
                                {"dock", Json::array(rules.dock(), write_piece)}});
  if (rules.timed()) {
    position.set("ticksLeft", rules.state().ticks_left);
  }
  if (rules.is_combo()) {
    write_combo_position(rules.state(), position);
  }
  return position;
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  Rules::State state = fresh.state();
  if (const auto rows = position.find("rows")) {
    state.board = read_board(*rows, state.mode);
    // A Relaxed trio was dealt for the empty grid, and this one needs its own.
    if (state.mode == Mode::Relaxed && !state.board.filled().empty()) {
      state.dock = {};
    }
  }
  if (const auto dock = position.find("dock")) {
    state.dock = read_dock(*dock, state.mode);
  }
  if (const auto ticks = position.find("ticksLeft")) {
    state.ticks_left = ticks->integer(0, fresh.tuning().blitz_ticks);
  }
  if (fresh.is_combo()) {
    read_combo_position(position, state);
  }
  return Rules(state);
}

Json Notation::write_snapshot(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json snapshot = write_position(rules);
  snapshot.set("deal", Json::bits(state.deal.state()));
  snapshot.set("score", state.score);
  snapshot.set("placed", state.placed);
  snapshot.set("lines", state.lines);
  if (rules.is_combo()) {
    write_combo_counts(state.combo, snapshot);
  }
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  // A position may leave fields out, but a save without them is damaged.
  const auto mode = static_cast<Mode>(terms.mode);
  Rules::State state{.version = terms.version,
                     .mode = mode,
                     .board = read_board(snapshot["rows"], mode),
                     .dock = read_dock(snapshot["dock"], mode),
                     .deal = Random(snapshot["deal"].bits()),
                     .score = snapshot["score"].integer64(0, kLargestCount),
                     .placed = snapshot["placed"].integer64(0, kLargestCount),
                     .lines = snapshot["lines"].integer64(0, kLargestCount)};
  if (state.mode == Mode::Blitz) {
    state.ticks_left = snapshot["ticksLeft"].integer(0, tuning_of(terms.version).blitz_ticks);
  }
  if (state.mode == Mode::Combo) {
    read_combo_position(snapshot, state);
    read_combo_counts(snapshot, state.combo);
  }
  return Rules(state);
}

Command Notation::read_move(const Field& move) {
  return read_command(move, kGrammar);
}

}  // namespace quintet::tenten
