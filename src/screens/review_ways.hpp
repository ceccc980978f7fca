#pragma once

#include "screens/context.hpp"

// The ways into a review.
namespace quintet {

/// The game's latest finished run that can be reviewed, in any mode.
std::optional<Replay> latest_replay(Profile& profile, const GameEntry& game);

/// Opens it in the place of any sheet or theatre. The address follows it if it is of that run.
void open_review(Context& context, const Replay& replay);

/// Goes on with the game that was being played from a try, if there is one.
void open_practice(Context& context);

/// For the results, if the run can be reviewed.
void add_review_row(Context& context, std::vector<Row>& rows);

/// For the list of replays: the latest game's review, any practice, and the puzzles that are due.
void add_study_rows(Context& context, std::vector<Row>& rows);

}  // namespace quintet
