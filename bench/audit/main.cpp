// Calibrates each game's analyst, and checks its reviews. See docs/review.md.

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <map>
#include <string>

#include <CLI/CLI.hpp>

#include "audit/planting.hpp"
#include "audit/sample.hpp"
#include "game/headless.hpp"
#include "games/registry.hpp"
#include "support/english.hpp"
#include "support/helpers.hpp"

namespace quintet::audit {
namespace {

struct Observation {
  Appraisal appraisal;
  int edge = 0;
};

/// Every seventh move of the casual bot's games, and at every other such place a random one
/// instead.
std::vector<Observation> observe(const Sample& sample) {
  constexpr int kStride = 7;
  std::vector<Observation> seen;
  for (const int game : sample.numbers()) {
    const Recording recording = sample.play(game, Skill::Casual);
    Playhead head{.game = recording.begin()};
    for (int turn = game; std::optional<LoggedMove> move = read_move(head, recording.log); ++turn) {
      if (turn % (2 * kStride) == 0) {
        move->steps = move_by(Skill::Random, turn, *move->before);
      }
      if (turn % kStride != 0 || move->steps.empty()) {
        continue;
      }
      if (const Appraisal judged = move->before->appraise(move->steps, Depth::Full);
          judged.cost > 0) {
        seen.push_back({.appraisal = judged, .edge = edge_of(sample, *move)});
      }
    }
  }
  return seen;
}

/// By least squares, in steps of a twentieth.
std::int64_t fit_scale(const std::vector<Observation>& seen) {
  std::pair<std::int64_t, std::int64_t> best{INT64_MAX, 1};
  for (std::int64_t scale = 1; scale < INT32_MAX; scale += scale / 20 + 1) {
    std::int64_t squares = 0;
    for (const Observation& each : seen) {
      const int error = loss_of(each.appraisal.cost, scale) - each.edge;
      squares += std::int64_t{error} * error;
    }
    best = std::min(best, {squares, scale});
  }
  return best.second;
}

void calibrate(const Sample& sample) {
  constexpr int kBand = 20;
  std::map<std::int64_t, std::vector<Observation>> by_scale;
  for (const Observation& each : observe(sample)) {
    by_scale[each.appraisal.scale].push_back(each);
  }
  for (const auto& [scale, seen] : by_scale) {
    std::printf("Scale %ld: the best fit to %zu moves is %ld\n", scale, seen.size(),
                fit_scale(seen));
    std::map<int, std::array<int, 3>> bands;
    for (const Observation& each : seen) {
      auto& [count, losses, edges] = bands[std::min(loss_of(each.appraisal), 99) / kBand];
      ++count;
      losses += loss_of(each.appraisal);
      edges += each.edge;
    }
    for (const auto& [band, sums] : bands) {
      std::printf("  %4d moves with a mean loss of %2d; by playing on, %3d\n", sums[0],
                  sums[1] / sums[0], sums[2] / sums[0]);
    }
  }
}

void print_accuracy(const Sample& sample) {
  for (const Skill skill : {Skill::Random, Skill::Greedy, Skill::LookAhead, Skill::Casual}) {
    int accuracy = 0;
    int luck = 0;
    std::size_t points = 0;
    for (const int game : sample.numbers()) {
      const Review review = review_of(sample.play(game, skill));
      accuracy += review.accuracy;
      luck += review.luck;
      points += review.turning_points.size();
    }
    std::printf("%s: accuracy %d, luck %d, %zu turning points in %d games\n",
                std::string(kSkillIds[static_cast<std::size_t>(skill)]).c_str(),
                accuracy / sample.games, luck / sample.games, points, sample.games);
  }
}

void print_planted(const Sample& sample) {
  int all = 0;
  int found = 0;
  int losses = 0;
  for (const int game : sample.numbers()) {
    if (const std::optional<Planted> planted = plant(sample, game)) {
      const Review review = review_of(planted->recording);
      const bool shown = std::ranges::contains(review.turning_points, planted->move, &Moment::move);
      std::printf("Seed %d, move %ld: loses %d, and by its review %d; %s\n",
                  sample.first_seed + game, planted->move, planted->loss,
                  review.losses[planted->move - 1], shown ? "found" : "missed");
      ++all;
      found += shown ? 1 : 0;
      losses += planted->loss;
    }
  }
  std::printf("A planted move is a turning point in %d of %d games; their mean loss is %d\n", found,
              all, losses / std::max(all, 1));
}

void print_turning_points(const Sample& sample) {
  int all = 0;
  int borne_out = 0;
  int edges = 0;
  for (const int game : sample.numbers()) {
    for (const Moment& point : review_of(sample.play(game, Skill::Casual)).turning_points) {
      const Account& account = point.account;
      const int edge = edge_of(sample, *point.game, account.better.steps, account.played.steps,
                               PlayingOn::Manner::Exactly);
      std::printf("Seed %d, move %ld: loses %d, and by its review %d\n", sample.first_seed + game,
                  point.move, edge, point.loss);
      ++all;
      borne_out += edge > 0 ? 1 : 0;
      edges += edge;
    }
  }
  std::printf("The better move does better at %d of %d turning points; their mean loss is %d\n",
              borne_out, all, edges / std::max(all, 1));
}

/// Each board is as a player sees it once the move has taken effect. Where that takes time, the
/// board with no move at all shows what would have happened anyway.
void print_moment(const Sample& sample, const Moment& moment, const Text& sentence) {
  const int settling_ticks = sample.slot.info().review.settling_ticks;
  const auto print_after = [&](const Choice& choice) {
    const std::unique_ptr<Game> game = moment.game->copy();
    play_steps(*game, choice.steps);
    play_steps(*game, Steps(settling_ticks));
    std::printf("  %s, for %ld points: %s\n", choice.name.c_str(),
                game->score() - moment.game->score(), sample.entry->position(*game).dump().c_str());
  };
  std::printf("Move %ld, loss %d: %s\n  %s\n", moment.move, moment.loss, english(sentence).c_str(),
              sample.entry->position(*moment.game).dump().c_str());
  if (settling_ticks > 0) {
    print_after({.name = "no move"});
  }
  print_after(moment.account.played);
  print_after(moment.account.better);
}

void print_sentences(const Sample& sample) {
  for (const int game : sample.numbers()) {
    const Review review = review_of(sample.play(game, Skill::Casual));
    for (const Moment& point : review.turning_points) {
      print_moment(sample, point, point.account.fault);
    }
    if (review.best_move) {
      print_moment(sample, *review.best_move, review.best_move->account.merit);
    }
  }
}

struct Job {
  const char* name;
  const char* summary;
  void (*run)(const Sample&);
};

constexpr std::array kJobs{
    Job{"calibrate", "Fit the scale of losses to what playing on shows", calibrate},
    Job{"accuracy", "Print each bot's mean accuracy", print_accuracy},
    Job{"planted", "Plant a bad move in each game, and count those that are found", print_planted},
    Job{"turning", "Play on from each turning point, after both moves", print_turning_points},
    Job{"sentences", "Print each moment's sentence, and its boards", print_sentences},
};

void choose_games(Sample& sample, const std::string& game, const std::string& mode, int version) {
  const Json given = Json::object({{"GAME", game}, {"--mode", mode}, {"--rules", version}});
  const GameEntry& entry = find_game(registered_games(), Field(given)["GAME"]);
  if (!entry.info.review.exists()) {
    Field(given)["GAME"].expected("a game that has reviews");
  }
  sample.version = version == 0 ? entry.info.newest_rules()
                                : read_rules_version(entry.info, Field(given)["--rules"]);
  sample.entry =
      &*std::ranges::find(registered_for_command_line(), &entry, &CommandLineEntry::entry);
  sample.slot = mode.empty() ? Slot::of_mode(entry, 0) : find_slot(entry, Field(given)["--mode"]);
  if (sample.slot == Slot::of_journey(entry)) {
    sample.levels.emplace(entry, read_file("src/games/" + game + "/journey/levels.json"));
  }
}

int run(int count, char** arguments) {
  CLI::App app("Calibrates and checks Quintet's reviews", "./run audit");
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  std::string game;
  std::string mode;
  int version = 0;
  bool tuning = false;
  Sample sample{.games = 10, .most_moves = 80, .deals = 100};
  for (const Job& job : kJobs) {
    CLI::App* command = app.add_subcommand(job.name, job.summary);
    command->add_option("GAME", game, "The game's id")->required();
    command->add_option("--mode", mode, "A mode's id, daily or journey; by default, the first");
    command->add_option("--rules", version, "Their version; with 0, the newest");
    command->add_option("--games", sample.games)->check(CLI::Range(1, 10'000));
    command
        ->add_option("--skip", sample.skipped,
                     "Leave out this many games first, to run a check in parts")
        ->check(CLI::Range(0, 10'000));
    command->add_option("--moves", sample.most_moves, "Stop each game here")
        ->check(CLI::Range(4, 100'000));
    command->add_option("--deals", sample.deals, "To play on over")->check(CLI::Range(1, 10'000));
    command->add_flag("--tuning", tuning, "Use the seeds that calibrating does");
  }
  CLI11_PARSE(app, count, arguments);
  for (const Job& job : kJobs) {
    if (app.got_subcommand(job.name)) {
      sample.first_seed = tuning || job.run == calibrate ? kFirstTuningSeed : kFirstCheckingSeed;
      choose_games(sample, game, mode, version);
      job.run(sample);
    }
  }
  return 0;
}

}  // namespace
}  // namespace quintet::audit

int main(int count, char** arguments) {
  try {
    return quintet::audit::run(count, arguments);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
