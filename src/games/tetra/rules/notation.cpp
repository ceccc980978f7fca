#include "games/tetra/rules/notation.hpp"

#include <string>

#include "core/strings.hpp"
#include "core/syntax.hpp"
#include "games/tetra/rules/tuning.hpp"

namespace quintet::tetra {
namespace {

/// In the order of `Verb`, but for `SetLevel`, which is no move.
constexpr std::array kGrammar{Syntax{.verb = "left"}, Syntax{.verb = "right"},
                              Syntax{.verb = "cw"},   Syntax{.verb = "ccw"},
                              Syntax{.verb = "down"}, Syntax{.verb = "hard"},
                              Syntax{.verb = "hold"}, Syntax{.verb = "half"}};

constexpr std::array<std::string_view, 5> kPhaseIds{"falling", "locked", "blockedOut", "lockedOut",
                                                    "finished"};
constexpr std::array<std::string_view, 3> kSpinIds{"none", "mini", "full"};

/// By quarter turns to the right, from one.
constexpr std::array<std::string_view, 3> kTurnIds{"cw", "half", "ccw"};

/// Each is far more than any game reaches, and far from overflow.
constexpr int kLongestQueue = 10'000;
constexpr int kLongestCombo = 1'000'000;
constexpr int kMostGarbageToCome = 1'000;
constexpr std::int64_t kLargestCount = std::int64_t{1} << 53;

int read_level(const Field& level) {
  return level.integer(kPracticeLevel, kHighestLevel);
}

void read_rows(const Field& rows, Rules::State& state) {
  const std::vector<Field> top_first = rows.items(0, kRows);
  state.well = {};
  state.paint.fill(kEmptyRow);
  int y = static_cast<int>(top_first.size());
  for (const Field& row : top_first) {
    --y;
    const std::string_view text = row.text();
    if (text.size() != kColumns || !std::ranges::all_of(text, is_cell_mark)) {
      row.expected(R"(ten cells, each ".", "#" or a letter)");
    }
    for (int x = 0; x < kColumns; ++x) {
      if (text[x] != '.') {
        state.well.fill({x, y});
        const bool is_known = kLetters.contains(text[x]) || (state.setup && text[x] == kGem);
        state.paint[y][x] = is_known ? text[x] : '#';
      }
    }
  }
}

Json write_rows(const Rules::State& state) {
  Json rows = Json::array();
  for (int y = state.well.height() - 1; y >= 0; --y) {
    rows.push(std::string_view(state.paint[y].data(), kColumns));
  }
  return rows;
}

std::string letters_of(std::span<const Kind> kinds) {
  std::string letters;
  for (const Kind kind : kinds) {
    letters += letter_of(kind);
  }
  return letters;
}

std::optional<Kind> read_held(const Field& parent) {
  const std::optional<Field> hold = parent.find("hold");
  const std::vector<Kind> kinds = hold ? read_pieces(*hold, 1) : std::vector<Kind>();
  return kinds.empty() ? std::nullopt : std::optional(kinds.front());
}

Json write_falling(const Rules::Falling& falling) {
  return Json::object({{"piece", std::string(1, letter_of(falling.piece.kind))},
                       {"facing", falling.piece.facing},
                       {"x", falling.piece.corner.x},
                       {"y", falling.piece.corner.y},
                       {"fall", falling.fall},
                       {"restingTicks", falling.resting_ticks},
                       {"restartsUsed", falling.restarts_used},
                       {"lowestRow", falling.lowest_row},
                       {"spin", kSpinIds[static_cast<std::size_t>(falling.spin)]}});
}

Rules::Falling read_falling(const Field& falling, const Tuning& tuning) {
  const std::vector<Kind> kinds = read_pieces(falling["piece"], 1);
  if (kinds.empty()) {
    falling["piece"].expected("a piece");
  }
  return {.piece = {.kind = kinds.front(),
                    .facing = falling["facing"].integer(0, 3),
                    .corner = {falling["x"].integer(-kBoxReach, kColumns),
                               falling["y"].integer(-kBoxReach, kRows)}},
          .fall = falling["fall"].integer(0, tuning.fall_per_row(0)),
          .resting_ticks = falling["restingTicks"].integer(0, tuning.lock_ticks),
          .restarts_used = falling["restartsUsed"].integer(0, tuning.lock_restarts),
          .lowest_row = falling["lowestRow"].integer(0, kRows),
          .spin = static_cast<Spin>(falling["spin"].choice(kSpinIds))};
}

Json write_waiting(const Rules::Waiting& waiting) {
  return Json::object(
      {{"ticksLeft", waiting.ticks_left},
       {"turn", waiting.turn ? Json(kTurnIds[static_cast<int>(*waiting.turn) - 1]) : Json()},
       {"hold", waiting.hold}});
}

Rules::Waiting read_waiting(const Field& field, const Tuning& tuning) {
  Rules::Waiting waiting{
      .ticks_left = field["ticksLeft"].integer(0, tuning.entry_ticks + tuning.clear_ticks),
      .hold = field["hold"].boolean()};
  if (const auto turn = field.find("turn")) {
    waiting.turn = static_cast<Turn>(turn->choice(kTurnIds) + 1);
  }
  return waiting;
}

/// The rows from the floor up that have a '#'.
int count_garbage(const Paint& paint) {
  int rows = 0;
  while (rows < kWellRows && std::ranges::contains(paint[rows], '#')) {
    ++rows;
  }
  return rows;
}

/// Unless the position says otherwise, its garbage is what looks like it,
/// and the rest of the mode's is to come.
void read_garbage(const Field& position, Rules::State& state) {
  Garbage& garbage = state.garbage;
  const int total = garbage.left();
  garbage.in_well = count_garbage(state.paint);
  if (const auto rows = position.find("garbage")) {
    garbage.in_well = rows->integer(0, kWellRows);
  }
  const auto to_come = position.find("toCome");
  garbage.to_come =
      to_come ? to_come->integer(0, kMostGarbageToCome) : std::max(total - garbage.in_well, 0);
  garbage.last_hole = state.well.gap_in(0);
}

Json counts_as_json(const Counts& counts) {
  return Json::object({{"fours", counts.fours}, {"spins", counts.spins}});
}

Counts read_counts(const Field& counts) {
  return {.fours = counts.integer_or("fours", 0, 0, kLongestCombo),
          .spins = counts.integer_or("spins", 0, 0, kLongestCombo)};
}

/// A level's goal may be one of the counts, so there they belong to the position.
Json write_setup(const Setup& setup, const Counts& counts) {
  Json written = counts_as_json(counts);
  written.set("riseEvery", setup.rise_every);
  return written;
}

/// Call it before the rows are read, which may then hold gems.
void read_setup(const Field& position, Rules::State& state) {
  if (const auto setup = position.find("setup"); setup && state.digging()) {
    state.setup = {.rise_every = setup->integer_or("riseEvery", 0, 0, kLongestCombo)};
    state.counts = read_counts(*setup);
  }
}

Json write_holes(const Rules::State& state) {
  return Json::object({{"cleared", state.garbage.cleared},
                       {"holes", Json::bits(state.garbage.holes.state())},
                       {"lastHole", state.garbage.last_hole}});
}

Garbage read_holes(const Field& field) {
  return {.cleared = field["cleared"].integer64(0, kLargestCount),
          .holes = Random(field["holes"].bits()),
          .last_hole = field["lastHole"].integer(0, kColumns - 1)};
}

void read_dig(const Field& snapshot, Rules::State& state) {
  state.garbage = read_holes(snapshot["dig"]);
  state.garbage.in_well = snapshot["garbage"].integer(0, kWellRows);
  state.garbage.to_come = snapshot["toCome"].integer(0, kMostGarbageToCome);
}

Json write_volley(const Volley& volley) {
  return Json::object(
      {{"rows", volley.rows}, {"hole", volley.hole}, {"ticksLeft", volley.ticks_left}});
}

Json write_versus(const Rules::State& state) {
  const Duel& duel = state.duel;
  Json versus = write_holes(state);
  versus.set("garbage", state.garbage.in_well);
  versus.set("volleys", Json::array(duel.threat.volleys(), write_volley));
  versus.set("attack", duel.attack);
  versus.set("bestAttack", duel.best_attack);
  versus.set("received", duel.received);
  return versus;
}

void read_versus(const Field& snapshot, Rules::State& state) {
  const Field versus = snapshot["versus"];
  state.garbage = read_holes(versus);
  state.garbage.in_well = versus["garbage"].integer(0, state.well.height());
  state.duel = {.attack = versus["attack"].integer64(0, kLargestCount),
                .best_attack = versus["bestAttack"].integer(0, kMostIncoming),
                .sent = snapshot["sent"].integer64(0, kLargestCount),
                .received = versus["received"].integer64(0, kLargestCount)};
  for (const Field& volley : versus["volleys"].items(0, Threat::kMostVolleys)) {
    state.duel.threat.add(
        {.rows = volley["rows"].integer(1, Threat::kMostRowsInVolley),
         .hole = volley["hole"].integer(0, kColumns - 1),
         .ticks_left = volley["ticksLeft"].integer(0, state.tuning().ripening_ticks)});
  }
}

/// A position's incoming rows are one attack, which is ripe.
void read_exchange(const Field& position, Rules::State& state) {
  state.garbage.in_well = count_garbage(state.paint);
  state.duel.sent = position.integer_or("sent", 0, 0, kLongestCombo);
  state.duel.attack = state.duel.sent;
  if (const int rows = position.integer_or("incoming", 0, 0, Threat::kMostRowsInVolley); rows > 0) {
    state.duel.received = rows;
    state.duel.threat.add({.rows = rows, .hole = state.garbage.deal_hole()});
  }
}

void await_piece(Rules& rules, Rules::Events& events) {
  while (rules.state().phase == Phase::Locked) {
    rules.tick(events);
  }
}

}  // namespace

std::vector<Kind> read_pieces(const Field& letters, int most) {
  const std::string_view text = letters.text();
  if (std::ssize(text) > most || text.find_first_not_of(kLetters) != std::string_view::npos) {
    letters.expected("up to " + std::to_string(most) + " of the letters " + std::string(kLetters));
  }
  std::vector<Kind> kinds;
  for (const char letter : text) {
    kinds.push_back(static_cast<Kind>(kLetters.find(letter)));
  }
  return kinds;
}

Json Notation::write_position(const Rules& rules) {
  const Rules::State& state = rules.state();
  std::string queue = letters_of(state.queue);
  if (state.phase == Phase::Falling || state.phase == Phase::BlockedOut) {
    queue.insert(queue.begin(), letter_of(rules.piece().kind));
  }
  Json position =
      Json::object({{"rows", write_rows(state)},
                    {"queue", queue},
                    {"hold", state.held ? Json(std::string(1, letter_of(*state.held))) : Json()},
                    {"level", state.level}});
  if (state.digging()) {
    position.set("garbage", state.garbage.in_well);
    position.set("toCome", state.garbage.to_come);
  }
  if (state.setup) {
    position.set("setup", write_setup(*state.setup, state.counts));
  }
  if (state.versus()) {
    position.set("incoming", state.duel.threat.rows());
    position.set("sent", state.duel.sent);
  }
  return position;
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  Rules::State state = fresh.state();
  state.phase = Phase::Locked;
  state.queue.insert(state.queue.begin(), fresh.piece().kind);
  read_setup(position, state);
  if (const auto rows = position.find("rows")) {
    read_rows(*rows, state);
  }
  if (const auto queue = position.find("queue")) {
    state.queue = read_pieces(*queue, kLongestQueue);
  }
  if (const auto level = position.find("level")) {
    state.level = read_level(*level);
  }
  state.held = read_held(position);
  if (state.digging()) {
    read_garbage(position, state);
  } else if (state.versus()) {
    read_exchange(position, state);
  }
  return Rules(std::move(state));
}

Json Notation::write_snapshot(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json snapshot = write_position(rules);
  snapshot.set("queue", letters_of(state.queue));
  snapshot.set("phase", kPhaseIds[static_cast<std::size_t>(state.phase)]);
  snapshot.set("falling", write_falling(state.falling));
  snapshot.set("waiting", write_waiting(state.waiting));
  snapshot.set("holdUsed", state.hold_used);
  snapshot.set("deal", Json::bits(state.deal.state()));
  snapshot.set("clearsInARow", state.streak.clears);
  snapshot.set("backToBack", state.streak.hard_won);
  snapshot.set("lines", state.lines);
  snapshot.set("pieces", state.pieces);
  snapshot.set("ticks", state.ticks);
  snapshot.set("score", state.score);
  if (state.digging()) {
    snapshot.set("dig", write_holes(state));
  } else if (state.versus()) {
    snapshot.set("versus", write_versus(state));
  }
  return snapshot;
}

std::optional<Json> Notation::write_counts(const Rules& rules) {
  const Rules::State& state = rules.state();
  if (state.setup || (state.counts.fours == 0 && state.counts.spins == 0)) {
    return std::nullopt;
  }
  return counts_as_json(state.counts);
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  const Tuning& tuning = tuning_of(terms.version);
  Rules::State state{
      .version = terms.version,
      .mode = static_cast<Mode>(terms.mode),
      .phase = static_cast<Phase>(snapshot["phase"].choice(kPhaseIds)),
      .falling = read_falling(snapshot["falling"], tuning),
      .waiting = read_waiting(snapshot["waiting"], tuning),
      .queue = read_pieces(snapshot["queue"], kLongestQueue),
      .held = read_held(snapshot),
      .hold_used = snapshot["holdUsed"].boolean(),
      .deal = Random(snapshot["deal"].bits()),
      .level = read_level(snapshot["level"]),
      .streak = {.clears = snapshot["clearsInARow"].integer(0, kLongestCombo),
                 .hard_won = snapshot["backToBack"].boolean()},
      .lines = snapshot["lines"].integer64(0, kLargestCount),
      .pieces = snapshot["pieces"].integer64(0, kLargestCount),
      .ticks = snapshot["ticks"].integer64(0, kLargestCount),
      .score = snapshot["score"].integer64(0, kLargestCount),
  };
  read_setup(snapshot, state);
  read_rows(snapshot["rows"], state);
  if (state.digging()) {
    read_dig(snapshot, state);
  } else if (state.versus()) {
    read_versus(snapshot, state);
  }
  if (const auto counts = snapshot.find("counts"); counts && !state.setup) {
    state.counts = read_counts(*counts);
  }
  if (state.phase == Phase::Falling && !state.well.fits(state.falling.piece)) {
    snapshot["falling"].expected("a piece that fits among the rows");
  }
  if (state.phase == Phase::Locked && state.hold_used) {
    snapshot["holdUsed"].expected("false between pieces");
  }
  return Rules(std::move(state));
}

Command Notation::read_move(const Field& move) {
  const Command read = read_command(move, kGrammar);
  return read.verb == std::ssize(kGrammar) - 1 ? command(Verb::HalfTurn) : read;
}

bool Notation::play_move(Rules& rules, Command command) {
  Rules::Events unseen;
  await_piece(rules, unseen);
  const bool accepted = rules.apply(command, unseen);
  await_piece(rules, unseen);
  return accepted;
}

}  // namespace quintet::tetra
