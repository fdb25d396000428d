#include "camera/mount/plan/convex_cost.hpp"

#include <hooke/core/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace hooke::test {
namespace {

// At the minimum of a convex cost the forces on each unknown cancel.
TEST(ConvexCost, FindsTheMinimumOfRandomSums) {
    constexpr std::size_t size = 24;
    constexpr std::size_t known = 3;
    ConvexCost cost;
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        Random random{seed};
        std::vector<double> x(size);
        std::ranges::generate(x, [&] { return random.between(-3, 3); });
        const std::vector<double> start = x;
        cost.reset(x, known);

        std::vector<std::pair<Linear, glm::dvec3>> terms; // stiffness, and the least and most force
        for (std::size_t i = 0; i < 120; ++i) {
            const Linear value{static_cast<std::size_t>(random.below(size - 6)),
                               random.chance(0.5F) ? 1U : 3U,
                               {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)},
                               random.between(-1, 1)};
            const glm::dvec3 law{random.between(1, 1000), random.chance(0.5F) ? 0 : -ConvexCost::unlimited,
                                 random.between(0, 20)};
            cost.add_spring(value, law.x, law.y, law.z);
            terms.emplace_back(value, law);
        }
        for (std::size_t i = 0; i < size; ++i) {
            Linear value{.first = i / 3 * 3};
            value.slope[static_cast<int>(i % 3)] = 1;
            cost.add_square(value, 0.5);
            terms.emplace_back(value, glm::dvec3{1, -ConvexCost::unlimited, ConvexCost::unlimited});
        }
        cost.minimize(200);

        std::vector<double> forces(size);
        for (const auto& [value, law] : terms) {
            for (int i = 0; i < 3; ++i) {
                forces[value.first + static_cast<std::size_t>(i) * value.stride] +=
                    value.slope[i] * std::clamp(law.x * value.at(x), law.y, law.z);
            }
        }
        for (std::size_t i = 0; i < size; ++i) {
            ASSERT_NEAR(i < known ? x[i] - start[i] : forces[i], 0, 1e-3) << "seed " << seed << ", unknown " << i;
        }
    }
}

} // namespace
} // namespace hooke::test
