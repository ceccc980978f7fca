#include "games/bubbles/rules/notation.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "core/bad_input.hpp"
#include "core/syntax.hpp"
#include "games/bubbles/rules/rounds.hpp"

namespace quintet::bubbles {
namespace {

/// In the order of `Hue`. Only Combo has those after the colours, and the frozen ones.
constexpr std::string_view kLetters = "RYGPCKSWB";
constexpr std::string_view kFrozenLetters = "rygpck";
constexpr char kEmpty = '.';
constexpr char kAnchor = 'A';

/// In the order of `Twist`.
constexpr std::array<std::string_view, 7> kTwistIds{
    "none", "trick-shots", "deep-freeze", "rockslide", "jailbreak", "fireworks", "tightrope"};

constexpr int kLongestPar = 999;

std::string_view letter_of(Hue hue) {
  return kLetters.substr(std::to_underlying(hue), 1);
}

Hue read_hue(const Field& letter, bool combo) {
  constexpr std::array<std::string_view, 8> kShot{"R", "Y", "G", "P", "C", "K", "W", "B"};
  const int index = letter.choice(std::span(kShot).first(combo ? kShot.size() : kHues.size()));
  return static_cast<Hue>(kLetters.find(kShot[index]));
}

void read_row(const Field& field, int row, bool combo, Board& board) {
  const std::string_view allowed = combo ? "RCGYPKSArcgypk" : "RCGYPK";
  const auto refuse = [&] {
    field.expected("a row of " + std::to_string(columns_in(row)) + R"(, each "." or of )" +
                   std::string(allowed));
  };
  const std::string_view text = field.text();
  if (std::ssize(text) != columns_in(row)) {
    refuse();
  }
  for (int column = 0; column < columns_in(row); ++column) {
    const char letter = text[column];
    const Cell cell = cell_at(row, column);
    if (allowed.contains(letter) && letter == kAnchor) {
      board.put(cell, Hue::Stone);
      board.mark_anchors(Cells(cell));
    } else if (allowed.contains(letter)) {
      const bool frozen = kFrozenLetters.contains(letter);
      board.put(cell, static_cast<Hue>((frozen ? kFrozenLetters : kLetters).find(letter)));
      board.freeze(frozen ? Cells(cell) : Cells());
    } else if (letter != kEmpty) {
      refuse();
    }
  }
}

Board read_rows(const Field& field, bool combo) {
  Board board;
  const std::vector<Field> rows = field.items(0, kRows);
  for (int row = 0; row < std::ssize(rows); ++row) {
    read_row(rows[row], row, combo, board);
  }
  return board;
}

char letter_at(const Board& board, Cell cell) {
  if (!board.filled().has(cell)) {
    return kEmpty;
  }
  if (board.anchors().has(cell)) {
    return kAnchor;
  }
  return (board.ice().has(cell) ? kFrozenLetters
                                : kLetters)[std::to_underlying(board.hue_at(cell))];
}

Json write_rows(const Board& board) {
  std::vector<std::string> rows(board.filled().depth());
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < columns_in(row); ++column) {
      rows[row] += letter_at(board, cell_at(row, column));
    }
  }
  return Json::array(rows);
}

void read_captives(const Field& field, Board& board) {
  for (const Field& captive : field.items(0, kMostCaptives - board.captives().count())) {
    const std::vector<Field> place = captive.items(2, 2);
    const int row = place[0].integer(0, kRows - 1);
    const Cell cell = cell_at(row, place[1].integer(0, columns_in(row) - 1));
    if (!(board.filled() - board.stones()).has(cell)) {
      captive.expected("the row and column of a coloured bubble in rows");
    }
    board.hold_captives(Cells(cell));
  }
}

Json write_captives(const Board& board) {
  Json captives = Json::array();
  for (const Cell cell : board.captives()) {
    const int row = row_of(cell);
    captives.push(Json::array(std::array{row, cell - cell_at(row, 0)}));
  }
  return captives;
}

void read_combo_over(Rules::State& state, const Field& position) {
  if (const auto twist = position.find("twist")) {
    state.twist = static_cast<Twist>(twist->choice(kTwistIds));
  }
  if (const auto combo = position.find("combo")) {
    state.combo = Combo::read(*combo, state.combo_tuning().streak);
  }
  if (const auto setup = position.find("setup")) {
    state.setup = {.rainbow_every = setup->integer_or("rainbowEvery", 0, 0, kLongestPar),
                   .bomb_every = setup->integer_or("bombEvery", 0, 0, kLongestPar)};
    state.par = 0;
  }
  if (const auto par = position.find("par")) {
    state.par = par->integer(0, kLongestPar);
  }
  if (const auto captives = position.find("captives")) {
    read_captives(*captives, state.board);
  }
}

Json write_warnings(const Inbox& inbox) {
  return Json::array(inbox.warnings(), [](const Inbox::Warning& warning) {
    return Json::array(std::array{warning.bubbles, warning.ticks_left});
  });
}

void read_versus_over(Rules::State& state, const Field& position) {
  const VersusTuning& tuning = state.tuning().versus;
  Versus& versus = state.versus;
  versus.inbox.add_ripe(position.integer_or("ripe", 0, 0, Inbox::kMostWaiting));
  if (const auto warnings = position.find("warned")) {
    for (const Field& warning : warnings->items(0, Inbox::kMostWarnings)) {
      const std::vector<Field> pair = warning.items(2, 2);
      versus.inbox.add({.bubbles = pair[0].integer(1, Inbox::kMostWaiting),
                        .ticks_left = pair[1].integer(1, tuning.warning_ticks)});
    }
  }
  versus.idle_ticks = position.integer_or("idleTicks", 0, 0, tuning.patience_ticks - 1);
  if (const auto attack = position.find("attack")) {
    versus.attack = attack->integer64(0, kLargestCount);
  }
  if (const auto sent = position.find("sent")) {
    versus.sent = sent->integer64(0, versus.attack);
  }
}

/// A colour that a position leaves out is the new game's, unless the board has none of it.
Hue read_queued(const std::optional<Field>& letter, Hue dealt, Rules::State& state) {
  if (letter) {
    return read_hue(*letter, state.is_combo());
  }
  return state.board.has(dealt) ? dealt : deal_hue(state.board, state.deal);
}

/// Reads what `position` has over `state`.
Rules::State read_over(Rules::State state, const Field& position) {
  if (const auto rows = position.find("rows")) {
    state.board = read_rows(*rows, state.is_combo());
  }
  if (const auto drops = position.find("drops")) {
    state.board.lower(drops->integer(0, kSafeRows));
  }
  state.current = read_queued(position.find("current"), state.current, state);
  state.next = read_queued(position.find("next"), state.next, state);
  if (const auto round = position.find("round")) {
    state.round = round->integer(1, kLastRound);
  }
  if (const auto misses = position.find("misses")) {
    state.misses = misses->integer(0, state.lamps() - 1);
  }
  if (state.is_combo()) {
    read_combo_over(state, position);
  }
  if (state.is_versus()) {
    read_versus_over(state, position);
  }
  const int wait = state.tuning().ticks_between_drops(state.round);
  const auto ticks = position.find("ticksLeft");
  state.ticks_left = ticks ? ticks->integer(1, wait) : wait;
  return state;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json position = Json::object({{"rows", write_rows(state.board)},
                                {"current", letter_of(state.current)},
                                {"next", letter_of(state.next)},
                                {"misses", state.misses},
                                {"drops", state.board.drops()},
                                {"round", state.round}});
  if (state.timed()) {
    position.set("ticksLeft", state.ticks_left);
  }
  if (state.is_combo()) {
    position.set("twist", kTwistIds[std::to_underlying(state.twist)]);
    position.set("combo", state.combo.write());
    position.set("par", state.par);
    position.set("captives", write_captives(state.board));
  }
  if (state.is_versus()) {
    position.set("ripe", state.versus.inbox.ripe());
    position.set("warned", write_warnings(state.versus.inbox));
    position.set("idleTicks", state.versus.idle_ticks);
    position.set("attack", state.versus.attack);
    position.set("sent", state.versus.sent);
  }
  if (state.setup) {
    position.set("setup", Json::object({{"rainbowEvery", state.setup->rainbow_every},
                                        {"bombEvery", state.setup->bomb_every}}));
  }
  return position;
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  return Rules(read_over(fresh.state(), position));
}

Json Notation::write_snapshot(const Rules& rules) {
  Json snapshot = write_position(rules);
  snapshot.set("deal", Json::bits(rules.state().deal.state()));
  snapshot.set("score", rules.score());
  snapshot.set("shots", rules.moves());
  if (rules.state().is_combo()) {
    snapshot.set("boardsSeed", Json::bits(rules.state().boards_seed));
    Json counts = Json::object();
    for (const auto& [name, count] : kCountNames) {
      counts.set(name, rules.state().counts.*count);
    }
    snapshot.set("counts", counts);
  }
  if (rules.state().is_versus()) {
    const Versus& versus = rules.state().versus;
    snapshot.set("boardsSeed", Json::bits(rules.state().boards_seed));
    snapshot.set("volleys", Json::bits(versus.volleys.state()));
    snapshot.set("bestAttack", versus.best_attack);
    snapshot.set("received", versus.received);
  }
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  Rules::State state{.version = terms.version,
                     .mode = static_cast<Mode>(terms.mode),
                     .deal = Random(snapshot["deal"].bits()),
                     .score = snapshot["score"].integer64(0, kLargestCount),
                     .shots = snapshot["shots"].integer64(0, kLargestCount)};
  if (state.is_combo()) {
    state.boards_seed = snapshot["boardsSeed"].bits();
    for (const auto& [name, count] : kCountNames) {
      state.counts.*count = snapshot["counts"][name].integer(0, kMostCounted);
    }
  }
  if (state.is_versus()) {
    state.boards_seed = snapshot["boardsSeed"].bits();
    state.versus = {.volleys = Random(snapshot["volleys"].bits()),
                    .best_attack = snapshot["bestAttack"].integer(0, kMostCounted),
                    .received = snapshot["received"].integer64(0, kLargestCount)};
  }
  // A position may leave fields out, but a save without one of them is damaged.
  const Json whole = write_position(Rules(state));
  for (const std::string& key : Field(whole).keys()) {
    if (!snapshot.find(key)) {
      snapshot[key].expected("a value");
    }
  }
  return Rules(read_over(state, snapshot));
}

Command Notation::read_move(const Field& move) {
  if (trimmed(move.text()) == "swap") {
    return kSwap;
  }
  const std::optional<double> degrees = read_amount(move, "shoot");
  const double tenths = degrees.value_or(0) * kTenthsInDegree;
  if (!degrees || std::abs(tenths) > kWidestAngle) {
    const std::string widest = std::to_string(kWidestAngle / kTenthsInDegree);
    move.expected(R"("swap", or "shoot DEGREES" with DEGREES from -)" + widest + " to " + widest);
  }
  return shoot(static_cast<Angle>(std::round(tenths)));
}

}  // namespace quintet::bubbles
