// A whole real-time game in one file: catch each drop as it nears the ground. It is the example in
// docs/adding-a-game.md, and the shared layers' own test subject.

#include "core/syntax.hpp"
#include "game/adapter.hpp"
#include "stage/shape.hpp"

namespace quintet {
namespace {

constexpr int kLives = 3;
constexpr Rect kSky{.high = {10, 50}};

struct DrizzleTuning {
  int reach = 0;
  int lowest_start = 0;
  int catch_points = 0;
};

/// One for each version of the rules. In the second, drops start lower and pay more.
constexpr std::array kDrizzleTunings{
    DrizzleTuning{.reach = 10, .lowest_start = 30, .catch_points = 1},
    DrizzleTuning{.reach = 8, .lowest_start = 24, .catch_points = 5},
};

struct DrizzleRules {
  struct Event {};

  DrizzleTuning tuning;
  Random deal;
  int height = tuning.lowest_start;
  int caught = 0;
  int missed = 0;

  explicit DrizzleRules(const Terms& terms)
      : tuning(kDrizzleTunings[terms.version - 1]), deal(terms.seed) {}

  bool apply(Command command, std::vector<Event>& /*events*/) {
    if (over() || command.verb != 0 || height > tuning.reach) {
      return false;
    }
    ++caught;
    height = tuning.lowest_start + deal.below(20);
    return true;
  }

  void tick(std::vector<Event>& /*events*/) {
    if (!over() && --height == 0) {
      ++missed;
      height = tuning.lowest_start + deal.below(20);
    }
  }

  bool ticking() const { return !over(); }
  std::int64_t score() const { return std::int64_t{caught} * tuning.catch_points; }
  std::int64_t moves() const { return caught + missed; }
  bool over() const { return missed == kLives; }

  Standing standing() const {
    return {.verdict = over() ? Verdict::Lost : Verdict::Going,
            .why = over() ? "soaked" : "",
            .tallies = {{{"caught", caught}}}};
  }
};

struct DrizzleNotation {
  static Json write_position(const DrizzleRules& rules) {
    return Json::object({{"height", rules.height}, {"missed", rules.missed}});
  }

  static DrizzleRules read_position(const Field& position, const DrizzleRules& fresh) {
    DrizzleRules rules = fresh;
    rules.height = position["height"].integer(1, 49);
    rules.missed = position["missed"].integer(0, kLives);
    return rules;
  }

  static Json write_snapshot(const DrizzleRules& rules) {
    Json snapshot = write_position(rules);
    snapshot.set("caught", rules.caught);
    snapshot.set("deal", Json::bits(rules.deal.state()));
    return snapshot;
  }

  static DrizzleRules read_snapshot(const Field& snapshot, const Terms& terms) {
    DrizzleRules rules = read_position(snapshot, DrizzleRules(terms));
    rules.deal = Random(snapshot["deal"].bits());
    rules.caught = snapshot["caught"].integer(0, 1'000'000);
    return rules;
  }

  static Command read_move(const Field& move) {
    return read_command(move, std::array{Syntax{.verb = "catch"}});
  }
};

struct DrizzleBot {
  int chance_in;
  Random whim;

  DrizzleBot(Skill skill, Random random)
      : chance_in(std::array{9, 1, 1, 4}[static_cast<std::size_t>(skill)]), whim(random) {}

  std::optional<Command> choose(const DrizzleRules& rules) {
    const bool reaches = rules.height <= rules.tuning.reach && whim.below(chance_in) == 0;
    return reaches ? std::optional(Command{}) : std::nullopt;
  }
};

class DrizzleView final : public GameView {
 public:
  DrizzleView(const DrizzleRules& rules, Feedback& /*feedback*/) : rules_(rules) {}

  void show(std::span<const DrizzleRules::Event> /*events*/) {}

  void gesture(const Gesture& gesture, Commands& commands) override {
    commands.resize(gesture.phase == Gesture::Phase::Release ? 1 : 0);
  }

  bool key(const Key& key, Commands& commands) override {
    commands.resize(key.down && key.code != "Escape" ? 1 : 0);
    return !commands.empty();
  }

  void interrupt() override {}
  std::optional<Lesson> lesson() const override {
    return Lesson{.by_touch = "drizzle.lesson", .from = {5, 8}, .to = {5, 8}, .label = {5, 25}};
  }
  Hud hud() const override { return {.shown_score = rules_.score()}; }
  Text explain_ending() const override { return "drizzle.soaked"; }
  Framing framing() const override { return {.bounds = kSky, .orthographic = true}; }
  void advance(float /*seconds*/) override {}
  bool at_rest() const override { return true; }

  void draw(Frame& frame, const Stage& stage) const override {
    draw_shape(frame, 0,
               {.centre = {5, static_cast<float>(rules_.height) - stage.tick_fraction, 0}});
  }

 private:
  const DrizzleRules& rules_;
};

struct DrizzleTitle final : Scene {
  Framing framing() const override { return {.bounds = {.high = {1, 1}}}; }
  void advance(float /*seconds*/) override {}
  void draw(Frame& frame, const Stage& /*stage*/) const override { draw_shape(frame, 0, {}); }
  bool at_rest() const override { return true; }
};

constexpr std::array kRulesVersions{
    RulesVersion{.short_game = {.for_all = "drizzle.misses", .dare = "drizzle.misses-dare"}},
    RulesVersion{.short_game = {.moves = 40,
                                .for_all = "drizzle.drops",
                                .dare = "drizzle.drops-dare",
                                .played = "drizzle.drops-played"}},
};
static_assert(kRulesVersions.size() == kDrizzleTunings.size());

constexpr std::array kModes{ModeInfo{.id = "classic", .name = "mode.classic"}};
constexpr std::array kMissions{
    Feat{.id = "five", .text = "drizzle.catch", .tally = "caught", .amount = 5},
    Feat{.id = "eight", .text = "drizzle.catch", .tally = "caught", .amount = 8}};
constexpr std::array kBadges{Feat{.id = "damp",
                                  .name = "drizzle.damp",
                                  .text = "drizzle.catch",
                                  .tally = "caught",
                                  .amount = 50},
                             Feat{.id = "dry",
                                  .name = "drizzle.dry",
                                  .text = "drizzle.catch",
                                  .tally = "caught",
                                  .amount = 500}};
constexpr std::array kThemes{Theme{.id = "rain",
                                   .name = "drizzle.rain",
                                   .sky_top = rgb(0x1d3557),
                                   .sky_bottom = rgb(0x0b1526),
                                   .glow = rgb(0x457b9d),
                                   .panel = rgb(0x1d3557),
                                   .accent = rgb(0xffd23c)}};
constexpr std::array kBatches{Batch{}};

}  // namespace

struct Drizzle {
  using Rules = DrizzleRules;
  using Notation = DrizzleNotation;
  using Bot = DrizzleBot;
  using View = DrizzleView;
  using Title = DrizzleTitle;

  static GameInfo info() {
    return {.id = "drizzle",
            .title = "drizzle.title",
            .tagline = "drizzle.tagline",
            .rules_versions = kRulesVersions,
            .modes = kModes,
            .themes = kThemes,
            .scenery = {.batches = kBatches, .bounds = kSky},
            .missions = kMissions,
            .badges = kBadges,
            .ready_seconds = 0.5F,
            .steered = true};
  }
};

template struct Registration<Drizzle>;

}  // namespace quintet
