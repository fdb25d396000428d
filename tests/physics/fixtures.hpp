#pragma once

#include "physics/api/world.hpp"
#include "support/matchers.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace hooke::test {

inline constexpr float tick = 1.0F / 60.0F;

/// A world with gravity, and the things that most tests put in it.
class Physics : public testing::Test {
protected:
    Physics() { world.set_gravity({0, 900}); }

    /// Solid ground under the line through `surface`, which runs from left to right.
    BodyId add_ground(std::vector<Vec2> surface = {{-1000, 0}, {1000, 0}}) {
        const Vec2 first = surface.front();
        surface.insert(surface.end(), {{surface.back().x, 500}, {first.x, 500}});
        return world.create({.shape = Shape::terrain({{.points = surface}}), .tag = 1});
    }

    /// A 12 x 22 box whose position is at its feet.
    BodyId add_walker(Vec2 feet, Collision collision = {.friction = 0}) {
        return world.create({.type = Body::dynamic,
                             .shape = Shape::box({12, 22}, {0, -11}),
                             .position = feet,
                             .collision = collision,
                             .tag = 2});
    }

    /// Steps, calling `each_tick` first each time, and returns all the contacts.
    template <class Action = void (*)()>
    std::vector<Contact> run(
        int ticks, Action each_tick = [] {}) {
        std::vector<Contact> contacts;
        for (int count = 0; count < ticks; ++count) {
            each_tick();
            world.step(tick);
            contacts.insert(contacts.end(), world.contacts().begin(), world.contacts().end());
        }
        return contacts;
    }

    World world;
};

/// The same, seen from above.
class TopDown : public Physics {
protected:
    TopDown() { world.set_gravity({}); }
};

inline auto begins() { return testing::Field("began", &Contact::began, true); }
inline auto ends() { return testing::Field("began", &Contact::began, false); }

} // namespace hooke::test
