#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "stage/camera.hpp"
#include "stage/colour.hpp"
#include "stage/phrases.hpp"
#include "stage/scenery.hpp"

namespace quintet {

/// Where something stands. It is scaled, then turned about z, x and y, then moved.
struct Pose {
  glm::vec3 position{0};
  glm::vec3 scale{1};
  glm::vec3 radians{0};

  glm::mat4 matrix() const;

  /// Shrunk to nothing, where a solid has no normals and must not be drawn.
  bool vanished() const { return scale.x < 0.02F || scale.y < 0.02F; }
};

struct Instance {
  glm::mat4 transform{1};
  Colour colour;
  glm::vec4 detail{0};  ///< Its meaning depends on the batch's finish.

  bool operator==(const Instance&) const = default;
};

/// One picture, as flat arrays of four-byte numbers that the host reads straight from memory.
/// It has one pane or two, each with its own camera and its own instances of the same batches. The
/// later is drawn over the earlier, and both over the page's backdrop. Filling it never allocates.
class Frame {
 public:
  static constexpr int kMostBatches = 16;
  static constexpr int kMostPanes = 2;

  struct PaneHeader {
    Rect window;
    glm::mat4 projection{1};
    glm::vec3 eye{0};
    std::uint32_t orthographic = 0;

    /// Batch n has `count[n]` instances, from number `first[n]` on.
    std::array<std::uint32_t, kMostBatches> first{};
    std::array<std::uint32_t, kMostBatches> count{};
  };

  struct Header {
    std::uint32_t pane_count = 0;
    std::array<PaneHeader, kMostPanes> panes;
  };

  Frame() = default;
  explicit Frame(std::span<const Batch> batches);

  /// Empties the frame for a new picture.
  void clear();

  /// What is added from now on is seen by this camera, in its window.
  void add_pane(const Camera& camera);

  /// To the latest pane. An instance past the batch's capacity is left out, and `overflowed` says
  /// so.
  void add(int batch, const Instance& instance);

  /// The batch's mesh at `pose`, within `parent`, unless it has vanished.
  void add_solid(int batch, const Pose& pose, Colour colour = {},
                 const glm::mat4& parent = glm::mat4(1));

  const Header& header() const { return header_; }
  const Instance* instances() const { return instances_.data(); }
  std::span<const Instance> instances(int batch, int pane = 0) const;
  bool overflowed() const { return overflowed_; }

  /// They last from one picture to the next.
  Phrases& phrases() { return phrases_; }
  const Phrases& phrases() const { return phrases_; }

 private:
  std::span<const Batch> batches_;
  Header header_;
  std::vector<Instance> instances_;
  Phrases phrases_;
  bool overflowed_ = false;
};

}  // namespace quintet
