// How terrain's edges leave the simulation: when they are replaced, and when they are left far behind.

#include "physics/bodies.hpp"

#include <box2d/b2_fixture.h>

#include <algorithm>

namespace hooke::physics {
namespace {

struct FixturesOf : b2QueryCallback {
    const b2Body* body = nullptr;
    std::vector<b2Fixture*>* found = nullptr;

    bool ReportFixture(b2Fixture* fixture) override {
        if (fixture->GetBody() == body) {
            found->push_back(fixture);
        }
        return true;
    }
};

} // namespace

std::span<b2Fixture* const> Bodies::fixtures_near(const Record& record, const Rect& area) {
    found_.clear();
    FixturesOf fixtures;
    fixtures.body = record.simulated;
    fixtures.found = &found_;
    simulation_.QueryAABB(&fixtures, in_metres(area));
    return found_;
}

void Bodies::replace_terrain(Record& record, const Rect& area, std::vector<Outline> outlines) {
    if (!record.is_terrain()) {
        throw Error{"only a fixed body of Shape::terrain that is no sensor can have a part of it replaced"};
    }
    const std::vector<LinkedEdge> fresh = Collider::edges_of(std::move(outlines));
    const Rect placed = record.to_world(area);

    std::vector<LinkedEdge> old;
    Part* emptied = nullptr;
    search(fixed_index_, placed, [&](Part& part) {
        if (part.owner == &record && record.collider.take_edges(part, area, old)) {
            emptied = &part;
        }
    });
    drop_fixtures(record, area);

    if (std::vector<LinkedEdge> edges = spliced(old, area, fresh); !edges.empty()) {
        if (emptied) {
            fixed_index_.DestroyProxy(emptied->proxy);
            std::erase(simulated_terrain_, emptied);
        }
        Part& part = record.collider.add_patch(std::move(edges), emptied);
        part.owner = &record;
        part.proxy = fixed_index_.CreateProxy(in_metres(record.to_world(part.bounds)), &part);
    }
    search(moving_index_, placed, [](Part& part) { part.owner->simulated->SetAwake(true); });
}

// One part a step, since Box2D takes time in step with a body's fixtures to destroy each of them.
void Bodies::release_far_terrain() {
    if (simulation_.GetProxyCount() <= usual_most_fixtures || simulated_terrain_.empty()) {
        return;
    }
    Part& oldest = *simulated_terrain_.front();
    simulated_terrain_.erase(simulated_terrain_.begin());
    const Record& record = *oldest.owner;
    const Rect area = record.to_world(oldest.bounds);
    bool is_needed = !record.enabled; // whose fixtures no query finds
    search(moving_index_, area.grown(2.0F * step_reach), [&is_needed](const Part& /*part*/) { is_needed = true; });
    if (is_needed) {
        simulated_terrain_.push_back(&oldest);
        return;
    }
    for (b2Fixture* fixture : fixtures_near(record, area)) {
        if (fixture->GetUserData().pointer == reinterpret_cast<std::uintptr_t>(&oldest)) {
            record.simulated->DestroyFixture(fixture);
        }
    }
    oldest.simulated = false;
}

void Bodies::forget_terrain_of(const Record& record) {
    if (record.simulated != nullptr && record.is_terrain()) {
        std::erase_if(simulated_terrain_, [&record](const Part* part) { return part->owner == &record; });
    }
}

// Box2D wakes what rested on them, and that brings the new edges into the simulation.
void Bodies::drop_fixtures(Record& record, const Rect& area) {
    for (b2Fixture* fixture : fixtures_near(record, record.to_world(area))) {
        const auto& edge = static_cast<const b2EdgeShape&>(*fixture->GetShape());
        if (touches({in_pixels(edge.m_vertex1), in_pixels(edge.m_vertex2)}, area)) {
            record.simulated->DestroyFixture(fixture);
        }
    }
}

} // namespace hooke::physics
