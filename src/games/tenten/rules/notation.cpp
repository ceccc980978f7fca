#include "games/tenten/rules/notation.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/strings.hpp"
#include "core/syntax.hpp"
#include "games/tenten/rules/tuning.hpp"

namespace quintet::tenten {
namespace {

constexpr std::array kGrammar{Syntax{.verb = "place",
                                     .arguments = {{{.name = "SLOT", .highest = kSlots - 1},
                                                    {.name = "X", .highest = kSide - 1},
                                                    {.name = "Y", .highest = kSide - 1}}}}};

/// The initial of each family's colour in the first theme, in the order of `Family`.
constexpr std::string_view kLetters = "YLBPRCVATMGO#";
static_assert(kLetters.size() == kFamilyCount);
constexpr char kEmpty = '.';

/// Far more than a lifetime holds, and far from overflow.
constexpr std::int64_t kLargestCount = std::int64_t{1} << 50;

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

Board read_board(const Field& rows) {
  Board board;
  read_rows(rows.items(kSide, kSide), kSide, [&](Cell cell, char letter) {
    const std::size_t family = std::min(kLetters.find(letter), kLetters.size() - 1);
    board.fill(Cells(cell), static_cast<Family>(family));
  });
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

Piece read_piece(const Field& shape) {
  const std::vector<Field> rows = shape.items(1, kLongestPiece);
  const int width = std::clamp(static_cast<int>(rows[0].text().size()), 1, kLongestPiece);
  Piece piece;
  read_rows(rows, width, [&](Cell cell, char /*letter*/) { piece.add(cell); });

  const bool fills_its_box = piece.width == width && piece.height == std::ssize(rows) &&
                             !(piece.cells & kTopRow).empty() &&
                             !(piece.cells & kLeftColumn).empty();
  if (!fills_its_box || !connected(piece.cells)) {
    shape.expected("one connected shape with no empty edge");
  }
  const auto* dealt = std::ranges::find(kPieces, piece.cells, &Piece::cells);
  return dealt == kPieces.end() ? piece : *dealt;
}

Json write_piece(const std::optional<Piece>& piece) {
  return piece ? write_rows(piece->cells, piece->width, piece->height, [](Cell) { return '#'; })
               : Json();
}

Dock read_dock(const Field& slots) {
  Dock dock;
  std::ranges::transform(slots.items(kSlots, kSlots), dock.begin(), [](const Field& slot) {
    return slot.copy().dump() == "null" ? std::nullopt : std::optional(read_piece(slot));
  });
  return dock;
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Board& board = rules.board();
  const auto letter_at = [&](Cell cell) {
    return kLetters[std::to_underlying(board.family_at(cell))];
  };
  Json position = Json::object({{"rows", write_rows(board.filled(), kSide, kSide, letter_at)},
                                {"dock", Json::array(rules.dock(), write_piece)}});
  if (rules.timed()) {
    position.set("ticksLeft", rules.state().ticks_left);
  }
  return position;
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  Rules::State state = fresh.state();
  if (const auto rows = position.find("rows")) {
    state.board = read_board(*rows);
    // A Relaxed trio was dealt for the empty grid, and this one needs its own.
    if (state.mode == Mode::Relaxed && !state.board.filled().empty()) {
      state.dock = {};
    }
  }
  if (const auto dock = position.find("dock")) {
    state.dock = read_dock(*dock);
  }
  if (const auto ticks = position.find("ticksLeft")) {
    state.ticks_left = ticks->integer(0, fresh.tuning().blitz_ticks);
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
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  // A position may leave fields out, but a save without them is damaged.
  Rules::State state{.version = terms.version,
                     .mode = static_cast<Mode>(terms.mode),
                     .board = read_board(snapshot["rows"]),
                     .dock = read_dock(snapshot["dock"]),
                     .deal = Random(snapshot["deal"].bits()),
                     .score = snapshot["score"].integer64(0, kLargestCount),
                     .placed = snapshot["placed"].integer64(0, kLargestCount),
                     .lines = snapshot["lines"].integer64(0, kLargestCount)};
  if (state.mode == Mode::Blitz) {
    state.ticks_left = snapshot["ticksLeft"].integer(0, tuning_of(terms.version).blitz_ticks);
  }
  return Rules(state);
}

Command Notation::read_move(const Field& move) {
  return read_command(move, kGrammar);
}

}  // namespace quintet::tenten
