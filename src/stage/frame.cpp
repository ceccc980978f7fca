#include "stage/frame.hpp"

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
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    header_.first.at(batch) = total;
    total += batches[batch].capacity;
  }
  instances_.resize(total);
}

void Frame::begin(const Camera& camera) {
  header_.projection = camera.projection();
  header_.eye = camera.eye();
  header_.orthographic = camera.orthographic() ? 1 : 0;
  header_.count.fill(0);
  overflowed_ = false;
}

void Frame::add(int batch, const Instance& instance) {
  std::uint32_t& count = header_.count[batch];
  if (static_cast<int>(count) == batches_[batch].capacity) {
    overflowed_ = true;
    return;
  }
  instances_[header_.first[batch] + count] = instance;
  ++count;
}

void Frame::add_solid(int batch, const Pose& pose, Colour colour, const glm::mat4& parent) {
  if (!pose.vanished()) {
    add(batch, {.transform = parent * pose.matrix(), .colour = colour});
  }
}

std::span<const Instance> Frame::instances(int batch) const {
  return std::span(instances_).subspan(header_.first[batch], header_.count[batch]);
}

}  // namespace quintet
