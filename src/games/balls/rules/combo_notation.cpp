#include "games/balls/rules/combo_notation.hpp"

#include <array>
#include <string_view>

namespace quintet::balls {
namespace {

/// Far more than a lifetime holds, and far from overflow.
constexpr std::int64_t kHighestCount = std::int64_t{1} << 50;

struct CountField {
  std::string_view name;
  std::int64_t Counts::* member;
};

constexpr std::array kCountFields{
    CountField{"merges", &Counts::merges}, CountField{"chain", &Counts::longest_chain},
    CountField{"wilds", &Counts::wilds},   CountField{"bombs", &Counts::bombs},
    CountField{"stones", &Counts::stones}, CountField{"shakes", &Counts::shakes},
    CountField{"freed", &Counts::freed},
};

}  // namespace

void write_combo_position(const ComboPlay& combo, Json& position) {
  position.set("combo", combo.streak.write());
  position.set("charge", combo.charge);
  position.set("wildsOwed", combo.wilds_owed);
  position.set("bombsOwed", combo.bombs_owed);
  position.set("untilLowering", combo.until_lowering);
  position.set("untilStone", combo.until_stone);
  if (combo.setup) {
    position.set("setup", Json::object({{"values", combo.setup->values},
                                        {"stoneEvery", combo.setup->stone_every},
                                        {"wildEvery", combo.setup->wild_every},
                                        {"bombEvery", combo.setup->bomb_every},
                                        {"shakeEvery", combo.setup->shake_every}}));
  }
}

void read_combo_position(const Field& position, ComboPlay& combo) {
  const auto read = [&](std::string_view key, int& number, int low, int high) {
    if (const auto field = position.find(key)) {
      number = field->integer(low, high);
    }
  };
  if (const auto setup = position.find("setup")) {
    constexpr int kRarest = 1000;
    combo.set_up({.values = setup->integer_or("values", Setup().values, 3, 5),
                  .stone_every = setup->integer_or("stoneEvery", 0, 0, kRarest),
                  .wild_every = setup->integer_or("wildEvery", 0, 0, kRarest),
                  .bomb_every = setup->integer_or("bombEvery", 0, 0, kRarest),
                  .shake_every = setup->integer_or("shakeEvery", 0, 0, kRarest)});
  }
  if (const auto streak = position.find("combo")) {
    combo.streak = Combo::read(*streak, combo.tuning.streak);
  }
  read("charge", combo.charge, 0, combo.tuning.merges_per_shake);
  read("wildsOwed", combo.wilds_owed, 0, kMostOwed);
  read("bombsOwed", combo.bombs_owed, 0, kMostOwed);
  read("untilLowering", combo.until_lowering, 1, combo.tuning.drops_per_lowering);
  read("untilStone", combo.until_stone, 1, combo.tuning.drops_per_stone);
}

void write_combo_history(const ComboPlay& combo, Json& snapshot) {
  if (combo.twist) {
    snapshot.set("twist", static_cast<int>(*combo.twist));
  }
  Json counts = Json::object();
  for (const auto& [name, member] : kCountFields) {
    counts.set(name, combo.counts.*member);
  }
  snapshot.set("counts", counts);
}

ComboPlay read_combo_snapshot(const Field& snapshot, int version) {
  std::optional<Twist> twist;
  if (const auto field = snapshot.find("twist")) {
    twist = static_cast<Twist>(field->integer(0, kTwists - 1));
  }
  ComboPlay combo(version, twist);
  read_combo_position(snapshot, combo);
  for (const auto& [name, member] : kCountFields) {
    combo.counts.*member = snapshot["counts"][name].integer64(0, kHighestCount);
  }
  return combo;
}

}  // namespace quintet::balls
