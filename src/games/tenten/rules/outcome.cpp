#include "games/tenten/rules/outcome.hpp"

namespace quintet::tenten {
namespace {

Cells within_blast_of(Cells cells) {
  for (int step = 0; step < kBlastSteps; ++step) {
    cells = kGrid & (cells | cells.moved({1, 0}) | cells.moved_back({1, 0}) | cells.moved({0, 1}) |
                     cells.moved_back({0, 1}));
  }
  return cells;
}

/// The bombs in the lines go off, and so does every bomb that a blast reaches.
Cells blast_from(Cells lines, Cells bombs) {
  Cells blast;
  for (Cells lit = bombs & lines; !lit.empty(); lit = bombs & blast) {
    blast = blast | within_blast_of(lit);
    bombs = bombs - lit;
  }
  return blast;
}

/// Those of `crates` that only one of the lines runs through. A crossing is two clears.
Cells struck_once(Cells crates, Cells lines) {
  Cells once;
  for (const Cell cell : crates& lines) {
    if (!lines.covers(kTopRow.moved({0, cell.y}) | kLeftColumn.moved({cell.x, 0}))) {
      once = once | Cells(cell);
    }
  }
  return once;
}

/// Takes the lines off `outcome.after`, with all that they set off.
void strike(Outcome& outcome) {
  Situation& after = outcome.after;
  const auto [gems, bombs, crates, cracked, walls] = after.specials;
  const Cells lines = outcome.cleared.cells;
  outcome.blast = blast_from(lines, bombs);
  outcome.dented = struck_once(crates, lines) - outcome.blast;
  const Cells gone = ((lines | outcome.blast) & after.filled) - outcome.dented - walls;
  outcome.gone = gone;
  outcome.taken = {
      .gems = gems & gone, .bombs = bombs & gone, .cracked = (crates | cracked) & gone};
  after.filled = after.filled - gone;
  after.specials = {.gems = gems - gone,
                    .bombs = bombs - gone,
                    .crates = crates - gone - outcome.dented,
                    .cracked = (cracked - gone) | outcome.dented,
                    .walls = walls};
}

int points_to_multiply(const Outcome& outcome, const ComboTuning& tuning) {
  const int lines = outcome.cleared.count();
  return tuning.line_points * lines * (lines + 1) + tuning.gem_points * outcome.taken.gems.count() +
         tuning.crate_points * outcome.taken.cracked.count() +
         tuning.blast_points * (outcome.gone - outcome.cleared.cells).count() +
         (outcome.swept() ? tuning.sweep_points : 0);
}

}  // namespace

Outcome outcome_of(const Situation& before, const Piece& piece, Cell corner,
                   const ComboTuning& tuning) {
  const Placement placement = try_placing(piece, corner, before.filled);
  Outcome outcome{.covered = placement.covered,
                  .cleared = placement.cleared,
                  .after = before,
                  .points = placement.covered.count(),
                  .multiplier = before.streak.multiplier(tuning.streak)};
  Situation& after = outcome.after;
  after.filled = after.filled | placement.covered;
  after.marks = after.marks - placement.covered;
  after.specials.gems = after.specials.gems | piece.gems.moved(corner);
  after.specials.bombs = after.specials.bombs | piece.bombs.moved(corner);

  const int lines = placement.cleared.count();
  if (lines > 0) {
    strike(outcome);
    outcome.points += outcome.multiplier * points_to_multiply(outcome, tuning);
  }
  if (lines >= tuning.least_lines_to_feed) {
    after.streak.feed(tuning.streak, tuning.steps_per_line * lines);
  } else {
    outcome.lapsed = after.streak.miss();
  }
  return outcome;
}

}  // namespace quintet::tenten
