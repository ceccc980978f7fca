#include "tune/cross_entropy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace quintet::tune {
namespace {

/// One point in this many is among the best.
constexpr int kEliteRatio = 4;

/// How far the curve moves towards the best points. Going all the way would follow their luck.
constexpr double kLearningRate = 0.7;

/// The share of its first deviation that a number always keeps.
constexpr double kNoiseFloor = 0.35;

struct Trial {
  Point point;
  double fitness = 0;
};

/// Nearly normal, and the same with every standard library.
double bell(Random& random) {
  constexpr int kDraws = 12;
  double sum = 0;
  for (int draw = 0; draw < kDraws; ++draw) {
    sum += random.between(-0.5F, 0.5F);
  }
  return sum;
}

}  // namespace

CrossEntropy::CrossEntropy(Point start, double spread, std::uint64_t seed)
    : mean_(std::move(start)), random_(seed) {
  for (const double value : mean_) {
    deviation_.push_back(spread * (value == 0 ? 1 : std::abs(value)));
    least_deviation_.push_back(kNoiseFloor * deviation_.back());
  }
}

Point CrossEntropy::draw() {
  Point point = mean_;
  for (std::size_t index = 0; index < point.size(); ++index) {
    point[index] += deviation_[index] * bell(random_);
  }
  return point;
}

double CrossEntropy::step(const Fitness& fitness, int population, std::uint64_t game_seed) {
  std::vector<Trial> trials(population);
  double total = 0;
  for (Trial& trial : trials) {
    trial.point = draw();
    trial.fitness = fitness(trial.point, game_seed);
    total += trial.fitness;
  }
  std::ranges::stable_sort(trials, std::greater(), &Trial::fitness);
  trials.resize(std::max(population / kEliteRatio, 1));

  const auto count = static_cast<double>(trials.size());
  for (std::size_t index = 0; index < mean_.size(); ++index) {
    // Measured from the old mean, so that the curve stays wide along a way that it is moving.
    double shift = 0;
    double variance = 0;
    for (const Trial& trial : trials) {
      const double offset = trial.point[index] - mean_[index];
      shift += offset / count;
      variance += offset * offset / count;
    }
    mean_[index] += kLearningRate * shift;
    deviation_[index] = std::max(std::lerp(deviation_[index], std::sqrt(variance), kLearningRate),
                                 least_deviation_[index]);
  }
  return total / population;
}

}  // namespace quintet::tune
