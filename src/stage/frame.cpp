#include "stage/frame.hpp"

#include <algorithm>
#include <utility>

#include <glm/ext/matrix_transform.hpp>

namespace quintet {

glm::mat4 Pose::matrix() const {
  glm::mat4 result = glm::translate(glm::mat4(1), position);
  if (radians != glm::vec3(0)) {
    result = glm::rotate(result, radians.y, {0, 1, 0});
    result = glm::rotate(result, radians.x, {1, 0, 0});
    result = glm::rotate(result, radians.z, {0, 0, 1});
  }
  return glm::scale(result, scale);
}

Frame::Frame(std::span<const Batch> batches) : batches_(batches) {
  std::uint32_t total = 0;
  for (PaneHeader& pane : header_.panes) {
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
      pane.first.at(batch) = total;
      total += batches[batch].capacity;
    }
  }
  instances_.resize(total);
}

void Frame::clear() {
  header_.pane_count = 0;
  for (PaneHeader& pane : header_.panes) {
    pane.count.fill(0);
  }
  phrases_.begin_picture();
  overflowed_ = false;
}

void Frame::add_pane(const Camera& camera) {
  PaneHeader& pane = header_.panes.at(header_.pane_count++);
  pane.window = camera.window();
  pane.projection = camera.projection();
  pane.eye = camera.eye();
  pane.orthographic = camera.orthographic() ? 1 : 0;
}

void Frame::add(int batch, const Instance& instance) {
  PaneHeader& pane = header_.panes[std::max(header_.pane_count, 1U) - 1];
  std::uint32_t& count = pane.count[batch];
  if (std::cmp_equal(count, batches_[batch].capacity)) {
    overflowed_ = true;
    return;
  }
  instances_[pane.first[batch] + count] = instance;
  ++count;
}

void Frame::add_solid(int batch, const Pose& pose, Colour colour, const glm::mat4& parent) {
  if (!pose.vanished()) {
    add(batch, {.transform = parent * pose.matrix(), .colour = colour});
  }
}

std::span<const Instance> Frame::instances(int batch, int pane) const {
  const PaneHeader& header = header_.panes[pane];
  return std::span(instances_).subspan(header.first[batch], header.count[batch]);
}

}  // namespace quintet
